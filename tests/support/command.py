"""Running the installed `fitzit` command."""

import os
import shutil
import subprocess
import sysconfig

FITZIT = shutil.which("fitzit", path=sysconfig.get_path("scripts"))


def fitzit(*args, stdin="", status=0, cwd=None, env=None):
    """Run the command, and check its exit status (unless None) and that it shows no traceback."""
    done = subprocess.run(
        [FITZIT, *map(str, args)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        cwd=cwd,
        env={**os.environ, **(env or {})},
        timeout=300,
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert status is None or done.returncode == status, done.stdout + done.stderr
    return done
