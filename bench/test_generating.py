"""How long the generator takes on one core, alone and beside Simon Tatham's."""

import os
import resource
import shutil
import subprocess
from functools import partial
from statistics import mean

import pytest

from bench.figures import timed
from hashigane import GenerationError, generate
from hashigane._make import GRADES, SYMMETRIES
from tests import corpus
from tests.corpus import needs_corpus
from tests.engine.make.looks import unknowns

# Debian installs games outside root's PATH.
PEER = shutil.which("sgt-bridges", path=f"{os.environ.get('PATH', '')}{os.pathsep}/usr/games")


def each_in_ms(genre, side, grade, count, **order):
    """The mean over one run, as a user who asks for many would see it."""
    work = partial(generate, genre, (side, side), grade=grade, count=count, seed=1, jobs=1, **order)
    return 1000 * timed(work) / count


def peer_seconds(side, count):
    """The CPU time of hard puzzles, with the other settings of the peer's own presets."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [PEER, "--generate", str(count), f"{side}x{side}i30e10m2d2#1"]
    made = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    assert len(set(made)) == count
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


@pytest.mark.skipif(PEER is None, reason="sgt-bridges (Debian's sgt-puzzles) is not installed")
@pytest.mark.parametrize(("side", "count"), [(15, 500), (30, 100)])
def test_medium_hashi_beside_tathams_hard(figure, side, count):
    # Taking off a run of one leaves out the time that the peer needs to start.
    theirs = 1000 * (peer_seconds(side, count + 1) - peer_seconds(side, 1)) / count
    ours = each_in_ms("hashi", side, "medium", count)
    name = f"Generating {side}×{side} Hashi"
    figure(f"{name}: sgt-bridges, hard", theirs, "ms")
    figure(f"{name}: ours, medium", ours, "ms")
    figure(f"{name}: times as fast", theirs / ours, "×", at_least=1)


@pytest.mark.parametrize(
    ("genre", "side", "grade", "count", "target"),
    [
        ("hashi", 30, "expert", 30, 2000),
        *(("sashikazune", 6, grade, 300, 10) for grade in GRADES),
        *(("sashikazune", 17, grade, 30, 1000) for grade in GRADES),
    ],
)
def test_one_puzzle(figure, genre, side, grade, count, target):
    order = partial(generate, genre, (side, side), grade=grade)
    times = [1000 * timed(partial(order, seed=seed)) for seed in range(count)]
    name = f"Generating {grade} {side}×{side} {genre}"
    figure(f"{name}: mean of {count}", mean(times), "ms", at_most=target)
    figure(f"{name}: slowest", max(times), "ms")


def test_refusing_what_cannot_be_made(figure):
    def refuse():
        with pytest.raises(GenerationError):
            generate("hashi", "5x5", grade="expert", seed=1)

    figure("Refusing an expert 5×5 hashi", timed(refuse), "s", at_most=5)


@pytest.mark.parametrize("symmetry", SYMMETRIES)
@pytest.mark.parametrize(
    ("genre", "side", "grade"),
    [*(("hashi", 15, each) for each in GRADES), ("sashikazune", 10, "hard")],
)
def test_symmetric(figure, genre, side, grade, symmetry):
    seconds = each_in_ms(genre, side, grade, 10, symmetry=symmetry) / 1000
    figure(f"Generating {grade} {side}×{side} {genre}, {symmetry}", seconds, "s", at_most=2)


@needs_corpus
def test_refilling_published_layouts(figure):
    published = [p for p in corpus.puzzles("hashi-janko") if (p.width, p.height) == (13, 13)]
    times = [timed(partial(generate, "hashi", layout=unknowns(p), seed=1)) for p in published]
    name = f"Refilling {len(times)} of Janko's 13×13 layouts"
    figure(f"{name}: mean", mean(times), "s", at_most=5)
    figure(f"{name}: slowest", max(times), "s")
