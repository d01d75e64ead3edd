"""Printing and measuring a whole base pack."""

from measure import FITZIT, Figure, cost


def run(folder):
    pdf = cost(FITZIT, "pack", "print", "es-base", "--backs", "-o", folder / "cards.pdf", "--force", runs=5)
    yield Figure("pack print, es-base with backs", pdf.seconds, "s", 3)
    yield Figure("pack print, es-base with backs, peak memory", pdf.megabytes, "MB")
    sheets = cost(FITZIT, "pack", "print", "es-base", "-o", folder / "cards.png", "--force", runs=3)
    yield Figure("pack print, es-base for Tabletop Simulator", sheets.seconds, "s")
    yield Figure("pack stats, es-base with 100 games", cost(FITZIT, "pack", "stats", "es-base", runs=3).seconds, "s")
