import csv
import json
import signal
import subprocess
from functools import partial
from importlib import metadata
from random import Random
from statistics import fmean, median

import pytest

from hashigane import Verdict, read, solve
from hashigane_app.bench import sets
from hashigane_app.cli.main import main
from hashigane_app.genres import GENRE_PARTS
from tests.app.bench.samples import RECORDS, Outsider, eventually
from tests.command import HASHIGANE, hashigane, json_rows

pytestmark = pytest.mark.posix("so is the bench command")


@pytest.fixture
def puzzles(tmp_path):
    path = tmp_path / "puzzles.jsonl"
    path.write_text("".join(json.dumps(record) + "\n" for record in RECORDS))
    return path


def test_one_row_for_each_set_and_solver_and_a_plot(puzzles, tmp_path):
    plot, url = tmp_path / "plot.png", "https://puzz.link/p?sashikazune/3/2/1k"
    done = hashigane("bench", puzzles, url, "--json", "--plot", plot)
    assert done.returncode == 0, done.stderr
    rows = json_rows(done)
    assert [(row["set"], row["solver"], row["decided"]) for row in rows] == [
        (name, solver, decided)
        for name, decided in ((str(puzzles), 3), (url, 1))
        for solver in ("hashigane", "cadical", "cp-sat", "clingo")
    ]
    results = [solve(puzzle) for puzzle in read(puzzles)]
    assert (rows[0]["nodes"], rows[0]["ratio"]) == (sum(result.nodes for result in results), 1)
    assert all(row["cpu"] and row["version"] and row["self_timed"] for row in rows)
    for row in rows[1:4]:
        assert 0 < row["search_s"] < row["mean_s"] < row["wall_s"]
        assert row["ratio_low"] <= row["ratio"] <= row["ratio_high"]
        assert row["search_ratio"] == pytest.approx(row["search_s"] / rows[0]["mean_s"])
    assert plot.read_bytes().startswith(b"\x89PNG")


def test_a_run_that_decides_nothing_is_no_failure_and_still_has_its_plot(puzzles, tmp_path):
    plot = tmp_path / "plot.svg"
    done = hashigane("bench", puzzles, "--peers", "none", "--timeout", 0, "--json", "--plot", plot)
    assert (done.returncode, json_rows(done)[0]["timed_out"]) == (0, 3)
    assert "no puzzle was decided" in plot.read_text()


def test_the_table_names_a_failure_safely_and_the_exit_code_says_so(puzzles, tmp_path):
    solver = f"mine={Outsider(tmp_path, 'babbles').command}"
    done = hashigane("bench", puzzles, "--peers", "none", "--solver", solver)
    assert done.returncode == 1
    assert "mine: garbage on two: not JSON" in done.stdout
    assert "\x1b" not in done.stdout


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_run_and_every_solver(puzzles, tmp_path, number):
    stuck = Outsider(tmp_path, "hangs")
    options = ["--peers", "none", "--timeout", "inf", "--solver", f"stuck={stuck.command}"]
    with subprocess.Popen([*HASHIGANE, "bench", puzzles, *options], stderr=subprocess.PIPE) as run:
        assert eventually(lambda: len(stuck.started()) == 2)
        run.send_signal(number)
        assert (run.wait(30), run.stderr.read()) == (128 + number, b"")
    assert stuck.is_gone()


def test_a_peer_that_is_not_installed_is_left_out_with_a_note(puzzles, monkeypatch, capfd):
    def missing(name):
        raise metadata.PackageNotFoundError(name)

    monkeypatch.setattr(metadata, "version", missing)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    assert main(["bench", str(puzzles), "--json"]) == 0
    out, err = capfd.readouterr()
    assert json.loads(out)["solver"] == "hashigane"
    assert "cp-sat is left out, as ortools is missing" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--solver", "mine"], "NAME=COMMAND"),
        (["--solver", "hashigane=cat"], "two solvers are named"),
        (["--peers", "z3"], "'z3' is not"),
        (["--plot", "a.txt"], ".png"),
        (["--plot", "no-folder/a.png"], "no folder"),
        (["--runs", "no-folder/a.csv"], "no folder"),
        (["--runs", "-"], "needs the name of a file"),
        (["--save-sets", __file__], "cannot make the folder"),
        (["--suite", "hard", "hashi-001"], "cannot go with"),
        (["missing.jsonl"], "missing.jsonl"),
    ],
)
def test_wrong_usage_is_refused(arguments, cause):
    done = hashigane("bench", "--json", *arguments)
    assert (done.returncode, done.stdout, cause in done.stderr) == (2, "", True)


