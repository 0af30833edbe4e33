"""The dailies, the replay, Progress and the chart list, each with real input."""

import shutil
from contextlib import closing, contextmanager
from datetime import date, timedelta

from hashigane import charts
from hashigane_app.genres.daily import Daily
from tests.app.gui.desktop import wait_for
from tests.app.gui.hand import Hand
from tests.app.gui.harness import Game
from tests.app.gui.history import add_solve
from tests.app.gui.window.seat import Twin, solution_of

# isort: split
from hashigane_app.gui.input.actions import Action
from hashigane_app.gui.parts.arrangement import arrange
from hashigane_app.gui.parts.waiting import play_daily
from hashigane_app.gui.screens.board import BoardScreen


@contextmanager
def twins_at_home(desktop):
    folder = desktop.folder.with_name("twin")
    shutil.copytree(desktop.folder, folder)
    desktop.start()
    with closing(Game(folder, desktop.geometry()[2:])) as game:
        game.app.start()
        yield Twin(desktop, game)


def clipboard(desktop):
    return desktop.run("xclip", "-out", "-selection", "clipboard")


def test_a_daily_from_the_calendar_is_finished_copied_and_watched(seat, desktop, neighbour):
    day = (date.today().replace(day=1) - timedelta(1)).replace(day=10)
    with closing(Game(desktop.folder)) as game:
        game.app.start()
        play_daily(game.app, Daily("hashi", day, "small"))
        game.wait_until(lambda: isinstance(game.screen, BoardScreen))
        puzzle = game.screen.session.puzzle
        game.app.back()
        hand = Hand(game, puzzle)
        *earlier, last = hand.missing()
        for edge in earlier:
            hand.change(edge)

    with twins_at_home(desktop) as twin:
        twin.click(("Today's puzzles", "hashi"), ("month", -1), day, "small")
        seat.watch(puzzle)
        seat.drag(last[:2], last[2:])
        seat.expect(solution_of(puzzle))
        hand.game, hand.session = twin.game, twin.game.screen.session
        hand.change(last)

        neighbour.own("CLIPBOARD")
        twin.click("Copy result")
        wait_for(lambda: not neighbour.owns("CLIPBOARD"))
        result = clipboard(desktop)
        assert "solved in" in result
        assert str(day.year) in result

        # From wherever it has got to, back to the start and then two steps on.
        twin.click("Watch")
        for _ in range(len(earlier) + 2):
            twin.press("ctrl+z", Action.UNDO)
        twin.click("Step", "Step")
        assert twin.game.screen.playback.step == 2
        board = arrange(twin.game.app.rect).board
        # The toast lies at the foot.
        twin.expect_the_same_picture(board._replace(height=board.height * 0.8))

        twin.press("Escape", Action.BACK)
        twin.click("Back")
        neighbour.own("CLIPBOARD")
        twin.click("Copy your result")
        wait_for(lambda: not neighbour.owns("CLIPBOARD"))
        assert clipboard(desktop) == result


def test_progress_plots_and_the_chart_list_filters(desktop):
    with closing(Game(desktop.folder)) as game:
        for days_ago, side in enumerate((7, 7, 9, 9, 9)):
            add_solve(game, ("hashi", side, "easy"), 60 + 10 * days_ago, days_ago)

    with twins_at_home(desktop) as twin:
        twin.click("Progress")
        first = twin.expect_the_same_picture()
        twin.click(("hashi", 9, 9, "easy"))
        assert twin.expect_the_same_picture() != first
        twin.press("Escape", Action.BACK)

        wanted = next(
            chart for chart in charts() if (chart.genre, chart.grade) == ("hashi", "hard")
        )
        size = f"{wanted.width}×{wanted.height}"
        twin.click("Hashi", "Grade", "Hard", "Size", size, "State", "Not begun")
        twin.expect_the_same_picture()
        twin.click(wanted)
        wait_for(lambda: desktop.attempt(wanted))
