import pytest

from tests.app.store.sitting import Sitting


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def sit(folder):
    """Starts a run of the game on the data folder. Those left open are closed at the end."""
    sittings = []

    def start():
        sittings.append(Sitting(folder))
        return sittings[-1]

    yield start
    for sitting in sittings:
        sitting.quit()
