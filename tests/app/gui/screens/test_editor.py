import time

import pytest
from pyglet.window import key

from hashigane import Puzzle, Verdict, dump, parse, read
from hashigane_app.gui.input.actions import Action, Device
from hashigane_app.gui.input.pointer import Gesture
from hashigane_app.gui.parts.publishing import _FORMATS as FORMATS
from hashigane_app.gui.screens.board import BoardScreen
from hashigane_app.gui.screens.editor import DraftsScreen
from hashigane_app.play.editor import advice
from tests.engine.make.test_to_order import HEART

UNIQUE = Puzzle("hashi", [[3, 0, 0, 2], [0] * 4, [1, 0, 0, 0]], id="Harbour")
AMBIGUOUS = Puzzle("hashi", [[3, 0, 0, 0, 3], [0] * 5, [3, 0, 0, 0, 3]])


def edit(game, puzzle):
    game.open(DraftsScreen)
    game.app.routes.edit(puzzle)
    editor = game.screen.editor
    game.wait_until(lambda: editor.advice.analysis and editor.advice.analysis.is_complete)
    return editor


def click(game, *keys):
    for name in keys:
        game.click(name)


def test_the_mouse_alone_edits_repairs_and_saves(game):
    editor = edit(game, AMBIGUOUS)
    assert "Several solutions" in game.text()
    game.click_at(*editor.layout.centre_of((2, 4)))
    game.click("8")
    game.wait_until(lambda: "No solution" in game.text())
    click(game, "Erase", "Undo", "Undo")
    game.wait_until(lambda: "Several solutions" in game.text())
    game.click("Make unique")
    game.wait_until(lambda: "Add 1 island" in game.text())
    game.click("Accept")
    game.wait_until(lambda: "One solution" in game.text() and editor.puzzle.grade)
    game.click("Save")
    (saved,) = game.app.store.own_pack()
    assert (saved, saved.id, saved.grade) == (editor.puzzle, "My Hashi 1", editor.puzzle.grade)


def test_the_mouse_alone_sets_aims_asks_for_another_proposal_and_views_the_path(game):
    editor = edit(game, HEART)
    click(game, "Menu", "Aims", "Keep these places")
    game.press(Action.DOWN, Action.RIGHT, Action.RIGHT)
    click(game, "Done", "Make unique")
    assert "Aims: these places, medium" in game.text()
    game.wait_until(lambda: "graded medium" in game.text())
    first = editor.shown
    game.click("Another")
    game.wait_until(lambda: editor.advice.proposal and editor.shown != first)
    click(game, "Accept", "Path")
    game.wait_until(lambda: game.screen.title == "Solving path")
    assert "The first comes at step" in game.text()
    game.click("Next insight")
    path = game.screen.path
    assert path.step.title in game.text()
    game.screen._panel.focus("Step")
    game.press(Action.RIGHT, device=Device.PAD)
    assert path.position == path.insights[0] + 1
    game.press(Action.BACK)
    assert game.screen.editor is editor


def test_typing_a_number_leaves_the_buttons_where_they_were(new_game):
    game = new_game(size=(1100, 760))
    game.app.routes.edit(parse("3x3m2:2a2c2a2"))
    game.point(Gesture.MOVE, 5, 5)
    places = [game.place_of(name) for name in ("Aims", "Path", "Save")]
    game.press(Action.DOWN)
    game.type("1")
    assert [game.place_of(name) for name in ("Aims", "Path", "Save")] == places
    assert "Erase" in game.text()


def test_a_slow_verdict_does_not_leave_the_old_one_standing(game, monkeypatch):
    edit(game, UNIQUE)
    monkeypatch.setattr(game.app.jobs, "poll", lambda: False)
    game.type("5")
    game.step(0.2)
    assert "Checking…" in game.text()


def test_a_new_clue_is_drawn_without_its_verdict_if_that_is_slow(game, monkeypatch):
    editor = edit(game, UNIQUE)
    x, y = editor.layout.centre_of((0, 0))
    digit = x - 15, y - 15, x + 15, y + 15
    before = game.screenshot().crop(digit)
    monkeypatch.setattr(game.app.jobs, "poll", lambda: False)
    game.type("5")
    assert game.screenshot(settle=0.03).crop(digit).tobytes() != before.tobytes()


def test_an_edit_or_leaving_stops_the_work_on_the_board_before(game, monkeypatch):
    begun, ended = [], []

    def endless(puzzle, budget):
        begun.append(puzzle)
        while not budget.is_spent():
            time.sleep(0.01)
        ended.append(puzzle)

    editor = edit(game, AMBIGUOUS)
    monkeypatch.setattr(advice, "DEFAULT_TIMEOUT", 120)
    monkeypatch.setattr(advice, "rework", lambda puzzle, _, budget, __: endless(puzzle, budget))
    monkeypatch.setattr(advice, "glance", endless)
    editor.propose()
    game.type("12")
    game.wait_until(lambda: (len(begun), len(ended)) == (3, 2))
    assert editor.puzzle not in ended
    game.press(Action.BACK)
    game.wait_until(lambda: editor.puzzle in ended)


def test_a_draft_comes_back_with_its_history(game, new_game):
    edit(game, UNIQUE)
    game.type("4")
    game.close()
    game = new_game()
    game.open(DraftsScreen)
    game.click("Harbour")
    assert game.screen.editor.clue_grid.clues[0, 0] == 4
    game.press(Action.UNDO)
    assert game.screen.editor.puzzle == UNIQUE


