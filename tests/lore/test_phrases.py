import pytest

from fitzit.lore import load_lore


@pytest.mark.parametrize(
    ("language", "phrase", "plain"),
    [
        ("es", "Las CUCHARAS.", "cuchara"),
        ("es", "lapices", "lápiz"),
        ("es", "tijera", "tijeras"),
        ("es", "tacita", "taza"),
        ("es", "vaquitas", "vaca"),
        ("es", "pececito", "pez"),
        ("es", "camioncito", "camión"),
        ("es", "florecitas", "flor"),
        ("es", "agüita", "agua"),
        ("es", "ositos de peluche", "oso de peluche"),
        ("es", "jarra de agua naranja", "jarra"),
        ("es", "mi viejo coche rojo", "coche"),
        ("es", "cepillo eléctrico para los dientes", "cepillo de dientes"),
        ("es", "un trozo de queso", "queso"),
        ("es", "carta de amor", "carta"),
        ("es", "jirafa de peluche", "peluche"),
        ("es", "ratón de ordenador", "ratón de computadora"),
        ("es", "spoon", "cuchara"),
        ("en", "the knives", "knife"),
        ("en", "mice", "mouse"),
        ("en", "tooth-brushes", "toothbrush"),
        ("en", "Ana’s big red fire truck", "fire truck"),
        ("en", "chair with wheels", "chair"),
        ("en", "a pair of scissors", "scissors"),
        ("en", "slice of cheese", "cheese"),
        ("en", "stuffed giraffe", "teddy bear"),
        ("en", "cuchara de plata", "spoon"),
    ],
)
def test_the_object_is_found(language, phrase, plain):
    lore = load_lore()
    assert lore.find(phrase, language) == lore.find(plain, language) != 0


@pytest.mark.parametrize(
    ("language", "one", "other"), [("es", "papa", "papá"), ("en", "glass", "glasses"), ("en", "pan", "bread")]
)
def test_like_names_are_told_apart(language, one, other):
    assert not load_lore().find(one, language) & load_lore().find(other, language)


@pytest.mark.parametrize(
    ("language", "phrase"),
    [("es", "zorb de pan"), ("en", "toy giraffe"), ("en", "spoon zorb"), ("es", ""), ("es", "de")],
)
def test_a_known_word_is_not_enough(language, phrase):
    assert not load_lore().find(phrase, language)


@pytest.mark.parametrize("language", ["es", "en"])
def test_every_name_finds_its_object(language):
    lore = load_lore()
    for thing in lore.things:
        for name in thing.names(language):
            phrase = lore.read(name, language)
            assert (phrase.things | phrase.minor) >> thing.index & 1 and not phrase.modifiers, name


def test_related_takes_in_objects_whose_name_could_be_mistaken():
    objects = {"a": {"en": "zib", "family": "f"}, "b": {"en": "zob", "family": "f"}, "c": {"en": "zob", "minor": "zob"}}
    lore = load_lore([{"objects": objects}])
    first = len(lore.things) - 3
    assert [thing.id for thing in lore.members(lore.find("zob", "en"))] == ["b"]
    assert [thing.id for thing in lore.members(lore.related(first))] == ["a", "b", "c"]
