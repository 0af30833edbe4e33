"""Solves of earlier days, put straight into a game's store."""

from datetime import datetime, timedelta
from itertools import count

from hashigane import Puzzle
from hashigane_app.genres.daily import Daily
from hashigane_app.store import tables
from tests.app.store.sitting import run_sql

_numbers = count()


def add_solve(game, kind, seconds, days_ago):
    """`kind` is a daily, or a genre, a side and a grade. The grid only has to be a new one."""
    is_daily = isinstance(kind, Daily)
    genre, side, grade = (kind.genre, kind.side, kind.grade) if is_daily else kind
    number = next(_numbers)
    clues = [1, *(number // 4**place % 4 for place in range(side * side - 1))]
    grid = [clues[start : start + side] for start in range(0, side * side, side)]
    puzzle = Puzzle(genre, grid, id=kind.id if is_daily else None, grade=grade)
    key, when = tables.key_of(puzzle), (datetime.now() - timedelta(days_ago)).timestamp()
    folder = game.app.folder
    run_sql(folder, "INSERT INTO puzzles VALUES (?, ?)", key, tables.encode_puzzle(puzzle))
    run_sql(
        folder, "INSERT INTO attempts VALUES (?, 0, ?, ?, 1, 1, 0, 0, NULL)", key, when, seconds
    )
