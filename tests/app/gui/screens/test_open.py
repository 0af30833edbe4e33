"""Files, pasted text and drops, whether or not they are puzzles."""

from datetime import date

import pytest

from hashigane import Puzzle, dump
from hashigane_app.genres.daily import dailies_of
from hashigane_app.gui.input.actions import Action, Device
from hashigane_app.gui.parts.waiting import JobDialog
from hashigane_app.gui.screens.home import HomeScreen
from hashigane_app.gui.screens.open.screen import OpenScreen
from hashigane_app.play.intents import Command
from hashigane_app.store.files import FILE_NAME
from tests.app.gui.hand import Hand, chart
from tests.app.play.player import BLOCKS, CROSS, WEST, board

CANNOT_OPEN = "That cannot be opened"


@pytest.fixture(autouse=True)
def home(game):
    return game.open(HomeScreen)


def read(game):
    game.wait_until(lambda: not isinstance(game.screen, JobDialog))
    return game.screen


def paste(game, text):
    game.clipboard = text
    game.press(Action.PASTE)
    return read(game)


def drop(game, *paths):
    game.app.routes.open_files([str(path) for path in paths])
    return read(game)


@pytest.mark.parametrize(
    ("puzzle", "form"),
    [(CROSS, "url"), (CROSS, "tatham"), (CROSS, "jsonl"), (BLOCKS, "url"), (BLOCKS, "text")],
)
def test_a_pasted_puzzle_opens(game, puzzle, form):
    game.clipboard = dump(puzzle, form)
    game.click("Open")
    game.click("Paste")
    assert read(game).session.puzzle == puzzle


def test_a_typed_id_opens_its_chart(game):
    game.click("Open")
    game.type("hashi-007")
    game.press(Action.SELECT)
    assert read(game).session.puzzle == chart("hashi-007")


def test_a_bare_grid_asks_for_its_genre(game):
    assert paste(game, "1 0 1\n0 0 0\n").title == "Which puzzle is this?"
    game.press(Action.SELECT)
    assert read(game).session.puzzle == board("hashi", "1.1 ...")


def test_a_file_is_found_by_browsing_and_keeps_its_progress_when_renamed(
    game, tmp_path, monkeypatch
):
    folder = tmp_path / "puzzles"
    folder.mkdir()
    (folder / "one.jsonl").write_text(dump(CROSS, "jsonl"))
    monkeypatch.chdir(tmp_path)
    game.click("Open")
    game.click(folder)
    game.click(folder / "one.jsonl")
    read(game)
    game.press(Action.EDGE_DOWN, Action.BACK)
    (folder / "two.txt").write_text(dump(CROSS, "url"))
    assert drop(game, folder / "two.txt").session.view.board.values == {WEST: 1}


def test_a_file_of_several_lists_the_good_and_the_bad(game, tmp_path):
    path = tmp_path / "pack.jsonl"
    lines = [dump(BLOCKS, "jsonl"), '{"genre": "hashi", "grid": [[9]]}', dump(CROSS, "jsonl")]
    path.write_text("\n".join(line.strip() for line in lines))
    drop(game, path)
    assert "2 puzzles, and 1 that cannot be read." in game.text()
    assert "pack.jsonl, line 2: " in game.text()
    game.click(2)
    assert game.screen.session.puzzle == CROSS


@pytest.mark.parametrize(
    ("name", "content", "says"),
    [
        ("letter.txt", b"Dear Sir,\n", "letter.txt, line 1: 'Dear Sir,' is not"),
        ("empty.txt", b"", "there is no puzzle"),
        ("noise.bin", bytes(range(256)), "noise.bin"),
        ("broken.zip", b"PK\x03\x04 cut short", "broken.zip"),
        pytest.param("caf\udce9.txt", b"", "caf?.txt", marks=pytest.mark.linux("a name of bytes")),
        ("caf\udce9.txt", None, "no such file"),
    ],
)
def test_a_file_that_is_no_puzzle_is_named_and_the_game_goes_on(
    game, tmp_path, name, content, says
):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    hand = Hand(game, CROSS)
    hand.click((1, 0))
    assert drop(game, tmp_path / name).title == CANNOT_OPEN
    assert says in game.text()
    game.click("OK")
    assert (game.screen, hand.session.view.board.values) == (hand.board, {WEST: 1})


