import subprocess
import sys

from support.command import fitzit


def test_a_new_plugin_installs_passes_its_test_and_plays(tmp_path):
    fitzit("plugins", "new", "pocas-palabras", cwd=tmp_path)
    package, site = tmp_path / "fitzit-pocas-palabras", tmp_path / "site"
    subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=package, check=True)
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-index", "--no-build-isolation", "--target", site, package],
        check=True,
    )
    done = fitzit(
        "run",
        "--plugin",
        "pocas-palabras",
        "--rule",
        "most_words=1",
        stdin="jugar 1 a: oso polar\n",
        env={"PYTHONPATH": str(site)},
    )
    assert "el máximo es 1" in done.stdout + done.stderr
    assert "no está vacía" in fitzit("plugins", "new", "pocas-palabras", cwd=tmp_path, status=1).stderr
    assert "no sirve" in fitzit("plugins", "new", "../fuera", cwd=tmp_path, status=2).stderr
