"""The daily puzzles, the progress plots, the finish, the replay and the chart list's filters."""

import time
from datetime import date, timedelta

import pytest

import hashigane as hg
from hashigane._core import clue_count
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.genres.daily import Daily, dailies_of
from hashigane_app.gui.input.actions import Action, Device
from hashigane_app.gui.input.pointer import Gesture
from hashigane_app.gui.screens.board import BoardScreen
from hashigane_app.gui.screens.home import HomeScreen
from hashigane_app.play.scoring.score import most_points
from hashigane_app.store import progress
from hashigane_app.store.tables import Kind
from tests.app.gui.hand import Hand, answer, chart
from tests.app.gui.history import add_solve
from tests.app.play.player import CROSS, chain

TODAY = date.today()


@pytest.fixture(autouse=True)
def home(game):
    return game.open(HomeScreen)


def words_on(game, key):
    return [widget.text for widget in game.widget(key).walk() if hasattr(widget, "text")]


def solve(game, puzzle, seconds):
    hand = Hand(game, puzzle)
    hand.wait_for_the_solution()
    game.step(seconds)
    hand.build()
    return hand


def open_daily(game, size):
    game.click(size)
    game.wait_until(lambda: isinstance(game.screen, BoardScreen))
    return game.screen.session.puzzle


@pytest.mark.parametrize("genre", GENRE_PARTS)
def test_each_day_has_three_rising_sizes_and_each_week_one_giant(genre):
    week = [dailies_of(genre, date(2027, 1, 4) + timedelta(n)) for n in range(7)]
    for dailies in week:
        sides = [daily.side for daily in dailies]
        assert sides == sorted(set(sides))
        assert [Daily.named(daily.id) for daily in dailies] == dailies
    assert len({daily.id for dailies in week for daily in dailies}) == 7 * 3 + 1
    assert week[0][1].id == f"{genre}-2027-01-04"  # as stores of the first version have it


@pytest.mark.parametrize("genre", GENRE_PARTS)
def test_a_daily_is_the_same_for_everyone_and_keeps_its_progress(game, genre):
    game.click(("Today's puzzles", genre))
    puzzle = open_daily(game, "small")
    assert game.screen.title.startswith("Small ")
    assert f"Small {genre.title()}\n{TODAY.day} {TODAY:%b %Y} · " in game.text()
    game.press(Action.BACK)
    hand = Hand(game, puzzle)
    hand.change(hand.missing()[0])
    game.click("Leave")
    assert words_on(game, "small")[-1].startswith("Begun")
    assert open_daily(game, "small") == puzzle
    assert game.screen.session.view.board.values

    made = []
    game.app.jobs.generate(dailies_of(genre, TODAY)[0].request(), made.append, pytest.fail)
    game.wait_until(lambda: made)
    assert made == [puzzle]


def test_the_calendar_leads_to_past_days_and_not_to_future_ones(game):
    game.click(("Today's puzzles", "hashi"))
    keys = {widget.key for widget in game.widgets()}
    assert TODAY in keys
    assert not {TODAY + timedelta(1), ("month", 1)} & keys
    earlier = TODAY.replace(day=1) - timedelta(3)
    game.press(Action.UNDO, device=Device.PAD)
    game.click(earlier)
    assert open_daily(game, "small").id == f"hashi-{earlier}-small"


def test_a_streak_counts_only_puzzles_solved_on_their_day(game):
    for ago, solved_ago in (1, 1), (2, 2), (3, 0), (4, 4), (5, 5), (6, 6):
        add_solve(game, dailies_of("hashi", TODAY - timedelta(ago))[0], 60, solved_ago)
    game.click(("Today's puzzles", "hashi"))
    assert "2\nday streak\n3\nlongest\n6\nsolved" in game.text()
    game.press(Action.BACK)
    assert words_on(game, ("Today's puzzles", "hashi"))[-1] == "0 of 3 · 2-day streak"
    dailies = progress.daily_records(game.app.store.records().values(), "hashi")
    assert progress.streak(dailies, TODAY + timedelta(1)) == (0, 3)


def test_a_result_has_times_and_scores_and_nothing_of_the_solution(game):
    add_solve(game, dailies_of("hashi", TODAY - timedelta(1))[0], 60, 1)
    game.click(("Today's puzzles", "hashi"))
    puzzle = open_daily(game, "small")
    solve(game, puzzle, 83)
    assert "Your streak is 2 days." in game.text()
    game.click("Copy result")
    islands = clue_count(puzzle)
    assert game.clipboard.splitlines() == [
        "Hashigane",
        f"Small Hashi of {TODAY.day} {TODAY:%b %Y} (7×7 · {puzzle.grade.title()}): solved in 1:23, "
        f"{100 * islands:,} of {most_points(islands):,} points",
        "2-day streak",
    ]


def go_on(game):
    done = game.screen
    solve(game, done.session.puzzle, 1)
    game.click("Next")
    game.wait_until(lambda: isinstance(game.screen, BoardScreen) and game.screen is not done)
    assert done not in game.app.screens
    return game.screen.session.puzzle


def test_next_after_a_daily_is_the_next_that_is_unsolved(game):
    _, medium, large, _ = dailies_of("hashi", TODAY)
    add_solve(game, medium, 60, 0)
    game.click(("Today's puzzles", "hashi"))
    open_daily(game, "small")
    assert go_on(game).id == large.id


def test_next_after_a_new_puzzle_makes_another_like_it(game):
    game.app.routes.new_puzzle()
    game.screen.request = game.screen.request._replace(genre="hashi", width=8)
    game.screen.refresh()
    first = open_daily(game, "Make it")
    second = go_on(game)
    assert second != first
    assert Kind.of(second) == Kind.of(first) == ("hashi", 8, 7, "easy")


