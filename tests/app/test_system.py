"""What Windows does differently on the command line. Its rules are switched on on every system."""

import _thread
import errno
import os
import subprocess
import sys
import threading

import pytest

from hashigane_app import system
from hashigane_app.cli import output
from tests.app.cli.running import Command, jsonl
from tests.samples import UNIQUE, slow


@pytest.fixture
def command(capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(system, "IS_WINDOWS", True)
    return Command(capfd)


def test_wildcards_are_expanded_in_order(command, tmp_path):
    (tmp_path / "[é]").mkdir()
    for name in "B.jsonl", "a.jsonl", "c.txt", "[é]/d.jsonl":
        (tmp_path / name).write_text(jsonl(UNIQUE))
    url, grid = "https://puzz.link/p?hashi/3/1/1g1", "?.1/..."
    command.run("validate", "*.jsonl", "--json", "--genre", "hashi", "[é]/?.jsonl", url, grid)
    assert command.column("source") == ["a.jsonl", "B.jsonl", f"[é]{os.sep}d.jsonl", url, grid]
    assert command.run("validate", "*.csv").code == 2
    assert "*.csv" in command.err


def test_a_write_that_is_invalid_means_a_closed_pipe(command, monkeypatch):
    def refuse(data):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(output, "_write_all", refuse)
    assert (command("validate", [UNIQUE], "--json").code, command.err) == (141, "")


@pytest.mark.parametrize("name", ["validate", "solve", "count"])
def test_a_ctrl_c_that_ends_no_wait_still_stops_a_slow_puzzle(command, name):
    timer = threading.Timer(0.3, _thread.interrupt_main)
    timer.start()
    try:
        assert command(name, [slow()], "--timeout", "inf").code == 130
    finally:
        timer.cancel()


@pytest.mark.skipif(sys.platform != "win32", reason="it needs a Windows console")
def test_a_console_is_told_to_obey_colour_codes_and_nul_gets_none():
    script = """
import ctypes, msvcrt
from hashigane_app.system import enable_colour
console, kernel, mode = open("CONOUT$", "wb", 0), ctypes.windll.kernel32, ctypes.c_ulong()
handle = ctypes.c_void_p(msvcrt.get_osfhandle(console.fileno()))
kernel.SetConsoleMode(handle, 3)
answers = enable_colour(console), enable_colour(open("NUL", "w"))
kernel.GetConsoleMode(handle, ctypes.byref(mode))
print(*answers, mode.value)
"""
    own_console = subprocess.CREATE_NO_WINDOW
    printed = subprocess.check_output([sys.executable, "-c", script], creationflags=own_console)
    assert printed.split() == [b"True", b"False", b"7"]
