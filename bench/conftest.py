"""Collects the suites' figures, and prints each beside its target when the run ends."""

import pytest

from bench.figures import Figure

_FIGURES = pytest.StashKey[list]()


def pytest_addoption(parser):
    parser.addoption("--strict-targets", action="store_true", help="fail when a target is missed")


@pytest.fixture
def figure(request):
    """Records one: `figure("A full check", 12.5, "µs", at_most=20)`."""

    def record(name, value, unit="", *, at_least=None, at_most=None):
        measured = Figure(name, value, unit, at_least, at_most)
        request.config.stash.setdefault(_FIGURES, []).append(measured)
        request.node.user_properties.append((name, value))

    return record


def pytest_sessionfinish(session):
    missed = any(measured.missed for measured in session.config.stash.get(_FIGURES, []))
    if missed and session.config.getoption("--strict-targets", default=False):
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED


def pytest_terminal_summary(terminalreporter, config):
    if figures := config.stash.get(_FIGURES, []):
        terminalreporter.section("figures")
        width = max(len(measured.name) for measured in figures)
        for measured in figures:
            terminalreporter.line(measured.line(width), red=measured.missed)
