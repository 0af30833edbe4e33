"""`--cluster`, on real schedulers and worker processes that listen on loopback only."""

import json
import logging
import os
import random
import signal
import socket
import sys
import time

import psutil
import pytest
from distributed import Client, LocalCluster

from hashigane._parallel import cluster
from tests.app.cli.running import jsonl, start
from tests.command import hashigane
from tests.engine.batch.records import random_line
from tests.samples import INVALID, MULTIPLE, UNIQUE, UNSOLVABLE, slow

PATIENCE = 60


def loopback_cluster(workers):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        processes=True,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        silence_logs=100,
    )


@pytest.fixture(scope="module")
def client():
    with loopback_cluster(2) as workers, Client(workers, set_as_default=False) as client:
        yield client


def busy_workers(client):
    def report():
        return os.getpid(), bool(sys.modules.get(cluster.__name__) and cluster._at_work)

    return [pid for pid, busy in client.run(report).values() if busy]


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (outcome := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return outcome


def messy_lines(count):
    rng = random.Random(0)
    return "".join(f"{random_line(rng)}\n" for _ in range(count))


@pytest.mark.parametrize("flags", [["--json", "--solutions"], ["--grade", "--explain"]])
def test_the_output_is_that_of_a_local_run(client, flags):
    """The input is a pipe, so the workers can have no other way to it."""
    arguments, text = ["validate", "-", "--duplicates", *flags], messy_lines(1000)
    here = hashigane(*arguments, stdin=text)
    there = hashigane(*arguments, "--cluster", client.scheduler.address, stdin=text)
    assert (there.stdout, there.returncode) == (here.stdout, 1)
    assert there.stderr.count("\n") == 1


def test_generate_makes_the_same_puzzles(client, command):
    arguments = ["generate", "hashi", "--size", "7x7", "--count", 40, "--seed", 1]
    here = command.run(*arguments).rows
    assert command.run(*arguments, "--cluster", client.scheduler.address).rows == here
    assert len(here) == 40


@pytest.mark.posix("it sends a signal")
def test_a_worker_killed_in_mid_run_loses_and_doubles_nothing(client, tmp_path):
    (tmp_path / "in").write_text(messy_lines(500) + jsonl(slow()) + messy_lines(500))
    arguments = ["validate", tmp_path / "in", "--json", "--duplicates", "--timeout", 1.5]
    with start(*arguments, "--cluster", client.scheduler.address) as process:
        first = process.stdout.readline()
        os.kill(eventually(lambda: busy_workers(client))[0], signal.SIGKILL)
        output = first + process.stdout.read()
    assert output.decode() == hashigane(*arguments).stdout
    client.wait_for_workers(2)


@pytest.mark.posix("it sends a signal")
def test_ctrl_c_stops_the_work_on_the_workers_too(client, tmp_path):
    (tmp_path / "in").write_text(jsonl(slow()))
    address = client.scheduler.address
    with start("validate", tmp_path / "in", "--timeout", "inf", "--cluster", address) as process:
        eventually(lambda: busy_workers(client))
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=PATIENCE) == (b"", b"")
        assert process.returncode == 130
    eventually(lambda: not busy_workers(client))


@pytest.mark.posix("it sends a signal")
def test_a_local_cluster_stays_on_loopback_and_ends_with_the_command(tmp_path):
    (tmp_path / "in").write_text(jsonl(UNIQUE, slow()))
    arguments = ["validate", tmp_path / "in", "--json", "--timeout", "inf", "--jobs", 2]
    with start(*arguments, "--cluster", "local", start_new_session=True) as process:
        assert json.loads(process.stdout.readline())["verdict"] == "unique"
        helpers = psutil.Process(process.pid).children(recursive=True)
        sockets = [each for helper in helpers for each in helper.net_connections()]
        os.killpg(process.pid, signal.SIGINT)
        assert process.communicate(timeout=PATIENCE) == (b"", b"")
        assert process.returncode == 130
    assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}

    def has_ended(helper):
        try:
            return helper.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    eventually(lambda: all(map(has_ended, helpers)))


