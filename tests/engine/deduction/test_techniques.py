"""A small board for each technique, and what the technique settles on it."""

import re
from pathlib import Path

import pytest

from hashigane import parse
from hashigane._genres import GENRES
from tests.engine.deduction.judging import explained

PAGE = Path(__file__).resolve().parents[3] / "docs" / "techniques.md"

# The board, the cell that the step is about, and one of the things that it sets.
EXAMPLES = {
    "sashikazune": {
        "one-is-a-bend": ("4/4/j1i1g3g2i", (2, 0), (1, 0, 2, 0, 1)),
        "only-direction": ("4/4/i422h32l", (1, 0), (0, 0, 1, 0, 0)),
        "other-arm": ("4/4/h33r", (2, 3), (2, 2, 2, 3, 0)),
        "dead-end": ("4/4/g3g2r", (0, 0), (0, 0, 1, 0, 0)),
        "arm-goes-on": ("4/4/s3g2", (2, 0), (0, 0, 1, 0, 0)),
        "number-limit": ("5/4/m34g22n", (1, 0), (1, 0, 2, 0, 1)),
        "possible-directions": ("4/4/l223l2", (1, 3), (1, 2, 1, 3, 1)),
        "no-room-to-bend": ("4/4/m3l3g", (3, 3), None),
        "only-reach": ("4/4/g1k2i3i4", (1, 0), (1, 0, 2, 0, 0)),
        "stranding": ("4/4/g22n2i3", (2, 3), None),
        "what-if": ("4/4/i4g2h212k", (2, 0), (2, 0, 2, 1, 1)),
        "long-what-if": ("4/4/h2g2k1i2g", (0, 2), None),
    },
    "hashi": {
        "just-enough-room": ("5x5m2:3a5a4e6a6a5e3a4a4", (0, 4), (0, 2, 0, 4, 2, 2)),
        "full-island": ("5x5m2:2a3a1e6a7a4e3a2a2", (0, 0), (0, 0, 0, 2, 0, 0)),
        "crossing": ("5x5m2:b1a22b1c3a5e3a4a3", (1, 0), (0, 2, 2, 2, 0, 0)),
        "one-each-way": ("5x5m2:1a4a1e4a7a1e3a4a1", (2, 2), (2, 0, 2, 2, 1, 2)),
        "room-for-one": ("5x5m2:1a1a1e4a6a2e2a4a1", (0, 0), (0, 0, 2, 0, 0, 1)),
        "room-for-few": ("5x3m4:2a7a3e1a6a3", (0, 0), (0, 0, 0, 2, 0, 2)),
        "overflow": ("5x5m2:2a1a2e2a5a4e1a4a1", (0, 0), (0, 0, 2, 0, 1, 2)),
        "cut-off-pair": ("7x5m2:2b2b2g3a1a2a4g2b2b2", (0, 0), (0, 0, 0, 3, 0, 1)),
        "cut-off-group": ("7x5m2:2a4b2h4a3a3a2g2a1a3a2", (0, 0), (0, 0, 0, 2, 0, 1)),
        "only-way-out": ("7x5m2:3c3a3a2a4a3g2a1c2a3b4b2", (4, 3), (1, 3, 4, 3, 1, 2)),
        "what-if": ("7x5m2:2a4a3a1g3b2b3g2a4a3a3", (0, 2), (0, 2, 0, 4, 2, 2)),
        "long-what-if": ("7x7m2:2a2a4a2g5a2a4h33a1a3i3a2a2a2", (2, 2), (2, 2, 4, 2, 0, 0)),
    },
}
PREFIXES = {"sashikazune": "https://puzz.link/p?sashikazune/", "hashi": ""}

each_technique = pytest.mark.parametrize(
    ("genre", "technique"),
    [
        pytest.param(name, technique, id=f"{name} {technique.name}")
        for name, genre in GENRES.items()
        for technique in genre.techniques.listed
    ],
)


@each_technique
def test_a_board_shows_it(genre, technique):
    board, cell, settled = EXAMPLES[genre][technique.name]
    steps = explained(parse(PREFIXES[genre] + board)).steps
    step = next(each for each in steps if (each.technique, each.cells[0]) == (technique.name, cell))
    assert settled in step.sets if settled else not step.sets


@each_technique
def test_the_manual_has_its_grade_and_a_diagram(genre, technique):
    """The diagrams are console blocks, which the manual's own tests run."""
    chapter = PAGE.read_text(encoding="utf-8").split(f"\n## {GENRES[genre].title}\n")[1]
    section = chapter.split(f"\n### {technique.title}\n")[1].split("\n#")[0]
    assert section.strip().startswith(f"`{technique.name}`, {technique.grade}.")
    assert EXAMPLES[genre][technique.name][0] in section
    assert re.search(rf"\d\. {technique.title}\. ", section)


@pytest.mark.parametrize(
    ("board", "text"),
    [
        (
            "7x5m2:2a2a3a2h2b4a3g3a2a2a1",
            "If the 3 at (2, 6) used only its other lanes, it would complete a group of four "
            "islands with no way out, so it has a bridge to the 2 at (0, 6).",
        ),
        (
            "3x3m2:3a3c3a3",
            "The 3 at (0, 0) needs three bridges and could get only two if either of its two "
            "lanes stayed empty, so each has at least one.",
        ),
        (
            "4x3m2:3b2d1c",
            "The 3 at (0, 0) needs one more bridge and only the lane to the 1 at (2, 0) has room, "
            "so it goes there.",
        ),
    ],
)
def test_other_sentences(board, text):
    assert text in [step.text for step in explained(parse(board)).steps]


@pytest.mark.parametrize(
    ("board", "ending"),
    [
        ("4/4/4n22g4i", "(0, 3); the 4 at (3, 0) disagrees with a count downward."),
        ("4/4/i422h32l", "the 3 at (2, 0) disagree with a count rightward or downward."),
    ],
)
def test_a_number_that_blocks_a_count_is_named(board, ending):
    assert ending[:-1] + ";" in explained(parse(PREFIXES["sashikazune"] + board)).steps[0].text
