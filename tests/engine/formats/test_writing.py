import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hashigane as hg
from hashigane._formats.writing import FORMATS, dump_in_file
from tests import corpus
from tests.engine.formats.samples import BLOCKS, GAME_ID, GRID, URL, read_text

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


@st.composite
def puzzles(draw):
    genre = draw(st.sampled_from(["hashi", "sashikazune"]))
    large = st.integers(1, 8) if genre == "hashi" else st.integers(1, 5000)
    clues = st.sampled_from([0, 0, 0, 0, 1, 2, 3]) | draw(
        st.sampled_from([st.just(0), st.just(-1), large])
    )
    width = draw(st.integers(1, 6))
    rows = st.lists(st.lists(clues, min_size=width, max_size=width), min_size=1, max_size=5)
    grid = draw(rows.filter(lambda grid: genre != "hashi" or any(map(any, grid))))
    name = draw(st.none() | st.text(max_size=8) | st.sampled_from(["hashi", "sashikazune", "1 2"]))
    return hg.Puzzle(genre, grid, id=name, max_numbers=draw(st.sampled_from([2, 2, 2, 3])))


def can_hold(to, puzzle):
    cells = {
        (r, c): clue for r, row in enumerate(puzzle.grid) for c, clue in enumerate(row) if clue
    }
    plain_hashi = puzzle.genre == "hashi" and -1 not in cells.values()
    touching = any((r + 1, c) in cells or (r, c + 1) in cells for r, c in cells)
    opens = len(cells) > 1 and min(puzzle.width, puzzle.height) > 2
    return to in ("jsonl", "drawn") or (
        puzzle.max_numbers != 3
        and {
            "has": plain_hashi,
            "tatham": plain_hashi and opens and not touching,
            "url": max(cells.values(), default=0) < 4096,
        }.get(to, True)
    )


@pytest.mark.parametrize("to", FORMATS)
@seeded
@given(batch=st.lists(puzzles(), min_size=1, max_size=3))
def test_a_format_gives_back_what_it_can_hold_and_refuses_the_rest(to, batch):
    held, text = [], ""
    for puzzle in batch:
        if can_hold(to, puzzle):
            text += dump_in_file(puzzle, to, first=not held)
            held.append(puzzle)
        else:
            with pytest.raises(hg.UnsupportedError, match=f"{to} cannot hold"):
                hg.dump(puzzle, to)
    found = [entry.puzzle for entry in read_text(text)] if held else []
    assert found == held
    if to in ("jsonl", "text", "drawn"):
        assert [puzzle.id for puzzle in found] == [puzzle.id for puzzle in held]


@pytest.mark.parametrize(
    ("to", "text"),
    [
        ("jsonl", '{"id":"a","genre":"hashi","grid":[[3,0,0,2],[0,0,0,0],[1,0,0,0]]}'),
        ("text", "# genre: hashi, id: a\n3 . . 2\n. . . .\n1 . . ."),
        ("has", "3 4 3\n3 0 0 2\n0 0 0 0\n1 0 0 0"),
        ("tatham", GAME_ID),
        ("url", URL),
        ("pzprv3", "pzprv3\nhashikake\n3\n4\n3 . . 2 \n. . . . \n1 . . . "),
    ],
)
def test_the_exact_text(to, text):
    assert hg.dump(hg.Puzzle("hashi", GRID, id="a"), to) == text


@pytest.mark.parametrize(
    "grid",
    [[[2, 2], [0, 0], [1, 0]], [[1, 3, 1], [0, 2, 0]], [[12], [0]], [[1, 2], [3, 4]], [[12]]],
)
@pytest.mark.parametrize("genre", ["hashi", "sashikazune"])
def test_a_first_row_is_never_taken_for_a_header(genre, grid):
    if genre == "hashi":
        grid = [[min(clue, 8) for clue in row] for row in grid]
    puzzle = hg.Puzzle(genre, grid)
    assert hg.parse(hg.dump(puzzle, "text")) == puzzle


@pytest.mark.parametrize(
    ("puzzle", "to", "cause"),
    [
        (hg.Puzzle("sashikazune", BLOCKS), "has", "sashikazune"),
        (hg.Puzzle("sashikazune", BLOCKS, max_numbers=3), "url", "max_numbers"),
        (hg.Puzzle("hashi", [[1, 0, -1]]), "tatham", r"\?"),
        (hg.Puzzle("hashi", [[1], [1]]), "tatham", "touching"),
        (hg.Puzzle("hashi", [[1, 0, 1], [0, 0, 0]]), "tatham", "side under 3"),
        (hg.Puzzle("hashi", [[1, 0, 0], [0, 0, 0], [0, 0, 0]]), "tatham", "two islands"),
    ],
)
def test_refusals_name_the_cause(puzzle, to, cause):
    with pytest.raises(hg.UnsupportedError, match=cause):
        hg.dump(puzzle, to)


@pytest.mark.parametrize("to", ["jsonl", "pzprv3", "drawn"])
def test_a_solution_is_written_on_request(to):
    assert hg.check(hg.parse(hg.dump(hg.parse(GAME_ID), to, solutions=True))).solved


def test_wrong_arguments():
    with pytest.raises(hg.UsageError, match="xml"):
        hg.dump(hg.parse(GAME_ID), "xml")
    with pytest.raises(hg.UsageError, match="Puzzle"):
        hg.dump(GAME_ID)


@pytest.mark.parametrize("to", FORMATS)
def test_the_largest_grid(to):
    grid = [[(row + column) % 2 * 4 for column in range(256)] for row in range(256)]
    puzzle = hg.Puzzle("hashi", grid, position={"bridges": [(0, 1, 0, 3, 2)]})
    assert hg.parse(hg.dump(puzzle, to)) == puzzle


@corpus.needs_corpus
@pytest.mark.parametrize("name", corpus.SETS)
def test_the_corpus_is_read_whole(name):
    assert len(corpus.puzzles(name)) == len(corpus.answers(name))


@corpus.needs_corpus
def test_game_ids_are_written_as_tatham_writes_them():
    written = [hg.dump(puzzle, "tatham") for puzzle in corpus.puzzles("hashi-tatham")]
    assert written == (corpus.CORPUS / corpus.SETS["hashi-tatham"]).read_text().split()
