"""The puzzles that outsider.py knows, and a watch on its processes."""

import shlex
import subprocess
import sys
import time
from pathlib import Path

RECORDS = [
    {"id": "one", "genre": "hashi", "grid": [[1, 0, 1]]},
    {"id": "two", "genre": "hashi", "grid": [[3, 0, 3], [0, 0, 0], [3, 0, 3]]},
    {"id": "none", "genre": "hashi", "grid": [[1, 0, 3]]},
]


class Outsider:
    def __init__(self, folder, misdeed="behaves", victim="two"):
        self._log = folder / f"{misdeed}.pids"
        self._log.touch()
        script = Path(__file__).with_name("outsider.py")
        self.command = shlex.join(map(str, [sys.executable, script, misdeed, victim, self._log]))

    def started(self):
        return self._log.read_text().split()

    def is_gone(self):
        return eventually(lambda: not any(map(_is_running, self.started())))


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def _is_running(process_id):
    state = subprocess.run(["ps", "-o", "stat=", "-p", process_id], capture_output=True).stdout
    return state.strip()[:1] not in (b"", b"Z")
