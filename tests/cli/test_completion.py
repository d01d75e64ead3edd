import pytest

from support.command import fitzit


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("ru", "run"),
        ("run --pl", "--plugin"),
        ("run --pack es-b", "es-base"),
        ("run --plugin no", "no-gifts"),
        ("pack imp", "import"),
    ],
)
def test_the_shell_completes(typed, offered):
    env = {"_FITZIT_COMPLETE": "bash_complete", "COMP_WORDS": f"fitzit {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert f"plain,{offered}" in fitzit(env=env).stdout.splitlines()


def test_the_completion_script_is_printed_for_a_shell():
    assert "_FITZIT_COMPLETE=fish_complete" in fitzit("completion", "fish").stdout
