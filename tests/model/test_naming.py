import pytest

from fitzit import repeat_of

SAME = {
    "es": "taza=Las TAZAS, camión=camiones, lápiz=unos lápices, llave=llaves, flor=flores, autobús=autobuses, "
    "rey=reyes, maní=maníes, robot=robots, botella de agua=botellas de agua, puerta del coche=puerta de coche, "
    "oso polar=osos polares, pingüino=pinguino, corta uñas=cortaúñas, pie=pies, sofá=un sofa, jersey=jerséis",
    "en": "cup=the cups, knife=knives, leaf=leaves, berry=berries, box=boxes, mouse=mice, glass=glasses, "
    "tomato=tomatoes, snowman=snowmen, t-shirt=a T shirt, horse=horses, tooth=teeth, bus=buses",
}
DIFFERENT = {
    "es": "caña=cana, moño=mono, pato=pata, col=cola, sal=salsa, botella=botella de agua, pan=pana, mes=mesa",
    "en": "can=canes, plan=planes, pin=pine, car=card, grass=gras, vitamin=vitamin A",
}


def pairs(table):
    return [(language, *pair.split("=")) for language, text in table.items() for pair in text.split(", ")]


@pytest.mark.parametrize(("language", "one", "other"), pairs(SAME))
def test_case_accents_articles_spaces_and_plurals_make_no_difference(language, one, other):
    assert repeat_of(one, ["nada", other], language) == other
    assert repeat_of(other, [one], language) == one


@pytest.mark.parametrize(("language", "one", "other"), pairs(DIFFERENT))
def test_other_words_are_other_objects(language, one, other):
    assert repeat_of(one, [other], language) is None
