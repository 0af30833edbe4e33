import pytest

import hashigane as hg
from tests import corpus, oracle
from tests.boards import as_lists, record_of

pytestmark = corpus.needs_corpus


@pytest.mark.parametrize("name", corpus.SETS)
def test_every_puzzle_gets_its_known_answer(name):
    puzzles = corpus.puzzles(name)
    results = hg.solve_many(puzzles, jobs=2)
    for puzzle, result, answer in zip(puzzles, results, corpus.answers(name), strict=True):
        assert result.verdict == answer["verdict"], puzzle
        if result.verdict == "unique":
            assert as_lists(result.solution) == answer["solution"], puzzle
        if result.verdict == "multiple":
            record = record_of(puzzle)
            assert result.solution != result.other
            assert oracle.is_solution(record, result.solution), puzzle
            assert oracle.is_solution(record, result.other), puzzle


def test_check_agrees_on_the_positions():
    for answer in corpus.answers("positions"):
        (puzzle,) = hg.read(corpus.CORPUS / "positions" / answer["file"])
        judged = hg.check(puzzle)
        assert judged.solved == answer["solved"], answer
        assert judged.solved or answer["among_faults"] in {fault.rule for fault in judged.faults}
