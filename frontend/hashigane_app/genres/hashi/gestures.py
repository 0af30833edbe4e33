"""Bridges by click, drag and keys; locks and holds on islands."""

from collections.abc import Callable
from math import dist, floor

from hashigane._core import Cell, Edge
from hashigane_app.play.gestures import Action, Edit, Gestures, Hold, LockTarget, TryLock
from hashigane_app.play.grid import ends
from hashigane_app.play.intents import Direction, MouseButton
from hashigane_app.play.layout import Layout, Point
from hashigane_app.play.limit import limit_of
from hashigane_app.play.position import Position
from hashigane_app.play.presses import CLICK_SECONDS, HOLD_PIXELS, Press
from hashigane_app.play.view import NOTE, Focus, Preview, Reach

from .lanes import lane_graph, middle, off_centre
from .navigation import Navigator


class HashiGestures(Gestures):
    def __init__(self, position: Position, layout: Layout, now: Callable[[], float]) -> None:
        self._graph = lane_graph(position.puzzle)
        super().__init__(position, layout, now, cursor=next(iter(self._graph.numbers)))
        self._navigator = Navigator(self._graph)
        # The island hovered last, while the pointer has stayed on its lanes.
        self._anchor: Cell | None = None
        self._hovered_lane: Edge | None = None
        self._pressed_island: Cell | None = None
        # The lane that letting go of the button would change.
        self._pressed_lane: Edge | None = None
        # The lane changed last, while the pointer has stayed on it.
        self._fresh_lane: Edge | None = None

    @property
    def lock_target(self) -> LockTarget:
        return self._target_at(self.selection or self.cursor)

    def focus(self) -> Focus:
        island = self.cursor if self.cursor_shown else self._pressed_island or self.hover
        lanes = self._graph.lanes[island].values() if island else ()
        return Focus(
            self.cursor,
            self.cursor_shown,
            self.selection,
            self.hover,
            previews=self._previews(),
            reach=tuple(Reach(lane, self._is_blocked(lane)) for lane in lanes),
        )

    def let_go(self) -> None:
        super().let_go()
        self._pressed_island = self._pressed_lane = None

    # The pointer

    def _hover_at(self, pixel: Point | None) -> None:
        self._find_hovered(pixel)
        if self._hovered_lane != self._fresh_lane:
            self._fresh_lane = None

    def _find_hovered(self, pixel: Point | None) -> None:
        if pixel is None:
            self.hover = self._hovered_lane = self._anchor = None
            return
        point = self._layout.to_point(*pixel)
        self.hover = self._graph.island_at(point)
        if self.hover:
            self._anchor, self._hovered_lane = self.hover, None
            return
        lanes = self._graph.lanes_at(point)
        anchored = [lane for lane in lanes if self._anchor in ends(lane)]
        if not anchored and self._anchor != (floor(point[1]), floor(point[0])):
            self._anchor = None
        self._hovered_lane = min(
            anchored or lanes,
            key=lambda lane: (not self._position.drawn(lane), off_centre(lane, point)),
            default=None,
        )

    def _pressed(self, press: Press) -> None:
        self._pressed_island, self._pressed_lane = self.hover, self._hovered_lane
        if self.hover:
            self.cursor = self.hover
            self.selection = self.selection and self.hover
            if press.button is MouseButton.LEFT:
                self.hold = Hold(self._target_at(self.hover), self._now())

    def _dragged(self, press: Press, pixel: Point) -> None:
        if not press.is_drag:
            return
        if self.hold and not self._is_brief(self.hold):
            if self.hover != self._pressed_island or dist(press.start, pixel) > HOLD_PIXELS:
                self.let_go()
            return
        self.hold = self._pressed_lane = None
        if self._pressed_island and press.strays(pixel):
            direction = Direction.of(pixel[0] - press.start[0], pixel[1] - press.start[1])
            self._pressed_lane = self._graph.lanes[self._pressed_island].get(direction)

    def _released(self, press: Press, pixel: Point) -> Action | None:
        if self.hold:
            return TryLock(self.hold.target) if self._is_brief(self.hold) else None
        if not (lane := self._pressed_lane):
            return None
        point = self._layout.to_point(*pixel)
        nearer_end = min(ends(lane), key=lambda island: dist(middle(island), point))
        value = self._next_value(lane, press.button, press.ctrl)
        self._fresh_lane = lane if lane == self._hovered_lane else None
        return Edit(((lane, value),), self._pressed_island or self._anchor or nearer_end)

    def _previews(self) -> tuple[Preview, ...]:
        if press := self._press:
            lane, button, ctrl = self._pressed_lane, press.button, press.ctrl
        else:
            lane, button, ctrl = self._hovered_lane, MouseButton.LEFT, self._ctrl
        if lane is None or self.cursor_shown:
            return ()
        value = self._next_value(lane, button, ctrl)
        crosses = value > 0 and bool(self._position.in_the_way(lane))
        refused = crosses or lane in self._position.frozen
        return (Preview(lane, value, refused, is_fresh=lane == self._fresh_lane and not refused),)

    # Keys and buttons

    def _arrow(self, direction: Direction, repeat: bool) -> Action | None:
        if self.hold and not repeat:
            # A quick player presses the arrow before Space has come up.
            self._select_up()
        if self.selection:
            return None if repeat else self._edit_side(direction)
        self.hold = None
        self.cursor = self._navigator.next_island(self.cursor, direction)
        return None

    def _edit_side(self, direction: Direction) -> Action | None:
        self.hold = None
        lane = self._graph.lanes[self.cursor].get(direction)
        return Edit(((lane, self._next_value(lane)),), self.cursor) if lane else None

    def _select_down(self) -> None:
        self.hold = Hold(self.lock_target, self._now())

    def _select_up(self) -> None:
        if self.hold and self._is_brief(self.hold):
            self.selection = None if self.selection else self.cursor
        self.hold = None

    def _next_value(
        self, lane: Edge, button: MouseButton = MouseButton.LEFT, ctrl: bool = False
    ) -> int:
        if ctrl or self.note_mode:
            return 0 if self._position[lane] == NOTE else NOTE
        step = -1 if button is MouseButton.RIGHT else 1
        return (self._position.drawn(lane) + step) % (limit_of(self._position.puzzle) + 1)

    def _is_blocked(self, lane: Edge) -> bool:
        frozen_empty = lane in self._position.frozen and not self._position.drawn(lane)
        return frozen_empty or bool(self._position.in_the_way(lane))

    def _is_brief(self, hold: Hold) -> bool:
        return self._now() < hold.since + CLICK_SECONDS

    def _target_at(self, cell: Cell) -> LockTarget:
        return LockTarget(cell, tuple(self._graph.lanes[cell].values()))
