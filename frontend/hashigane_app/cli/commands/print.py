"""hashigane print: a booklet."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from hashigane import Verdict
from hashigane_app.print import ORDERS, TITLES, Booklet, Entry, examine

from ..arguments import add_timeout, positive_int
from ..inputs import Inputs, add_inputs, place
from ..progress import Progress
from ..terminal import plural, safe, tell, warn

FAULTS = {
    Verdict.MULTIPLE: "has more than one solution",
    Verdict.UNSOLVABLE: "has no solution",
    Verdict.TIMEOUT: "was not decided in time",
}


def add_arguments(parser: ArgumentParser) -> None:
    add_inputs(parser)
    add = parser.add_argument
    add("-o", "--output", type=Path, required=True, metavar="FILE", help="a .pdf or .svg file")
    add("--solutions", action="store_true", help="add the solutions at the back")
    add("--title", metavar="TEXT", help="the booklet's title (default: the genres in it)")
    add("--paper", default="a4", help="a4 (the default), a5, letter, or a size such as 6x9in")
    add("--gutter", metavar="LENGTH", help="more margin at the binding, such as 10mm or 0.25in")
    add("--per-page", type=positive_int, metavar="N", help="(default: as many as are comfortable)")
    add("--chapters", type=str.lower, choices=TITLES, help="a chapter for each grade or size")
    add("--sort", type=str.lower, choices=ORDERS, help="in rising order, within each chapter")
    add_timeout(parser)


def run(args: Namespace) -> int:
    layout = args.gutter, args.per_page, args.chapters, args.sort
    booklet = Booklet(args.output, args.title, args.paper, args.solutions, *layout)
    inputs = Inputs(args)
    places, left_out = _gather(inputs, args.timeout, args.sort == "rating")
    entries, names = booklet.ordered(list(places)), {}
    for number, entry in enumerate(entries, 1):
        names[entry] = f"{places[entry]}: puzzle {number}{_known_as(entry.puzzle.id)}"
        if fault := _fault(entry):
            warn(f"{names[entry]} {fault}")
    if not entries:
        warn("there is no puzzle to print")
        return inputs.exit_code(all_well=False)
    if inputs.exit_code() and args.output.exists():
        warn(f"{args.output} is left as it was, since an input could not be opened")
        return inputs.exit_code()
    with Progress(len(entries) * (1 + args.solutions)) as bar:
        flaws = booklet.write(entries, bar.advance)
    for entry in flaws.cramped:
        room = f"with {args.per_page} to a page" if args.per_page else "on one page"
        warn(f"{names[entry]} is too large for its numbers to be read {room}")
    if flaws.undrawable:
        examples = " ".join(flaws.undrawable[:12]) + " …" * (len(flaws.undrawable) > 12)
        warn(f"no installed font has these characters, so they show as boxes: {examples}")
    tell(f"Wrote {plural(len(entries), 'puzzle')} to {safe(str(args.output))}")
    unsolved = args.solutions and any(entry.solution is None for entry in entries)
    return inputs.exit_code(all_well=not (left_out or unsolved))


def _gather(inputs: Inputs, timeout: float, rate: bool) -> tuple[dict[Entry, str], bool]:
    """Each entry with its place in the input, and whether any puzzle was left out."""
    places, left_out = {}, False
    with Progress(inputs.estimated_total) as bar:
        for found in inputs:
            if found.warning:
                warn(f"{place(found)}: {found.warning}")
            if found.puzzle is None:
                warn(f"{place(found)}: left out{_known_as(found.id)}: {found.error}")
                left_out = True
            else:
                places[examine(found.puzzle, timeout, rate=rate)] = place(found)
            bar.advance()
    return places, left_out


def _fault(entry: Entry) -> str | None:
    stated = entry.puzzle.grade
    if stated and entry.grade and stated != entry.grade:
        return f"is {entry.grade}, not {stated} as its record says"
    return FAULTS.get(entry.verdict)


def _known_as(name: str | None) -> str:
    return f" ({name})" if name else ""
