"""Input keeps its own times, however late it is handled."""

import pytest

from hashigane_app.gui.window.input_clock import InputClock


class Rig:
    def __init__(self):
        self.now = 100.0
        self.clock = InputClock(lambda: self.now)

    def handle(self, stamp, at):
        self.now = at
        self.clock.reach(stamp)
        return self.clock.reached

    def idle(self, until):
        self.now = until
        self.clock.catch_up()


def test_events_that_waited_keep_their_times():
    rig = Rig()
    assert rig.handle(7.0, at=101.0) == 101.0
    assert rig.handle(7.25, at=104.0) == 101.25
    assert rig.handle(9.5, at=104.0) == 103.5


def test_a_late_first_event_does_not_put_the_next_in_the_future():
    rig = Rig()
    rig.handle(7.0, at=103.0)
    assert rig.handle(9.5, at=103.5) == 103.5


@pytest.mark.parametrize("stamp", [0.5, 4_294_970.0], ids=["wrapped", "drifted"])
def test_no_event_is_from_before_a_time_at_which_none_waited(stamp):
    rig = Rig()
    rig.handle(4_294_967.0, at=101.0)
    rig.idle(until=200.0)
    assert rig.handle(stamp, at=200.0) == 200.0
    assert rig.handle(stamp + 0.125, at=201.0) == 200.125
