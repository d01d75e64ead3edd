import pytest
from hypothesis import given
from hypothesis import strategies as st

from fitzit import Card, speaking
from fitzit.lore import check_script, load_lore, load_vocabulary
from fitzit_plugins.referee.effects import effects
from fitzit_plugins.referee.ideas import ideas
from fitzit_plugins.referee.referee import referee_for
from fitzit_plugins.referee.rulings import objection
from fitzit_plugins.referee.wordlists import word_file


def opinion(language, phrase, script, lore=()):
    with speaking(language):
        return referee_for(lore, language).opinion(phrase, Card("card", "A card", when=script))


def judged(language, phrase, *earlier):
    return referee_for((), language).judge(phrase, (), earlier)


@pytest.mark.parametrize(
    ("language", "phrase", "script"),
    [
        ("es", "tenedor de madera", "wood and not metal and one_hand"),
        ("es", "tenedores metálicos", "metal and not plastic"),
        ("es", "mesa de metal y madera", "metal and wood"),
        ("es", "oso de peluche", "soft and not alive"),
        ("es", "elefante de juguete", "toy and not alive and size < car"),
        ("es", "león de piedra", "stone and man_made and not animal"),
        ("es", "conejo de chocolate", "edible and not alive"),
        ("es", "camisa de color naranja", "orange and not blue and wearable"),
        ("es", "silla con ruedas", "wheels and sit_on"),
        ("es", "taza sin asa", "not handle"),
        ("es", "tarta de chocolate", "edible and cooked"),
        ("es", "anillo de diamantes", "one_hand and not wheels"),
        ("es", "peluche de jirafa", "soft"),
        ("es", "trozo de queso", "edible and not wheels"),
        ("en", "toy car", "toy and size < car"),
        ("en", "plastic fork", "plastic and not metal"),
        ("en", "cup made of glass", "glass and transparent"),
        ("en", "electric toothbrush", "electric"),
        ("en", "oak tree", "alive"),
        ("en", "toy box", "container"),
        ("es", "pata de mesa", "wood and man_made"),
        ("es", "cuello de guitarra", "man_made and not alive and size < car"),
        ("en", "piano leg", "man_made and not body_part"),
        ("es", "rueda de camión", "round and size < house"),
        ("es", "foto de mi perro", "paper and one_hand and not alive"),
        ("en", "statue of a lion", "not alive and not dangerous"),
        ("es", "silla de ruedas de madera", "wood and wheels"),
        ("es", "vaso de plástico", "plastic"),
        ("en", "electric scooter", "electric"),
        ("en", "coffee mug", "hollow"),
        ("es", "alfombra voladora", "flies and soft"),
        ("es", "elefantes africanos", "alive and legs and not flies"),
        ("es", "espada japonesa", "sharp and metal"),
        ("en", "winter coat", "wearable and not alive"),
        ("en", "noisy motorbike", "wheels and metal"),
    ],
)
def test_modifiers_set_traits(language, phrase, script):
    assert opinion(language, phrase, script)[0] == "yes"


@pytest.mark.parametrize(
    ("language", "phrase", "script"),
    [
        ("es", "cuchara de zorblax", "metal"),
        ("es", "taza con asa de metal", "metal"),
        ("es", "taza de chocolate", "edible"),
        ("es", "cuchara gigante", "one_hand"),
        ("es", "pata de piano", "wood"),
        ("es", "escultura de hielo", "transparent"),
        ("en", "cardboard rocket", "size > car"),
        ("en", "zorblax", "metal"),
        ("en", "spoon", None),
    ],
)
def test_doubt_is_never_sure(language, phrase, script):
    assert opinion(language, phrase, script)[0] in ("maybe", "unknown")


@pytest.mark.parametrize(
    ("language", "phrase", "script", "doubtful"),
    [
        ("es", "cuchara de zorblax", "edible", False),
        ("es", "elefante japonés", "size < egg", False),
        ("es", "elefante de mesa", "wheels", False),
        ("es", "libro frito", "edible", False),
        ("es", "cuchara de madera", "metal", False),
        ("es", "tarta de Bob Esponja", "metal", False),
        ("es", "queso de Francia", "metal", False),
        ("en", "funky whale", "flies", False),
        ("es", "jirafa voladora", "flies", True),
        ("es", "elefante rosa", "pink", True),
        ("en", "banana with wheels", "wheels", True),
        ("es", "máquina de zorblax", "soft", True),
        ("es", "araña", "lights", True),
        ("es", "silla roja mojada caliente con ruedas con luces", "lights", True),
    ],
)
def test_a_word_excuses_only_what_follows_from_it(language, phrase, script, doubtful):
    said = opinion(language, phrase, script)
    assert (said.verdict, said.doubtful) == ("no", doubtful)


