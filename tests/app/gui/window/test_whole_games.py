"""From Home to a solved chart and on to the next, with real events from one device."""

import pytest

from hashigane import charts
from hashigane._puzzle.puzzle import genre_of
from hashigane_app.gui.screens.home import HomeScreen
from hashigane_app.play.intents import Direction
from tests.app.gui.desktop import wait_for
from tests.app.gui.hand import Hand
from tests.app.gui.window.seat import solution_of
from tests.app.play.player import Player

each_genre = pytest.mark.parametrize("genre", ["sashikazune", "hashi"])


def first_charts(genre):
    return [chart for chart in charts() if chart.genre == genre][:2]


def assert_recorded_then_go_on(seat, press_next, following):
    wait_for(lambda: seat.attempt.finished)
    (row,) = seat.desktop.records()
    assert (row["id"], row["solved"], row["aided"]) == (seat.puzzle.id, True, False)
    assert row["first_time_s"] > 0
    press_next()
    wait_for(lambda: seat.desktop.attempt(following))


def gestures(chart):
    """Clicks and drags in turn, each a list of places."""
    for n, ((r1, c1, r2, c2), count) in enumerate(solution_of(chart).items()):
        down, right = (r2 > r1) / 2, (c2 > c1) / 2
        if chart.genre == "hashi":
            click, drag = [(r1 + 1.4 * down, c1 + 1.4 * right)], [(r1, c1), (r2, c2)]
        else:
            click = [(r1, c1), (r2, c2)]
            drag = [(r1 + down + side * right, c1 + right + side * down) for side in (-0.8, 0.8)]
        yield from [("drag", drag) if n % 2 else ("click", [*click])] * count


@each_genre
def test_by_mouse_alone(seat, desktop, genre):
    chart, following = first_charts(genre)
    desktop.start()
    with seat.rehearsal() as game:
        game.open(HomeScreen)
        for key in genre_of(chart).title, chart:
            desktop.click(*game.place_of(key).centre)
            game.click(key)
        seat.watch(chart)
        for kind, places in gestures(chart):
            if kind == "click" and genre == "hashi":
                # From its island, in case the lane crosses another there.
                seat.point(tuple(map(int, places[0])))
            getattr(seat, kind)(*places)
        seat.expect(solution_of(chart))
        game.app.back()
        hand = Hand(game, chart)
        hand.wait_for_the_solution()
        hand.build()
        next_button = game.place_of("Next").centre
    assert_recorded_then_go_on(seat, lambda: desktop.click(*next_button), following)


def arrows(chart, start, goal):
    """The names of the keys that take the cursor from one place to another."""
    player, paths = Player(chart), {start: []}
    places = [start]
    for place in places:
        for direction in Direction:
            player.session._gestures.cursor = place
            player.do(direction)
            if (there := player.view.focus.cursor) not in paths:
                paths[there] = [*paths[place], direction.name.title()]
                places.append(there)
    return paths[goal]


@each_genre
def test_by_keyboard_alone(seat, desktop, genre):
    chart, following = first_charts(genre)
    desktop.start()
    seat.keys(*["Right"] * (genre == "hashi"), "Return", "Return")
    seat.watch(chart)
    cursor = Player(chart).view.focus.cursor
    for n, (edge, count) in enumerate(solution_of(chart).items()):
        side = "Right" if edge[0] == edge[2] else "Down"
        keys, cursor = arrows(chart, cursor, edge[:2]), edge[:2]
        if n % 2:
            keys += [f"shift+{side}"] * count
        elif genre == "hashi":
            keys += ["space", *[side] * count, "Delete"]
        else:
            keys, cursor = [*keys, "space", side, "Return"], edge[2:]
        seat.keys(*keys)
    seat.expect(solution_of(chart))
    assert_recorded_then_go_on(seat, lambda: seat.keys("Return"), following)
