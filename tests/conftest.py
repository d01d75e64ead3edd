import os

import pytest
from hypothesis import HealthCheck, settings

# Quick and seeded by default; HYPOTHESIS_PROFILE=long is the fuzzing run.
settings.register_profile(
    "quick", max_examples=60, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile(
    "long",
    settings.get_profile("quick"),
    max_examples=int(os.environ.get("HYPOTHESIS_EXAMPLES", 5000)),
    derandomize=False,
)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """Keep every test away from the user's saves and language."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("FITZIT_HOME", str(home))
    monkeypatch.setenv("FITZIT_DEBUG", "1")
    monkeypatch.setenv("LANG", "C.UTF-8")
    for name in ("FITZIT_LANG", "FITZIT_NO_PLUGINS", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    return home
