"""Writing a new plugin package."""

import re
from importlib.resources import files
from pathlib import Path
from string import Template

from ..base.errors import FitzitError, SetupError
from ..base.i18n import Messages
from ..base.text import clean
from ..plugin.discovery import installed

_ = Messages(__file__)

_FILES = {
    "pyproject.toml": "pyproject.tmpl",
    "README.md": "readme.tmpl",
    "$module/__init__.py": "plugin.tmpl",
    "$module/locale/es.po": "spanish.tmpl",
    "tests/test_plugin.py": "test.tmpl",
}


def write_plugin(name: str, folder: Path | None) -> Path:
    """Write a working variant called `name` into a new folder, and return that."""
    name = clean(name).lower().replace("_", "-").removeprefix("fitzit-")
    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", name) or name in ("plugins", "packs", "schemas"):
        raise SetupError(
            _("«{name}» cannot name a plugin. Use plain letters, digits and hyphens, as in short-names.", name=name)
        )
    if any(plugin.name == name for plugin in installed()):
        raise FitzitError(_("A plugin called «{name}» is installed already. Choose another name.", name=name))
    folder = folder or Path(f"fitzit-{name}")
    if folder.exists() and any(folder.iterdir()):
        raise FitzitError(_("{folder} is not empty, and is left as it is. Choose another folder.", folder=folder))
    values = {"name": name, "module": f"fitzit_{name.replace('-', '_')}"}
    for target, source in _FILES.items():
        path = folder / Template(target).substitute(values)
        path.parent.mkdir(parents=True, exist_ok=True)
        text = files(__package__).joinpath("template", source).read_text(encoding="utf-8")
        path.write_text(Template(text).substitute(values), encoding="utf-8")
    return folder
