import pytest

from hashigane import GenerationError, Puzzle, UsageError, check, generate, grade, parse, rating
from hashigane._core.budget import Budget
from hashigane._core.types import clues_touch
from hashigane._make import PuzzleRequest, make_puzzle
from tests import oracle
from tests.boards import record_of
from tests.engine.deduction.judging import GRADES
from tests.engine.make.looks import places, share_of_doubles, unknowns

HEART = parse(".??.??.\n?..?..?\n?.....?\n.?...?.\n..?.?..\n...?...\n.......", genre="sashikazune")


def make(genre, size=None, **order):
    """Each is proved unique by the oracle, and has the grade and the rating that it states."""
    puzzles = generate(genre, size, **{"count": 3, "seed": 1, "jobs": 1} | order)
    for puzzle in puzzles:
        assert oracle.verdict(record_of(puzzle)) == "unique"
        assert puzzle.grade == grade(puzzle) == order.get("grade", puzzle.grade) != "extreme"
        assert puzzle.rating == rating(puzzle)
    return puzzles


@pytest.fixture
def little_effort(monkeypatch):
    monkeypatch.setattr("hashigane._make.generate.EFFORT", 300_000)
    monkeypatch.setattr("hashigane._make.generate._EFFORT_PER_CELL", 0)


@pytest.mark.parametrize("symmetry", ["rotational", "mirror", "both"])
@pytest.mark.parametrize(
    ("genre", "size", "level"),
    [
        ("hashi", "11x9", "easy"),
        ("hashi", "12x9", "hard"),
        ("hashi", "10x10", "medium"),
        ("sashikazune", "7x7", "hard"),
        ("sashikazune", "8x6", "medium"),
    ],
)
def test_symmetry(genre, size, level, symmetry):
    for puzzle in make(genre, size, grade=level, symmetry=symmetry):
        shape = unknowns(puzzle)
        mirrored = [row[::-1] for row in shape]
        assert shape == mirrored or symmetry == "rotational"
        assert shape == mirrored[::-1] or symmetry == "mirror"
        assert genre != "hashi" or not clues_touch(puzzle.grid)


@pytest.mark.parametrize("level", GRADES)
def test_a_heart_of_unknowns(level):
    for puzzle in make("sashikazune", layout=HEART, grade=level):
        assert places(puzzle) == places(HEART)
        assert min(map(min, puzzle.grid)) == 0


@pytest.mark.parametrize(("genre", "size"), [("hashi", "11x11"), ("sashikazune", "8x8")])
def test_a_layouts_numbers_stay(genre, size):
    (source,) = generate(genre, size, grade="medium", seed=2)
    kept = sorted(places(source))[::3]
    grid = unknowns(source)
    for r, c in kept:
        grid[r][c] = source.grid[r][c]
    for puzzle in make(genre, layout=grid):
        assert places(puzzle) == places(source)
        assert all(puzzle.grid[r][c] == source.grid[r][c] for r, c in kept)


@pytest.mark.parametrize(
    "layout",
    [
        Puzzle("hashi", [[-1, -1, -1], [-1, 0, -1], [-1, -1, 7]], max_bridges=4),
        Puzzle("sashikazune", unknowns(HEART), max_numbers=3),
    ],
)
def test_a_layout_keeps_its_limits(layout):
    for puzzle in make(layout.genre, layout=layout):
        assert (puzzle.max_bridges, puzzle.max_numbers) == (layout.max_bridges, layout.max_numbers)


def test_a_layout_without_unknowns_is_its_own_only_puzzle():
    whole = Puzzle("hashi", [[1, 0, 1]])
    assert make("hashi", layout=whole, count=1) == [whole]
    with pytest.raises(GenerationError, match=r"only 1 different .* its numbers stay"):
        make("hashi", layout=whole)


@pytest.mark.parametrize(
    ("genre", "size", "low", "high", "symmetry"),
    [
        ("hashi", "13x13", 12, 12, None),
        ("hashi", "13x13", 28, 32, "mirror"),
        ("hashi", "13x13", 45, 45, "rotational"),
        ("hashi", "13x13", 64, 80, None),
        ("sashikazune", "8x8", 10, 12, None),
        ("sashikazune", "8x8", 26, 26, "rotational"),
    ],
)
def test_clues(genre, size, low, high, symmetry):
    for puzzle in make(genre, size, clues=f"{low}-{high}", symmetry=symmetry):
        assert low <= len(places(puzzle)) <= high


@pytest.mark.parametrize("share", [0, 0.1, 0.6, 1])
def test_doubles(share):
    for puzzle in make("hashi", "11x11", doubles=share, grade="medium"):
        assert share_of_doubles(puzzle) == pytest.approx(share, abs=0.031 if 0 < share < 1 else 0)


@pytest.mark.parametrize(("low", "high"), [(20, 30), (90, 95), (250, 300)])
@pytest.mark.parametrize(("genre", "size"), [("hashi", "11x11"), ("sashikazune", "7x7")])
def test_rating(genre, size, low, high):
    assert all(low <= puzzle.rating <= high for puzzle in make(genre, size, rating=(low, high)))


