"""Deduction on puzzles by other hands, against their known answers."""

from collections import defaultdict
from statistics import mean

import pytest

from hashigane import Grade, grade
from tests import corpus
from tests.boards import record_of
from tests.engine.deduction.judging import assert_complete, assert_true_of, explained, marks_in

pytestmark = corpus.needs_corpus


@pytest.mark.parametrize(
    ("name", "least_finished"),
    [
        ("hashi-tatham", 1),
        ("hashi-janko", 0.98),
        ("hashi-mistyped", 0.98),
        ("sashikazune-minimal", 0.98),
        ("sashikazune-mistyped", 0.98),
        ("sashikazune-published", 1),
    ],
)
def test_every_step_agrees_with_the_answer(name, least_finished):
    finished = []
    for puzzle, answer in zip(corpus.puzzles(name), corpus.answers(name), strict=True):
        if answer["verdict"] == "unique":
            marks = marks_in(record_of(puzzle), answer["solution"])
            found = explained(puzzle)
            assert_true_of(found.steps, marks)
            if found.finished:
                assert_complete(found.steps, marks)
            finished.append(found.finished)
    assert mean(finished) >= least_finished


def test_the_mean_grade_never_falls_as_tathams_level_rises():
    name, ranks = "hashi-tatham", defaultdict(list)
    for puzzle, answer in zip(corpus.puzzles(name), corpus.answers(name), strict=True):
        ranks[answer["level"]].append(list(Grade).index(grade(puzzle)))
    easy, medium, hard = (mean(ranks[level]) for level in range(3))
    assert easy <= medium < hard
