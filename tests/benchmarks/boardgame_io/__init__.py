"""The rival of `fitzit party`: boardgame.io's in-memory server and four clients, in a Node process each."""

import json
import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import fitzit

PACKAGE = "boardgame.io@0.50.2"
HERE = Path(__file__).parent


def is_available():
    return bool(shutil.which("node") and shutil.which("npm"))


class Rival:
    """`sizes` has the bytes of every update that a move has brought."""

    def __init__(self, clients):
        self._clients, self.sizes = clients, []

    def play(self, cues):
        """The seconds that each move of a new match took to reach all four clients."""
        print(json.dumps(list(_moves(cues))), file=self._clients.stdin, flush=True)
        result = json.loads(self._clients.stdout.readline())
        self.sizes += result["sizes"]
        return result["seconds"]


@contextmanager
def started(folder):
    """Install it in this folder, and run it."""
    folder.mkdir()
    flags = ["--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    subprocess.run([shutil.which("npm"), "install", *flags, PACKAGE], stdout=subprocess.DEVNULL, check=True)
    # In production it skips its slow checks. FLATFILE_DIR would take it out of memory.
    env = os.environ | {"NODE_PATH": str(folder / "node_modules"), "NODE_ENV": "production", "FLATFILE_DIR": ""}
    with ExitStack() as stack:

        def node(script, *args):
            command, pipe = ["node", HERE / script, *args], subprocess.PIPE
            process = stack.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env, text=True))
            stack.callback(process.kill)
            return process

        port = int(node("server.js").stdout.readline())
        yield Rival(node("clients.js", str(port)))


def _moves(cues):
    """Each says what it changes, so that the rival's state grows as fitzit's does with none of its rules."""
    laid, step = 0, 0
    for cue in cues:
        shown = fitzit.view_json(cue.after)
        seat = [side["name"] for side in shown["sides"]].index(cue.name)
        change = {
            "laid": shown["grid"][laid:],
            "hand": shown["sides"][seat]["hand"],
            "play": shown["play"],
            "news": list(filter(None, map(fitzit.narrate, cue.after.history[step:]))),
        }
        yield {"player": str(seat), "change": change}
        laid, step = max(laid, len(shown["grid"])), cue.after.step
