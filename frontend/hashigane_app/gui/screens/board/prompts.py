"""What stands beside the board while all is quiet: the goal, the controls and a chart's lesson."""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING

from hashigane._puzzle import chart_of
from hashigane_app.draw.theme import CAPS, SMALL, STRONG
from hashigane_app.genres import GENRE_PARTS

from ...input.actions import EDGES, MOVES, Action, Device
from ...widgets import Card, Column, Extras, Fixed, Flow, Keys, Label, Row, Space

if TYPE_CHECKING:
    from collections.abc import Iterator

    from hashigane import Puzzle
    from hashigane_app.genres.parts import GenreView
    from hashigane_app.play.view import View

    from ...input.hub import InputHub
    from ...widgets import Widget

_GESTURE = SMALL._replace(weight="semibold")


def prompts(puzzle: Puzzle, view: View, hub: InputHub, *, roomy: bool, tall: bool) -> Widget:
    """Keys and buttons are never left out. The rest is shown as far as there is room."""
    genre = GENRE_PARTS[puzzle.genre].view
    lesson = None if view.hidden else _lesson(puzzle, padding=12 if roomy else 7)
    goal = Label(genre.goal) if roomy else None
    if hub.device is Device.MOUSE:
        gestures = _gestures(genre, view)
        if roomy:
            return Extras(goal if tall or not lesson else None, lesson, Space(2), *gestures, gap=5)
        return Extras(*gestures, lesson, gap=4)
    pairs = [(text, keys) for text, keys in _keys(genre, view, hub, roomy=roomy) if keys]
    if tall and not lesson:
        return Column(goal, Space(2), *(prompt_line(*pair) for pair in pairs), gap=5)
    chips = (Flow(Keys(keys), Label(text, SMALL, "muted"), Fixed(0), gap=4) for text, keys in pairs)
    return Column(Flow(*chips, gap=4), lesson, Extras(goal), gap=8 if roomy else 4)


def controls(puzzle: Puzzle, view: View, hub: InputHub) -> Widget:
    """Only how to draw, as far as there is room."""
    genre = GENRE_PARTS[puzzle.genre].view
    if hub.device is Device.MOUSE:
        return Extras(*islice(_gestures(genre, view), len(genre.pointer_prompts)), gap=4)
    return Extras(*(prompt_line(*pair) for pair in _keys(genre, view, hub, roomy=True)[:3]), gap=4)


def prompt_line(text: str, keys: str) -> Widget | None:
    """Nothing for an action that has no key or button."""
    return Row(Label(text, SMALL, "muted"), Keys(keys), gap=4) if keys else None


def _gestures(genre: GenreView, view: View) -> Iterator[Widget]:
    for gesture, result in genre.pointer_prompts + (() if view.banner else genre.scoring_prompts):
        words = (Label(word, SMALL, "muted") for word in result.split())
        yield Flow(Label(gesture, _GESTURE), *words, gap=3)


def _keys(genre: GenreView, view: View, hub: InputHub, *, roomy: bool) -> list[tuple[str, str]]:
    arrows, by_pad = hub.group_prompt(MOVES), hub.device is Device.PAD
    if view.focus.trace:
        pairs = [("Steer", arrows), ("Let go to draw", hub.prompt(Action.SELECT))]
    elif view.focus.selection is not None:
        pairs = list(zip(genre.selection_prompts, (arrows, hub.prompt(Action.SELECT)), strict=True))
    else:
        onward = hub.prompt(Action.CLEAR) if by_pad and genre.clear_goes_on else ""
        pairs = [
            ("Move", arrows),
            ("Draw", hub.group_prompt(EDGES)),
            *_genre_keys(genre, view, hub),
            ("Next unfinished", hub.prompt(Action.NEXT) or onward),
            ("Zoom", hub.prompt(Action.ZOOM_CYCLE)),
        ]
    if roomy:
        return pairs
    # In a narrow side the buttons have no room for their prompts.
    tools = {"Undo": Action.UNDO, "Hint": Action.HINT, "Notes": Action.NOTES}
    return [
        ("Menu", hub.prompt(Action.MENU)),
        *pairs,
        *((text, hub.prompt(action)) for text, action in tools.items()),
    ]


def _genre_keys(genre: GenreView, view: View, hub: InputHub) -> Iterator[tuple[str, str]]:
    # Without one solution there are no locks, and none of the holds of a genre that has them.
    is_unscored = bool(view.banner and genre.scoring_prompts)
    for action, text in genre.action_prompts:
        if not (is_unscored and action == Action.LOCK):
            yield text, hub.prompt(Action(action))
    for action, text in () if is_unscored else genre.hold_prompts:
        if action == Action.LOCK and hub.device is not Device.PAD:
            yield text, hub.prompt(Action.LOCK_GROUP)
        elif key := hub.prompt(Action(action)):
            yield text, f"Hold {key}"


def _lesson(puzzle: Puzzle, padding: float) -> Widget | None:
    chart = chart_of(puzzle)
    if not (lesson := chart and chart.pack.lessons.get(puzzle.id or "")):
        return None
    from hashigane._solve import technique_title

    idea = GENRE_PARTS[puzzle.genre].course[lesson].idea
    return Card(
        Label("THIS CHART'S IDEA", CAPS, "accent"),
        Label(technique_title(puzzle, lesson), STRONG),
        Label(" ".join(idea.split("\n")), SMALL),
        gap=2,
        padding=padding,
    )
