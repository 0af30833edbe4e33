"""A short run of the fuzzer. tests/soak/run makes long ones."""

import pytest

from tests.engine.formats import fuzzing


@pytest.mark.parametrize("target", fuzzing.TARGETS)
def test_damaged_inputs(target):
    for seed in range(40 if target == "workbook" else 1000):
        fuzzing.run(target, seed)
