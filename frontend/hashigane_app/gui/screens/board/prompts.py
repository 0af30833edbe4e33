"""What stands beside the board while all is quiet: the goal, the controls and a chart's lesson."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hashigane._puzzle import chart_of
from hashigane_app.draw.theme import CAPS, SMALL, STRONG
from hashigane_app.genres import GENRE_PARTS

from ...input.actions import EDGES, MOVES, Action, Device
from ...widgets import Card, Extras, Flow, Keys, Label, Row, Space

if TYPE_CHECKING:
    from collections.abc import Iterator

    from hashigane import Puzzle
    from hashigane_app.genres.parts import GenreView
    from hashigane_app.play.view import View

    from ...input.hub import InputHub
    from ...widgets import Widget

_GESTURE = SMALL._replace(weight="semibold")


def prompts(puzzle: Puzzle, view: View, hub: InputHub, *, roomy: bool) -> Widget:
    """The most needed first, since only as many are shown as there is room for."""
    genre = GENRE_PARTS[puzzle.genre].view
    lesson = None if view.hidden else _lesson(puzzle, padding=12 if roomy else 7)
    lines: list[Widget | None] = [Label(genre.goal), lesson, Space(2)] if roomy else []
    if hub.device is Device.MOUSE:
        lines += _gestures(genre, view)
    else:
        lines += (prompt_line(*pair) for pair in _keys(genre, view, hub, roomy=roomy))
    return Extras(*lines, None if roomy else lesson, gap=5 if roomy else 4)


def prompt_line(text: str, keys: str) -> Widget | None:
    """Nothing for an action that has no key or button."""
    return Row(Label(text, SMALL, "muted"), Keys(keys), gap=4) if keys else None


def _gestures(genre: GenreView, view: View) -> Iterator[Widget]:
    for gesture, result in genre.pointer_prompts + (() if view.banner else genre.scoring_prompts):
        words = (Label(word, SMALL, "muted") for word in result.split())
        yield Flow(Label(gesture, _GESTURE), *words, gap=3)


def _keys(genre: GenreView, view: View, hub: InputHub, *, roomy: bool) -> list[tuple[str, str]]:
    arrows, select = hub.group_prompt(MOVES), hub.prompt(Action.SELECT)
    if view.focus.selection is not None:
        pairs = list(zip(genre.selection_prompts, (arrows, select), strict=True))
    else:
        pairs = [
            ("Move", arrows),
            *(
                (text, hub.prompt(Action(action)))
                for action, text in genre.action_prompts
                if not (view.banner and action == Action.LOCK)
            ),
            ("Draw on that side" if roomy else "Draw", hub.group_prompt(EDGES)),
        ]
        if genre.hold_prompt and select and not view.banner:
            pairs.append((genre.hold_prompt, f"Hold {select}"))
    # Where only a few fit, the first is the one that leads to all the others.
    menu = hub.prompt(Action.MENU)
    return [*pairs, ("Everything else", menu)] if roomy else [("Menu", menu), *pairs]


def _lesson(puzzle: Puzzle, padding: float) -> Widget | None:
    chart = chart_of(puzzle)
    if not (lesson := chart and chart.pack.lessons.get(puzzle.id or "")):
        return None
    topic = GENRE_PARTS[puzzle.genre].guide.lessons[lesson]
    return Card(
        Label("THIS CHART'S IDEA", CAPS, "accent"),
        Label(topic.title, STRONG),
        Label(topic.text, SMALL),
        gap=2,
        padding=padding,
    )
