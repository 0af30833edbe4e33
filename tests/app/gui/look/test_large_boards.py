"""What is left to do stands out, and the eye is led to it."""

import numpy as np
import pytest

from tests.app.gui.hand import Hand, chart
from tests.app.gui.look.light import contrast
from tests.app.play.player import ACROSS, CROSS, TOP_LEFT, UPRIGHT, WEST, board, chain, link

# isort: split
from hashigane_app.draw.boards import Scene
from hashigane_app.draw.boards.lighting import REST_SECONDS
from hashigane_app.draw.shapes import Canvas
from hashigane_app.gui.input.actions import Action, Device
from hashigane_app.play.intents import Command
from hashigane_app.play.settings import ThemeName


def patch(hand, picture, place, reach=0.5):
    x, y = hand.at(place)
    reach *= hand.session.layout.cell_size
    return np.asarray(picture.crop((x - reach, y - reach, x + reach, y + reach)))


def begin(game, puzzle, *lanes):
    hand = Hand(game, puzzle)
    hand.wait_for_the_solution()
    for lane in lanes:
        hand.change(lane)
    hand.leave()
    return hand


def settled(game):
    game.step(1)
    return game.screenshot()


@pytest.mark.parametrize("theme", ThemeName)
def test_finished_and_locked_islands_are_quieter_than_an_unfinished_one(new_game, theme):
    game = new_game(theme=theme)
    hand = begin(game, chain(10), link(0), link(1), link(2))
    hand.click((0, 2))
    hand.leave()
    picture = settled(game)
    water = patch(hand, picture, (2, 2))[0, 0]
    locked, finished, unfinished = (
        np.log(contrast(patch(hand, picture, (0, column)), water)).mean() for column in (2, 4, 10)
    )
    assert max(locked, finished) < 0.8 * unfinished


@pytest.mark.parametrize("place", [(0, 0), (0, 1)], ids=["island", "bridge"])
def test_a_resting_pointer_lights_its_network_and_no_other(game, place):
    hand = begin(game, CROSS, TOP_LEFT, UPRIGHT, (0, 4, 2, 4))
    plain = settled(game)
    hand.point(place)

    def is_lit(picture, place):
        return (patch(hand, picture, place) != patch(hand, plain, place)).any()

    assert not is_lit(game.screenshot(REST_SECONDS / 2), (3, 2))
    picture = game.screenshot(REST_SECONDS)
    assert is_lit(picture, (3, 2))
    assert not is_lit(picture, (2, 4))
    assert is_lit(picture, (0, 3))
    assert is_lit(picture, (4, 0)) == (place == (0, 0))


def test_a_networks_light_takes_the_shape_of_an_island_once_it_is_locked(game):
    hand = begin(game, chain(10), link(0), link(1), link(2))
    hand.point((0, 2))
    settled(game)
    hand.click((0, 2))
    game.step(5)
    at_once = patch(hand, settled(game), (0, 2))
    hand.leave()
    settled(game)
    hand.point((0, 2))
    assert (patch(hand, settled(game), (0, 2)) == at_once).all()


def test_a_hints_page_is_clear_of_the_pointers_lanes_and_network(game):
    hand = begin(game, CROSS, TOP_LEFT, UPRIGHT)
    hand.ask(Command.HINT)
    hand.ask(Command.HINT)
    game.wait_until(lambda: hand.session.view.hint.total)
    hand.leave()
    plain = settled(game)
    hand.point((0, 0))
    assert hand.session.view.focus.reach
    assert not Scene.of(CROSS, hand.session.view).focus.reach
    assert (patch(hand, settled(game), (3, 2)) == patch(hand, plain, (3, 2))).all()


def test_a_locked_empty_lane_leaves_the_water_clear(game):
    hand = begin(game, CROSS, WEST, WEST, UPRIGHT)
    before = settled(game)
    hand.click((2, 0))
    hand.leave()
    assert ACROSS in hand.session.view.board.frozen
    after = settled(game)
    for column in 1.2, 2, 2.8:
        assert (patch(hand, before, (2, column), 0.4) == patch(hand, after, (2, column), 0.4)).all()


def texts_drawn(game, monkeypatch):
    texts, draw = [], Canvas.text

    def note(canvas, text, x, y, font, *others, **options):
        texts.append((text, font.cap_height * canvas.scale))
        return draw(canvas, text, x, y, font, *others, **options)

    with monkeypatch.context() as patched:
        patched.setattr(Canvas, "text", note)
        game.app.canvas.forget_glyphs()
        game.step(1)
    return texts


def test_a_setting_counts_down_the_bridges(game, monkeypatch):
    hand = Hand(game, board("hashi", "?.8.?", max_bridges=4))
    hand.change(link(0))
    assert "7" not in dict(texts_drawn(game, monkeypatch))
    game.app.change_settings(show_remaining=True)
    assert {"7", "8"} <= dict(texts_drawn(game, monkeypatch)).keys()


@pytest.mark.parametrize("name", ["hashi-114", "sashi2-048"])
def test_no_text_is_too_small_for_a_handheld(new_game, monkeypatch, name):
    game = new_game(size=(1280, 800), show_remaining=True)
    hand = begin(game, chart(name))
    hand.build(last_row=0)
    for actions in [Action.RIGHT], [Action.RULES], [Action.MENU]:
        game.press(*actions, device=Device.PAD)
        assert [text for text, height in texts_drawn(game, monkeypatch) if height < 9] == []


def test_the_small_map_and_the_faded_bridges_keep_up_with_the_moves(game):
    hand = begin(game, chart("hashi-114"))
    assert hand.session.layout.map_box
    for lane in [lane for lane in hand.missing(4) if lane[3] < 12]:
        hand.change(lane)
    game.press(Action.UNDO)
    patched = settled(game)
    game.app.canvas.forget_glyphs()
    assert game.screenshot(0) == patched