def test_the_finish_compares_the_solve_with_others_of_its_kind(game):
    first, second, third = [c for c in hg.charts() if (c.width, c.grade) == (4, "easy")][:3]
    solve(game, first, 60)
    assert "the first 4×4 easy that you have a time for" in game.text()
    solve(game, second, 40)
    assert "A new best for a 4×4 easy! The old one was 1:00." in game.text()
    solve(game, third, 75)
    assert "0:25 slower than your median for a 4×4 easy. Your best is 0:40." in game.text()
    game.click("Replay")
    solve(game, third, 5)
    assert "Your first solve took 1:15." in game.text()


def test_the_most_points_can_be_scored(game):
    puzzle = chain(9)
    hand = Hand(game, puzzle)
    hand.wait_for_the_solution()
    *links, last = hand.missing()
    for link in links:
        hand.change(link)
    hand.click(*sorted(hand.session.view.board.satisfied))
    hand.change(last)
    assert "You scored 2,800 of a possible 2,800." in game.text()


def test_a_solve_plays_back_in_both_directions_and_changes_no_record(game):
    solve(game, CROSS, 30)
    records = game.app.store.records()
    game.click("Watch")
    playback = game.screen.playback
    assert not playback.game.position.values
    game.step(0.5)
    assert len(playback.game.position.values) == 1
    for _ in range(playback.length):
        game.step(0.5)
    solved = {edge: value for edge, value in answer(CROSS).items() if value}
    assert (playback.game.position.values, playback.game.attempt.finished) == (solved, True)
    game.click("Step back")
    assert sum(playback.game.position.values.values()) == sum(solved.values()) - 1
    game.press(Action.BACK)
    assert game.app.store.records() == records


def test_progress_gives_the_best_the_median_and_the_trend_of_each_kind(game):
    for ago, seconds in enumerate([50, 70, 100, 100]):
        add_solve(game, ("hashi", 9, "hard"), seconds, ago)
    add_solve(game, ("hashi", 9, "easy"), 20, 9)
    game.click("Progress")
    assert "9×9 · Hard\n0:50\nbest\n1:25\nmedian\n4\nsolved\n40%\nfaster lately" in game.text()
    game.click(Kind("hashi", 9, 9, hg.Grade.EASY))
    assert "9×9 · Easy\n0:20\nbest" in game.text()
    game.click("Sashikazune")
    assert "No times yet" in game.text()


def test_looking_at_a_finished_board_does_not_move_the_day_of_its_solve(game, monkeypatch):
    solve(game, CROSS, 30)
    solved_at = game.app.store.records()[CROSS].first_played_at
    monkeypatch.setattr(time, "time", lambda: solved_at + 86400)
    game.press(Action.BACK)
    assert game.app.store.records()[CROSS].first_played_at == solved_at


def test_a_thumbnail_shows_the_progress(game):
    def picture():
        game.point(Gesture.LEAVE, 0, 0)
        x, y, width, _ = game.place_of(chart("hashi-001"))
        return game.screenshot().crop((x + 12, y + 12, x + width - 40, y + 120)).tobytes()

    game.click("Hashi")
    blank = picture()
    hand = Hand(game, chart("hashi-001"))
    hand.build(2)
    game.click("Leave")
    assert picture() != blank


def test_the_chart_list_filters_by_size_grade_and_state(game):
    def shown():
        return [widget.key for widget in game.widgets() if isinstance(widget.key, hg.Puzzle)]

    solve(game, chart("sashi-001"), 5)
    game.click("Back")
    game.click("Sashikazune")
    main = shown()
    for name, value in ("Size", "4×4"), ("Grade", "Easy"), ("State", "Not begun"):
        game.click(name)
        game.click(value)
    passing = [c for c in main[1:] if (c.width, c.grade) == (4, "easy")]
    assert shown() == passing != []
    game.click(passing[0])
    game.press(Action.BACK, Action.BACK)
    game.click("Sashikazune")
    assert shown() == passing
    game.click("Grade")
    game.click("Expert")
    game.click("Show all")
    assert shown() == main


def test_a_size_filter_does_not_follow_the_last_chart_into_another_pack(game):
    game.click("Sashikazune")
    game.click("Size")
    game.click("4×4")
    game.press(Action.BACK)
    solve(game, chart("sashi2-001"), 5)
    game.click("Back")
    game.click("Sashikazune")
    assert game.screen.body.focused.key == chart("sashi2-001")


def test_paging_keeps_its_column_and_reaches_both_ends(game):
    game.click("Sashikazune")
    game.press(Action.RIGHT, Action.RIGHT, device=Device.PAD)
    body = game.screen.body
    column = body.focused.rect.x
    last_row = game.widget(chart("sashi-096")).rect.y  # it may be too short to have the column
    for _ in range(20):
        game.press(Action.EDGE_DOWN, device=Device.PAD)
        assert body.focused.rect.x == column or body.focused.rect.y == last_row
    assert body.focused.rect.y == last_row
    game.press(*[Action.EDGE_UP] * 20, device=Device.PAD)
    assert body.scroll.offset == 0
    game.press(Action.EDGE_DOWN, device=Device.PAD)
    assert body.focused.rect.x == column


@pytest.mark.parametrize("size", [(1100, 760), (1280, 800), (800, 600), (1000, 1200)])
def test_home_stays_where_it_is_when_the_device_changes(game, size):
    game.app.resize(*size, density=1)
    places = set()
    for device in Device:
        game.app.input.device = device
        places.add(game.widget("Hashi").rect)
    assert len(places) == 1