def test_the_raw_rows_replace_no_file_of_puzzles(puzzles, tmp_path):
    (sheet := tmp_path / "links.csv").write_text("3x1m2:1a1", encoding="utf-8")
    for path, cause in (sheet, "is an input"), (puzzles, "does not end in .csv"):
        before = path.read_bytes()
        done = hashigane("bench", sheet, "--peers", "none", "--runs", path)
        assert (done.returncode, cause in done.stderr, path.read_bytes()) == (2, True, before)


def test_a_saved_set_replaces_no_file_of_an_input_folder(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    (folder / "mine.jsonl").write_text("3x1m2:1a1", encoding="utf-8")
    assert hashigane("bench", folder, "--peers", "none", "--save-sets", folder).returncode == 0
    assert (folder / "mine.jsonl").read_text(encoding="utf-8") == "3x1m2:1a1"
    assert list(read(folder / "mine-2.jsonl")) == list(read("3x1m2:1a1"))


def test_a_genre_picks_among_the_generated_sets_and_a_limit_is_said_not_to(monkeypatch, capfd):
    monkeypatch.setitem(sets.SUITES, "default", partial(sets.generated_sets, sizes={7: 1}))
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    assert (
        main(["bench", "--genre", "hashi", "--max-bridges", "3", "--peers", "none", "--json"]) == 0
    )
    out, err = capfd.readouterr()
    assert [json.loads(row)["set"] for row in out.splitlines()] == ["hashi-7x7", "hashi-mistyped"]
    assert "generated sets keep their own limits" in err


def test_generated_sets_follow_from_the_seed():
    made, again, other = (
        {s.name: s.puzzles for s in sets.generated_sets(seed, GENRE_PARTS, {7: 6})}
        for seed in (1, 1, 2)
    )
    assert made == again != other
    assert len(made) == 4
    for name, puzzles in made.items():
        all_proper = all(solve(puzzle).verdict is Verdict.UNIQUE for puzzle in puzzles)
        assert all_proper != name.endswith("mistyped")


def test_an_input_without_puzzles_is_named(tmp_path):
    done = hashigane("bench", tmp_path, "--peers", "none", "--json")
    assert (done.returncode, done.stdout) == (1, "")
    assert f"there is no puzzle in {tmp_path}" in done.stderr


def test_the_summary_follows_from_the_raw_rows_and_the_sets_are_saved(puzzles, tmp_path):
    runs, folder = tmp_path / "runs.csv", tmp_path / "sets"
    solver = f"mine={Outsider(tmp_path, 'crashes').command}"
    options = ["--peers", "none", "--solver", solver, "--timeout", 20, "--json"]
    done = hashigane("bench", puzzles, *options, "--runs", runs, "--save-sets", folder)
    raw = list(csv.DictReader(runs.read_text(encoding="utf-8").splitlines()))
    assert len(raw) == 3 * 2 * 3
    for summary, clock in zip(json_rows(done), ("self_s", "wall_s"), strict=True):
        penalised = []
        for record in RECORDS:
            own = [
                r for r in raw if (r["solver"], r["puzzle"]) == (summary["solver"], record["id"])
            ]
            assert [r["repeat"] for r in own] == ["1", "2", "3"]
            is_decided = all(r["outcome"] == "decided" for r in own)
            penalised.append(median(float(r[clock]) for r in own) if is_decided else 40)
        assert summary["par2_s"] == pytest.approx(fmean(penalised))
    assert summary["par2_s"] > 13
    assert "cover only 2 of 3" in summary["message"]
    assert list(read(folder / "puzzles.jsonl")) == list(read(puzzles))


@pytest.mark.parametrize("genre", GENRE_PARTS)
def test_each_genre_has_a_solvable_and_an_unsolvable_hard_family(genre):
    solvable = set()
    for make, sides in GENRE_PARTS[genre].bench.hard.values():
        puzzles = [make(sides[0], Random(seed)) for seed in (1, 1, 2, 3)]
        assert puzzles[0] == puzzles[1] != puzzles[2]
        (verdict,) = {solve(puzzle, timeout=None).solution is not None for puzzle in puzzles}
        solvable.add(verdict)
    assert solvable == {True, False}
