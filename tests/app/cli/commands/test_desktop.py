import configparser
import shlex
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from hashigane_app.cli.commands import desktop

pytestmark = pytest.mark.linux("only Linux has desktop entries")


@pytest.fixture
def share(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "José's share"))
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "my games" / ".venv"))
    return tmp_path / "José's share"


def entry_in(share):
    path = share / "applications" / "hashigane.desktop"
    check = subprocess.run(["desktop-file-validate", path], capture_output=True, text=True)
    assert (check.returncode, check.stdout) == (0, "")
    parser = configparser.RawConfigParser()
    parser.read(path, encoding="utf-8")
    return parser["Desktop Entry"]


def test_the_entry_starts_the_game_and_has_its_icon_until_it_is_removed(command, share):
    assert command.run("desktop").code == 0
    entry = entry_in(share)
    *start, placeholder = shlex.split(entry["Exec"])
    assert placeholder == "%f"
    assert subprocess.check_output([*start, "--help"]).startswith(b"usage: hashigane play")
    assert len(ElementTree.parse(entry["Icon"]).getroot()) > 10
    for _ in range(2):
        assert command.run("desktop", "--remove").code == 0
    assert not [path for path in share.rglob("*") if path.is_file()]


def test_a_clone_starts_by_its_launcher_from_any_folder_name(command, share, monkeypatch):
    monkeypatch.setattr(sys, "executable", '/100% "a"\n$b\\/python')
    clone = share.parent / "my games"
    (clone / ".venv").mkdir(parents=True)
    for name in "run.py", ".venv/installed-print":
        (clone / name).touch()
    command.run("desktop")
    expected = rf'"/100%% \\"a\\"\n\\$b\\\\/python" -P "{clone}/run.py" play %f'
    assert entry_in(share)["Exec"] == expected


def test_other_systems_are_refused(command, share, monkeypatch):
    monkeypatch.setattr(desktop, "IS_LINUX", False)
    assert command.run("desktop").code == 2
    assert "only on Linux" in command.err
    assert not share.exists()
