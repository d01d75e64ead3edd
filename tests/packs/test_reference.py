import re
from pathlib import Path

import pytest

from fitzit.packs import load_pack

REFERENCE = (Path(__file__).parents[2] / "docs" / "packs.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "example", re.findall(r"```toml\n(.*?)```", REFERENCE, re.DOTALL), ids=lambda text: text[13:20]
)
def test_the_examples_load(example):
    Path("a.toml").write_text(example, encoding="utf-8")
    assert load_pack("a.toml").cards
