"""Stores of earlier versions open whole, and those of later ones are left alone."""

import json
import shutil
from datetime import date

import pytest

from hashigane import InputError
from hashigane_app.play import events
from hashigane_app.play.editor.draft import ClueGrid, Draft
from hashigane_app.play.intents import Command
from hashigane_app.play.notes import at_most
from hashigane_app.play.view import NOTE
from hashigane_app.store import read_progress, schema
from hashigane_app.store.files import FILE_NAME
from tests.app.play.player import BLOCKS, CROSS, EAST, WEST, link
from tests.app.store.samples import (
    AMBIGUOUS,
    CHAIN,
    EXACT,
    NOTED,
    SETTINGS,
    THREE_NUMBERS,
    sample_path,
)
from tests.app.store.sitting import run_sql, saved_values

VERSION = len(schema.MIGRATIONS)
A_NEW_COLUMN = "ALTER TABLE attempts ADD COLUMN stars INTEGER"


def install(folder, version=VERSION):
    folder.mkdir()
    return shutil.copy(sample_path(version), folder / FILE_NAME)


def assert_whole(sitting):
    store = sitting.store
    records = {
        puzzle: (r.solved, r.first_time_s, r.aided, r.resumed, r.first_score, r.practice)
        for puzzle, r in store.records().items()
        if puzzle not in (NOTED, EXACT)
    }
    assert records == {
        CROSS: (True, 75.3, False, False, 600, True),
        BLOCKS: (True, None, True, False, None, False),
        AMBIGUOUS: (False, None, False, False, None, False),
        THREE_NUMBERS: (False, None, False, False, None, False),
        CHAIN: (False, None, True, True, None, False),
    }
    assert store.settings() == SETTINGS
    assert [(puzzle, puzzle.id) for puzzle in store.own_pack()] == [
        (THREE_NUMBERS, "三"),
        (CROSS, "cross"),
    ]
    draft = Draft.from_data(store.drafts()["first"])
    assert (draft.title, draft.clue_grid) == ("Half done", ClueGrid.of(AMBIGUOUS))
    draft.undo()
    assert draft.clue_grid == ClueGrid.of(CROSS)

    assert sitting.play(CROSS).values == {EAST: 1}
    assert sitting.play(AMBIGUOUS).values == {(0, 0, 0, 2): 1}
    assert sitting.play(THREE_NUMBERS).values == {(0, 0, 0, 1): NOTE, (0, 1, 1, 1): 1}
    player = sitting.play(CHAIN)
    assert player.values == {link(0): 1, link(2): 2, link(3): 1, link(4): 1, link(5): 1}
    assert (player.score, player.view.board.locked) == ((300, 1), {(0, 0), (0, 12)})
    assert player.session.seconds == pytest.approx(32.45)
    player.do(Command.REDO)
    assert set(player.view.board.trial) == {link(1), link(4)}
    assert sitting.told() == ""


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_the_sample_of_every_version_opens_whole(sit, folder, version):
    install(folder, version)
    assert_whole(sit())


def test_version_2_keeps_notes_paid_hints_and_the_course(sit, folder):
    install(folder, 2)
    sitting = sit()
    assert sitting.store.course("hashi") == {"crossing": (True, 2)}
    player = sitting.play(EXACT)
    assert (player.values, player.view.board.notes) == ({link(0): 1}, {link(0): at_most(1)})
    player = sitting.play(NOTED)
    assert (player.values, player.view.board.notes) == ({(3, 1, 3, 2): 1}, {(3, 3): 16})
    hints = run_sql(folder, "SELECT count(*) FROM events WHERE event LIKE '[\"hint\"%'")
    player.do(Command.HINT)
    sitting.quit()
    assert run_sql(folder, "SELECT count(*) FROM events WHERE event LIKE '[\"hint\"%'") == hints


def test_the_course_can_be_saved_in_a_store_of_version_1(sit, folder):
    install(folder, 1)
    with sit() as sitting:
        assert sitting.store.course("hashi") == {}
        sitting.store.add_to_course("hashi", "crossing", lesson=True, drill=False)
    assert sit().store.course("hashi") == {"crossing": (True, 0)}


def test_the_latest_sample_holds_every_kind_of_event(folder):
    install(folder)
    kinds = {json.loads(text)[0] for (text,) in run_sql(folder, "SELECT event FROM events")}
    assert kinds == set(events._KINDS)


def test_a_migration_runs_once_and_keeps_everything(sit, folder, monkeypatch):
    path = install(folder)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, (A_NEW_COLUMN,)))
    assert saved_values(folder, CROSS) == {EAST: 1}
    assert path.read_bytes() == sample_path(VERSION).read_bytes()
    sit().quit()
    assert run_sql(folder, "PRAGMA user_version") == [(VERSION + 1,)]
    assert run_sql(folder, "SELECT DISTINCT stars FROM attempts") == [(None,)]
    assert_whole(sit())


def test_a_migration_that_fails_changes_nothing(sit, folder, monkeypatch):
    install(folder)
    failing = ("DELETE FROM events", "INSERT INTO settings SELECT * FROM settings")
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, failing))
        with sit() as sitting:
            assert "Cannot save" in sitting.told()
    assert_whole(sit())


def test_a_newer_store_is_left_untouched(sit, folder):
    path = install(folder)
    run_sql(folder, A_NEW_COLUMN)
    run_sql(folder, f"PRAGMA user_version = {VERSION + 1}")
    before = path.read_bytes()
    with sit() as sitting:
        sitting.play(CROSS).solve_cross()
        assert sitting.store.records()[CROSS].solved
        assert "a newer version of Hashigane" in sitting.told()
    with pytest.raises(InputError, match="a newer version"):
        list(read_progress(folder))
    assert path.read_bytes() == before
    assert not list(folder.glob("*damaged*"))


@pytest.mark.parametrize("end", [-5000, 0], ids=["cut", "emptied"])
def test_a_damaged_newer_store_and_its_backup_are_left_untouched(sit, folder, end):
    path = install(folder)
    run_sql(folder, f"PRAGMA user_version = {VERSION + 1}")
    backup = folder / "backups" / f"hashigane-{date.today()}.sqlite3"
    backup.parent.mkdir()
    backup.write_bytes(whole := path.read_bytes())
    path.write_bytes(whole[:end])
    with sit() as sitting:
        sitting.play(CROSS).build(EAST)
        assert "a newer version of Hashigane" in sitting.told()
    assert (path.read_bytes(), backup.read_bytes()) == (whole[:end], whole)


def test_saving_stops_when_a_newer_game_migrates_the_open_store(sit, folder):
    with sit() as sitting:
        player = sitting.play(CROSS)
        player.build(EAST)
        assert sitting.told() == ""
        run_sql(folder, f"PRAGMA user_version = {VERSION + 1}")
        player.build(WEST)
        assert "a newer version of Hashigane" in sitting.told()
    assert run_sql(folder, "SELECT count(*) FROM events") == [(1,)]
