import json
import shlex
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from hashigane import Puzzle
from hashigane_app.bench import contestant, plot
from hashigane_app.bench.contest import Contest
from hashigane_app.bench.contestant import Method
from hashigane_app.bench.outcomes import Outcome, Run, Trial
from hashigane_app.bench.scores import Score
from hashigane_app.bench.sets import PuzzleSet, mistype
from hashigane_app.bench.solvers import Solver
from tests.app.bench.samples import RECORDS, Outsider

pytestmark = pytest.mark.posix("so is the bench command")

PUZZLES = [Puzzle(**record) for record in RECORDS]


def compete(*commands, puzzles=PUZZLES, timeout=30, warmup=1):
    solvers = [Solver(f"solver-{index}", command) for index, command in enumerate(commands)]
    with Contest(solvers, Method(timeout, warmup, repeats=2)) as contest:
        return contest.run(PuzzleSet("set", puzzles), lambda: None)


def outcomes(score):
    return [trial.outcome for trial in score.trials]


def always(answer):
    return f"while read -r puzzle; do echo {shlex.quote(json.dumps(answer))}; done"


@pytest.mark.parametrize("warmup", [0, 5])
def test_an_honest_solver_is_started_once_and_timed_on_every_repeat(tmp_path, warmup):
    honest = Outsider(tmp_path)
    (score,) = compete(honest.command, warmup=warmup)
    assert outcomes(score) == ["decided"] * 3
    assert [len(trial.runs) for trial in score.trials] == [2, 2, 2]
    assert len(honest.started()) == 1
    assert honest.is_gone()


@pytest.mark.parametrize(
    ("misdeed", "outcome", "cause"),
    [
        ("denies", "wrong", "unsolvable, but solver-1 showed different valid solutions"),
        ("overlooks", "wrong", "unique, but solver-0 and solver-1 showed different"),
        ("repeats", "wrong", "its two solutions are the same"),
        ("invents", "wrong", '"solution" is false'),
        ("withholds", "wrong", '"solution" is missing'),
        ("mangles", "wrong", '"solution" is malformed'),
        ("rambles", "garbage", "no known verdict"),
        ("babbles", "garbage", "not JSON"),
        ("nests", "garbage", "not JSON"),
        ("stutters", "garbage", "more than one line"),
        ("floods", "garbage", "more than 4 MiB"),
        ("crashes", "crashed", "exited with code 1: out of cheese"),
        ("abandons", "crashed", "exited with code 1"),
        ("gives-up", "timed_out", ""),
        ("declines", "unsupported", ""),
        ("chatters", "decided", ""),
    ],
)
def test_a_misdeed_is_named_and_the_run_goes_on(tmp_path, misdeed, outcome, cause):
    suspect = Outsider(tmp_path, misdeed)
    score, witness = compete(suspect.command, Outsider(tmp_path).command)
    assert outcomes(score) == ["decided", outcome, "decided"]
    assert cause in score.trials[1].message
    assert bool(score.failures()) == bool(cause)
    assert outcomes(witness) == ["decided"] * 3
    assert suspect.is_gone()


@pytest.mark.parametrize(("misdeed", "outcome"), [("hangs", "hung"), ("dawdles", "timed_out")])
def test_the_time_limit_is_enforced(tmp_path, misdeed, outcome):
    suspect = Outsider(tmp_path, misdeed)
    (score,) = compete(suspect.command, timeout=0.5)
    assert outcomes(score) == ["decided", outcome, "decided"]
    assert suspect.is_gone()


def test_a_solver_that_reads_nothing_cannot_block_a_large_puzzle(monkeypatch):
    monkeypatch.setattr(contestant, "_STARTUP_SECONDS", -1)
    (score,) = compete("sleep 600", puzzles=[Puzzle("sashikazune", [[0] * 256] * 256)], timeout=0.2)
    assert outcomes(score) == ["hung"]


def test_a_solver_that_never_works_is_given_up():
    (score,) = compete("no-such-solver", puzzles=PUZZLES * 2)
    assert outcomes(score) == ["crashed"] * 3 + ["skipped"] * 3
    assert "not found" in score.trials[0].message


@pytest.mark.parametrize(("bridges", "outcome"), [(1, "wrong"), (2, "decided")])
def test_a_solution_in_the_record_is_evidence_only_if_it_is_valid(bridges, outcome):
    puzzle = Puzzle(**RECORDS[0], solution=[[0, 0, 0, 2, bridges]])
    (score,) = compete(always({"verdict": "unsolvable"}), puzzles=[puzzle])
    assert outcomes(score) == [outcome]


