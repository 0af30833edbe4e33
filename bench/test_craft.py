"""The looks and the flow of our puzzles beside published ones, and the rating beside theirs."""

import json
from collections import Counter
from statistics import correlation, mean, median

import pytest

from hashigane import generate, grade, parse, rating
from tests import corpus
from tests.boards import images
from tests.engine.deduction.test_rating import ranks
from tests.engine.make import looks

# Each measure, with the bounds on our mean.
LOOKS = {
    "islands among the cells": (lambda p: len(looks.places(p)) / p.width / p.height, None, None),
    "crossing pairs of lanes for 100 islands": (looks.crossings_per_island, 85, None),
    "islands with a diagonal neighbour": (looks.share_with_a_diagonal_neighbour, 75, None),
    "boards with an empty row or column": (looks.has_an_empty_line, None, 35),
    "used lanes with two bridges": (looks.share_of_doubles, 22, 38),
    "boards with an 8": (lambda p: any(8 in row for row in p.grid), None, None),
}


def published():
    sized = corpus.puzzles("hashi-janko")
    return [p for p in sized if min(p.width, p.height) >= 13 and max(p.width, p.height) <= 25]


def record_flow(figure, name, puzzles, is_ours=True):
    share, first, last = (
        100 * median(each) for each in zip(*map(looks.flow, puzzles), strict=True)
    )
    figure(f"{name}: insights among the steps", share, "%", at_least=6 if is_ours else None)
    figure(f"{name}: the first comes at", first, "%", at_most=35 if is_ours else None)
    figure(f"{name}: the last comes at", last, "%")


def test_our_looks(figure):
    puzzles = generate("hashi", "17x17", count=200, seed=1, jobs=1)
    for name, (measure, low, high) in LOOKS.items():
        share = 100 * mean(map(measure, puzzles))
        figure(f"Our 17×17 Hashi: {name}", share, "%", at_least=low, at_most=high)


def test_variety(figure):
    puzzles = generate("hashi", "7x7", grade="easy", count=1000, seed=1, jobs=1)
    layouts = Counter(str(min(images(looks.unknowns(puzzle)))) for puzzle in puzzles)
    figure("Easy 7×7 Hashi: the commonest layout", max(layouts.values()) / 10, "%", at_most=2)


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
@pytest.mark.parametrize(("genre", "side"), [("hashi", 17), ("hashi", 25), ("sashikazune", 10)])
def test_our_flow(figure, genre, side, level):
    puzzles = generate(genre, (side, side), grade=level, count=40, seed=1, jobs=1)
    record_flow(figure, f"Our {level} {side}×{side} {genre}", puzzles)


@corpus.needs_corpus
def test_jankos(figure):
    puzzles = published()
    for name, (measure, *_) in LOOKS.items():
        figure(f"Janko's {len(puzzles)} Hashi: {name}", 100 * mean(map(measure, puzzles)), "%")
    for level in "medium", "hard":
        record_flow(figure, f"Janko's {level}", [p for p in puzzles if grade(p) == level], False)


@corpus.needs_corpus
def test_the_rating_beside_conceptis_levels(figure):
    lines = (corpus.CORPUS / "hashi" / "conceptis.jsonl").read_text(encoding="utf-8").splitlines()
    ratings = [rating(parse(line)) for line in lines]
    levels = [json.loads(line)["level"] for line in lines]
    agreement = correlation(ranks(ratings), ranks(levels))
    figure("Rating against Conceptis's levels: Spearman", agreement, at_least=0.95)