def test_an_idea_in_english_may_be_a_thing_in_a_language_that_the_referee_lacks():
    assert [judged(language, "pain").tangible for language in ("en", "fr")] == ["no", "unknown"]


def test_a_shared_name_is_sure_only_where_its_senses_agree():
    objects = {
        "one": {"en": "zib, zob", "yes": "metal round", "no": "soft"},
        "two": {"en": "zib, zob", "yes": "metal soft", "no": "round", "minor": "zob"},
    }
    lore = ({"objects": objects},)
    assert [opinion("en", "zib", trait, lore)[0] for trait in ("metal", "round", "soft")] == ["yes", "maybe", "maybe"]


def test_a_minor_sense_softens_a_no_and_leaves_a_yes():
    assert opinion("en", "mouse", "alive")[0] == "yes"
    assert opinion("en", "mouse", "electric")[:2] == ("maybe", "«mouse» means more than one thing")


def test_a_packs_minor_sense_works_as_a_shipped_one():
    objects = {"one": {"en": "zob", "no": "soft"}, "two": {"en": "zob", "yes": "soft", "minor": "zob"}}
    assert opinion("en", "zob", "soft", ({"objects": objects},))[0] == "maybe"


def test_a_packs_object_replaces_a_shipped_one_unless_it_says_that_it_is_like_it():
    lore = ({"objects": {"cuchara": {"no": "metal"}}},)
    assert [opinion("es", "cuchara", trait, lore)[0] for trait in ("metal", "one_hand")] == ["no", "unknown"]
    lore = ({"objects": {"cuchara": {"no": "metal", "like": "cuchara"}}},)
    assert [opinion("es", "cuchara", trait, lore)[0] for trait in ("metal", "one_hand")] == ["no", "yes"]


@pytest.mark.parametrize(
    ("language", "phrase", "script", "reason"),
    [
        ("es", "cuchara", "not electric and metal", "es de metal"),
        ("es", "cuchara", "size > car", "tiene más o menos el tamaño de una mano"),
        ("es", "cuchara", "paper", "es de metal"),
        ("es", "cuchara", "flies", ""),
        ("es", "cuchara", "wheels or seldom", "no es lo habitual"),
        ("es", "cuchara", "maybe", "es cuestión de opinión"),
        ("en", "spoon", "metal and flies", "it does not fly"),
        ("en", "spoon", "wheels or wearable", ""),
        ("en", "elephant", "not animal and soft", "it is an animal"),
    ],
)
def test_a_reason_is_one_fact_or_none(language, phrase, script, reason):
    assert opinion(language, phrase, script)[1] == reason


@pytest.mark.parametrize(
    ("language", "phrases", "verdicts"),
    [
        ("es", "amor, Las Ideas, celos, mérito, libertad de expresión, un gran miedo, globalización, freedom", {"no"}),
        ("en", "love, true love, regrets, freedom of speech, globalization, sleepiness, sin", {"no"}),
        ("es", "vez, regateo, corazonada, semestre, sílaba, reembolso, neurosis, idolatría, berrinche", {"no"}),
        ("en", "showdown, refund, semester, adulthood, stardom, citizenship, neurosis, botany", {"no"}),
        ("es", "estancia, esencia, propiedad, pavimento, pensión, poción, edificación, armamento", {"yes"}),
        ("en", "property, refuge, residence, facility, compartment, fragrance, condom, witness", {"yes"}),
        ("en", "flagship, township, kingdom, dealership, supplies, remedy", {"yes", "maybe", "unknown"}),
        ("es", "carta de amor, estación, habitación, ciudad, instrumento, alcancía, memoria usb", {"yes"}),
        ("en", "love letter, station, cushion, ambulance, lioness, fin", {"yes"}),
        ("es", "zorblax, subestación, rodamientos, guarnición, sistema de riego, 123", {"yes", "maybe", "unknown"}),
        ("en", "zorblax, embankments, contraption, fire escape, harness", {"yes", "maybe", "unknown"}),
    ],
)
def test_rule_14(language, phrases, verdicts):
    assert [phrase for phrase in phrases.split(", ") if judged(language, phrase).tangible not in verdicts] == []


