"""Every command of the editor, from evdev events alone and from keys alone."""

import pytest
from pyglet.window import key

from hashigane import Puzzle, parse, read
from hashigane_app.gui.screens.board import BoardScreen
from hashigane_app.gui.screens.home import HomeScreen
from tests.app.gui.input.sofa import Sofa

KEYS = {
    **{f"dpad-{way}": getattr(key, way.upper()) for way in ("up", "down", "left", "right")},
    "a": key.ENTER,
    "b": key.ESCAPE,
    "x": key.DELETE,
    "start": key.M,
    "lefttrigger": key.H,
    "leftshoulder": key.Z,
    "rightshoulder": key.Y,
}


class Keyboard(Sofa):
    """Presses the key that stands for each button."""

    def __init__(self, game):
        self.game = game

    def tap(self, *controls):
        for control in controls:
            self.game.app.input.key_press(KEYS[control], 0)
            self.game.app.input.key_release(KEYS[control])
            self.game.step(0.05)


@pytest.fixture(params=["pad", "keyboard"])
def setter(request, game):
    game.open(HomeScreen)
    if request.param == "keyboard":
        return Keyboard(game)
    sofa = request.getfixturevalue("sofa")
    sofa.plug()
    return sofa


def from_the_menu(setter, *keys):
    setter.tap("start")
    setter.choose(*keys)


def accept_a_proposal(game, setter, editor):
    setter.tap("lefttrigger")
    game.wait_until(lambda: editor.advice.proposal)
    setter.tap("a")
    game.wait_until(lambda: editor.verdict == "unique")


def test_every_command_is_within_reach(game, setter, home):
    setter.choose("Editor", "New Sashikazune")
    desk, editor = game.screen, game.screen.editor
    from_the_menu(setter, "Size")
    setter.tap(*["dpad-left"] * 4, "dpad-down", *["dpad-left"] * 5)
    setter.choose("Apply")

    setter.tap("a", "dpad-right", "a", "a", "dpad-down", "a", "x", "leftshoulder", "rightshoulder")
    entered = Puzzle("sashikazune", [[1, 2, 0], [0, 0, 0]])
    game.wait_until(lambda: editor.verdict == "unique")
    assert editor.puzzle == entered
    accept_a_proposal(game, setter, editor)
    assert editor.clue_grid.clues == {(0, 0): 1}
    from_the_menu(setter, "Clear the grid")
    game.wait_until(lambda: editor.verdict == "multiple")
    accept_a_proposal(game, setter, editor)
    puzzle = editor.puzzle

    from_the_menu(setter, "Play-test")
    assert isinstance(game.screen, BoardScreen)
    setter.tap("b")
    assert game.screen is desk
    from_the_menu(setter, "Share", "Copy as a puzz.link URL")
    assert parse(game.clipboard) == puzzle
    for path in ("Export to a file", "Text grid", "Save here"), ("Print",):
        from_the_menu(setter, "Share", *path)
        game.wait_until(lambda: "is ready" in game.text())
        setter.tap("a")
    assert sorted(file.suffix for file in home.iterdir()) == [".pdf", ".txt"]
    assert list(read(next(home.glob("*.txt")))) == [puzzle]
    from_the_menu(setter, "Save")
    assert game.app.store.own_pack() == [puzzle]

    setter.tap("b")
    for _ in "draft", "saved puzzle":
        setter.choose(("Delete", puzzle.id), "Delete")
    assert (game.app.store.drafts(), game.app.store.own_pack()) == ({}, [])


def test_a_pad_spells_a_title(game, sofa):
    game.open(HomeScreen)
    sofa.plug()
    sofa.choose("Editor", "New Hashi")
    draft = game.screen.editor.draft
    from_the_menu(sofa, "Rename")
    sofa.tap("x")
    sofa.choose("b", "a", "y", "z")
    sofa.tap("y", "rightshoulder")
    sofa.choose("Capital", "n", "2")
    sofa.tap("start")
    assert draft.title == "Bay N2"

    from_the_menu(sofa, "Rename")
    sofa.tap("x", "a", "b")
    assert draft.title == "Bay N2"


def test_a_keyboard_takes_over_a_title_from_a_pad(game, sofa):
    game.open(HomeScreen)
    sofa.plug()
    sofa.choose("Editor", "New Hashi")
    draft = game.screen.editor.draft
    from_the_menu(sofa, "Rename")
    game.app.input.key_press(key.M, 0)
    game.type("m")
    Keyboard(game).tap("a")
    assert draft.title == "My Hashi 1m"


def test_the_settings_are_reached_without_leaving_the_draft(game, setter):
    setter.choose("Editor", "New Hashi")
    desk = game.screen
    from_the_menu(setter, "Settings", "Theme")
    setter.tap("b")
    assert (game.screen, game.app.settings.theme) == (desk, "dark")
