"""The examples in the library's docstrings."""

import doctest
import inspect

import pytest

import hashigane as hg

FUNCTIONS = [name for name in hg.__all__ if inspect.isroutine(getattr(hg, name))]


@pytest.mark.parametrize("name", [*FUNCTIONS, "Puzzle"])
def test_a_public_function_has_an_example_that_calls_it_and_runs(name):
    text = inspect.getdoc(getattr(hg, name)) or ""
    test = doctest.DocTestParser().get_doctest(text, {}, name, None, 0)
    assert any(f"hg.{name}(" in example.source for example in test.examples)
    assert any(example.want for example in test.examples)
    assert doctest.DocTestRunner(verbose=False).run(test).failed == 0
