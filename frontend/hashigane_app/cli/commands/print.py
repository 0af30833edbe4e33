"""hashigane print: a booklet."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from hashigane import Verdict
from hashigane_app.print import PAPERS, Booklet, Entry, examine

from ..arguments import add_timeout
from ..inputs import Inputs, add_inputs, place
from ..progress import Progress
from ..terminal import plural, safe, tell, warn

_FAULTS = {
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
    add("--paper", type=str.lower, choices=PAPERS, default="a4", help="its size (default: a4)")
    add_timeout(parser)


def run(args: Namespace) -> int:
    booklet = Booklet(args.output, args.title, args.paper, args.solutions)
    inputs = Inputs(args)
    entries, names, left_out = _gather(inputs, args.timeout)
    if not entries:
        warn("there is no puzzle to print")
        return inputs.exit_code(all_well=False)
    if inputs.exit_code() and args.output.exists():
        warn(f"{args.output} is left as it was, since an input could not be opened")
        return inputs.exit_code()
    flaws = booklet.write(entries)
    for index in flaws.cramped:
        warn(f"{names[index]} is too large for its numbers to be read on one page")
    if flaws.undrawable:
        examples = " ".join(flaws.undrawable[:12]) + " …" * (len(flaws.undrawable) > 12)
        warn(f"no installed font has these characters, so they show as boxes: {examples}")
    tell(f"Wrote {plural(len(entries), 'puzzle')} to {safe(str(args.output))}")
    unsolved = args.solutions and any(entry.solution is None for entry in entries)
    return inputs.exit_code(all_well=not (left_out or unsolved))


def _gather(inputs: Inputs, timeout: float) -> tuple[list[Entry], list[str], bool]:
    """The entries, what to call each in a warning, and whether any puzzle was left out."""
    entries: list[Entry] = []
    names, left_out = [], False
    with Progress() as bar:
        for found in inputs:
            known_as = f" ({found.id})" if found.id else ""
            if found.puzzle is None:
                warn(f"{place(found)}: left out{known_as}: {found.error}")
                left_out = True
                continue
            entries.append(examine(found.puzzle, timeout))
            names.append(f"{place(found)}: puzzle {len(entries)}{known_as}")
            if fault := _FAULTS.get(entries[-1].verdict):
                warn(f"{names[-1]} {fault}")
            stated, grade = found.puzzle.grade, entries[-1].grade
            if stated and grade and stated != grade:
                warn(f"{names[-1]} is {grade}, not {stated} as its record says")
            bar.advance()
    return entries, names, left_out
