"""From a spreadsheet, a list or exported JSON to a pack."""

from .importer import Imported, import_pack
from .table import Choices

__all__ = ["Choices", "Imported", "import_pack"]
