"""Check all the JavaScript with Biome. Without Node this is skipped, unless FITZIT_REQUIRE_NODE is set."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BIOME = "@biomejs/biome@2.6.11"


def main() -> int:
    if not (npx := shutil.which("npx")):
        print("Node is not installed, so the JavaScript was not linted.")
        return 1 if os.environ.get("FITZIT_REQUIRE_NODE") else 0
    folders = ("fitzit", "plugins", "tests", "tools")
    scripts = [str(path) for folder in folders for path in (ROOT / folder).rglob("*.js")]
    return subprocess.call([npx, "--yes", BIOME, "check", "--error-on-warnings", *scripts], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main())
