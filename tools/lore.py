"""Look over the shipped objects, by row and by column. FILE is a file of packs/objects; default: all."""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from textwrap import fill

from fitzit import FitzitError, closest, fold, speaking
from fitzit.base.i18n import LANGUAGES
from fitzit.lore import Lore, Thing, check_script, load_vocabulary
from fitzit.lore.catalogue import Catalogue, gather
from fitzit.lore.faults import Faults
from fitzit.lore.sources import VOCABULARY_FILE, Tables, read_tables, shipped_folder
from fitzit.lore.things import split_names
from fitzit.lore.vocabulary import Vocabulary

VERDICTS = ("yes", "maybe", "doubtful", "impossible", "unknown")


class Files:
    """Every file that can be read, so that a broken one does not hide the others."""

    def __init__(self, asked: list[str]) -> None:
        paths = {path.name: path for path in sorted(shipped_folder().glob("[!.]*.toml"))}
        self.chosen = [Path(name).with_suffix(".toml").name for name in asked] or list(paths)
        paths |= {Path(name).name: Path(name) for name in asked if Path(name).is_file()}
        self.broken = {name: f"{name}: there is no such file" for name in self.chosen if name not in paths}
        self.tables: dict[str, Tables] = {}
        for name, path in paths.items():
            try:
                self.tables[name] = read_tables(path)
            except FitzitError as error:
                self.broken[name] = str(error)
        self.catalogue = gather(list(self.tables.values()), (), load_vocabulary(), load_vocabulary())
        self.lore = Lore(self.catalogue)
        self.home = {key: name for name, tables in self.tables.items() for key in tables.get("objects", {})}

    def objects(self, *names: str) -> int:
        """The objects of some files; by default, of the chosen ones."""
        return sum(1 << thing.index for thing in self.lore.things if self.home[thing.id] in (names or self.chosen))


def faults(files: Files) -> Iterator[str]:
    yield from (message for name, message in files.broken.items() if name in files.chosen)
    for name in files.chosen:
        tables, found = files.tables.get(name, {}), Faults()
        allowed = ("scales", "traits") if name == VOCABULARY_FILE else ("kinds", "objects")
        yield from (f"{name}: [{table}] does not belong in this file" for table in tables if table not in allowed)
        Vocabulary().add(tables, found)
        Catalogue(files.lore.vocabulary).add(tables, found)
        files.catalogue.check_kinds(tables, found)
        yield from (f"{name}: {'.'.join(place)}: {message}" for place, message in found.found)
        for table in ("kinds", "objects"):
            for other, others in files.tables.items():
                for key in tables.get(table, {}) if other != name else ():
                    if key in others.get(table, {}):
                        yield f"{name}: {table}.{key}: the id is also in {other}"
    for thing in files.lore.members(files.objects()):
        yield from (f"{files.home[thing.id]}: objects.{thing.id}: {gap}" for gap in gaps(thing))


def gaps(thing: Thing) -> Iterator[str]:
    """What a pack may leave out, but a shipped object may not."""
    if not thing.kind:
        yield "no kind"
    yield from (f"no {code} name" for code in LANGUAGES if not thing.names(code))
    for name in thing.written.get("es", "").split(","):
        if name and name.split()[:1] not in (["el"], ["la"], ["los"], ["las"]):
            yield f"«{name.strip()}» has no article"
    own = {fold(name) for code in LANGUAGES for name in thing.names(code)}
    yield from (f"minor «{name}» is not one of its names" for name in split_names(thing.minor) if fold(name) not in own)


def shared_names(files: Files) -> Iterator[str]:
    chosen = files.objects()
    for code in LANGUAGES:
        owners = defaultdict(list)
        for thing in files.lore.things:
            for name in {name.lower() for name in thing.names(code)}:
                owners[name].append(thing)
        for name, things in sorted(owners.items()):
            if len(things) > 1 and any(chosen >> thing.index & 1 for thing in things):
                senses = [
                    f"{thing.id} ({files.home[thing.id]}{', minor' * (name in split_names(thing.minor.lower()))})"
                    for thing in things
                ]
                yield f"shared {code} name «{name}»: {', '.join(senses)}"


def check(files: Files) -> int:
    """Faults, ids repeated across files, and names that several objects share."""
    found = list(faults(files))
    print(*shared_names(files), *found, f"{files.objects().bit_count()} objects, {len(found)} faults", sep="\n")
    return 1 if found else 0


