import threading

import pytest

from hashigane import UsageError
from hashigane_app.jobs import Jobs

PATIENCE = 20  # seconds after which a test that is stuck fails


@pytest.fixture
def woken():
    return threading.Event()


@pytest.fixture
def jobs(woken):
    jobs = Jobs(woken.set)
    yield jobs
    jobs.close()


def test_work_runs_elsewhere_and_is_answered_only_in_poll(jobs, woken):
    threads = []
    jobs.start(lambda _: threading.current_thread(), threads.append)
    assert woken.wait(PATIENCE)
    assert threads == []
    jobs.poll()
    (thread,) = threads
    assert thread is not threading.current_thread()


def test_a_job_cancelled_after_its_end_is_never_answered(jobs, woken):
    answers = []
    job = jobs.start(lambda _: "late", answers.append, answers.append)
    assert woken.wait(PATIENCE)
    job.cancel()
    jobs.poll()
    assert answers == []


def test_closing_spends_the_budget_of_a_job_at_work(jobs):
    stopped = threading.Event()

    def work(budget):
        while not budget.is_spent():
            stopped.wait(0.01)
        stopped.set()

    jobs.start(work, print)
    jobs.close()
    assert stopped.wait(PATIENCE)


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (UsageError("too large"), "too large"),
        (MemoryError(), "there is not enough memory"),
        (KeyError(), "an internal error occurred (KeyError)"),
    ],
)
def test_a_failure_comes_back_in_words(jobs, woken, error, words):
    def work(_):
        raise error

    failures = []
    jobs.start(work, print, failures.append)
    assert woken.wait(PATIENCE)
    jobs.poll()
    assert failures == [words]
