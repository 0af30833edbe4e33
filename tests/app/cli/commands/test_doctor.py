import os

import pytest

from hashigane import __version__
from tests.app.gui.desktop import Desktop
from tests.command import HASHIGANE, hashigane


@pytest.mark.linux("only X11 can be without one")
def test_without_a_display_it_still_reports_everything(tmp_path):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    finished = hashigane("doctor", "--data-dir", tmp_path / "data", env=environment)
    assert (finished.returncode, finished.stderr) == (0, "")
    for fact in (__version__, "pyglet", "no display", "Controllers", "(not made yet)"):
        assert fact in finished.stdout
    assert not (tmp_path / "data").exists()


def test_it_names_the_engines_path_and_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    environment = os.environ | {"DISPLAY": "", "HASHIGANE_PORTABLE": "1"}
    report = hashigane("doctor", "--data-dir", tmp_path / "file" / "data", env=environment).stdout
    assert ["Engine", "path", "portable"] in map(str.split, report.splitlines())
    assert "(cannot be written to)" in report


def test_with_a_display_it_names_the_renderer(tmp_path):
    with Desktop(tmp_path) as desktop:
        report = desktop.run(*HASHIGANE, "doctor", "--data-dir", tmp_path, check=True)
    assert "Mesa" in next(line for line in report.splitlines() if line.startswith("OpenGL"))
    assert f"{tmp_path}\n" in report