def test_an_address_where_nothing_answers(command, monkeypatch):
    monkeypatch.setattr(cluster, "_SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as never_listening:
        never_listening.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{never_listening.getsockname()[1]}"
        command("validate", [UNIQUE], "--csv", "--cluster", address)
    assert (command.code, command.out) == (2, "")
    assert command.err == f"hashigane: no Dask scheduler answers at {address}\n"


@pytest.mark.parametrize("address", ["", "127.0.0.1", "127.0.0.1:99999", "what://127.0.0.1:1"])
def test_a_text_that_is_no_address(command, address):
    command("validate", [UNIQUE], "--cluster", address)
    assert command.code == 2
    assert "neither 'local' nor a scheduler's address" in command.err


def test_a_cluster_that_stays_without_workers(command, monkeypatch):
    monkeypatch.setattr(cluster, "_SECONDS_WITHOUT_WORKERS", 0.1)
    monkeypatch.setattr(cluster, "_SECONDS_BETWEEN_HEADCOUNTS", 0.05)
    with loopback_cluster(0) as empty:
        command("validate", [UNIQUE], "--cluster", empty.scheduler_address)
    assert command.code == 2
    assert "no workers" in command.err


def test_a_scheduler_that_dies_in_mid_run(tmp_path):
    (tmp_path / "in").write_text(jsonl(UNIQUE, slow()))
    arguments = ["validate", tmp_path / "in", "--json", "--timeout", "inf", "--jobs", 1]
    with start(*arguments, "--cluster", "local") as process:
        assert json.loads(process.stdout.readline())["verdict"] == "unique"
        psutil.Process(process.pid).children()[0].kill()
        _, complaint = process.communicate(timeout=PATIENCE)
    assert process.returncode == 2
    assert complaint.startswith(b"hashigane: the cluster at ")
    assert complaint.count(b"\n") == 1


def test_none_of_dasks_loggers_may_speak(client, command):
    """Whether Dask logs a failure before the command ends is a race, so the test above can miss."""
    logging.getLogger("distributed.client").setLevel(logging.WARNING)
    command("validate", [UNIQUE], "--cluster", client.scheduler.address)
    assert not logging.getLogger("distributed.client").isEnabledFor(logging.CRITICAL)


def test_workers_of_another_version_are_refused(client, command, monkeypatch):
    monkeypatch.setattr(cluster, "__version__", "0.0.0")
    command("validate", [UNIQUE], "--cluster", client.scheduler.address)
    assert command.code == 2
    assert "but this is 0.0.0" in command.err


def test_a_worker_without_hashigane_is_named(client, command):
    def hide():
        sys.modules["hidden"], sys.modules["hashigane"] = sys.modules.get("hashigane"), None

    def restore():
        del sys.modules["hashigane"]
        if hidden := sys.modules.pop("hidden"):
            sys.modules["hashigane"] = hidden

    client.run(hide)
    try:
        command("validate", [UNIQUE], "--cluster", client.scheduler.address)
    finally:
        client.run(restore)
    assert command.code == 2
    assert "lacks hashigane: install version" in command.err


def test_without_the_extra(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    command("validate", [UNIQUE], "--cluster", "local")
    assert command.code == 2
    assert "hashigane[cluster]" in command.err


@pytest.mark.parametrize(
    "flags", ["solve --all", "count --csv", "check", "explain --boards", "validate --audit"]
)
def test_every_command_gives_the_rows_of_a_local_run(client, command, flags):
    address = client.scheduler.address
    for records in ([UNIQUE, MULTIPLE, UNSOLVABLE, INVALID, UNIQUE], [MULTIPLE]):
        name, *more = flags.split()
        local = command(name, records, *more).out, command.code
        assert (command(name, records, *more, "--cluster", address).out, command.code) == local
