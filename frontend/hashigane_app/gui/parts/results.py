"""How a solve compares with the player's others, and a result to pass on."""

from collections.abc import Iterable
from datetime import date
from statistics import median

from hashigane._core import clue_count
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.play.clock import clock_text
from hashigane_app.play.scoring.score import most_points
from hashigane_app.store import Record
from hashigane_app.store.progress import daily_records, streak, times_by_kind

from ..shell.stack import Shell
from .titles import puzzle_facts, puzzle_title


def comparison(record: Record, records: Iterable[Record], practice_seconds: float | None) -> str:
    """A practice solve is set against the first, and a first one against others of its kind."""
    seconds, kind = record.first_time_s, record.kind
    if seconds is None:
        return ""
    if practice_seconds is not None:
        return f"Your first solve took {clock_text(seconds)}."
    name = f"{kind.width}×{kind.height} {kind.grade or 'ungraded'}"
    others = times_by_kind(other for other in records if other is not record).get(kind)
    if not others:
        return f"It is the first {name} that you have a time for."
    if seconds < min(others):
        return f"A new best for a {name}! The old one was {clock_text(min(others))}."
    gap = round(seconds - median(others))
    against = f"{clock_text(abs(gap))} {'faster' if gap < 0 else 'slower'} than" if gap else "At"
    return f"{against} your median for a {name}. Your best is {clock_text(min(others))}."


def streak_days(app: Shell, record: Record) -> int:
    """The current streak in a daily's genre, and 0 for any other puzzle."""
    if not record.daily:
        return 0
    dailies = daily_records(app.store.records().values(), record.daily.genre)
    return streak(dailies, date.today()).current


def copy_result(app: Shell, solved: Iterable[Record]) -> None:
    """Times and scores alone, which tell nothing of a solution."""
    lines, days = ["Hashigane"], 0
    for record in solved:
        puzzle, days = record.puzzle, streak_days(app, record)
        seconds = record.first_time_s
        parts = ["solved with help" if seconds is None else f"solved in {clock_text(seconds)}"]
        if GENRE_PARTS[puzzle.genre].play.scoring and record.first_score is not None:
            parts.append(f"{record.first_score:,} of {most_points(clue_count(puzzle)):,} points")
        lines.append(f"{puzzle_title(puzzle)} ({puzzle_facts(puzzle)}): {', '.join(parts)}")
    if days > 1:
        lines.append(f"{days}-day streak")
    app.host.set_clipboard_text("\n".join(lines))
    app.toast("Your result is on the clipboard.")
