"""A puzzle for a SAT or an answer set solver, and that solver's output as a solution."""

import re
from itertools import takewhile
from typing import Any

from ..._core.sat import Clause, ClauseBackend, Tally
from ..._core.types import Edge
from ..._errors import InvalidPuzzleError, UnsupportedError
from ..._puzzle.puzzle import Puzzle, genre_of, replace, stated_limits

MOST_CLAUSES = 2_000_000
_ATOM = re.compile(r"\w+\((\d{1,3}),(\d{1,3}),(\d{1,3}),(\d{1,3})(?:,(\d))?\)", re.ASCII)
# clingo's first answer: as it prints it by default, with --outf=1, with --outf=2 and with -V0.
_ANSWER = re.compile(
    r'^(?:Answer: 1\b.*|ANSWER\r?)\n(.*)|"Value": \[([^]]*)\]|^(\w+\([\d,]+\)(?: .*)?)\r?$',
    re.MULTILINE,
)
_LITERAL = re.compile(r"-?\d{1,10}", re.ASCII)
_REFUTED = re.compile(r"^(s\s+)?UNSAT(ISFIABLE)?\s*$", re.MULTILINE)


def write_cnf(puzzle: Puzzle) -> str:
    variables, clauses, edges = _cnf(puzzle)
    noun, counts = genre_of(puzzle).position_key, genre_of(puzzle).marks_are_counts
    lines = [
        f"c {_heading(puzzle)}",
        'c "edge V R1 C1 R2 C2 N": V is true if (R1, C1) to (R2, C2) has '
        + (f"N {noun} or more." if counts else f"one of the {noun}."),
        *(
            f"c edge {variable} {r1} {c1} {r2} {c2} {least}"
            for (r1, c1, r2, c2), tally in edges.items()
            for least, variable in enumerate(tally, 1)
        ),
        f"p cnf {variables} {len(clauses)}",
    ]
    return "\n".join(lines + clauses)


def write_asp(puzzle: Puzzle) -> str:
    return f"% {_heading(puzzle)}\n{genre_of(puzzle).constraints.asp_program(_record(puzzle))}"


def with_solver_output(puzzle: Puzzle, output: str) -> Puzzle:
    """With the solution that a solver printed for one of the above. Nothing is checked."""
    if answer := _ANSWER.search(output):
        marks = _marks_of_atoms(puzzle, "".join(answer.groups("")))
    elif _REFUTED.search(output):
        raise InvalidPuzzleError("the solver says that there is no solution")
    elif re.search(r"^p cnf ", output, re.MULTILINE):
        raise InvalidPuzzleError("it is the formula, and not what a solver printed for it")
    elif literals := _literals(output):
        marks = _marks_of_literals(puzzle, literals)
    else:
        raise InvalidPuzzleError("it has neither a SAT solver's values nor an answer of clingo")
    solution = genre_of(puzzle).constraints.solution_of(puzzle.grid, marks)
    return replace(puzzle, solution=solution, position=None)


def _marks_of_atoms(puzzle: Puzzle, answer: str) -> dict[Edge, int]:
    genre, marks = genre_of(puzzle), {}
    edges = set(genre.edges(puzzle))
    for atom in _ATOM.finditer(answer):
        edge = int(atom[1]), int(atom[2]), int(atom[3]), int(atom[4])
        if edge not in edges or bool(atom[5]) != genre.marks_are_counts:
            raise InvalidPuzzleError(f"it is not for this puzzle, which can have no {atom[0][:60]}")
        marks[edge] = int(atom[5] or 1)
    return marks


def _marks_of_literals(puzzle: Puzzle, literals: list[int]) -> dict[Edge, int]:
    """Of the first model, if there are several."""
    variables, _, edges = _cnf(puzzle)
    if max(map(abs, literals)) > variables:
        raise InvalidPuzzleError(f"it is not for this puzzle, which has {variables:,} variables")
    if 0 not in literals and len(literals) < variables:
        raise InvalidPuzzleError("the solver's values stop short of their closing 0")
    true = set(takewhile(bool, literals))
    return {edge: n for edge, tally in edges.items() if (n := len(true.intersection(tally)))}


def _literals(output: str) -> list[int]:
    """From the "v" lines of the SAT competitions' format, or MiniSat's bare line."""
    lines = (line.strip().removeprefix("v").split() for line in output.splitlines())
    return [int(word) for words in lines if all(map(_LITERAL.fullmatch, words)) for word in words]


def _cnf(puzzle: Puzzle) -> tuple[int, list[str], dict[Edge, Tally]]:
    lines: list[str] = []

    def add(clause: Clause) -> None:
        if len(lines) >= MOST_CLAUSES:
            raise UnsupportedError(f"as cnf it would have over {MOST_CLAUSES:,} clauses; use asp")
        if clause:
            lines.append(f"{' '.join(map(str, clause))} 0")
        else:  # Not every program reads an empty clause.
            lines.extend([f"{(never := backend.new_variables(1))} 0", f"-{never} 0"])

    backend = ClauseBackend(add)
    edges = genre_of(puzzle).constraints.sat_model(_record(puzzle), backend).complete()
    return backend.variables, lines, edges


def _record(puzzle: Puzzle) -> dict[str, Any]:
    return {"grid": puzzle.grid, **stated_limits(puzzle)}


def _heading(puzzle: Puzzle) -> str:
    return (
        f"A {puzzle.width}x{puzzle.height} {genre_of(puzzle).title}. Rows and columns count from 0."
    )
