import pytest

from tests.app.gui.desktop import Desktop
from tests.app.gui.harness import Game


@pytest.fixture
def new_game(tmp_path):
    """Makes games without a window, on one data folder: `new_game(size=…, theme=…)`."""
    games = []

    def make(**options):
        games.append(Game(tmp_path / "data", **options))
        return games[-1]

    yield make
    for game in games:
        game.close()


@pytest.fixture
def game(new_game):
    return new_game()


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty home folder, which is also the current one."""
    folder = tmp_path / "home"
    folder.mkdir()
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(folder))
    # Windows names this one by itself.
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: folder / "Documents")
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def desktop(tmp_path):
    """An X server of its own, on which `desktop.start(…)` runs the real command."""
    with Desktop(tmp_path / "data") as desktop:
        yield desktop
