"""Watch how to play."""

from hashigane_app.play.demonstration import Script, Segment, click, drag, point_at
from hashigane_app.play.presses import HOLD_SECONDS

SCRIPT = Script(
    grid=(
        (4, 0, 3, 0, 0, 1),
        (0, 0, 0, 0, 0, 0),
        (3, 0, 0, 0, 0, 3),
        (0, 0, 0, 0, 0, 0),
        (0, 0, 1, 0, 0, 3),
    ),
    segments=(
        Segment(
            "Join all the islands into one group. A number says how many bridges end there. Point "
            "at an island to see where they can go.",
            (point_at(0, 2),),
        ),
        Segment(
            "A lane takes two bridges at most, so this 4 must fill both of its lanes. Each click "
            "on a lane adds a bridge; a third clears it.",
            (point_at(0, 0), click(0, 1), click(0, 1), point_at(0.7, 1)),
        ),
        Segment(
            "Dragging from an island builds a bridge too.",
            (drag((0, 0), (1.2, 0)), drag((0, 0), (1.2, 0)), point_at(1, 1)),
        ),
        Segment(
            "Sure of an island? Click it to lock it. A right lock pays 100 times the multiplier, "
            "and a wrong one lowers the multiplier.",
            (click(0, 0), point_at(1, 1)),
        ),
        Segment(
            "This 3 needs one more bridge, and has one lane left.",
            (point_at(2, 0), click(2, 1), point_at(3, 1)),
        ),
        Segment(
            "Bridges never cross, so the lane under the upper 3 is closed now.",
            (point_at(0, 2), click(1, 2)),
        ),
        Segment(
            "Stuck? Hold an island for two seconds to have its bridges built. That lowers the "
            "multiplier and counts as help.",
            (click(4, 5, held=HOLD_SECONDS + 0.1),),
        ),
        Segment("The upper 3 has one way left for its last bridge.", (click(0, 3.5),)),
        Segment("Every number is met, and every island can be reached from every other: solved!"),
    ),
)
