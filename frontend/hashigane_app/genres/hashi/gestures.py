"""Bridges by click, drag and keys; locks and holds on islands."""

from collections.abc import Callable
from math import dist, floor

from hashigane._core import Cell, Edge
from hashigane_app.play.events import Values
from hashigane_app.play.gestures import Action, Edit, Gestures, Hold, LockTarget, Remark, TryLock
from hashigane_app.play.grid import ends
from hashigane_app.play.intents import Arrow, Direction, MouseButton
from hashigane_app.play.layout import Layout, Point
from hashigane_app.play.limit import limit_of
from hashigane_app.play.notes import at_most
from hashigane_app.play.position import Position
from hashigane_app.play.presses import CLICK_SECONDS, HOLD_PIXELS, TAP_SECONDS, Press
from hashigane_app.play.view import NOTE, Focus, Preview, Reach

from .lanes import lane_graph, middle, off_centre
from .navigation import Navigator
from .networks import is_closed, need_of
from .runs import Run

_ALL_LOCKED = Remark("All the lanes of this island are locked.")


class HashiGestures(Gestures):
    def __init__(self, position: Position, layout: Layout, now: Callable[[], float]) -> None:
        self._graph = lane_graph(position.puzzle)
        super().__init__(position, layout, now, cursor=next(iter(self._graph.numbers)))
        self._navigator = Navigator(self._graph)
        # The island hovered last, while the pointer has stayed on its lanes.
        self._anchor: Cell | None = None
        self._hovered_lane: Edge | None = None
        self._pressed_island: Cell | None = None
        # The lane that a click under way would change.
        self._pressed_lane: Edge | None = None
        self._run: Run | None = None
        # Each frame asks for the reach several times: the last one, and what it was made from.
        self._known_reach: tuple[object, tuple[Reach, ...]] = None, ()
        # The last pixel of a drag that moves the board.
        self._grip: Point | None = None
        # The lane changed last, while the pointer has stayed on it.
        self._fresh_lane: Edge | None = None

    @property
    def lock_target(self) -> LockTarget:
        return self._target_at(self.selection or self.cursor)

    def focus(self) -> Focus:
        island = self.cursor if self.cursor_shown else self._pressed_island or self.hover
        return Focus(
            self.cursor,
            self.cursor_shown,
            self.selection,
            self.hover,
            previews=self._previews(),
            reach=self._reach(island) if island else (),
            hovered_edge=None if self.cursor_shown else self._hovered_lane,
        )

    def let_go(self) -> None:
        super().let_go()
        self._pressed_island = self._pressed_lane = self._run = self._grip = None

    def can_stand_on(self, cell: Cell) -> bool:
        return cell in self._graph.numbers

    def _reach(self, island: Cell) -> tuple[Reach, ...]:
        position = self._position
        key = island, self.selection, bytes(position.marks), len(position.frozen)
        if self._known_reach[0] != key:
            self._known_reach = key, self._find_reach(island)
        return self._known_reach[1]

    def _find_reach(self, island: Cell) -> tuple[Reach, ...]:
        """No lane of a full island. A selected one keeps its bridges: its arrows take them away."""
        position = self._position
        return tuple(
            Reach(lane, self._is_blocked(lane))
            for lane in self._graph.lanes[island].values()
            if all(need_of(position, end) for end in ends(lane))
            or (island == self.selection and position.drawn(lane) and lane not in position.frozen)
        )

    # The pointer

    def _hover_at(self, pixel: Point | None) -> None:
        self._find_hovered(pixel)
        if self._hovered_lane != self._fresh_lane:
            self._fresh_lane = None

    def _find_hovered(self, pixel: Point | None) -> None:
        if pixel is None or self._grip:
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
        position = self._position
        self._hovered_lane = min(
            anchored or lanes,
            key=lambda lane: (
                not position.drawn(lane),
                is_closed(position, lane),
                off_centre(lane, point),
            ),
            default=None,
        )

    def _pressed(self, press: Press) -> None:
        self._pressed_island, self._pressed_lane = self.hover, self._hovered_lane
        if self.hover:
            self.cursor = self.hover
            self.selection = self.selection and self.hover
            self._run = Run(self._graph, self.hover, self._layout.to_point(*press.start))
            if press.button is MouseButton.LEFT:
                self._begin_hold(self.hover, CLICK_SECONDS)

    def _dragged(self, press: Press, pixel: Point) -> None:
        if not press.is_drag:
            return
        if self.hold and not self._is_brief(self.hold):
            if self.hover != self._pressed_island or dist(press.start, pixel) > HOLD_PIXELS:
                self.let_go()
            return
        self.hold = self._pressed_lane = None
        if self._run:
            self._run.extend(self._layout.to_point(*pixel), has_strayed=press.strays(pixel))
        elif press.button is MouseButton.LEFT:
            (x, y), self._grip = self._grip or press.start, pixel
            self._layout.pan(pixel[0] - x, pixel[1] - y)

    def _released(self, press: Press, pixel: Point) -> Action | None:
        if self.hold:
            return TryLock(self.hold.target) if self._is_brief(self.hold) else None
        if self._pressed_island and not press.is_drag and press.button is MouseButton.RIGHT:
            return TryLock(self._target_at(self._pressed_island), with_group=True)
        if not (changes := self._changes()):
            return None
        lane, point = changes[-1].edge, self._layout.to_point(*pixel)
        nearer_end = min(ends(lane), key=lambda island: dist(middle(island), point))
        self._fresh_lane = lane if lane == self._hovered_lane else None
        # A refused lane is asked for only if it is all there is, so that the refusal is explained.
        wanted = [change for change in changes if not change.refused] or changes
        values = tuple((change.edge, change.value) for change in wanted)
        return self._edit(values, self._pressed_island or self._anchor or nearer_end)

    def _previews(self) -> tuple[Preview, ...]:
        if self.cursor_shown:
            return ()
        return tuple(
            change._replace(is_fresh=change.edge == self._fresh_lane and not change.refused)
            for change in self._changes()
        )

    def _changes(self) -> list[Preview]:
        """What letting go of the button would do, or else what a click would."""
        if press := self._press:
            lane, button, ctrl = self._pressed_lane, press.button, press.ctrl
        else:
            lane, button, ctrl = self._hovered_lane, MouseButton.LEFT, self._ctrl
        lanes = self._run.lanes if self._run else [lane] if lane else []
        if len(lanes) > 1:
            return self._changes_along(lanes, button, notes=ctrl or self.note_mode)
        return [self._change(lane, self._next_value(lane, button, ctrl)) for lane in lanes]

    def _changes_along(
        self, lanes: list[Edge], button: MouseButton, *, notes: bool
    ) -> list[Preview]:
        """No lane wraps round. The run passes over locked bridges, and ends at a closed lane."""
        position, limit = self._position, limit_of(self._position.puzzle)
        step = -1 if button is MouseButton.RIGHT else 1
        changes: list[Preview] = []
        built: set[Edge] = set()
        for lane in lanes:
            held = position.drawn(lane)
            if held and (notes or lane in position.frozen):
                continue
            value = NOTE if notes else min(held + step, limit)
            if value == held or (value < 0 and not notes):
                continue
            change = self._change(lane, value)
            if value > 0 and not built.isdisjoint(self._graph.crossings.get(lane, ())):
                change = change._replace(refused=True)
            changes.append(change)
            built.add(lane)
            if change.refused:
                break
        return changes

    def _change(self, lane: Edge, value: int) -> Preview:
        crosses = value > 0 and bool(self._position.in_the_way(lane))
        return Preview(lane, value, refused=crosses or lane in self._position.frozen)

    # Keys and buttons

    def _arrow(self, arrow: Arrow) -> Action | None:
        if self.hold and not arrow.repeat:
            # A quick player presses the arrow before Select has come up, and a slow one steers.
            self._toggle_selection()
        if self.selection:
            return None if arrow.repeat else self._edit_side(arrow.direction)
        self.hold = None
        self.cursor = self._navigator.move(self.cursor, arrow)
        return None

    def _edit_side(self, direction: Direction) -> Action | None:
        self.hold = None
        lane = self._graph.lanes[self.cursor].get(direction)
        return self._edit(((lane, self._next_value(lane)),), self.cursor) if lane else None

    def _select_down(self) -> None:
        self._begin_hold(self.selection or self.cursor, TAP_SECONDS)

    def _select_up(self) -> Remark | None:
        hold, self.hold = self.hold, None
        return self._toggle_selection() if hold and self._is_brief(hold) else None

    def _toggle_selection(self) -> Remark | None:
        self.hold = None
        lanes = self._graph.lanes[self.cursor].values()
        if lanes and not self.selection and self._position.frozen.issuperset(lanes):
            return _ALL_LOCKED
        self.selection = None if self.selection else self.cursor
        return None

    def _begin_hold(self, island: Cell, brief_for: float) -> None:
        now = self._now()
        self.hold = Hold(self._target_at(island), now, now + brief_for)

    def _next_value(
        self, lane: Edge, button: MouseButton = MouseButton.LEFT, ctrl: bool = False
    ) -> int:
        if ctrl or self.note_mode:
            return self._position.drawn(lane) or (0 if self._position[lane] == NOTE else NOTE)
        step = -1 if button is MouseButton.RIGHT else 1
        return (self._position.drawn(lane) + step) % (limit_of(self._position.puzzle) + 1)

    def _edit(self, values: Values, origin: Cell) -> Edit:
        """A note leaves a lane's bridges as they are, and says that there are exactly so many."""
        position, (lane, value) = self._position, values[0]
        if len(values) > 1 or not 0 < value == position[lane] or lane in position.frozen:
            return Edit(values, origin)
        exact = at_most(value)
        return Edit((), origin, ((lane, 0 if position.notes.get(lane) == exact else exact),))

    def _is_blocked(self, lane: Edge) -> bool:
        frozen_empty = lane in self._position.frozen and not self._position.drawn(lane)
        return frozen_empty or bool(self._position.in_the_way(lane))

    def _is_brief(self, hold: Hold) -> bool:
        return self._now() < hold.counts_from

    def _target_at(self, cell: Cell) -> LockTarget:
        return LockTarget(cell, tuple(self._graph.lanes[cell].values()))
