"""Two runs of the game on one data folder."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from hashigane_app.store import AttemptInUseError, read_progress
from tests.app.play.player import CROSS, EAST, WEST, chain, link
from tests.app.store.sitting import Sitting


def test_an_attempt_passes_from_one_window_to_the_other_but_is_never_in_both(sit):
    first, second = sit(), sit()
    first.play(CROSS).build(EAST)
    with pytest.raises(AttemptInUseError, match="another window"):
        second.play(CROSS)
    first.leave()
    second.play(CROSS).build(WEST)
    with pytest.raises(AttemptInUseError, match="another window"):
        first.play(CROSS)
    second.leave()
    assert first.play(CROSS).values == {EAST: 1, WEST: 1}


def test_a_first_solve_in_one_window_makes_it_practice_in_the_other(sit):
    first, second = sit(), sit()
    second.play(CROSS)
    second.leave()
    first.play(CROSS).solve_cross()
    first.leave()
    assert second.play(CROSS).view.practice


def test_each_window_keeps_the_others_settings(sit):
    with sit() as first, sit() as second:
        first.store.save_settings(replace(first.store.settings(), theme="dark"))
        second.store.save_settings(replace(second.store.settings(), sound=False))
    settings = sit().store.settings()
    assert (settings.theme, settings.sound) == ("dark", False)


def test_windows_that_start_and_play_together_lose_nothing(folder):
    def play(islands):
        with Sitting(folder) as sitting:
            player = sitting.play(chain(islands))
            for _ in range(40):
                player.build(link(0))
                assert sitting.told() == ""

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(play, range(3, 7)))
    assert [attempt.history.depth for _, attempt in read_progress(folder)] == [40] * 4
