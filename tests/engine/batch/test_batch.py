import json
import random
import threading

import pytest

from hashigane import charts, solve
from hashigane._batch import Batch, Request, commands
from hashigane._batch.tasks import gather, share_out
from hashigane._formats.pieces import fault
from hashigane._parallel.pool import ThreadPool
from hashigane._puzzle import marks_of_solution, position_of
from tests.boards import record_of
from tests.engine.batch.records import (
    both_paths,
    compiled_count,
    piece_of,
    plain_record,
    random_line,
    rows_of,
)
from tests.engine.batch.styles import STYLES

RECORD = '{"id": "a", "genre": "hashi", "grid": [[1, 0, 1]]}'


def is_compiled(line):
    return compiled_count(piece_of([line])) == 1


def json_rows(pieces, jobs=1, **flags):
    request = Request(**flags)
    return [json.loads(row) for row in rows_of(pieces, request, STYLES["json"](request), jobs)[:-1]]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    ("seed", "command"), list(enumerate([*["validate"] * 3, "solve", "solve", "count", "check"]))
)
def test_the_compiled_path_and_the_full_reader_give_the_same_rows(seed, command, style):
    compiled, full = both_paths(seed, 400, STYLES[style], command)
    assert compiled == full


def test_the_fuzzed_lines_exercise_both_paths():
    rng = random.Random(0)
    assert 100 < sum(is_compiled(random_line(rng)) for _ in range(400)) < 300


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"id": None, "max_numbers": None},
        {"id": "Monday, no. 3"},
        {"id": "橋をかけろ\u3000第１問 🌉", "author": '橋本 "H"', "max_bridges": 3},
        {"grade": "easy", "seed": 2**64, "score": -0.25, "author": "Émile", "new": True},
        {"solution": [[0, 0, 0, 2, 1]], "position": {"bridges": []}},
    ],
)
def test_ordinary_records_take_the_compiled_path(fields):
    for escaped in (False, True):
        assert is_compiled(json.dumps(json.loads(RECORD) | fields, ensure_ascii=escaped))


@pytest.mark.parametrize(
    "link",
    [
        "3x3m2:1a1f",
        "3x3i30e10m4d0:Aa1f",
        "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/bridges.html#3x3m2:1a1f",
        "https://puzz.link/p?sashikazune/3/2/1h-10g./",
        "http://pzv.jp/p.html?hashikake/3/1/1g1",
    ],
)
def test_ordinary_links_take_the_compiled_path(link):
    assert is_compiled(link)


@pytest.mark.parametrize("genre", ["hashi", "sashikazune"])
def test_right_answers_are_checked_on_the_compiled_path(genre):
    chart = next(chart for chart in charts() if chart.genre == genre)
    solution = solve(chart).solution
    position = position_of(chart, marks_of_solution(chart, solution))
    answers = [{"solution": solution}, {"position": position}, {"solution": solution[1:]}]
    lines = [json.dumps(record_of(chart) | answer) for answer in answers]
    assert compiled_count(piece_of(lines), "check") == 2


@pytest.mark.parametrize(("side", "taken"), [(256, True), (257, False)])
def test_the_compiled_path_keeps_to_the_size_limit(side, taken):
    cells = [1, *[0] * (side - 2), 1]
    for grid in ([cells], [[cell] for cell in cells]):
        assert is_compiled(json.dumps({"genre": "hashi", "grid": grid})) == taken


@pytest.mark.parametrize("lines", [1, 2, 3, 17, 18, 500])
def test_sharing_out_loses_and_reorders_nothing(lines):
    texts = [f"line {number}" for number in range(lines)]
    pieces = [piece_of(texts), fault("b", 1, "why"), piece_of(texts)]

    def numbered(pieces):
        return [pair for piece in pieces for pair in enumerate(piece.data.splitlines(), piece.line)]

    for whole in (pieces, pieces[:1]):
        tasks = share_out(whole)
        parts = [piece for task in tasks for piece in task]
        assert numbered(parts) == numbered(whole)
        assert all(piece.puzzles == len(piece.data.splitlines()) > 0 for piece in parts)
        assert [piece.puzzles for piece in tasks[0]] == [1]


def test_small_pieces_are_gathered_only_where_tasks_are_dear():
    pieces = [piece_of([RECORD], line) for line in range(1, 11)]
    assert list(gather(pieces, 0)) == [[piece] for piece in pieces]
    assert list(gather(pieces, 1 << 20)) == [pieces]


def test_gathered_pieces_wait_neither_for_a_stalled_pipe_nor_behind_an_error():
    first, second = piece_of([RECORD], 1), piece_of([RECORD], 2)
    answered = threading.Event()

    def pipe():
        yield first
        answered.wait()
        yield second
        raise OSError("the pipe broke")

    tasks = gather(pipe(), 1 << 20)
    assert next(tasks) == [first]
    answered.set()
    assert next(tasks) == [second]
    with pytest.raises(OSError, match="the pipe broke"):
        next(tasks)


def test_rows_do_not_depend_on_where_turns_end(monkeypatch):
    rng = random.Random(1)
    pieces = [piece_of([json.dumps(plain_record(rng)) for _ in range(2000)])]
    whole = json_rows(pieces, solutions=True, duplicates=True)
    monkeypatch.setattr(ThreadPool, "task_seconds", 0.0001)
    assert json_rows(pieces, jobs=3, solutions=True, duplicates=True) == whole


def test_slow_puzzles_of_one_piece_run_at_once_and_after_the_rows_before_them(monkeypatch):
    """Each slow puzzle needs the other to be at work, and the first row to be out."""
    first_row_is_out, both = threading.Event(), threading.Barrier(2, timeout=20)
    real_decide = commands.decide

    def decide(puzzle, budget):
        if puzzle.id == "=slow" and budget.timeout == Request().timeout:
            assert first_row_is_out.wait(20)
            both.wait()
        elif puzzle.id == "=slow":
            while not budget.is_spent():
                pass
        return real_decide(puzzle, budget)

    monkeypatch.setattr(commands, "decide", decide)
    slow = RECORD.replace('"a"', '"=slow"')
    piece = piece_of([RECORD, slow, *[RECORD] * 300, slow, RECORD])
    with ThreadPool(2) as pool:
        run = Batch(Request(), STYLES["json"](Request()))
        blocks = (rows.count(b"\n") for rows in run.rows([piece], pool))
        assert next(blocks) == 1
        first_row_is_out.set()
        assert sum(blocks) == 303
    assert run.outcomes["unique"] == 304


def test_a_duplicate_names_the_first_of_its_kind_among_many():
    def record(number):
        return json.dumps({"genre": "sashikazune", "grid": [[number + 1, 0]]})

    rng = random.Random(2)
    pieces, firsts, expected = [], {}, []
    for part in range(30):
        numbers = [rng.randrange(20_000) for _ in range(1000)]
        piece = piece_of([record(number) for number in numbers], first=1 + 1500 * (part % 3))
        pieces.append(piece._replace(source=f"file {part // 3}"))
        for line, number in enumerate(numbers, piece.line):
            here = {"index": len(expected), "source": pieces[-1].source, "line": line}
            expected.append(firsts.get(number))
            firsts.setdefault(number, here)
    assert [row["duplicate_of"] for row in json_rows(pieces, 2, duplicates=True)] == expected
