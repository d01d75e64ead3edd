"""Installed outside the checkout, from a wheel and from a git URL, the command plays a game."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "-q"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]
SHIPPED = {"fitzit": "fitzit", "plugins": "fitzit_plugins", "packs": "fitzit_packs", "schemas": "fitzit_schemas"}


@pytest.fixture
def source(tmp_path):
    for folder in SHIPPED:
        shutil.copytree(ROOT / folder, tmp_path / "source" / folder, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path / "source")
    return tmp_path / "source"


def wheel(source):
    subprocess.run(
        [*PIP, "wheel", *OFFLINE, "-w", source.parent, shutil.copytree(source, f"{source}-copy")], check=True
    )
    return next(source.parent.glob("*.whl"))


def git_url(source):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    for words in ("init -q", "add .", "-c user.name=Ana -c user.email=ana@example.org commit -qm Start"):
        subprocess.run(["git", *words.split()], cwd=source, check=True)
    return f"git+{source.as_uri()}"


def listing(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("package", [wheel, git_url])
def test_every_file_arrives_and_a_game_is_played(package, source, tmp_path):
    site = tmp_path / "mis programas"
    subprocess.run([*PIP, "install", *OFFLINE, "--no-compile", "--target", site, package(source)], check=True)
    assert {path.name for path in site.iterdir() if "." not in path.name} - {"bin", "Scripts"} == set(SHIPPED.values())
    for folder, installed in SHIPPED.items():
        assert listing(site / installed) == listing(source / folder)
    command = [sys.executable, "-m", "fitzit", "run", "--pack", "es-base", "--bots", "4", "--json"]
    env = {**os.environ, "PYTHONPATH": str(site)}
    done = subprocess.run(command, input="", capture_output=True, encoding="utf-8", cwd=tmp_path, env=env, check=True)
    assert "game_ended" in [json.loads(line)["event"] for line in done.stdout.splitlines()]
    assert list((site / "fitzit").glob("game/__pycache__/game.*")) or sys.dont_write_bytecode