@pytest.mark.parametrize("limit", [1, 3, 4])
@pytest.mark.parametrize("level", ["easy", "hard"])
def test_max_bridges(limit, level):
    for puzzle in make("hashi", "11x11", max_bridges=limit, grade=level, solutions=True):
        assert puzzle.max_bridges == max(bridges for *_, bridges in puzzle.solution) == limit


@pytest.mark.parametrize(("genre", "size"), [("hashi", "7x7"), ("sashikazune", "5x5")])
def test_solutions_and_ids(genre, size):
    puzzles = make(genre, size, solutions=True, id="book-")
    assert [puzzle.id for puzzle in puzzles] == ["book-001", "book-002", "book-003"]
    assert all(check(puzzle, solution=puzzle.solution) for puzzle in puzzles)
    assert puzzles == make(genre, size)


def test_exclude_knows_a_puzzle_that_is_turned_and_stretched():
    first, *others = make("hashi", "7x7")
    turned = [list(row) for row in zip(*first.grid, strict=True)]
    stretched = Puzzle("hashi", [*turned[:3], [0] * 7, *turned[3:]])
    assert make("hashi", "7x7", count=2, exclude=[stretched]) == others


@pytest.mark.parametrize("genre", ["hashi", "sashikazune"])
def test_an_order_gives_the_same_puzzles_for_any_jobs(genre):
    order = {"symmetry": "rotational", "rating": "20-90", "count": 6, "seed": 3}
    assert generate(genre, "7x7", jobs=1, **order) == generate(genre, "7x7", jobs=3, **order)


@pytest.mark.parametrize(("genre", "side"), [("hashi", 13), ("sashikazune", 8)])
def test_styles(genre, side):
    requests = (
        PuzzleRequest(genre, side, side, "medium", "1", style=style)
        for style in ("sparse", None, "dense")
    )
    sparse, usual, dense = (len(places(make_puzzle(each, Budget()))) for each in requests)
    assert sparse < usual < dense


@pytest.mark.parametrize(
    ("order", "message"),
    [
        ({"clues": "60-70"}, "no 9x9 Hashi puzzle with 60 to 70 islands; try a wider"),
        ({"clues": 0}, "with 0 islands"),
        ({"clues": (10**40, 10**41)}, "islands"),
        ({"clues": 25, "symmetry": "both", "size": "10x10"}, "both symmetries and 25 islands"),
        ({"rating": "5000-6000", "grade": "easy"}, "no easy 9x9 .* a rating of 5000 to 6000"),
        ({"genre": "sashikazune", "clues": "1-2"}, "1 to 2 numbers"),
        ({"size": None, "layout": [[-1, 0], [0, -1]]}, "the layout has no solution, whatever"),
        ({"size": None, "layout": [[3, 3], [3, 3]]}, "several solutions, and no \\?"),
        ({"size": None, "layout": [[-1, -1]], "grade": "hard"}, "no hard 2x1 .* on this layout"),
    ],
)
@pytest.mark.usefixtures("little_effort")
def test_an_order_that_cannot_be_met_is_refused(order, message):
    with pytest.raises(GenerationError, match=message):
        generate(**{"genre": "hashi", "size": "9x9", "count": 40, "seed": 1} | order)


@pytest.mark.parametrize(
    ("order", "message"),
    [
        ({"symmetry": "diagonal"}, "one of rotational, mirror, both"),
        ({"clues": "30-20"}, "clues must be a range from low to high"),
        ({"clues": (1, 2, 3)}, "clues must be a range"),
        ({"rating": "hard"}, "rating must be a range"),
        ({"rating": (-5, 5)}, "rating must be a range"),
        ({"rating": float("nan")}, "rating must be a range"),
        ({"rating": "4.2-4.8"}, "must take in a whole number"),
        ({"doubles": 30}, "a share from 0 to 1"),
        ({"doubles": 0.3, "max_bridges": 1}, "no doubles when max_bridges is 1"),
        ({"doubles": 0.3, "genre": "sashikazune"}, "does not apply to Sashikazune"),
        ({"max_bridges": 5}, "1 to 4"),
        ({"id": 7}, "id must be a string"),
        ({"exclude": [7]}, "expected a Puzzle"),
        ({"layout": [[-1, -1]]}, "the layout is 2x1"),
        ({"layout": HEART, "size": None}, "not of Hashi"),
        ({"layout": [[-1, -1]], "size": None, "clues": "5-9"}, "has 2 islands, not 5 to 9"),
        ({"layout": [[-1, -1, 0]], "size": None, "symmetry": "mirror"}, r"a clue at \(0, 2\)"),
    ],
)
def test_wrong_orders(order, message):
    with pytest.raises(UsageError, match=message):
        generate(**{"genre": "hashi", "size": "9x9"} | order)
