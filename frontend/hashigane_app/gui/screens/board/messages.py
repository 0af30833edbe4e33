"""What is said beside the board: the most pressing thing first, and prompts when all is quiet."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hashigane_app.draw.theme import BODY, CAPS, HEADING, SMALL, STRONG, TITLE
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.play.intents import Command
from hashigane_app.play.limit import limit_of, usual_limit
from hashigane_app.play.wording import sentence

from ...input.actions import Action, Device
from ...parts.prompts import prompt_line
from ...widgets import (
    Button,
    Card,
    Column,
    Grid,
    Icon,
    Label,
    Medal,
    Row,
)
from .prompts import prompts, reminders

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from hashigane import Puzzle
    from hashigane_app.play.view import Inspection, Outcome, View

    from ...input.hub import InputHub
    from ...widgets import Widget
    from ...widgets.base import Tone

_FINDINGS: dict[bool | None, tuple[str, Tone]] = {
    True: ("check", "success"),
    False: ("close", "danger"),
    None: ("minus", "muted"),
}


def said(view: View) -> object:
    """All that the messages are made from, to tell when they must be made anew."""
    faults = view.board.faults[:1]
    is_steering = bool(view.focus.trace) and view.focus.cursor_shown
    marked = bool(view.mistakes), view.focus.selection is not None, is_steering
    modes = view.note_mode, view.in_trial, view.rules_open, bool(view.hidden), *marked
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
        tall: bool,
        show_faults: bool,
        hint: Widget | None,
    ) -> None:
        """Without `send` the messages are only to be read, and have no buttons."""
        self._puzzle, self._view, self._hub, self._send = puzzle, view, hub, send
        self._roomy, self._tall, self._show_faults = roomy, tall, show_faults
        self._hint = hint
        self._text, self._title = (BODY, HEADING) if roomy else (SMALL, STRONG)

    def build(self, *, prompts_under_news: bool) -> Widget:
        view = self._view
        news = [] if view.hidden else list(self._news())
        modes = [] if view.hidden else list(self._modes())
        rules = self._rules() if view.rules_open and not view.hidden else None
        idle = None
        if not (news or rules or (view.note_mode and modes)):
            idle = prompts(self._puzzle, view, self._hub, roomy=self._roomy, tall=self._tall)
        elif prompts_under_news and self._hub.device is not Device.MOUSE and not view.outcome:
            idle = reminders(self._puzzle, view, self._hub, roomy=self._roomy, tall=self._tall)
        return Column(*news, *modes, rules, idle, gap=10 if self._roomy else 6)

    def _news(self) -> Iterator[Widget]:
        view = self._view
        if view.outcome:
            yield self._outcome(view.outcome)
        if view.notice or view.mistakes:
            rewind = self._rewind() if view.mistakes else None
            text = view.notice or "The marked places differ from the solution."
            yield self._card(self._remark("warning", "warning", text), rewind)
        if self._hint:
            yield self._hint
        if view.inspection:
            yield self._inspection(view.inspection)
        elif view.board.faults and self._show_faults and not (view.notice or view.hint):
            text = sentence(view.board.faults[0].message)
            yield self._card(self._remark("close", "danger", text))

    def _modes(self) -> Iterator[Widget]:
        """What stays true while the player goes on drawing."""
        view = self._view
        if view.outcome:
            return
        if view.banner:
            yield self._card(self._remark("warning", "warning", view.banner))
        if view.in_trial:
            yield self._trial()
        if view.note_mode:
            text = f"Note mode: {GENRE_PARTS[self._puzzle.genre].view.note_prompt}"
            yield self._card(self._remark("pencil", "accent", text), self._way_out(Action.NOTES))

    def _trial(self) -> Widget:
        remark = self._remark("flag", "accent", "Trial: dashed lines can be taken back.")
        if not (send := self._send) or self._hub.device is not Device.MOUSE:
            if send and not self._tall:  # the prompts need the room
                return Card(self._way_out(Action.TRIAL, "End the trial"), padding=7)
            return self._card(remark, self._way_out(Action.TRIAL))
        keep = Button("Keep", partial(send, Command.KEEP_TRIAL))
        drop = Button("Take back", partial(send, Command.DROP_TRIAL))
        return self._card(remark, Grid(keep, drop, least=100, gap=6, fill=True))

    def _way_out(self, action: Action, text: str = "End it") -> Widget | None:
        hub = self._hub
        if hub.device is Device.MOUSE:
            return None
        return prompt_line(text, hub.prompt(action) or hub.prompt(Action.MENU))

    def _outcome(self, outcome: Outcome) -> Widget:
        title = Label(outcome.title, TITLE if self._roomy else STRONG, "success")
        heading = Row(Medal("check", "success", 36), title) if self._roomy else title
        return self._card(heading, Label(outcome.text, self._text))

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
        lines = [Label("RULES", CAPS, "muted"), self._way_to_read_on()]
        genre, limit = GENRE_PARTS[self._puzzle.genre], limit_of(self._puzzle)
        if limit != usual_limit(genre.name):
            lines.append(Label(f"This puzzle: {genre.view.limit.note(limit)}", STRONG))
        for rule in genre.guide.rules:
            lines.append(Column(Label(rule.title, STRONG), Label(rule.text, SMALL), gap=0))
        return self._card(*lines)

    def _way_to_read_on(self) -> Widget | None:
        hub = self._hub
        if hub.device is Device.MOUSE or not self._send:
            return None
        stick = hub.prompt(Action.EDGE_DOWN) if hub.device is Device.PAD else ""
        return prompt_line(
            "Read on", hub.prompt(Action.PAGE_DOWN) or stick or hub.prompt(Action.MENU)
        )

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

    def _rewind(self) -> Widget | None:
        if not (send := self._send):
            return None
        if self._hub.device is not Device.MOUSE:
            return prompt_line("Rewind is in the menu", self._hub.prompt(Action.MENU))
        return Button("Rewind", partial(send, Command.REWIND), icon="undo", style="primary")
