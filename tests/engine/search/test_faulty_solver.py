"""A solver's bug must surface as an error. The faulty solver is compiled here, as none ships."""

import importlib
import os
import subprocess
import sys
from pathlib import Path

import pytest

import hashigane as hg
from hashigane._core.budget import Budget
from hashigane._genres import genre_named

pytestmark = pytest.mark.posix("it compiles a module with a Unix compiler")

GENRE = genre_named("sashikazune")
SOLVER = GENRE.solver.__base__
SOURCE = f"""
from libc.stdint cimport uint8_t
from hashigane._core.board cimport Clues
from hashigane._core.budget cimport Budget
from {SOLVER.__module__} cimport UNIQUE, Decision, Solver

cdef class Faulty(Solver):
    cdef public Solver honest
    cdef public bint repeats, spoils

    cdef Decision decide(
        self, const Clues* clues, Budget budget, uint8_t* first, uint8_t* other
    ) noexcept nogil:
        cdef Decision decision = self.honest.decide(clues, budget, first, other)
        if decision != UNIQUE:
            return decision
        first[0] ^= self.spoils
        return self.honest.confirm(1 + self.repeats, first, first)
"""


@pytest.fixture(scope="module")
def solver_class(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faulty")
    (folder / "faulty.pyx").write_text(SOURCE)
    engine = Path(__file__).parents[3] / "engine"
    environment = os.environ | {"CFLAGS": "-O0", "PYTHONPATH": str(engine), "LD_PRELOAD": ""}
    command = [sys.executable, "-m", "Cython.Build.Cythonize", "-3", "-i", "faulty.pyx"]
    subprocess.run(command, cwd=folder, env=environment, check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        return importlib.import_module("faulty").Faulty


def generate_with(solver):
    solver.honest = GENRE.solver()
    blank = hg.Puzzle(GENRE.name, [[0] * 6] * 6)
    demands = dict.fromkeys(["doubles", "lowest_rating", "highest_rating"], -1)
    demands |= {"grade": 2, "symmetry": 0, "fewest_clues": 0, "most_clues": 36}
    return GENRE.generation.generator(solver).make(blank, False, demands, 1, 10**7, Budget())


def test_without_its_faults_the_solver_serves(solver_class):
    grid, *_ = generate_with(solver_class())
    assert hg.solve(hg.Puzzle(GENRE.name, grid)).verdict == hg.Verdict.UNIQUE


@pytest.mark.parametrize("fault", ["repeats", "spoils"])
def test_a_repeated_or_wrong_solution_stops_the_generator(solver_class, fault):
    solver = solver_class()
    setattr(solver, fault, True)
    with pytest.raises(AssertionError, match="the checker refused"):
        generate_with(solver)
