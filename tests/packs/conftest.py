import pytest


@pytest.fixture(autouse=True)
def in_english_in_a_new_folder(own_home, tmp_path, monkeypatch):
    monkeypatch.setenv("FITZIT_LANG", "en")
    monkeypatch.chdir(tmp_path)
