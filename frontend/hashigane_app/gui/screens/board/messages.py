"""What is said beside the board: the most pressing thing first, and prompts when all is quiet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hashigane_app.play.intents import Command
from hashigane_app.play.wording import sentence

from ...boards.genres import STYLES
from ...boards.overlays import chain_of
from ...input.actions import EDGES, MOVES, Action, Device
from ...theme import BODY, CAPS, HEADING, SMALL, STRONG, TITLE
from ...widgets import (
    Button,
    Card,
    Column,
    Extras,
    Fixed,
    Flow,
    Icon,
    Keys,
    Label,
    Medal,
    Row,
    Space,
)

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from hashigane import Puzzle
    from hashigane_app.play.view import HintView, Inspection, Outcome, View

    from ...input.hub import InputHub
    from ...widgets import Widget
    from ...widgets.base import Tone

_SMALL_STRONG = SMALL._replace(weight="semibold")
_FINDINGS: dict[bool | None, tuple[str, Tone]] = {
    True: ("check", "success"),
    False: ("close", "danger"),
    None: ("minus", "muted"),
}


def said(view: View) -> object:
    """All that the messages are made from, to tell when they must be made anew."""
    faults = view.board.faults[:1]
    modes = view.note_mode, view.in_trial, view.rules_open, bool(view.mistakes), bool(view.hidden)
    return view.outcome, view.hint, view.notice, view.banner, view.inspection, faults, modes


class Messages:
    def __init__(
        self,
        puzzle: Puzzle,
        view: View,
        hub: InputHub,
        send: Callable[[Command], object] | None,
        *,
        roomy: bool,
        show_faults: bool,
    ) -> None:
        """Without `send` the messages are only to be read, and have no buttons."""
        self._puzzle, self._view, self._hub, self._send = puzzle, view, hub, send
        self._roomy, self._show_faults = roomy, show_faults
        self._text, self._title = (BODY, HEADING) if roomy else (SMALL, STRONG)

    def build(self) -> Widget:
        cards = [] if self._view.hidden else list(self._cards())
        return Column(*cards or [self._prompts()], gap=10 if self._roomy else 6)

    def _cards(self) -> Iterator[Widget]:
        view = self._view
        if view.outcome:
            yield self._outcome(view.outcome)
        if view.notice or view.mistakes:
            rewind = self._button("Rewind", Command.REWIND, "undo") if view.mistakes else None
            text = view.notice or "The marked places differ from the solution."
            yield self._card(self._remark("warning", "warning", text), rewind)
        if view.hint:
            yield self._hint(view.hint)
        if view.inspection:
            yield self._inspection(view.inspection)
        elif view.board.faults and self._show_faults and not (view.notice or view.hint):
            text = sentence(view.board.faults[0].message)
            yield self._card(self._remark("close", "danger", text))
        if view.banner and not view.outcome:
            yield self._card(self._remark("warning", "warning", view.banner))
        if view.in_trial:
            yield self._card(
                self._remark("flag", "accent", "Trial: dashed lines can be taken back.")
            )
        if view.note_mode:
            yield self._card(self._remark("pencil", "accent", "Note mode: moves make notes."))
        if view.rules_open:
            yield self._rules()

    def _outcome(self, outcome: Outcome) -> Widget:
        title = Label(outcome.title, TITLE if self._roomy else STRONG, "success")
        heading = Row(Medal("check", "success", 36), title) if self._roomy else title
        return self._card(heading, Label(outcome.text, self._text))

    def _hint(self, hint: HintView) -> Widget:
        tone: Tone = "danger" if hint.is_mistake else "warning"
        chain = chain_of(hint)
        grounds = [Label(step.text, SMALL, "muted") for step in hint.steps[:-1]]
        links = (
            Row(
                Fixed(16, Label(str(number), _SMALL_STRONG, "muted")),
                Label(link.text, SMALL, "muted"),
                gap=2,
                line=SMALL.line_height,
            )
            for number, link in enumerate(chain, 1)
        )
        return self._card(
            self._headed("hint", tone, Label(hint.title, self._title)),
            Label(hint.text, self._text),
            self._button(hint.next_press, Command.HINT) if hint.next_press else None,
            *links,
            Space() if grounds else None,
            Label("IT RESTS ON THIS", CAPS, "muted") if grounds else None,
            *grounds,
        )

    def _inspection(self, inspection: Inspection) -> Widget:
        findings = (
            Row(
                Icon(*_FINDINGS[finding.holds], 16),
                Label(finding.text, SMALL),
                gap=7,
                line=SMALL.line_height,
            )
            for finding in inspection.findings
        )
        return self._card(Label(inspection.title, self._title), *findings)

    def _rules(self) -> Widget:
        from hashigane_app.play.help import HELP

        lines: list[Widget] = [Label("RULES", CAPS, "muted")]
        for rule in HELP[self._puzzle.genre].rules:
            lines.append(Column(Label(rule.title, STRONG), Label(rule.text, SMALL), gap=0))
        return self._card(*lines)

    def _prompts(self) -> Widget:
        hub, style = self._hub, STYLES[self._puzzle.genre]
        lines: list[Widget] = [Label(style.goal), Space(2)] if self._roomy else []
        if hub.device is Device.MOUSE:
            for gesture, result in style.pointer_prompts:
                words = (Label(word, SMALL, "muted") for word in result.split())
                lines.append(Flow(Label(gesture, _SMALL_STRONG), *words, gap=3))
            return Extras(*lines, gap=5)
        prompts = [
            (hub.group_prompt(MOVES), "Move"),
            *((hub.prompt(action), text) for action, text in style.action_prompts),
            (hub.group_prompt(EDGES), "Draw on that side" if self._roomy else "Draw"),
        ]
        # Where only a few fit, the first is the one that leads to all the others.
        menu = hub.prompt(Action.MENU)
        prompts = (
            [*prompts, (menu, "Everything else")] if self._roomy else [(menu, "Menu"), *prompts]
        )
        for keys, text in prompts:
            if keys:
                lines.append(Row(Label(text, SMALL, "muted"), Keys(keys), gap=4))
        return Extras(*lines, gap=7 if self._roomy else 4)

    def _card(self, *children: Widget | None) -> Widget:
        return Card(*children, gap=8 if self._roomy else 4, padding=14 if self._roomy else 7)

    def _headed(self, icon: str, tone: Tone, label: Label) -> Widget:
        return (
            Row(Icon(icon, tone), label, gap=10, line=label.font.line_height)
            if self._roomy
            else label
        )

    def _remark(self, icon: str, tone: Tone, text: str) -> Widget:
        return self._headed(icon, tone, Label(text, self._text))

    def _button(self, text: str, command: Command, icon: str | None = None) -> Widget | None:
        if not (send := self._send):
            return None
        keyed = command is Command.HINT and self._hub.device is not Device.MOUSE
        prompt = self._hub.prompt(Action.HINT) if keyed else ""
        return Button(text, lambda: send(command), icon=icon, prompt=prompt, style="primary")
