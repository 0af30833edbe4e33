"""Animation goes by the clock, never holds up input or flashes, and can be turned off."""

from itertools import count, pairwise

import pytest

from tests.app.gui.hand import Hand, chart
from tests.app.gui.harness import Game
from tests.app.gui.look.light import luminance

# isort: split
from hashigane_app.gui.input.actions import Action

# Times are sums of powers of two, so that they add up exactly however they are divided.
MOMENT = 1 / 16
LONGEST = 2.25


def draw(hand):
    hand.change(hand.missing()[0])


def erase(hand):
    draw(hand)
    yield
    hand.game.press(Action.UNDO)


def lock(hand):
    while not hand.session.view.board.satisfied:
        draw(hand)
    yield
    hand.click(min(hand.session.view.board.satisfied))


def refusal(hand):
    yield
    hand.click(hand.missing()[0][:2])


def edit(hand):
    yield
    draw(hand)


def cursor(hand):
    hand.game.press(Action.RIGHT)
    yield
    hand.game.press(Action.DOWN)


def dialog(hand):
    draw(hand)
    yield
    hand.game.press(Action.RESTART)


def toast(hand):
    yield
    hand.game.app.toast("A controller is connected.")
    hand.game.step()


def finish(hand):
    while not hand.session.view.outcome:
        yield
        draw(hand)


def ring(hand):
    yield
    hand.hold(hand.missing()[0][:2], 0.5)


# Each plays up to its last `yield`, where the picture is let come to rest, and then does the deed.
MOTIONS = [
    *((deed, name) for deed in (edit, erase, finish) for name in ("sashi-001", "hashi-001")),
    *((deed, "hashi-001") for deed in (lock, refusal, cursor, dialog, toast)),
]


@pytest.fixture
def after(tmp_path):
    """A game in which the deed has just been done."""
    games, numbers = [], count()

    def do(deed, name, **settings):
        game = Game(tmp_path / str(next(numbers)), (720, 480), show_clock=False, **settings)
        games.append(game)
        hand = Hand(game, chart(name))
        hand.wait_for_the_solution()
        for _ in deed(hand):
            game.step(4)
        return game

    yield do
    for game in games:
        game.close()


@pytest.mark.parametrize(("deed", "name"), [*MOTIONS, (ring, "hashi-001")])
def test_the_picture_depends_on_the_time_and_not_on_the_frames(after, deed, name):
    span = 0.75 if deed is finish else MOMENT
    slow = after(deed, name)
    start, midway, end = (slow.screenshot(seconds) for seconds in (0, span, 1))
    assert start != midway != end
    fast = after(deed, name)
    assert [fast.screenshot(span / 8) for _ in range(8)][-1] == midway


@pytest.mark.parametrize(("deed", "name"), MOTIONS)
def test_frames_are_asked_for_only_while_something_moves(after, deed, name):
    game = after(deed, name)
    assert game.app.frame_due - game.clock < 0.02
    game.step(LONGEST)
    assert game.app.frame_due - game.clock > 0.2


@pytest.mark.parametrize(("deed", "name"), MOTIONS)
def test_reduced_motion_goes_straight_to_the_end(after, deed, name, monkeypatch):
    # The wait before a network is lit is no motion, and stays.
    monkeypatch.setattr("hashigane_app.draw.boards.lighting.REST_SECONDS", 0)
    game = after(deed, name, reduced_motion=True)
    at_once = game.screenshot(0)
    assert game.app.frame_due - game.clock > 0.2
    assert at_once == game.screenshot(MOMENT) == after(deed, name).screenshot(LONGEST)


@pytest.mark.parametrize("name", ["sashi-001", "hashi-001"])
def test_input_does_not_wait_for_animation(game, name):
    hand, began = Hand(game, chart(name)), game.clock
    hand.build()
    assert hand.session.view.outcome
    game.click("Replay")
    assert game.screen.session.view.practice
    assert game.clock == began


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("name", ["sashi-001", "hashi-001"])
def test_the_finish_does_not_flash(after, name, theme):
    """A flash is a rise and a fall of a tenth in luminance. No patch has more than one."""
    game = after(finish, name, theme=theme)
    frames = [luminance(game.screenshot(MOMENT).reduce(40)) for _ in range(36)]
    assert sum(abs(later - earlier) for earlier, later in pairwise(frames)).max() < 1
    assert max(abs(later - earlier).mean() for earlier, later in pairwise(frames)) < 0.03
