"""Commands for a user to copy into a shell."""

import os
import re


def typed(*words: object) -> str:
    """A `fitzit` command to copy, quoted so that a name from someone else's game stays a name in a shell."""
    return " ".join(["fitzit", *map(quoted, words)])


def quoted(value: object) -> str:
    """A path or a name as one word of a command to copy."""
    word = str(value)
    if os.name == "nt":
        # The two shells of Windows share no way to escape these.
        word = re.sub(r'["“”„$`%]', "?", word)
    elif re.search(r'["$`\\!]', word):
        import shlex

        return shlex.quote(word)
    return f'"{word}"' if re.search(r"[^\w./\\:=-]", word) else word
