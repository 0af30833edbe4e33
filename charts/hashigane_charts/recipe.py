"""How the packs with themes were made: `python -m hashigane_charts.recipe FOLDER [PACK…]`.

Each plan is an order to the generator. Shipped packs are frozen: another version's generator gives
other puzzles, and they do not replace these. The first three packs came from version 0.1.0.
"""

from __future__ import annotations

import json
import sys
from contextlib import suppress
from itertools import count, cycle, islice
from pathlib import Path
from statistics import mean
from typing import TYPE_CHECKING, Any, NamedTuple

from hashigane import GenerationError, Puzzle, explain, generate, solve
from hashigane._core import Budget
from hashigane._make import PuzzleRequest, make_puzzle
from hashigane._puzzle import near_fingerprint, stated_limits

from .shapes import LAYOUTS, OUTLINES

if TYPE_CHECKING:
    from collections.abc import Iterator

# Nobody enjoys holding more steps of a what-if than this in their head.
LONGEST_CHAIN = 10
_GRADES = ("easy", "medium", "hard", "medium", "hard", "expert", "medium")
_SYMMETRIES = ("rotational", "mirror", "both", "rotational")
_DRAWS_FOR_LONG_BRIDGES = 12


class Plan(NamedTuple):
    theme: str
    genre: str
    # The arguments of `generate`.
    order: dict[str, Any]


def _series(
    theme: str,
    genre: str,
    sizes: str,
    each: int,
    *,
    percent: tuple[int, int] | None = None,
    symmetries: tuple[str | None, ...] = (None,),
    **order: Any,
) -> Iterator[Plan]:
    """So many of each size, going round the grades and the symmetries. `percent` is of clues."""
    grades, turns = cycle(_GRADES), cycle(symmetries)
    for size in sizes.split():
        width, height = map(int, size.split("x"))
        clues = percent and tuple(width * height * share // 100 for share in percent)
        for grade, symmetry in islice(zip(grades, turns, strict=False), each):
            wishes = {"size": size, "grade": grade, "symmetry": symmetry, "clues": clues}
            yield Plan(theme, genre, wishes | order)


def _hashi_plans() -> Iterator[Plan]:
    sizes = "9x9 11x11 13x9 13x13 15x11 15x15 17x17 19x13 21x15"
    yield from _series("Symmetric", "hashi", sizes, 5, symmetries=_SYMMETRIES)
    yield from _series("Sparse", "hashi", "12x12 15x15 18x14 20x20", 3, percent=(17, 21))
    yield from _series("Dense", "hashi", "9x9 11x11 14x14 17x13", 3, percent=(38, 42))
    yield from _series("Long bridges", "hashi", "13x13 16x16 19x15 22x18", 3, percent=(14, 18))
    yield from _series("Single bridges", "hashi", "9x9 11x11 13x13 15x15", 1, doubles=0, grade=None)
    yield from _series("Twin bridges", "hashi", "10x10 12x12 14x14 16x16", 1, doubles=0.65)
    giants = "30x24 30x30 32x32 35x25 35x35 40x30 40x40"
    yield from _series("Giant", "hashi", giants, 1, symmetries=(None, "rotational"))
    grades = cycle(_GRADES[:5])
    for name in OUTLINES:
        for side in 19, 25:
            yield Plan(name, "hashi", {"size": f"{side}x{side}", "grade": next(grades)})


def _three_bridge_plans() -> Iterator[Plan]:
    sizes, mixed = "7x7 9x9 11x11 13x13 15x15 19x19", (None, "rotational", "mirror")
    yield from _series("Three bridges", "hashi", sizes, 4, symmetries=mixed, max_bridges=3)


def _sashikazune_plans() -> Iterator[Plan]:
    sizes = "6x6 7x7 8x8 9x7 9x9 10x10 11x11 12x12 14x14"
    yield from _series("Symmetric", "sashikazune", sizes, 4, symmetries=_SYMMETRIES[:3])
    grades = cycle(_GRADES[:5])
    for name, rows in LAYOUTS.items():
        layout = [[-(cell == "?") for cell in row] for row in rows.split()]
        for _ in range(2):
            yield Plan(name, "sashikazune", {"layout": layout, "grade": next(grades)})


PLANS = {"sashi3": _sashikazune_plans, "hashi2": _hashi_plans, "hashi3": _three_bridge_plans}


def _offers(plan: Plan, seed: str) -> Iterator[Puzzle]:
    for turn in count():
        with suppress(GenerationError):
            if plan.genre == "hashi" and plan.theme in OUTLINES:
                yield _in_outline(plan, f"{seed} {turn}")
            elif plan.theme == "Long bridges":
                order: dict[str, Any] = plan.order | {"count": _DRAWS_FOR_LONG_BRIDGES, "jobs": 1}
                drawn = generate(plan.genre, seed=f"{seed} {turn}", **order)
                yield max(drawn, key=bridge_length)
            else:
                yield from generate(plan.genre, seed=f"{seed} {turn}", **plan.order)


def _in_outline(plan: Plan, seed: str) -> Puzzle:
    """Dense, so that the outline can be seen."""
    holds, symmetry = OUTLINES[plan.theme]
    request = PuzzleRequest.of("hashi", seed=seed, symmetry=symmetry, **plan.order)
    steps = [index / (request.width - 1) * 2 - 1 for index in range(request.width)]
    area = tuple(tuple(-holds(x, y) for x in steps) for y in steps)
    cells = -sum(map(sum, area))
    return make_puzzle(request._replace(area=area, clues=(cells * 34 // 100, cells)), Budget())


def bridge_length(puzzle: Puzzle) -> float:
    """The mean over the used lanes."""
    return mean(r2 - r1 + c2 - c1 for r1, c1, r2, c2, _ in solve(puzzle).solution or ())


def pick(plans: list[Plan], seed: str) -> list[tuple[Puzzle, str]]:
    """A puzzle and its theme for each plan, no two alike, by rising rating."""
    picked: dict[bytes, tuple[Puzzle, str]] = {}
    for number, plan in enumerate(plans):
        for puzzle in _offers(plan, f"{seed} {number}"):
            longest = max(len(step.chain) for step in explain(puzzle, timeout=None).steps)
            if longest <= LONGEST_CHAIN and near_fingerprint(puzzle) not in picked:
                picked[near_fingerprint(puzzle)] = puzzle, plan.theme
                break
    return sorted(picked.values(), key=lambda each: each[0].rating or 0)


def write(name: str, folder: Path) -> None:
    lines = []
    for number, (puzzle, theme) in enumerate(pick(list(PLANS[name]()), name), 1):
        record = {"id": f"{name}-{number:03}", "genre": puzzle.genre, "grade": puzzle.grade}
        facts = {"rating": puzzle.rating, "theme": theme, **stated_limits(puzzle)}
        lines.append(json.dumps({**record, **facts, "grid": puzzle.grid}, separators=(",", ":")))
    (folder / f"{name}.jsonl").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) < 2 or not Path(sys.argv[1]).is_dir() or set(sys.argv[2:]) - set(PLANS):
        sys.exit(f"usage: python -m hashigane_charts.recipe FOLDER [{' '.join(PLANS)}]")
    for each in sys.argv[2:] or PLANS:
        write(each, Path(sys.argv[1]))
