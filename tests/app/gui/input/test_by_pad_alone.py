"""Whole games from evdev events, with no key and no mouse."""

import errno
from collections import deque

import pytest

from hashigane import Puzzle, charts, solve
from hashigane._core.board import slot
from hashigane._puzzle.marks import marks_of_solution
from hashigane._puzzle.puzzle import genre_of
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.gui.input.actions import Device, Signal
from hashigane_app.gui.screens.board import BoardScreen
from hashigane_app.gui.screens.charts import OWN_PACK, ChartsScreen
from hashigane_app.gui.screens.home import HomeScreen
from hashigane_app.play.intents import Arrow, Direction, HideReason
from hashigane_app.play.session import Session
from tests.app.gui.input.evdev import JOYSTICK

GENRES = ["sashikazune", "hashi"]


@pytest.fixture(autouse=True)
def at_home(game):
    game.open(HomeScreen)


def first_chart(genre):
    return next(chart for chart in charts() if chart.genre == genre)


def routes(puzzle):
    """Where each push of the D-pad leads from each place, as a rehearsal shows."""
    start = Session(puzzle, GENRE_PARTS[puzzle.genre].play, lambda: 0).view.focus.cursor
    paths, steps = {start: []}, {}
    places = [start]
    for place in places:
        for direction in Direction:
            session = Session(puzzle, GENRE_PARTS[puzzle.genre].play, lambda: 0)
            for step in [*paths[place], direction]:
                session.handle(Arrow(step))
            steps[place, direction] = there = session.view.focus.cursor
            if there not in paths:
                paths[there] = [*paths[place], direction]
                places.append(there)
    return steps


def walk(sofa, steps, goal):
    queue = deque([(sofa.game.screen.session.view.focus.cursor, [])])
    seen = set()
    while (head := queue.popleft())[0] != goal:
        if head[0] not in seen:
            seen.add(head[0])
            queue.extend((steps[head[0], way], [*head[1], way]) for way in Direction)
    sofa.tap(*(f"dpad-{way.name.lower()}" for way in head[1]))


def draw_solution(sofa, puzzle, *, flick=True):
    marks, steps = marks_of_solution(puzzle, solve(puzzle).solution), routes(puzzle)
    for edge in genre_of(puzzle).edges(puzzle):
        side = "right" if edge[0] == edge[2] else "down"
        for _ in range(marks[slot(puzzle, edge)]):
            walk(sofa, steps, edge[:2])
            # Without a second stick: select, push, and select again.
            sofa.tap(*([f"rightstick-{side}"] if flick else ["a", f"leftstick-{side}", "a"]))


def open_first_chart(game, sofa, genre):
    chart = first_chart(genre)
    sofa.choose(genre_of(chart).title, chart)
    assert isinstance(game.screen, BoardScreen)
    return chart


@pytest.mark.parametrize("genre", GENRES)
def test_from_home_to_a_solved_chart_to_a_setting_and_back(game, sofa, genre):
    sofa.plug()
    chart = open_first_chart(game, sofa, genre)
    board = game.screen
    draw_solution(sofa, chart)
    assert board.session.view.outcome.title == "Solved"
    assert sofa.pad.rumbles

    sofa.tap("start")
    sofa.reach("Theme")
    sofa.tap("leftstick-right", "b")
    assert (game.app.settings.theme, game.screen) == ("dark", board)
    sofa.tap("b")
    assert isinstance(game.screen, ChartsScreen)
    sofa.tap("b", "b")
    assert isinstance(game.screen, HomeScreen)
    assert game.app.store.records()[chart].solved
    assert not game.has_quit


@pytest.mark.parametrize("genre", GENRES)
def test_an_unmapped_joystick_solves_a_chart(game, sofa, genre):
    sofa.plug(JOYSTICK)
    sofa.buttons = {"a": "button1", "b": "button2"}
    chart = open_first_chart(game, sofa, genre)
    draw_solution(sofa, chart, flick=False)
    assert game.app.store.records()[chart].solved


def test_unplugging_pauses_and_another_pad_goes_on(game, sofa):
    sofa.plug()
    open_first_chart(game, sofa, "sashikazune")
    session = game.screen.session
    sofa.tap("rightstick-right")
    sofa.pad.hold("a")
    sofa.unplug()
    seconds = session.seconds
    game.step(60)
    assert (session.view.hidden, session.seconds) == ({HideReason.PAUSE}, seconds)

    sofa.plug()
    sofa.tap("a")
    assert not session.view.hidden
    assert game.app.input.device is Device.PAD
    sofa.tap("rightstick-down")
    assert set(session.view.board.values) == {(0, 0, 0, 1), (0, 0, 1, 0)}


def test_a_pad_whose_reads_fail_before_its_file_goes_pauses_too(game, sofa, monkeypatch):
    def gone(*_):
        raise OSError(errno.ENODEV, "No such device")

    sofa.plug()
    open_first_chart(game, sofa, "hashi")
    monkeypatch.setattr("pyglet.input.linux.evdev._readv", gone)
    sofa.pad.hold("a")
    game.app.signal(Signal.LOCK)
    sofa.unplug()
    assert game.screen.session.view.hidden == {HideReason.PAUSE}


def test_a_file_is_opened(game, sofa, tmp_path, monkeypatch):
    folder = tmp_path / "puzzles"
    folder.mkdir()
    (folder / "pair.txt").write_text("3x1m2:1a1")
    monkeypatch.chdir(folder)
    sofa.plug()
    sofa.choose("Open")
    sofa.tap("a")
    game.wait_until(lambda: isinstance(game.screen, BoardScreen))
    assert game.screen.session.puzzle == Puzzle("hashi", [[1, 0, 1]])


def test_a_puzzle_is_made_saved_and_found(game, sofa):
    sofa.plug()
    sofa.choose("Editor", "New Hashi")
    editor = game.screen.editor
    sofa.tap("start")
    sofa.choose("Size")
    sofa.tap(*["dpad-left"] * 4, "dpad-down", *["dpad-left"] * 6)
    sofa.choose("Apply")
    sofa.tap("a", "a", "dpad-right", "dpad-right", "rightstick-up")
    game.wait_until(lambda: editor.verdict == "unsolvable")
    sofa.tap("lefttrigger")
    game.wait_until(lambda: editor.advice.proposal)
    sofa.tap("a")
    game.wait_until(lambda: editor.verdict == "unique")
    assert editor.puzzle in (Puzzle("hashi", [[1, 0, 1]]), Puzzle("hashi", [[2, 0, 2]]))
    sofa.tap("start")
    sofa.choose("Save")
    sofa.tap("b", "b")
    sofa.choose("Hashi", OWN_PACK, editor.puzzle)
    assert game.screen.title == "My Hashi 1"
