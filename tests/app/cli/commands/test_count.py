from hashigane import Count
from hashigane._solve import counting
from tests.samples import INVALID, MULTIPLE, UNIQUE, UNSOLVABLE, blank


def test_exact_counts(command):
    command("count", [UNIQUE, MULTIPLE, UNSOLVABLE, blank(8, 8)], "--json")
    assert command.column("count") == [1, 2, 0, 1_830_247_573_116]
    assert (command.column("exact"), command.code) == ([True] * 4, 0)


def test_reaching_the_limit_is_no_failure(command):
    command("count", [blank(4, 4), MULTIPLE], "--json", "--limit", 5)
    assert command.column("count") == [5, 2]
    assert (command.column("exact"), command.code) == ([False, True], 0)


def test_running_out_of_time_is(command):
    (row,) = command("count", [blank(30, 30)], "--json", "--timeout", 0.1).rows
    assert (row["exact"], row["verdict"], command.code) == (False, "timeout", 1)


def test_an_unreadable_puzzle_has_no_count(command):
    (row,) = command("count", [INVALID], "--json").rows
    assert (row["verdict"], row["count"], row["exact"], command.code) == ("invalid", None, None, 1)


def test_counts_for_people(command):
    command("count", [blank(5, 5), blank(6, 6)], "--limit", 10_000)
    assert command.out == "7,720        in.jsonl:1\n10,000 or more  in.jsonl:2\n"


def test_a_count_may_have_more_digits_than_python_writes(command, monkeypatch):
    monkeypatch.setattr(counting, "count_within", lambda *_: Count(10**5001, True))
    for flag in ("--json", "--csv"):
        assert f"1{'0' * 5001}," in command("count", [MULTIPLE], flag).out
    assert command("count", [MULTIPLE]).out.startswith(f"1{',000' * 1667} ")
