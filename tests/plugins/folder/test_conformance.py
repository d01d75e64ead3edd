"""The file seat passes the tests of every transport."""

from fitzit.testing import TransportConformance


class TestFolder(TransportConformance):
    how = "file"

    def options(self):
        return {"folder": str(self.folder)}

    def write(self, text):
        (self.folder / "Ana").mkdir(exist_ok=True)
        (self.folder / "Ana" / "jugada.txt").write_text(text, encoding="utf-8")

    def read(self):
        return (self.folder / "Ana" / "mesa.txt").read_text(encoding="utf-8")
