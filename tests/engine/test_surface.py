"""The library's public surface. A release may add to what is listed here, and change nothing."""

import inspect
import pickle
import pkgutil

import pytest

import hashigane as hg

CALLS = {
    "Puzzle": "(genre, grid, *, max_numbers=None, max_bridges=None, id=None, grade=None, "
    "rating=None, position=None, solution=None)",
    "arrays": "(results)",
    "audit": "(puzzles, *, timeout=10.0)",
    "charts": "()",
    "check": "(puzzle, position=None, *, solution=None)",
    "count": "(puzzle, *, limit=None, timeout=10.0)",
    "dump": "(puzzle, to='jsonl', *, solutions=False)",
    "explain": "(puzzle, position=None, *, timeout=10.0)",
    "fixes": "(puzzle, *, timeout=10.0)",
    "generate": "(genre, size=None, *, grade=None, count=1, seed=None, jobs=None, symmetry=None, "
    "layout=None, clues=None, doubles=None, rating=None, exclude=(), solutions=False, id=None, "
    "max_bridges=None)",
    "grade": "(puzzle, *, timeout=10.0)",
    "hint": "(puzzle, position=None, *, timeout=10.0)",
    "parse": "(puzzle, /, *, genre=None, max_numbers=None, max_bridges=None)",
    "rating": "(puzzle, *, timeout=10.0)",
    "read": "(input, *, genre=None, max_numbers=None, max_bridges=None)",
    "report": "(puzzles, *, audit=False, timeout=10.0)",
    "solutions": "(puzzle, *, limit=None, timeout=10.0)",
    "solve": "(puzzle, *, timeout=10.0)",
    "solve_many": "(puzzles, *, genre=None, max_numbers=None, max_bridges=None, jobs=None, "
    "timeout=10.0)",
}
FIELDS = {
    "AuditFinding": "kind message",
    "Check": "faults solved",
    "Count": "count exact",
    "Explanation": "finished grade message steps verdict",
    "Fault": "cells message rule",
    "Puzzle": "extra genre grade grid height id max_bridges max_numbers position rating solution "
    "warning width",
    "Result": "conflicts message nodes other solution verdict",
    "Step": "cells chain sets technique text",
}
ENUMS = {
    "Grade": "easy medium hard expert extreme",
    "Verdict": "unsolvable unique multiple timeout",
}
ERRORS = {
    "HashiganeError": Exception,
    "GenerationError": Exception,
    "InputError": OSError,
    "InvalidPuzzleError": ValueError,
    "OutOfTimeError": TimeoutError,
    "UnsupportedError": ValueError,
    "UsageError": ValueError,
}


def public(names):
    return sorted(name for name in names if not name.startswith("_"))


def test_nothing_else_is_public():
    listed = sorted({*CALLS, *FIELDS, *ENUMS, *ERRORS})
    assert sorted(hg.__all__) == public(dir(hg)) == listed
    assert public(module.name for module in pkgutil.iter_modules(hg.__path__)) == []


@pytest.mark.parametrize("name", CALLS)
def test_arguments(name):
    parameters = inspect.signature(getattr(hg, name)).parameters.values()
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    assert str(bare) == CALLS[name]


@pytest.mark.parametrize("name", FIELDS)
def test_values_have_these_fields_cannot_be_changed_and_can_be_pickled(name):
    chart = hg.charts()[0]
    values = (
        chart,
        hg.solve(chart),
        hg.count(chart),
        *hg.hint(chart),
        hg.explain(chart),
        hg.check(chart),
        *hg.audit([chart, chart])[1],
    )
    value = next(v for v in (*values, *hg.check(chart).faults) if type(v) is getattr(hg, name))
    copy = pickle.loads(pickle.dumps(value))
    assert (copy, hash(copy)) == (value, hash(value))
    assert public(dir(value)) == FIELDS[name].split()
    for field in FIELDS[name].split():
        assert getattr(copy, field) == getattr(value, field)
        with pytest.raises(AttributeError):
            setattr(value, field, None)


@pytest.mark.parametrize("name", ENUMS)
def test_enums_equal_their_words(name):
    members = getattr(hg, name).__members__
    assert members == {word.upper(): word for word in ENUMS[name].split()}


@pytest.mark.parametrize("name", ERRORS)
def test_errors_share_a_base_and_are_the_standard_ones_too(name):
    assert issubclass(getattr(hg, name), hg.HashiganeError)
    assert issubclass(getattr(hg, name), ERRORS[name])