def test_a_puzzle_dropped_on_its_own_board_stays_open(game, tmp_path):
    (path := tmp_path / "cross.txt").write_text(dump(CROSS, "url"))
    hand = Hand(game, CROSS)
    assert drop(game, path) is hand.board


def test_an_empty_clipboard_says_so(game, home):
    assert paste(game, "") is home
    assert game.app.toasts.texts == ["There is no text on the clipboard."]


@pytest.mark.parametrize(
    "puzzle",
    [
        board("hashi", "?2 .1"),
        Puzzle("sashikazune", [[1, 2, 3], [-1, 0, 0], [0, 0, 0]], max_numbers=3),
        board("hashi", "1"),
        board("sashikazune", "."),
    ],
    ids=["touching islands", "three numbers", "one island", "one cell"],
)
def test_odd_imported_puzzles_take_every_key(game, puzzle):
    screen = paste(game, dump(puzzle, "jsonl"))
    game.wait_until(
        lambda: screen.session.view.banner or Command.HINT in screen.session.view.available
    )
    for action in (action for action in Action if action is not Action.BACK):
        game.press(action)
        if game.screen is not screen:
            game.press(Action.BACK)
    assert (game.screen, screen.session.puzzle) == (screen, puzzle)


def test_a_puzzle_that_is_open_in_another_window_is_refused(game, new_game):
    Hand(new_game(), CROSS)
    paste(game, dump(CROSS, "url"))
    assert "open in another window" in game.text()


def test_the_player_is_told_of_a_damaged_store(game, new_game):
    game.close()
    (game.app.folder / FILE_NAME).write_text("rubbish" * 99)
    game = new_game()
    game.open(HomeScreen)
    assert "Your saved games were damaged" in game.text()
    game.click("OK")
    assert game.screen.title == "Home"


def test_a_pad_starts_among_the_files_since_it_cannot_type(game):
    game.app.input.device = Device.PAD
    assert not game.open(OpenScreen).typing


@pytest.mark.parametrize("puzzle", [BLOCKS, CROSS])
def test_a_puzzle_is_not_the_chart_whose_id_it_claims(game, puzzle):
    false = Puzzle(puzzle.genre, puzzle.grid, id="hashi-001")
    assert paste(game, dump(false, "jsonl")).title == "hashi-001 (unverified)"
    game.app.back()
    hand = Hand(game, false)
    assert game.screen.title == "hashi-001"
    hand.build()
    assert "Replay" in game.text()
    assert "Next" not in game.text()
    assert [record.id for record in game.app.store.records()] == ["hashi-001 (unverified)"]


def test_a_puzzle_is_not_the_daily_whose_id_it_claims(game):
    daily = dailies_of("hashi", date.today())[1]
    grid = [[0] * daily.side for _ in range(daily.side)]
    grid[0][0] = grid[0][2] = 1
    false = Puzzle("hashi", grid, id=daily.id)
    game.app.store.save_to_pack(false)
    assert game.app.store.own_pack()[0].id == f"{daily.id} (unverified)"
    assert paste(game, dump(false, "jsonl")).title == f"{daily.id} (unverified)"
    game.press(Action.BACK)
    game.click(("Today's puzzles", "hashi"))
    game.click("medium")
    assert read(game).session.puzzle != false


def test_a_warning_is_shown_above_the_board(game):
    dialog = paste(game, "# Hashi, with up to three bridges\n1.1")
    assert dialog.title == "Check that this is your puzzle"
    game.press(Action.SELECT)
    puzzle = game.screen.session.puzzle
    assert puzzle == board("hashi", "1.1")
