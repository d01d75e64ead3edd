from importlib.resources import files

from promises.surface import recorded, surface


def test_no_public_name_argument_flag_or_json_key_has_gone():
    assert sorted(recorded() - surface()) == []


def test_everything_public_is_recorded():
    assert sorted(surface() - recorded()) == [], "run tests/promises/surface.py"


def test_the_package_says_that_it_is_typed():
    assert files("fitzit").joinpath("py.typed").is_file()
