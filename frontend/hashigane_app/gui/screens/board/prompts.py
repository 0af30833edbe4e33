"""What stands beside the board while all is quiet: the goal, the controls and a chart's lesson."""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING

from hashigane._puzzle import chart_of
from hashigane_app.draw.theme import CAPS, SMALL, STRONG
from hashigane_app.genres import GENRE_PARTS

from ...input.actions import EDGES, MOVES, Action, Device
from ...parts.prompts import prompt_lines
from ...widgets import Card, Column, Extras, Fixed, Flow, FlowingExtras, Keys, Label, Space

if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping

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
    keys = _keys(genre, view, hub, roomy=roomy)
    if tall and not lesson:
        return Column(goal, Space(2), *prompt_lines(keys), gap=5)
    return Column(Flow(*_chips(keys), gap=4), lesson, Extras(goal), gap=8 if roomy else 4)


def reminders(puzzle: Puzzle, view: View, hub: InputHub, *, roomy: bool, tall: bool) -> Widget:
    """The keys and buttons, in whatever room a message leaves."""
    genre = GENRE_PARTS[puzzle.genre].view
    keys = (_hint_keys if view.hint else _keys)(genre, view, hub, roomy=roomy)
    return Extras(*prompt_lines(keys), gap=5) if tall else FlowingExtras(*_chips(keys), gap=4)


def controls(puzzle: Puzzle, view: View, hub: InputHub) -> Widget:
    """Only how to draw, as far as there is room."""
    genre = GENRE_PARTS[puzzle.genre].view
    if hub.device is Device.MOUSE:
        return Extras(*islice(_gestures(genre, view), len(genre.pointer_prompts)), gap=4)
    return Extras(*prompt_lines(_board_keys(genre, view, hub))[:3], gap=4)


def _gestures(genre: GenreView, view: View) -> Iterator[Widget]:
    for gesture, result in genre.pointer_prompts + (() if view.banner else genre.scoring_prompts):
        words = (Label(word, SMALL, "muted") for word in result.split())
        yield Flow(Label(gesture, _GESTURE), *words, gap=3)


def _keys(genre: GenreView, view: View, hub: InputHub, *, roomy: bool) -> dict[str, str]:
    keys = _board_keys(genre, view, hub)
    if roomy:
        return keys
    # In a narrow side the buttons have no room for their prompts.
    tools = {"Undo": Action.UNDO, "Hint": Action.HINT, "Notes": Action.NOTES}
    menu = {"Menu": hub.prompt(Action.MENU)}
    return menu | keys | {text: hub.prompt(action) for text, action in tools.items()}


def _board_keys(genre: GenreView, view: View, hub: InputHub) -> dict[str, str]:
    arrows, select = hub.group_prompt(MOVES), hub.prompt(Action.SELECT)
    clear = hub.prompt(Action.CLEAR)
    if view.focus.trace:
        return {"Steer": arrows, "Let go to draw": select}
    if view.focus.selection is not None:
        # The genre's words describe moves, not notes.
        words = () if view.note_mode else genre.selection_prompts
        return dict(zip(words, (arrows, select), strict=False)) | {"Deselect": clear}
    if view.note_mode:
        return {"Move": arrows, "Note that side": hub.group_prompt(EDGES), "Select": select}
    onward = clear if hub.device is Device.PAD and genre.clear_goes_on else ""
    return {
        "Move": arrows,
        "Draw": hub.group_prompt(EDGES),
        **dict(_genre_keys(genre, view, hub)),
        "Next unfinished": hub.prompt(Action.NEXT) or onward,
        "Zoom": hub.prompt(Action.ZOOM_CYCLE),
    }


def _hint_keys(genre: GenreView, view: View, hub: InputHub, *, roomy: bool) -> dict[str, str]:
    keys = {"Close the hint": hub.prompt(Action.BACK)}
    if view.focus.selection is not None:
        return _board_keys(genre, view, hub) | keys
    return keys if roomy else keys | {"Step back": hub.prompt(Action.CLEAR)}


def _chips(keys: Mapping[str, str]) -> Iterator[Widget]:
    for text, key in keys.items():
        if key:
            yield Flow(Keys(key), Label(text, SMALL, "muted"), Fixed(0), gap=4)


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
