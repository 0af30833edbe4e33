"""What a release pickled still loads, wherever its classes have moved."""

import pickle
from dataclasses import replace
from pathlib import Path

import pytest

import hashigane as hg
from tests.engine.pickles.values import values

# How much searching a result took is no part of its value.
EFFORT = ("nodes", "conflicts")


def fields(value):
    if isinstance(value, (Exception, str)):
        return type(value), str(value)
    names = (name for name in dir(value) if not name.startswith("_") and name not in EFFORT)
    return type(value), value, {name: getattr(value, name) for name in names}


def without_added_reasons(step, old):
    """That release did not say why each wall of a step stands."""
    return replace(step, text=old.text) if step.text.startswith(f"{old.text[:-1]}; ") else step


@pytest.fixture(scope="module")
def loaded():
    return pickle.loads(Path(__file__).with_name("50c3357.pickle").read_bytes())


def test_each_value_equals_a_fresh_one_in_every_field(loaded):
    fresh = values()
    for name, group in loaded.items():
        now = fresh[name]
        if name == "errors":
            now = [error for error in now if type(error) in map(type, group)]
        if name == "steps":
            now = list(map(without_added_reasons, now, group))
        assert list(map(fields, group)) == list(map(fields, now)), name


def test_the_sample_has_every_class_of_its_release(loaded):
    kinds = {type(value) for group in loaded.values() for value in group}
    assert len(kinds) == 15
    assert all(getattr(hg, kind.__name__) is kind for kind in kinds)
