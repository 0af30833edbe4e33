import threading
from itertools import count, islice

import pytest

from hashigane._core.budget import Budget
from hashigane._parallel import pool as pool_module
from hashigane._parallel.pool import ThreadPool, Unfinished

PATIENCE = 20  # seconds after which a test that is stuck fails


def square(number, _cancel):
    return number * number


@pytest.mark.parametrize("jobs", [1, 2, 7])
def test_results_come_in_the_order_of_the_tasks(jobs):
    with ThreadPool(jobs) as pool:
        assert list(pool.map(square, range(500))) == [number**2 for number in range(500)]
        assert list(pool.map(square, [])) == []


def test_other_tasks_go_on_behind_a_slow_one():
    last_has_run = threading.Event()

    def work(number, _cancel):
        if number == 999:
            last_has_run.set()
        return last_has_run.wait(PATIENCE) if number == 0 else number

    with ThreadPool(2) as pool:
        assert list(pool.map(work, range(1000))) == [True, *range(1, 1000)]


def test_what_waits_behind_a_slow_task_is_bounded():
    result_bytes = pool_module._MOST_BYTES_HELD // 10
    started = []
    too_many = threading.Event()

    def work(number, _cancel):
        started.append(number)
        # Ten results fill the room, and as many tasks as the pool takes may be under way by then.
        if len(started) > 10 + pool.capacity():
            too_many.set()
        return too_many.wait(0.3) if number == 0 else number

    with ThreadPool(2) as pool:
        results = pool.map(work, count(), weigh=lambda _: result_bytes)
        assert list(islice(results, 100)) == [False, *range(1, 100)]


def test_a_result_comes_before_the_next_task_does():
    answered = threading.Event()

    def tasks():
        yield 2
        assert answered.wait(PATIENCE)
        yield 3

    with ThreadPool(2) as pool:
        results = pool.map(square, tasks())
        assert next(results) == 4
        answered.set()
        assert list(results) == [9]


def halve(numbers, _cancel):
    first, rest = numbers[0], numbers[1:]
    parts = [part for part in (rest[: len(rest) // 2], rest[len(rest) // 2 :]) if part]
    return Unfinished(first, parts) if parts else first


@pytest.mark.parametrize("result_bytes", [0, pool_module._MOST_BYTES_HELD])
def test_the_parts_of_a_task_keep_its_place_even_with_no_room_to_spare(result_bytes):
    tasks = [range(start, start + 50) for start in range(0, 500, 50)]
    with ThreadPool(3) as pool:
        assert list(pool.map(halve, tasks, weigh=lambda _: result_bytes)) == list(range(500))


def test_the_parts_of_a_task_run_at_once():
    both = threading.Barrier(2, timeout=PATIENCE)

    def work(task, _cancel):
        return Unfinished(-1, ["part", "part"]) if task == "whole" else both.wait()

    with ThreadPool(2) as pool:
        assert sorted(pool.map(work, ["whole"])) == [-1, 0, 1]


def test_an_error_is_raised_in_its_place():
    def failing_tasks():
        yield from (1, 2)
        raise KeyError

    with ThreadPool(2) as pool:
        results = pool.map(lambda number, _: 6 // number, [1, 2, 0, 3])
        assert list(islice(results, 2)) == [6, 3]
        with pytest.raises(ZeroDivisionError):
            next(results)
        results = pool.map(square, failing_tasks())
        assert list(islice(results, 2)) == [1, 4]
        with pytest.raises(KeyError):
            next(results)


def test_leaving_the_pool_cancels_the_work():
    running, stopped = threading.Event(), threading.Event()

    def work(number, cancel):
        budget = Budget(None, cancel)
        if number == 0:
            return running.wait(PATIENCE)
        running.set()
        while not budget.is_spent():
            stopped.wait(0.01)
        return stopped.set()

    with ThreadPool(2) as pool:
        assert next(pool.map(work, [0, 1]))
    assert stopped.wait(PATIENCE)
