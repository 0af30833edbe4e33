"""`validate` as a whole process: throughput, memory, start-up, and what a cluster costs."""

import json
import os
import subprocess
import sys
from functools import partial
from typing import NamedTuple

import psutil
import pytest

import hashigane
from hashigane._parallel.local_cluster import local_cluster
from tests.command import HASHIGANE

MILLION = 1_000_000
DISTINCT = 2000
JSON_LOOP = """
import json, sys
for line in open(sys.argv[1]):
    json.dumps(json.loads(line))
"""
# A child's peak memory starts from its parent's, so a parent this small has to measure it.
METER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0)
figures = time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
print(os.waitstatus_to_exitcode(status), *figures, file=sys.stderr)
"""

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="it pins processes to cores"),
    pytest.mark.timeout(1800),
]


class Usage(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def measure(*command, cores=None, stdin=None, code=0):
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    finished = subprocess.run(
        [sys.executable, "-S", "-c", METER, *map(str, command)],
        stdin=stdin,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        preexec_fn=partial(os.sched_setaffinity, 0, allowed),
    )
    status, *figures = finished.stderr.splitlines()[-1].split()
    assert int(status) == code, finished.stderr
    return Usage(*map(float, figures))


def best(*command, repeats=3, **options):
    return min(measure(*command, **options) for _ in range(repeats))


@pytest.fixture(scope="module", autouse=True)
def bytecode_as_when_installed(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        yield


@pytest.fixture(scope="module")
def million(tmp_path_factory):
    """Generated 6×6 Sashikazune puzzles, over and over under new ids. No verdict is cached."""
    puzzles = hashigane.generate("sashikazune", "6x6", count=DISTINCT, seed=0)
    path = tmp_path_factory.mktemp("batch") / "million.jsonl"
    with path.open("w") as file:
        for index in range(MILLION):
            grid = puzzles[index % DISTINCT].grid
            print(json.dumps({"id": f"p{index}", "genre": "sashikazune", "grid": grid}), file=file)
    yield path
    path.unlink()


def test_a_million_records(million, figure):
    loop = best(sys.executable, "-c", JSON_LOOP, million, cores=1)
    one = best(*HASHIGANE, "validate", million, "--json", cores=1)
    figure("validate, one core", MILLION / one.seconds, "puzzles/s")
    figure("validate, one core, against a JSON loop", loop.seconds / one.seconds, "×", at_least=1.5)
    if len(os.sched_getaffinity(0)) > 1:
        two = best(*HASHIGANE, "validate", million, "--json", cores=2)
        figure("validate, two cores against one", one.seconds / two.seconds, "×", at_least=1.7)
        # Other load spoils the ratio above far more than this one, which shows any added work.
        figure("validate, CPU time on two cores over one", two.cpu_seconds / one.cpu_seconds, "×")


@pytest.mark.parametrize("millions", [1, 10])
def test_memory(million, figure, millions):
    with subprocess.Popen(["cat", *[million] * millions], stdout=subprocess.PIPE) as feed:
        usage = measure(*HASHIGANE, "validate", "-", "--json", cores=2, stdin=feed.stdout)
    figure(f"validate, memory for {millions} million", usage.megabytes, "MB", at_most=150)


def test_memory_for_duplicates(tmp_path, figure):
    """The one thing that grows with a batch. The numbers are too large, so deciding is quick."""
    with (tmp_path / "distinct.jsonl").open("w") as file:
        for index in range(MILLION):
            grid = [[3 + index % 200, 3 + index // 200 % 200], [3 + index // 200**2, 0]]
            print(json.dumps({"genre": "sashikazune", "grid": grid}), file=file)
    usage = measure(*HASHIGANE, "validate", file.name, "--json", "--duplicates", code=1)
    os.unlink(file.name)
    figure("validate --duplicates, memory for 1 million", usage.megabytes, "MB")


def test_one_puzzle(figure):
    usage = best(*HASHIGANE, "validate", "4x3m2:3b2d1c", "--json", repeats=20)
    figure("validate, one puzzle from start to exit", 1000 * usage.seconds, "ms", at_most=100)


def test_the_costs_of_a_cluster(million, figure):
    """The terms of the sum in docs/clusters.md."""
    alone = best(*HASHIGANE, "validate", "4x3m2:3b2d1c")
    with local_cluster(2) as address:
        on_cluster = [*HASHIGANE, "validate", "--json", "--cluster", address]
        joining = best(*on_cluster, "4x3m2:3b2d1c")
        (scheduler,) = [each for each in psutil.Process().children() if each.children()]
        roles = {"scheduler's": [scheduler], "workers'": scheduler.children()}
        before = {role: cpu_seconds(processes) for role, processes in roles.items()}
        client = measure(*on_cluster, million)
        spent = {role: cpu_seconds(processes) - before[role] for role, processes in roles.items()}
    figure("cluster, fixed cost of a run", joining.seconds - alone.seconds, "s")
    # Seconds for a million are microseconds for one.
    for role, seconds in (spent | {"client's": client.cpu_seconds - joining.cpu_seconds}).items():
        figure(f"cluster, the {role} time a puzzle", seconds, "µs")
    figure("cluster, input sent for a puzzle", million.stat().st_size / MILLION, "bytes")
    figure("cluster, two local workers", MILLION / client.seconds, "puzzles/s")


def cpu_seconds(processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def test_the_work_in_a_puzzle(million, tmp_path, figure):
    """What a cluster's costs are set against: CPU time on one core, without the start-up."""
    start_up = best(*HASHIGANE, "validate", "4x3m2:3b2d1c").cpu_seconds

    def work(name, count, *arguments):
        seconds = measure(*HASHIGANE, *arguments, cores=1).cpu_seconds - start_up
        figure(f"work, {name}", 1e6 * seconds / count, "µs")

    work("validate 6×6 Sashikazune", MILLION, "validate", million, "--json")
    large = tmp_path / "large.jsonl"
    puzzles = hashigane.generate("hashi", "25x25", count=100, seed=0)
    large.write_text("".join(f"{hashigane.dump(puzzle)}\n" for puzzle in puzzles) * 50)
    work("validate 25×25 Hashi", 5000, "validate", large, "--json")
    work("validate --grade 25×25 Hashi", 5000, "validate", large, "--json", "--grade")
    order = ["sashikazune", "--size", "10x10", "--grade", "hard", "--seed", 0]
    work("generate hard 10×10 Sashikazune", 200, "generate", *order, "--count", 200)
