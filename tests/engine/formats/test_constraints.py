"""The exports, on real CaDiCaL and clingo, against brute force."""

import subprocess
import sys
from random import Random

import clingo
import pytest
from pysat.formula import CNF
from pysat.solvers import Cadical195

import hashigane as hg
from hashigane._formats import entries_of
from hashigane._formats.programs import constraints
from hashigane._formats.sources.files import text_pieces
from tests.command import hashigane
from tests.oracle import brute_force

# Its numbers can be met, but only by two networks.
APART = hg.Puzzle("hashi", [[2, 0, 2, 0, 0], [0, 0, 0, 2, 2], [2, 0, 2, 0, 0], [0, 0, 0, 2, 2]])


def records(genre):
    random = Random(7)
    for _ in range(120):
        width, height = random.randint(1, 4), random.randint(2, 4)
        clues = [0] * 8 + [-1] * 4 + [1, 2, 2, 3]
        grid = [[random.choice(clues) for _ in range(width)] for _ in range(height)]
        if genre == "sashikazune":
            yield {"genre": genre, "grid": grid, "max_numbers": random.randint(1, 3)}
        elif 0 < sum(map(bool, sum(grid, []))) <= 6:  # noqa: RUF017
            yield {"genre": genre, "grid": grid, "max_bridges": random.randint(1, 4)}


def sat_outputs(text):
    """What a SAT solver would print, for each setting of the variables of the edges."""
    edges = [int(line.split()[2]) for line in text.splitlines() if line.startswith("c edge ")]
    formula = CNF(from_string=text)
    assert f"p cnf {formula.nv} {len(formula.clauses)}\n" in text
    with Cadical195(bootstrap_with=formula) as solver:
        while solver.solve():
            model = solver.get_model()
            yield f"c a remark 1 2\ns SATISFIABLE\nv {' '.join(map(str, model))} 0\n"
            solver.add_clause([-model[variable - 1] for variable in edges])


def asp_outputs(text):
    complaints = []
    control = clingo.Control(["--models=0"], logger=lambda _, message: complaints.append(message))
    control.add("base", [], text)
    control.ground([("base", [])])
    assert not complaints
    with control.solve(yield_=True) as models:
        for model in models:
            yield f"Solving...\nAnswer: 1 (Time: 0.001s)\n{model}\nSATISFIABLE\n"


each_export = pytest.mark.parametrize(
    ("to", "outputs"), [("cnf", sat_outputs), ("asp", asp_outputs)]
)


@each_export
@pytest.mark.parametrize("genre", ["hashi", "sashikazune"])
def test_a_solver_finds_each_solution_once_and_nothing_else(genre, to, outputs):
    counts = set()
    for record in records(genre):
        puzzle, count = hg.Puzzle(**record), len(brute_force(record))
        if count > 60:
            continue
        found = [
            constraints.with_solver_output(puzzle, out) for out in outputs(hg.dump(puzzle, to))
        ]
        assert len({each.solution for each in found}) == len(found) == count, record
        assert all(hg.check(each).solved for each in found)
        counts.add(min(count, 2))
    assert counts == {0, 1, 2}


@each_export
def test_connectivity_is_in_the_export(to, outputs):
    assert not list(outputs(hg.dump(APART, to)))
    (chart,) = hg.read("hashi-120")
    assert len(list(outputs(hg.dump(chart, to)))) == 1


@each_export
@pytest.mark.parametrize("name", ["hashi-030", "sashi-090"])
def test_a_solvers_output_comes_back_as_a_solution_that_check_judges(tmp_path, name, to, outputs):
    (output,) = outputs(hashigane("convert", name, "--to", to).stdout)
    (path := tmp_path / "output").write_text(output, encoding="utf-8")
    record = hashigane("convert", name, "--solver-output", path).stdout
    assert hashigane("check", "-", stdin=record).returncode == 0


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("s UNSATISFIABLE\n", "no solution"),
        ("hello\n", "neither"),
        ("SAT\n1 99999 0\n", "not for"),
        ("s SATISFIABLE\nv 1 -2\n", "stop short"),
        ("p cnf 2 1\n1 2 0\n", "it is the formula"),
        ("Answer: 1\nwall(0,0,0,2)\n", "can have no wall"),
        ("Answer: 1\nbridges(0,0,0,1,2)\n", "can have no bridges"),
    ],
)
def test_output_without_a_solution_is_refused(output, cause):
    with pytest.raises(hg.InvalidPuzzleError, match=cause):
        constraints.with_solver_output(APART, output)


@pytest.mark.parametrize("flag", ["--outf=0", "--outf=1", "--outf=2", "-V0"])
def test_the_first_answer_is_read_in_each_of_clingos_forms(flag):
    ring = hg.parse("3x3m2:3a3c3a3")
    command = [sys.executable, "-m", "clingo", "0", flag]
    done = subprocess.run(command, input=hg.dump(ring, "asp").encode(), capture_output=True)
    for output in done.stdout, done.stdout.replace(b"\r", b"").replace(b"\n", b"\r\n"):
        assert hg.check(constraints.with_solver_output(ring, output.decode())).solved


def test_of_several_models_the_first_is_read():
    ring = hg.parse("3x3m2:3a3c3a3")
    assert hg.check(
        constraints.with_solver_output(ring, "".join(sat_outputs(hg.dump(ring, "cnf"))))
    )


@pytest.mark.parametrize("to", ["cnf", "asp"])
@pytest.mark.parametrize("name", ["hashi-030", "sashi-030", "hashi/3/3/.g.i.g.", "3x1m2:1a1"])
def test_an_export_is_not_misread_as_another_puzzle(name, to):
    (puzzle,) = hg.read(name)
    entries = (
        entry
        for piece in text_pieces(hg.dump(puzzle, to), "")
        for entry in entries_of(piece, puzzle.genre, None, None)
    )
    assert {entry.puzzle for entry in entries} == {None}


def test_an_export_holds_one_puzzle():
    done = hashigane("convert", "hashi-001", "hashi-002", "--to", "cnf")
    assert (done.returncode, done.stdout.count("p cnf")) == (1, 1)
    assert "holds one puzzle" in done.stderr


def test_a_formula_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(constraints, "MOST_CLAUSES", 10)
    with pytest.raises(hg.UnsupportedError, match="over 10 clauses"):
        hg.dump(APART, "cnf")