def test_drafts_and_saved_puzzles_are_deleted_only_when_confirmed(game):
    edit(game, UNIQUE)
    game.click("Save")
    game.type("4")
    game.press(Action.BACK)
    click(game, ("Delete", "Harbour"), "Keep it")
    assert game.app.store.drafts()
    click(game, ("Delete", "Harbour"), "Delete")
    assert (game.app.store.drafts(), game.app.store.own_pack()) == ({}, [UNIQUE])
    click(game, ("Delete", "Harbour"), "Delete")
    assert not game.app.store.own_pack()


def test_a_play_test_records_nothing_and_returns(game):
    edit(game, UNIQUE)
    desk = game.screen
    game.click("Play-test")
    assert isinstance(game.screen, BoardScreen)
    game.press(Action.EDGE_RIGHT, Action.EDGE_RIGHT, Action.EDGE_DOWN)
    assert game.screen.session.view.outcome
    game.press(Action.BACK)
    assert (game.screen, game.app.store.records()) == (desk, {})


def test_saving_asks_about_a_flawed_puzzle_and_about_a_namesake(game):
    editor = edit(game, UNIQUE)
    game.click("Save")
    game.type("5")
    game.wait_until(lambda: editor.verdict is Verdict.UNSOLVABLE)
    game.click("Save")
    assert "no solution" in game.text()
    click(game, "Save anyway", "Replace")
    assert game.app.store.own_pack() == [editor.puzzle]


def test_copying_and_pasting(game):
    editor = edit(game, UNIQUE)
    click(game, "Share", "Copy as a Tatham ID")
    assert game.clipboard == "4x3m2:3b2d1c"
    game.press(Action.COPY)
    assert game.clipboard == "https://puzz.link/p?hashi/4/3/3h2j1i"
    game.clipboard = dump(AMBIGUOUS, "url")
    game.press(Action.PASTE)
    game.wait_until(lambda: editor.puzzle == AMBIGUOUS)
    game.clipboard = "a shopping list"
    game.press(Action.PASTE)
    game.wait_until(lambda: "The clipboard holds no puzzle" in game.text())
    assert editor.puzzle == AMBIGUOUS


def test_a_format_that_cannot_hold_the_puzzle_says_why(game):
    edit(game, Puzzle("sashikazune", [[1, 0, 0], [0, 0, 0]], max_numbers=3))
    game.press(Action.COPY)
    game.click("Share")
    assert "This format cannot hold the number limit" in game.text()
    assert game.clipboard == ""


def test_every_export_reads_back_and_the_sheet_is_printed(game, home):
    edit(game, UNIQUE)
    for place in range(len(FORMATS)):
        click(game, "Share", "Export to a file")
        game.press(*[Action.DOWN] * place, Action.SELECT)
        game.click("Save here")
        game.wait_until(lambda: "The file is ready" in game.text())
        game.press(Action.BACK)
    assert list(read(home)) == [UNIQUE] * len(FORMATS)
    click(game, "Share", "Print")
    game.wait_until(lambda: "The file is ready" in game.text())
    assert (home / "Harbour.pdf").read_bytes().startswith(b"%PDF")


def test_the_game_prints_the_open_puzzle(game, home):
    game.open(BoardScreen, UNIQUE)
    click(game, "Menu", "Print this puzzle")
    game.wait_until(lambda: "Harbour.pdf" in game.text())
    assert (home / "Harbour.pdf").read_bytes().startswith(b"%PDF")


def test_a_sheet_that_cannot_be_written_says_why(game, home, monkeypatch):
    monkeypatch.chdir(home.parent)
    home.rmdir()
    edit(game, UNIQUE)
    click(game, "Share", "Print")
    game.wait_until(lambda: "No such file or directory" in game.text())


def test_sliding_the_size_down_and_up_loses_nothing(game):
    editor = edit(game, UNIQUE)
    game.click("Size")
    game.press(Action.LEFT)
    assert "1 clue would be cut off" in game.text()
    game.press(Action.RIGHT, Action.RIGHT)
    game.click("Apply")
    assert editor.puzzle == parse("5x3m2:3b2f1d")


def test_the_zero_of_a_ten_does_not_reset_the_zoom(game):
    editor = edit(game, Puzzle("sashikazune", [[0] * 12] * 2))
    game.press(Action.ZOOM_IN)
    size = editor.layout.cell_size
    game.type("1")
    game.app.input.key_press(key._0, 0)
    game.type("0")
    assert (editor.clue_grid.clues, editor.layout.cell_size) == ({(0, 0): 10}, size)


@pytest.mark.parametrize("size", [(800, 600), (480, 900), (2560, 1440)])
@pytest.mark.parametrize("text_scale", [1.0, 2.0])
def test_the_verdict_and_a_proposal_are_in_view_without_scrolling(new_game, size, text_scale):
    game = new_game(size=size, text_scale=text_scale)
    edit(game, AMBIGUOUS)
    game.press(Action.HINT)
    game.wait_until(lambda: "Accept" in game.text())
    assert not any(panel.scroll.limit for panel in game.panels())


def test_a_pasted_puzzle_shows_its_warning(game):
    edit(game, UNIQUE)
    game.clipboard = "# up to three bridges\n1.1"
    game.press(Action.PASTE)
    game.wait_until(lambda: "--max-bridges 3" in game.text())
