"""How soon the window opens and answers, and what it uses, on Xvfb and the software renderer."""

import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles

import psutil
import pytest

import hashigane
from tests import corpus
from tests.app.gui.desktop import Desktop

PROGRAMS = Path(__file__).with_name("window")
HASHI_25 = "hashi-120"
STARTS = 15
IDLE_SECONDS = 10
MEGABYTE = 1e6


@pytest.fixture
def desktop(tmp_path):
    with Desktop(tmp_path / "data") as desktop:
        desktop.environment["LIBGL_ALWAYS_SOFTWARE"] = "1"
        # An installed game has its modules compiled.
        desktop.environment.pop("PYTHONDONTWRITEBYTECODE", None)
        yield desktop


def run(desktop, program, *arguments):
    command = [sys.executable, "-P", PROGRAMS / f"{program}.py", *map(str, arguments)]
    done = subprocess.run(command, env=desktop.environment, stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def seconds_to_first_frame(desktop, program, *arguments):
    started = time.monotonic()
    return run(desktop, program, *arguments) - started


def play_moves(desktop, puzzle, count):
    path = desktop.folder.with_name("puzzle.jsonl")
    path.write_text(json.dumps({"genre": puzzle.genre, "grid": puzzle.grid}))
    return run(desktop, "moves", path, desktop.folder, count)


def report_moves(figure, name, seconds, cpu_seconds, at_most):
    figure(f"{name}: median", median(seconds) * 1000, "ms")
    figure(f"{name}: 99th percentile", quantiles(seconds, n=100)[-1] * 1000, "ms", at_most=at_most)
    figure(f"{name}: 99th percentile, CPU", quantiles(cpu_seconds, n=100)[-1] * 1000, "ms")


@pytest.mark.parametrize("chart", ["sashi-001", HASHI_25])
def test_start_up(figure, desktop, chart):
    game = "first_frame", "play", chart, "--data-dir", desktop.folder
    pairs = [
        (seconds_to_first_frame(desktop, "empty"), seconds_to_first_frame(desktop, *game))
        for _ in range(STARTS + 1)
    ]
    # The first pair fills the caches of the disk, of Python and of the shader compiler.
    empty, board = map(median, zip(*pairs[1:], strict=True))
    figure(f"Start to the first frame of {chart}", board * 1000, "ms")
    figure(f"Start to an empty pyglet window, beside {chart}", empty * 1000, "ms")
    figure(f"Start of {chart} against the empty window", board / empty, "×", at_most=1.6)


@pytest.mark.timeout(1200)
def test_ten_thousand_moves(figure, desktop):
    puzzle = next(chart for chart in hashigane.charts() if chart.id == HASHI_25)
    assert (puzzle.width, puzzle.height) == (25, 25)
    seconds, cpu_seconds, resident, lighting = play_moves(desktop, puzzle, 10_000)
    report_moves(figure, "A move on a 25×25 Hashi", seconds, cpu_seconds, at_most=8)
    figure("Lighting a network: 99th percentile", quantiles(lighting, n=100)[-1] * 1000, "ms")
    figure("Most memory over 10,000 moves", max(resident) / MEGABYTE, "MB", at_most=150)
    growth = (resident[-1] - resident[len(resident) // 10 - 1]) / MEGABYTE
    figure("Memory gained from move 1,000 to 10,000", growth, "MB", at_most=5)


@corpus.needs_corpus
@pytest.mark.parametrize("name", ["hashi-janko", "sashikazune-minimal"])
def test_moves_on_the_largest_corpus_board(figure, desktop, name):
    puzzle = max(corpus.puzzles(name), key=lambda puzzle: puzzle.width * puzzle.height)
    seconds, cpu_seconds, *_ = play_moves(desktop, puzzle, 2000)
    title = f"A move on the {puzzle.width}×{puzzle.height} of {name}"
    report_moves(figure, title, seconds, cpu_seconds, at_most=16)


def test_idling(figure, desktop):
    """A board is never quite idle: its clock is drawn every second, and stored every few."""
    desktop.start("play", HASHI_25)
    game = psutil.Process(desktop.process.pid)
    time.sleep(2)
    figure("Processor use on an idle board", game.cpu_percent(IDLE_SECONDS), "%", at_most=1)
