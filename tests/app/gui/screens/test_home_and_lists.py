"""Home, the chart lists, today's puzzle, New puzzle, Records and Settings."""

import time

import pytest

from hashigane import _make, grade, parse, solve
from hashigane._puzzle.packs import PACKS
from hashigane_app.gui.input.actions import Action
from hashigane_app.gui.screens.board import BoardScreen
from hashigane_app.gui.screens.home import HomeScreen
from hashigane_app.play.intents import Command
from hashigane_app.play.settings import Settings
from tests.app.gui.hand import Hand, chart
from tests.app.play.player import BLOCKS, CROSS, WEST

TITLES = {"sashikazune": "Sashikazune", "hashi": "Hashi"}


@pytest.fixture(autouse=True)
def home(game):
    return game.open(HomeScreen)


def words_on(game, key):
    return [widget.text for widget in game.widget(key).walk() if hasattr(widget, "text")]


def wait_for_a_board(game):
    game.wait_until(lambda: isinstance(game.screen, BoardScreen))
    return game.screen.session.puzzle


def play_three_charts(game):
    """Solves one alone and one with help, and begins the third."""
    alone, helped, begun = map(chart, ["hashi-001", "hashi-002", "hashi-003"])
    hand = Hand(game, alone)
    hand.wait_for_the_solution()
    game.step(75)
    hand.build()
    hand = Hand(game, helped)
    hand.wait_for_the_solution()
    hand.ask(Command.SHOW_MISTAKES)
    hand.build()
    hand = Hand(game, begun)
    hand.wait_for_the_solution()
    hand.change(hand.missing()[0])
    game.step(9)
    game.click("Leave")
    return alone, helped, begun


@pytest.mark.parametrize(
    "key", ["New puzzle", "Open", "Editor", "Records", "Progress", "Settings", "Hashi"]
)
def test_home_leads_everywhere_and_back_never_quits(game, home, key):
    game.click(key)
    assert game.screen.title == key
    game.press(*[Action.BACK] * 3)
    assert (game.app.screens, game.has_quit) == ([home], False)


@pytest.mark.parametrize("size", [(800, 600), (850, 600), (853, 533), (1024, 576), (1100, 760)])
def test_home_is_whole_without_scrolling(game, home, size):
    Hand(game, CROSS).change(WEST)
    game.app.resize(*size, density=1)
    game.press(Action.BACK)
    assert game.widget("Continue")
    assert home.body.scroll.limit == 0


def test_continue_opens_the_unfinished_puzzle_played_last(game):
    assert "CONTINUE" not in game.text()
    Hand(game, CROSS).click((1, 0))
    Hand(game, BLOCKS).build()
    game.click("Back")
    game.click("Continue")
    assert game.screen.session.view.board.values == {WEST: 1}


@pytest.mark.parametrize("pack", PACKS, ids=lambda pack: pack.name)
def test_every_chart_is_open_from_the_start(game, pack):
    game.click(TITLES[pack.genre])
    game.click(pack.title)
    keys = {widget.key for widget in game.widgets()}
    assert keys.issuperset(pack.charts)
    game.click(pack.charts[-1])
    assert game.screen.session.puzzle == pack.charts[-1]
    game.press(Action.BACK)
    assert game.screen.title == TITLES[pack.genre]


def test_tiles_and_records_show_each_first_attempt(game):
    alone, helped, begun = play_three_charts(game)
    assert "2 of 264 solved" in game.text()
    game.click("Hashi")
    assert words_on(game, alone) == ["1", "7×7 · Easy", f"Rating {alone.rating}", "Solved in 1:15"]
    assert words_on(game, helped)[-1] == "Solved with help"
    assert words_on(game, begun)[-1] == "Begun · 0:09"
    assert words_on(game, chart("hashi-004"))[-1] == "Not begun"

    game.press(Action.BACK)
    game.click("Records")
    islands = sum(clue > 0 for row in alone.grid for clue in row)
    assert words_on(game, alone)[-2:] == ["Solved in 1:15", f"{100 * islands:,} points"]
    assert "2\nsolved\n1\nunaided\n1:15\nfastest" in game.text()
    game.click(alone)
    assert "Practice" in game.text()


@pytest.mark.parametrize("genre", TITLES)
def test_a_new_puzzle_has_the_genre_size_and_grade_asked_for(game, genre):
    game.click("New puzzle")
    game.press(*[Action.RIGHT] * (genre == "hashi"))
    game.press(Action.DOWN, Action.RIGHT)
    game.press(Action.DOWN, Action.DOWN, Action.RIGHT, Action.DOWN, Action.LEFT)
    game.click("Make it")
    puzzle = wait_for_a_board(game)
    assert (puzzle.genre, puzzle.width, puzzle.height) == (genre, 8, 6)
    assert (solve(puzzle).verdict, grade(puzzle)) == ("unique", "medium")


def test_the_window_does_not_wait_for_the_generator_which_can_be_cancelled(game, monkeypatch):
    def never_done(request, budget):
        while not budget.is_spent():
            time.sleep(0.001)
        stopped.append(True)
        return CROSS

    stopped = []
    monkeypatch.setattr(_make, "make_puzzle", never_done)
    game.click("New puzzle")
    game.click("Make it")
    game.step(1)
    game.click("Cancel")
    game.wait_until(lambda: stopped)
    game.app.jobs.close()
    game.app.jobs.poll()
    assert game.screen.title == "New puzzle"


def test_new_puzzle_offers_symmetry_a_style_and_the_bridge_limit(game):
    game.click("New puzzle")
    assert "Most bridges" not in game.text()
    for name, steps in ("Puzzle", 1), ("Size", 2), ("Symmetry", 2), ("Style", -1):
        for _ in range(abs(steps)):
            game.widget(name).adjust(1 if steps > 0 else -1)
            game.screen.refresh()
    game.widget("Most bridges in a lane").adjust(1)
    game.screen.refresh()
    game.click("Make it")
    game.wait_until(lambda: isinstance(game.screen, BoardScreen))
    puzzle = game.screen.session.puzzle
    shape = [list(map(bool, row)) for row in puzzle.grid]
    assert (puzzle.width, puzzle.max_bridges) == (15, 3)
    assert shape == [row[::-1] for row in shape]
    assert sum(map(sum, shape)) <= 0.22 * 15 * 15


def test_a_puzzle_that_cannot_be_made_is_explained(game):
    game.click("New puzzle")
    game.screen.request = game.screen.request._replace(layout=parse("3x1m2:1a2"), genre="hashi")
    game.screen.refresh()
    game.click("Make it")
    game.wait_until(lambda: game.screen.title == "No puzzle was made")
    game.click("OK")
    assert game.screen.title == "New puzzle"


def test_settings_persist(game, new_game):
    game.click("Settings")
    game.press(Action.RIGHT, Action.RIGHT, Action.DOWN, Action.RIGHT)
    for switch in "Full screen", "Reduced motion", "Show the clock", "Show broken rules":
        game.click(switch)
    assert game.full_screen
    game.close()
    assert new_game().app.settings == Settings(
        theme="high-contrast",
        text_scale=1.25,
        full_screen=True,
        reduced_motion=True,
        show_clock=False,
        show_broken_rules=False,
        sound=False,
    )
