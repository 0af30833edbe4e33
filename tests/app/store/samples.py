"""Writes this version's sample store: `python -m tests.app.store.samples`.

Run it once for each new schema version. A sample that is checked in is never written again.
"""

import tempfile
from pathlib import Path

from hashigane import Puzzle
from hashigane_app.play.editor.draft import ClueGrid, Draft
from hashigane_app.play.intents import Command, MouseButton
from hashigane_app.play.settings import Settings
from hashigane_app.store.files import FILE_NAME
from hashigane_app.store.schema import MIGRATIONS
from tests.app.play.player import BLOCKS, CROSS, EAST, board, chain, link
from tests.app.store.sitting import Sitting

FOLDER = Path(__file__).with_name("versions")

CHAIN = chain(7)
NOTED = board("sashikazune", "1... ...2 .... .11.")
EXACT = chain(3)
AMBIGUOUS = board("hashi", "3.3 ... 3.3")
THREE_NUMBERS = Puzzle("sashikazune", [[1, 2, 3], [0, 0, -1], [0, 0, 0]], max_numbers=3, id="三")
SETTINGS = Settings(
    theme="dark",
    text_scale=1.5,
    reduced_motion=True,
    show_clock=False,
    show_broken_rules=False,
    sound=False,
    full_screen=True,
    dead_zone=0.2,
    keys={"undo": ("u", "ctrl+u")},
    buttons={"hint": ("y",)},
    joysticks={"0300": {"a": "button2"}},
)


def sample_path(version):
    return FOLDER / f"{version}.sqlite3"


def play_every_kind_of_event(sitting):
    player = sitting.play(CROSS)
    player.wait(75)
    player.solve_cross()
    player.do(Command.REPLAY)
    player.build(EAST)

    player = sitting.play(BLOCKS)
    player.ask(Command.SHOW_MISTAKES)
    player.solve_blocks()

    sitting.play(AMBIGUOUS).build((0, 0, 0, 2))

    player = sitting.play(THREE_NUMBERS)
    player.drag((0, 0), (0, 1), button=MouseButton.RIGHT)
    player.click((1, 1), (0, 1))

    player = sitting.play(CHAIN)
    player.build(link(0))
    player.click((0, 0))
    player.hold((0, 12))
    player.build(link(2), link(2))
    player.click((0, 4))
    player.do(Command.TRIAL)
    player.build(link(3))
    player.ask(Command.TRIAL)
    player.do(Command.TRIAL)
    player.build(link(4), link(1))
    player.do(Command.UNDO, Command.UNDO, Command.REDO)
    player.wait(30)


def add_what_version_2_has(sitting):
    player = sitting.play(NOTED)
    player.click((3, 3), (3, 3), button=MouseButton.RIGHT)
    player.ask(Command.HINT)
    player.do(Command.HINT, Command.PLAY_HINT, Command.HINT)
    player = sitting.play(EXACT)
    player.build(link(0))
    player.click((0, 1), ctrl=True)
    for lesson in (True, False, False):
        sitting.store.add_to_course("hashi", "crossing", lesson=lesson, drill=not lesson)


def write_sample():
    with tempfile.TemporaryDirectory() as name:
        with Sitting(Path(name)) as sitting:
            play_every_kind_of_event(sitting)
        with Sitting(Path(name)) as sitting:
            sitting.play(CHAIN)
            draft = Draft(ClueGrid.of(CROSS), "Half done")
            draft.edit(ClueGrid.of(AMBIGUOUS))
            sitting.store.save_draft("first", draft.to_data())
            sitting.store.save_to_pack(THREE_NUMBERS)
            sitting.store.save_to_pack(CROSS)
            sitting.store.save_settings(SETTINGS)
            add_what_version_2_has(sitting)
        with sample_path(len(MIGRATIONS)).open("xb") as sample:
            sample.write(Path(name, FILE_NAME).read_bytes())


if __name__ == "__main__":
    write_sample()
