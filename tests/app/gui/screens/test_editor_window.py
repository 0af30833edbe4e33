"""From a blank grid to a solved puzzle in the real window, with nothing but keys."""

from contextlib import closing

import pytest
from pyglet.window import key

from hashigane import Puzzle, parse
from hashigane_app.gui.screens.charts import OWN_PACK
from hashigane_app.gui.screens.editor import DraftsScreen
from hashigane_app.gui.screens.home import HomeScreen
from tests import oracle
from tests.app.gui.desktop import wait_for
from tests.app.gui.harness import Game

SIZE = 800, 600
# For each genre: the keys that enter an ambiguous puzzle, the keys that make it proper, that
# puzzle, and the keys that solve it.
STORIES = {
    "Hashi": (
        "3 Right Right 3 Down Down 3 Left Left 3",
        "2 Right Right 2 Up Up 4 Left Left 4",
        Puzzle("hashi", [[4, 0, 4], [0, 0, 0], [2, 0, 2]]),
        "shift+Right shift+Right shift+Down shift+Down Right shift+Down shift+Down",
    ),
    "Sashikazune": (
        "Right 2",
        "Left 1",
        Puzzle("sashikazune", [[1, 2, 0], [0, 0, 0]]),
        "Right shift+Right shift+Down Down shift+Left",
    ),
}


class Typist:
    """Types into the window, and into a game without one that tells where the focus is."""

    def __init__(self, desktop, twin):
        self.desktop, self.twin = desktop, twin

    def press(self, names):
        for name in names.split():
            *held, last = name.upper().split("+")
            symbol = getattr(key, f"_{last}" if last.isdigit() else last)
            modifiers = sum(getattr(key, f"MOD_{modifier}") for modifier in held)
            self.twin.app.input.key_press(symbol, modifiers)
            self.twin.app.input.key_release(symbol)
            self.twin.type(last if last.isdigit() else "")
            self.twin.step(0.1)
        self.desktop.keys(*names.split())

    def choose(self, *keys):
        for wanted in keys:
            for _ in range(40):
                if any(
                    panel.focused and panel.focused.key == wanted for panel in self.twin.panels()
                ):
                    break
                self.press("Tab")
            else:
                raise AssertionError(f"Tab does not reach {wanted!r}")
            self.press("Return")

    def see(self, verdict, tone):
        """Waits for the verdict's heading, which alone has that colour beside the board."""
        self.twin.wait_until(lambda: verdict in self.twin.text())
        theme, board = self.twin.screen.theme, self.twin.screen.editor.layout.viewport

        def tones():
            side = self.desktop.screenshot().crop((board.x + board.width + 30, 0, *SIZE))
            colors = {color for _, color in side.getcolors(SIZE[0] * SIZE[1])}
            return [t for t in ("success", "warning", "danger") if getattr(theme, t)[:3] in colors]

        # Until the game is idle, the verdict may be that of an earlier edit.
        wait_for(lambda: self.desktop.is_idle() and tones() == [tone])


@pytest.mark.parametrize("genre", STORIES)
def test_a_puzzle_is_made_through_a_kill_then_copied_saved_and_solved(desktop, tmp_path, genre):
    ambiguous, mending, puzzle, solving = STORIES[genre]
    assert oracle.verdict({"genre": puzzle.genre, "grid": puzzle.grid}) == "unique"

    with closing(Game(tmp_path / "twin", SIZE)) as twin:
        twin.open(HomeScreen)
        desktop.start("play", size=SIZE)
        typist = Typist(desktop, twin)
        typist.choose("Editor", f"New {genre}")
        typist.press("m")
        typist.choose("Size")
        typist.press("Left " * (7 - puzzle.width) + "Down " + "Left " * (7 - puzzle.height))
        typist.choose("Apply")
        typist.press(ambiguous)
        typist.see("Several solutions", "warning")
        typist.press(mending)
        typist.see("One solution", "success")
        wait_for(lambda: clipboard_after_copying(typist) == puzzle)
    wait_for(desktop.is_idle)
    assert "Traceback" not in desktop.stop()

    with closing(Game(tmp_path / "twin", SIZE)) as twin:
        twin.open(HomeScreen)
        twin.open(DraftsScreen)
        desktop.start("edit", size=SIZE)
        typist = Typist(desktop, twin)
        typist.choose(f"My {genre} 1")
        typist.see("One solution", "success")
        steps = sum(name.isdigit() for name in mending.split())
        typist.press("z " * steps)
        typist.see("Several solutions", "warning")
        typist.press("y " * steps)
        typist.see("One solution", "success")
        typist.press("m")
        typist.choose("Save")
        typist.press("Escape Escape")
        typist.choose(genre)
        while twin.screen.tab != OWN_PACK:
            typist.press("y")
        typist.choose(puzzle)
        typist.press(solving)
    (record,) = wait_for(lambda: [row for row in desktop.records() if row["solved"]])
    assert (record["id"], Puzzle(record["genre"], record["grid"])) == (f"My {genre} 1", puzzle)


def clipboard_after_copying(typist):
    typist.press("ctrl+c")
    url = typist.desktop.run("xclip", "-out", "-selection", "clipboard")
    return url.startswith("https://puzz.link/") and parse(url)