@pytest.mark.parametrize(
    ("language", "first", "close", "apart"),
    [
        ("es", "jarra de agua", "jarra de agua naranja, botella de agua, cantimplora", "bomba de agua"),
        ("es", "avión", "avioneta, aviones rojos", "bomba de gas, avión de juguete"),
        ("es", "botella de agua", "botellita", "pistola de agua"),
        ("es", "perro", "perrito, dog", "gato, perro de bronce, perro caliente"),
        ("es", "oso de peluche", "jirafa de peluche", "oso"),
        ("es", "máquina de humo", "máquina de humo roja", "máquina de helados"),
        ("es", "zorb azul", "zorbs rojos", "zarb azul"),
        ("en", "water jug", "orange water jug, water bottle, canteen", "water pistol"),
        ("es", "pata de piano", "patas de piano", "pata, pata de perro, piano"),
        ("es", "equipo de pesca", "equipo de pesca azul", "equipo de fútbol"),
        ("es", "taza", "tazón", "plato"),
        ("es", "cuchara", "cucharón", "cuchillo"),
        ("en", "hammer", "hammers", "screwdriver"),
        ("en", "toy giraffe", "wooden giraffe", "giraffe, toy hammer"),
    ],
)
def test_rule_16(language, first, close, apart):
    phrases = f"{close}, {apart}".split(", ")
    assert [phrase for phrase in phrases if judged(language, phrase, first).related_to] == close.split(", ")


@pytest.mark.parametrize(
    ("language", "slip", "meant"),
    [("es", "sanaoria", "zanahoria"), ("es", "cuchra roja", "cuchara"), ("en", "bycicle", "bicycle")],
)
def test_near_spellings(language, slip, meant):
    assert not judged(language, slip).known
    assert judged(language, slip).suggestions[0] == meant


@pytest.mark.parametrize("language", ["es", "en"])
def test_what_lore_leaves_open_the_referee_lets_pass(language):
    lore, referee = load_lore(), referee_for((), language)
    earlier = [thing.name(language) for thing in lore.things[::23]] + [
        "jirafa de peluche",
        "ratón de ordenador",
        "zorb",
    ]
    left = list(lore.members(~lore.ruled_out(earlier, language)))
    assert len(left) > 1000
    assert [thing.id for thing in left if objection(referee.judge(thing.name(language), (), earlier))] == []


WORDS = "de con sin la of with a toy peluche madera glass rojo color cuchara gato dog trozo piece amor gran y 3 ñ"


@given(st.sampled_from(["es", "en"]), st.text() | st.lists(st.sampled_from(WORDS.split()), max_size=7).map(" ".join))
def test_any_phrase_gets_consistent_labels(language, phrase):
    said = opinion(language, phrase, "metal or size > car")
    assert said.verdict in ("no", "unknown") or not said.doubtful
    assert judged(language, phrase, phrase).object == phrase
    for sense in referee_for((), language).read(phrase).senses:
        labels = sense.labels
        assert labels.yes + labels.no + labels.maybe == labels.yes | labels.no | labels.maybe


def test_the_cues_and_the_puns_name_entries_and_objects_that_exist():
    assert word_file("arguments")["cues"].keys() - effects("words").keys() == {"toy", "plush"}
    named = {one for senses in word_file("senses").values() for ids in senses.values() for one in ids.split()}
    assert named - {thing.id for thing in load_lore().things} == set()


def test_the_word_lists_use_the_vocabulary():
    vocabulary = load_vocabulary()
    for effect in [*effects("words").values(), *effects("readings").values()]:
        assert {*effect.yes.split(), *effect.no.split()} <= vocabulary.traits.keys()
        named = f"{effect.drops} {effect.allows} {effect.keeps} {effect.rivals}".split()
        named += f"{effect.clears} {effect.stretches} {effect.lends}".split()
        for script in filter(None, [effect.suits, effect.picks]):
            check_script(script)
        assert not effect.milder or effect.milder in effects("words")
        assert {*named, *effect.widens, *effect.spans} <= {
            *vocabulary.traits,
            *vocabulary.groups,
            *vocabulary.scales,
            "all",
        }
    for language in ("es", "en"):
        words = [word for effect in effects("words").values() for word in getattr(effect, language).split()]
        assert [word for word in words if words.count(word) > 1] == []
        assert ideas(language).concrete.isdisjoint(ideas(language).always | ideas(language).alone)