def column(files: Files, trait: str) -> None:
    """Objects by their verdict on a trait or a script, or by their step on a scale."""
    lore, lists = files.lore, defaultdict(list)
    if scale := lore.vocabulary.scales.get(trait):
        for thing in sorted(lore.members(files.objects()), key=lambda t: lore.labels[t.index].spans.get(trait, ())):
            lists[span(lore, thing, scale.name)].append(thing.id)
    else:
        check_script(trait)
        for verdict in VERDICTS:
            lists[verdict] = [thing.id for thing in lore.members(getattr(lore.fit(trait), verdict) & files.objects())]
    show(lists)


def row(files: Files, object: str) -> None:
    """All that is known of an object, given its id or a name."""
    lore = files.lore
    things = [t for t in lore.things if fold(object) in map(fold, (t.id, *t.names("es"), *t.names("en")))]
    if not things:
        raise FitzitError(f"There is no object «{object}». The nearest id is {closest(object, files.home)}.")
    for thing in things:
        print(f"{thing.id} ({files.home[thing.id]}): kind {thing.kind}; family {' '.join(thing.families) or 'none'}")
        print(*(f"{code}: {names}" for code, names in thing.written.items()), sep="\n")
        print("; ".join(f"{scale} {span(lore, thing, scale)}" for scale in lore.vocabulary.scales))
        fits = {trait: lore.fit(trait) for trait in lore.vocabulary.traits}
        show({v: [trait for trait, fit in fits.items() if getattr(fit, v) >> thing.index & 1] for v in VERDICTS})


def cards(files: Files) -> None:
    """The share of objects that each es-base card fits. `!` marks those under 2% or over 85%."""
    chosen = files.objects()
    heading("card")
    for card in read_tables(shipped_folder().parent / "es-base.toml")["cards"]:
        counts = tally(files.lore, [card.get("when")], chosen)
        odd = card.get("kind") != "opinion" and not 0.02 <= counts["yes"] / (counts.total() or 1) <= 0.85
        shares(card["id"] + " !" * odd, counts)


def coverage(files: Files) -> None:
    """The share of each verdict, by file and by trait."""
    lore = files.lore
    traits: list[str | None] = [*lore.vocabulary.traits]
    heading("file")
    for name in files.chosen:
        if objects := files.objects(name):
            shares(f"{name} ({objects.bit_count()})", tally(lore, traits, objects))
    chosen = files.objects()
    shares(f"all ({chosen.bit_count()})", tally(lore, traits, chosen))
    heading("\ntrait")
    for script in [*traits, *(f"{scale.name} >= {scale.steps[0]}" for scale in lore.vocabulary.scales.values())]:
        shares(str(script).split()[0], tally(lore, [script], chosen))


def span(lore: Lore, thing: Thing, scale: str) -> str:
    ends = lore.labels[thing.index].spans.get(scale, ())
    return "..".join(lore.vocabulary.scales[scale].steps[end] for end in sorted(set(ends))) or "unknown"


def show(lists: Mapping[str, list[str]]) -> None:
    for title, names in lists.items():
        print(fill(f"{title} ({len(names)}): {' '.join(names)}", 120, subsequent_indent="  "))


def tally(lore: Lore, scripts: list[str | None], objects: int) -> Counter[str]:
    return Counter({v: sum((getattr(lore.fit(s), v) & objects).bit_count() for s in scripts) for v in VERDICTS})


def heading(title: str) -> None:
    print(title + " " * (32 - len(title.strip())) + "".join(f"{name:>11}" for name in (*VERDICTS, "sure")))


def shares(title: str, counts: Counter[str]) -> None:
    values = [*(counts[verdict] for verdict in VERDICTS), counts["yes"] + counts["doubtful"] + counts["impossible"]]
    print(f"{title:<32}" + "".join(f"{value / (counts.total() or 1):>11.1%}" for value in values))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    for job, argument in ((check, None), (column, "trait"), (row, "object"), (cards, None), (coverage, None)):
        command = commands.add_parser(job.__name__, help=(job.__doc__ or "").replace("%", "%%"))
        if argument:
            command.add_argument(argument, metavar=argument.upper())
        command.add_argument("files", nargs="*", metavar="FILE")
        command.set_defaults(job=job)
    arguments = vars(parser.parse_args())
    with speaking("en"):
        try:
            files = Files(arguments.pop("files"))
            for message in files.broken.values():
                print(f"skipped {message}", file=sys.stderr)
            return arguments.pop("job")(files, **arguments) or 0
        except FitzitError as error:
            print(error, file=sys.stderr)
            return 1


if __name__ == "__main__":
    sys.exit(main())
