"""Lays widgets out in a rectangle, and works them: focus, pointer and scrolling."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

from hashigane_app.draw.shapes import Canvas, Kept, Rect
from hashigane_app.draw.theme import Theme
from hashigane_app.play.intents import MouseButton

from ..input.actions import MOVES, Action, ActionEvent, Device, Phase, Signal
from ..input.pointer import Gesture, Pointer
from .base import SPILL, DrawState, Widget
from .field import Edit, TextField
from .scroll import BAR_WIDTH, Scroll
from .ui import Ui

_LINE = 72
_CLICK_SLOP = 6
_REVEAL_MARGIN = 16
_STEPS = {Action.NEXT: 1, Action.PREVIOUS: -1}
# A controller has no page keys, so its right stick turns the page.
_PAGES = {Action.PAGE_DOWN: 1, Action.PAGE_UP: -1, Action.EDGE_DOWN: 1, Action.EDGE_UP: -1}


class _Press(NamedTuple):
    """What a held button has hold of: a widget, the content or the scroll bar's thumb."""

    y: float
    offset: float
    key: Hashable = None
    gripped: bool = False
    thumb_top: float | None = None


class Panel:
    """`build` makes the widgets. It runs again after each use of one, and on `refresh`."""

    def __init__(
        self,
        ui: Ui,
        build: Callable[[], Widget],
        *,
        padding: tuple[float, float] = (0, 0),
        widest: float = math.inf,
        centred: bool = False,
        takes_focus: bool = True,
    ) -> None:
        self._ui, self._build = ui, build
        self._padding, self._widest, self._centred = padding, widest, centred
        self._takes_focus = takes_focus
        self.room_below = 0.0
        """How much of its height centring leaves out."""
        self.scroll = Scroll()
        self._root: Widget | None = None
        self._built_for: object = None
        self._placed = False
        self._targets: dict[Hashable, Widget] = {}
        self.focus_key: Hashable = None
        self._reveal = self._is_ring_in_sight = False
        self._pointer: tuple[float, float] | None = None
        self._press: _Press | None = None
        self._kept = Kept()
        # Where paging left the focus, and the place across that it keeps to from there.
        self._paged: tuple[Hashable, float] | None = None

    def refresh(self) -> None:
        self.discard()
        self._ui.redraw()

    def discard(self) -> None:
        """Has the widgets built anew, for a frame that is under way."""
        self._root = None

    def restart(self) -> None:
        """For new contents: back to the top, with the focus on the first widget."""
        self.focus_key = None
        self.scroll.to(0)
        self.refresh()

    def focus(self, key: Hashable) -> None:
        self.focus_key, self._reveal = key, True

    @property
    def root(self) -> Widget:
        # Widgets show prompts and settings, and may be built to suit the window.
        hub = self._ui.input
        conditions = hub.device, hub.pad, self._ui.settings, self._ui.rect
        if self._root is None or conditions != self._built_for:
            self._root, self._built_for, self._placed = self._build(), conditions, False
            self._find_targets(self._root)
        return self._root

    @property
    def focused(self) -> Widget | None:
        self._lay_out()
        return self._targets.get(self.focus_key) if self._takes_focus else None

    @property
    def hovered(self) -> Widget | None:
        self._lay_out()
        is_pointing = self._ui.input.device is Device.MOUSE
        return self._under(*self._pointer) if is_pointing and self._pointer else None

    @property
    def typing(self) -> bool:
        return isinstance(self.focused, TextField)

    def measure(self, width: float) -> float:
        return self.root.measure(self._inner_width(width)) + 2 * self._padding[1]

    def draw(self, canvas: Canvas, rect: Rect, theme: Theme) -> None:
        if rect != self.scroll.view:
            # A focus ring that was in sight stays so when the window or the text changes size.
            self._reveal |= self._is_ring_in_sight
            self.scroll.view, self._placed = rect, False
        focused, hovered = self.focused, self.hovered
        if self._ui.input.device is Device.MOUSE:
            focused = focused if self.typing else None
        self._is_ring_in_sight = bool(focused and not _gap(self.scroll.shown, focused.rect, 1))
        pressed = hovered if hovered and self._press and self._press.key == hovered.key else None
        state = DrawState(
            theme, theme.paper, self.scroll.shown.inset(-SPILL), focused, hovered, pressed
        )
        if self._takes_focus:
            self._draw(canvas, rect, state)
        else:
            # Such panels stand beside a board that animates, and nothing in them moves by itself.
            canvas.keep(self._kept, (self.root, state), lambda: self._draw(canvas, rect, state))

    def _draw(self, canvas: Canvas, rect: Rect, state: DrawState) -> None:
        # Rings and shadows may spill over the edge, unless there is more to scroll into view.
        with canvas.clip(rect if self.scroll.limit else rect.inset(-SPILL)):
            with canvas.shifted(0, -self.scroll.offset):
                self.root.draw(canvas, state)
            self.scroll.draw(canvas, state.theme)

    def on_action(self, event: ActionEvent) -> bool:
        action, focused = event.action, self.focused
        if event.phase is Phase.RELEASE:
            return False
        if action in MOVES:
            self._move(*MOVES[action], wraps=event.phase is Phase.PRESS)
        elif action in _STEPS and self._targets:
            keys = list(self._targets)
            self.focus(keys[(keys.index(self.focus_key) + _STEPS[action]) % len(keys)])
        elif action in _PAGES:
            self._page(_PAGES[action] * self.scroll.view.height * 0.85)
        elif action is Action.SELECT and focused:
            self._reveal = True
            # What has scrolled out of view is shown first, not used blindly.
            if not _gap(self.scroll.shown, focused.rect, 1):
                self._use(focused.activate)
        elif action is Action.PASTE and self.typing:
            self.on_text(self._ui.clipboard_text().strip())
        else:
            return False
        return True

    def on_text(self, entry: str | Edit) -> None:
        if isinstance(focused := self.focused, TextField):
            focused.buffer.enter(entry)
            self.refresh()

    def on_pointer(self, pointer: Pointer) -> bool:
        """Tells whether the event was the panel's own."""
        self._lay_out()
        gesture, x, y = pointer.gesture, pointer.x, pointer.y
        inside = gesture is not Gesture.LEAVE and self.scroll.view.contains(x, y)
        self._pointer = (x, y) if inside else None
        if gesture is Gesture.DRAG:
            return self._drag(x, y)
        if gesture is Gesture.RELEASE:
            return pointer.button is MouseButton.LEFT and self._release(x, y)
        if inside and gesture is Gesture.WHEEL:
            self.scroll.to(self.scroll.offset - pointer.wheel * _LINE - pointer.pan[1])
        elif inside and gesture is Gesture.PRESS and pointer.button is MouseButton.LEFT:
            self._begin_press(x, y)
        return inside

    def _inner_width(self, width: float) -> float:
        return min(width - 2 * self._padding[0], self._widest)

    def _find_targets(self, root: Widget) -> None:
        place = list(self._targets).index(self.focus_key) if self.focus_key in self._targets else 0
        self._targets = {}
        for widget in root.walk():
            if widget.key is not None:
                while widget.key in self._targets:
                    widget.key = widget.key, "again"
                self._targets[widget.key] = widget
        if self._targets and self.focus_key not in self._targets:
            self.focus_key = list(self._targets)[min(place, len(self._targets) - 1)]

    def _lay_out(self) -> None:
        root, view = self.root, self.scroll.view
        if view.width <= 0:
            return
        if not self._placed:
            outer = view.width
            if self.measure(outer) > view.height + 0.5:
                outer -= max(BAR_WIDTH - self._padding[0], 0)
            width, height = self._inner_width(outer), self.measure(outer)
            top = (
                self._padding[1]
                + self._centred * max(view.height - self.room_below - height, 0) / 2
            )
            left = view.x + (outer - width) / 2
            root.place(Rect(left, view.y + top, width, height - 2 * self._padding[1]))
            self.scroll.fit(view, height)
            self._placed = True
        if self._reveal and self.focus_key in self._targets:
            self.scroll.reveal(self._targets[self.focus_key].rect, _REVEAL_MARGIN)
        self._reveal = False

    def _use(self, act: Callable[[], object]) -> None:
        self._ui.signal(Signal.SELECT)
        act()
        self.refresh()

    # Keys and buttons

    def _move(self, down: int, across: int, *, wraps: bool) -> None:
        focused, shown = self.focused, self.scroll.shown
        if focused and across and focused.adjust(across):
            self._ui.signal(Signal.MOVE)
            self._reveal = True
            self.refresh()
            return
        target = self._neighbour(focused.rect, down, across) if focused else None
        if target and (not down or _gap(shown, target.rect, 1) < _LINE):
            self._ui.signal(Signal.MOVE)
            self.focus(target.key)
        # Text that lies between two targets, or beyond the last, is scrolled through.
        elif down and not self._scroll_by(down * _LINE) and focused and wraps:
            self._wrap(focused.rect, down)

    def _wrap(self, origin: Rect, down: int) -> None:
        """Goes from one end of the panel to the other."""
        beyond = self.root.rect.y - origin.height if down > 0 else self.root.rect.bottom
        target = self._neighbour(origin._replace(y=beyond), down, 0)
        if target and target.key != self.focus_key:
            self._ui.signal(Signal.MOVE)
            self.focus(target.key)

    def _page(self, distance: float) -> None:
        """The focus goes as far as the page would, in its column, and so on to the very end."""
        focused = self.focused
        self.scroll.to(self.scroll.offset + distance)
        if focused:
            x, y = focused.rect.centre
            x = self._paged[1] if self._paged and self._paged[0] == focused.key else x
            self._focus_near(x, y + distance)
            self._paged = self.focus_key, x

    def _scroll_by(self, distance: float) -> bool:
        has_moved = self.scroll.to(self.scroll.offset + distance)
        if (focused := self.focused) and _gap(self.scroll.shown, focused.rect, 1) > 0:
            self._focus_near(*focused.rect.centre)
        return has_moved

    def _focus_near(self, x: float, y: float) -> None:
        """On the target in view that is in the nearest row, and in that the nearest across."""
        point, shown = Rect(x, y, 0, 0), self.scroll.shown
        in_view = [w for w in self._targets.values() if shown.contains(*w.rect.centre)]
        if in_view:
            self.focus_key = min(
                in_view, key=lambda w: (round(_gap(point, w.rect, 1)), _gap(point, w.rect, 0))
            ).key

    def _neighbour(self, origin: Rect, down: int, across: int) -> Widget | None:
        """The nearest target in a direction. Left and Right stay on their line."""
        axis, sign = (1, down) if down else (0, across)

        def distance(widget: Widget) -> tuple[float, float, float]:
            rect = widget.rect
            along, aside = _gap(origin, rect, axis), _gap(origin, rect, 1 - axis)
            return round(along / 24), aside, abs(rect[1 - axis] - origin[1 - axis])

        ahead = [
            widget
            for widget in self._targets.values()
            if sign * (widget.rect.centre[axis] - origin.centre[axis]) > origin[axis + 2] / 2
            and (down or not _gap(origin.inset(0, 1), widget.rect, 1))
        ]
        return min(ahead, key=distance, default=None)

    # The pointer

    def _under(self, x: float, y: float) -> Widget | None:
        y += self.scroll.offset
        return next((w for w in reversed(self._targets.values()) if w.rect.contains(x, y)), None)

    def _begin_press(self, x: float, y: float) -> None:
        scroll = self.scroll
        self._press = _Press(y, scroll.offset)
        if scroll.bar.contains(x, y):
            if not scroll.thumb.contains(x, y):
                scroll.move_thumb(y - scroll.thumb.height / 2)
            self._press = self._press._replace(thumb_top=scroll.thumb.y)
        elif target := self._under(x, y):
            self.focus_key = target.key
            gripped = target.grips(x, y + scroll.offset)
            self._press = self._press._replace(key=target.key, gripped=gripped)
            self._drag(x, y)

    def _drag(self, x: float, y: float) -> bool:
        press = self._press
        if press is None:
            return False
        if press.thumb_top is not None:
            self.scroll.move_thumb(press.thumb_top + y - press.y)
        elif press.gripped and press.key in self._targets:
            self._targets[press.key].drag(x)
            self.refresh()
        elif self.scroll.limit and (press.key is None or abs(y - press.y) > _CLICK_SLOP):
            self._press = press._replace(key=None)
            self.scroll.to(press.offset + press.y - y)
        return True

    def _release(self, x: float, y: float) -> bool:
        press, self._press = self._press, None
        target = self._under(x, y) if self._pointer else None
        if press and target and target.key == press.key and not press.gripped:
            self._use(lambda: target.click(x, y + self.scroll.offset))
        return press is not None


def _gap(a: Rect, b: Rect, axis: int) -> float:
    """The space between two rectangles across (axis 0) or down (axis 1)."""
    return max(b[axis] - a[axis] - a[axis + 2], a[axis] - b[axis] - b[axis + 2], 0)
