"""SIGKILL at 50 random moments of play."""

import multiprocessing
import random
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from copy import deepcopy

import pytest

from hashigane_app.play.intents import Command
from hashigane_app.store import read_progress
from tests.app.store.sitting import Sitting
from tests.app.store.victim import PAUSE, play_a_step, play_until_killed, puzzles

FOLDERS, KILLS_EACH = 5, 10
# The 0.2 s that may be lost, counted in steps so that a stalled machine does not fail the test.
STEPS_AT_RISK = round(0.2 / PAUSE)

if "forkserver" not in multiprocessing.get_all_start_methods():
    pytest.skip("posix only: so many starts need fork", allow_module_level=True)
processes = multiprocessing.get_context("forkserver")
processes.set_forkserver_preload(["hashigane_app.store", "hashigane_app.play.session"])


def kill_during_play(folder, puzzle, seed):
    """Returns how many steps had been played."""
    rng = random.Random(seed)
    reports, report = processes.Pipe(duplex=False)
    process = processes.Process(target=play_until_killed, args=(folder, puzzle, seed, report))
    process.start()
    report.close()
    steps = rng.randrange(2 * STEPS_AT_RISK)
    try:
        for _ in range(steps + 1):
            reports.recv()
        time.sleep(rng.uniform(0, PAUSE))
    finally:
        process.kill()
        process.join()
    with reports, suppress(EOFError):
        while True:
            steps = reports.recv()
    return steps


def state(attempt):
    history = attempt.history
    return (
        dict(attempt.position.values),
        [*history._done],
        [*history._undone],
        deepcopy(attempt.score),
    )


def crash_again_and_again(root, puzzle, seeds):
    """Each crash's store must equal a rehearsal of the same steps, stopped shortly before it."""
    folder, rehearsal = root / "data", root / "rehearsal"
    with Sitting(folder) as sitting:
        sitting.play(puzzle)
    for seed in seeds:
        # The copy leaves the crash's log where it is, for the next run to recover.
        shutil.copytree(folder, rehearsal)
        steps = kill_during_play(folder, puzzle, seed)
        ((_, saved),) = read_progress(folder)
        with Sitting(rehearsal) as sitting:
            player, rng = sitting.play(puzzle), random.Random(seed)
            states = [state(player.session._game.attempt)]
            for _ in range(steps + 1):
                play_a_step(player, rng)
                states.append(state(player.session._game.attempt))
            assert sitting.told() == ""
        assert state(saved) in states[max(steps - STEPS_AT_RISK, 0) :]
        shutil.rmtree(rehearsal)
    with Sitting(folder) as sitting:
        assert Command.UNDO in sitting.play(puzzle).view.available
        assert sitting.told() == ""
    assert not list(folder.glob("*damaged*"))


def test_the_store_always_opens_with_all_but_the_last_moment_of_play(tmp_path):
    boards = list(puzzles().values())

    def crash(n):
        seeds = range(n * KILLS_EACH, (n + 1) * KILLS_EACH)
        crash_again_and_again(tmp_path / str(n), boards[n % len(boards)], seeds)

    with ThreadPoolExecutor(FOLDERS) as pool:
        list(pool.map(crash, range(FOLDERS)))
