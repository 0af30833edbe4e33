"""hashigane records: one row for each puzzle played."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hashigane import InputError
from hashigane._puzzle import position_of
from hashigane_app.play.clock import clock_text
from hashigane_app.store import data_folder, read_progress, read_records

from ..arguments import add_data_dir, add_row_formats
from ..exits import SUCCESS
from ..output import RowWriter, write
from ..terminal import table, tell, warn

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from hashigane_app.play.attempt import Attempt
    from hashigane_app.store import Record

_OF_THE_PUZZLE = ("id", "genre", "grid", "max_numbers")
_OF_THE_FIRST_ATTEMPT = ("solved", "first_time_s", "aided", "resumed", "first_score")
_FIELDS = (
    *("index", "source", "line"),
    *_OF_THE_PUZZLE,
    *_OF_THE_FIRST_ATTEMPT,
    *("practice", "position", "undo_depth", "score", "multiplier", "locked", "max_bridges"),
)
_HEADINGS = ("Puzzle", "Genre", "Size", "First attempt", "Time", "Score")


def add_arguments(parser: ArgumentParser) -> None:
    add_data_dir(parser)
    add_row_formats(parser)


def run(args: Namespace) -> int:
    folder = data_folder(args.data_dir)
    try:
        if args.json or args.csv:
            rows = RowWriter(args, _FIELDS)
            for index, (record, attempt) in enumerate(read_progress(folder, warn)):
                rows.write({"index": index, **_row(record, attempt)})
        elif records := read_records(folder, warn):
            write(table([_HEADINGS, *map(_line, records)], right=(4, 5)))
        else:
            tell("No puzzle has been played yet.")
    except InputError as error:
        warn(str(error))
    return SUCCESS


def _row(record: Record, latest: Attempt) -> dict[str, object]:
    row = {name: getattr(record.puzzle, name) for name in (*_OF_THE_PUZZLE, "max_bridges")}
    row |= {name: getattr(record, name) for name in _OF_THE_FIRST_ATTEMPT}
    row["practice"] = latest.practice
    row["position"] = position_of(record.puzzle, latest.position.marks)
    row["undo_depth"] = latest.history.depth
    if latest.scored:
        score = latest.score
        row |= {"score": score.points, "multiplier": score.multiplier}
        row["locked"] = sorted(score.locked)
    return row


def _line(record: Record) -> tuple[str, ...]:
    puzzle = record.puzzle
    state = "solved" if record.solved else "begun" if record.begun else "opened"
    if record.solved and record.aided:
        state += " with help"
    if record.solved and record.resumed:
        state += ", resumed"
    return (
        puzzle.id or "-",
        puzzle.genre,
        f"{puzzle.width}x{puzzle.height}",
        state,
        "-" if record.first_time_s is None else clock_text(record.first_time_s),
        "-" if record.first_score is None else f"{record.first_score:,}",
    )
