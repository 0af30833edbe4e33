import pytest

from bench import signature


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_search_is_unchanged(jobs):
    hint = "if the change is meant, store it with `python -m bench.signature`"
    assert signature.current(jobs) == signature.stored(), hint