@pytest.mark.parametrize("claim", [-1, 0, 1e-9, 99, "1"])
def test_a_solvers_own_time_counts_only_if_it_is_possible(claim):
    (score,) = compete(always({"verdict": "unsolvable", "seconds": claim}), puzzles=PUZZLES[2:])
    row = score.row(score)
    assert (row["self_timed"], row["mean_s"]) == (False, row["wall_s"])
    assert ("far below" in (row["message"] or "")) == (claim in (0, 1e-9))


def decided(*walls, own=None, search=None):
    return Trial(Outcome.DECIDED, runs=[Run(Outcome.DECIDED, wall, own, search) for wall in walls])


def score_of(trials, timeout=300):
    return Score(PuzzleSet("set", PUZZLES[:1] * len(trials)), Solver("a", "a"), trials, timeout)


@pytest.mark.parametrize(
    ("walls", "own", "believed"),
    [
        ([1e-4] * 9, 2e-6, True),
        ([1e-4] * 8 + [0.03], 2e-6, True),
        ([0.02] * 9, 0.015, True),
        ([0.02] * 9, 0.001, False),
        ([1e-4] * 8 + [5], 2e-6, False),
    ],
)
def test_own_times_are_doubted_only_beyond_what_pipes_and_noise_explain(walls, own, believed):
    assert score_of([decided(wall, own=own) for wall in walls]).is_self_timed == believed


def test_statistics_count_a_time_out_in_full_and_a_wrong_answer_only_in_par2():
    trials = [decided(0, n, 999) for n in range(1, 200)]
    trials += [Trial(Outcome.TIMED_OUT), Trial(Outcome.WRONG, runs=[Run(Outcome.WRONG, 1e6)])]
    row = score_of(trials).row(score_of([decided(2)] * 201))
    assert (row["decided"], row["timed_out"], row["wrong"]) == (199, 1, 1)
    assert (row["median_s"], row["mean_s"], row["p99_s"], row["worst_s"]) == (100.5, 101, 198, 300)
    assert (row["ratio"], row["par2_s"]) == (50.5, (19_900 + 4 * 300) / 201)
    # The mean of these times has a standard error of 4.2, and ours is 2.
    assert (row["ratio_low"], row["ratio_high"]) == pytest.approx((46.4, 54.6), abs=0.5)


def test_a_time_out_counts_in_the_search_alone_only_for_what_it_searched():
    (built,) = compete(always({"verdict": "timeout", "search_seconds": 3}), puzzles=PUZZLES[:1])
    killed = Trial(Outcome.TIMED_OUT, runs=[Run(Outcome.TIMED_OUT, 301)])
    building = Trial(Outcome.TIMED_OUT, runs=[Run(Outcome.TIMED_OUT, 301, search_s=0)])
    ours = score_of([decided(4)] * 4)
    assert built.row(ours)["search_ratio"] is None
    row = score_of([decided(2, search=1), *built.trials, killed, building]).row(ours)
    assert (row["search_s"], row["search_ratio"], row["worst_s"]) == (2, 0.5, 300)


@pytest.mark.parametrize(
    ("own", "search", "believed"),
    [
        (0.9, 0.01, True),
        (None, 0.01, True),
        (0.9, 1e-9, False),
        (0.9, 2, False),
        (0.01, 0.01, False),
    ],
)
def test_a_search_time_counts_only_if_it_is_possible(own, search, believed):
    score = score_of([decided(1, own=own, search=search)])
    row = score.row(score)
    assert row["search_s"] == (search if believed else None)
    assert ("search times are left out" in (row["message"] or "")) != believed


def test_a_plot_tells_many_solvers_apart_and_names_one_that_decided_nothing(tmp_path):
    assert len({tuple(style.values()) for style in plot.STYLES}) == len(plot.STYLES) > 20
    idle = replace(score_of([Trial(Outcome.TIMED_OUT)]), solver=Solver("idle", "idle"))
    plot.plot([score_of([decided(1)]), idle], path := tmp_path / "plot.svg")
    assert "idle (none decided)" in (drawn := path.read_text(encoding="utf-8"))
    assert "time limit" in drawn


def test_a_slip_changes_two_clues_and_keeps_their_sum():
    for seed in range(20):
        clues = sorted(clue for row in mistype(PUZZLES[1], Random(seed)).grid for clue in row)
        assert clues == [0] * 5 + [2, 3, 3, 4]


def test_the_manuals_example_solver_works(tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "bench.md").read_text(encoding="utf-8")
    script = tmp_path / "naive.py"
    script.write_text(manual.partition("```python")[2].partition("```")[0])
    (score,) = compete(shlex.join([sys.executable, str(script)]))
    assert [trial.verdict for trial in score.trials] == ["unique", "multiple", "unsolvable"]
    assert not score.failures()
