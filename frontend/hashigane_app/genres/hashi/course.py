"""The idea behind each of Hashi's techniques, and a small board that shows it."""

from hashigane_app.play.course import Lesson

LESSONS = {
    "just-enough-room": Lesson(
        "An island has as many bridges as its number, and a lane takes two at most.\nLook for an "
        "island that needs all the room that it has: a 4 with two neighbours, or an island with "
        "only one lane left.",
        "5x5m2:3b2c3a12i2a5a2",
        7,
    ),
    "full-island": Lesson(
        "An island that has all its bridges takes no more.\nThat leaves its neighbours fewer "
        "lanes to choose from.",
        "5x5m2:3b2c3a12i2a5a2",
        7,
    ),
    "crossing": Lesson(
        "A bridge closes every lane that crosses it.\nLook again at the islands that have just "
        "lost one.",
        "5x5m2:3b2c2a23b1f3a5a3",
        7,
    ),
    "one-each-way": Lesson(
        "A 3 with two neighbours, a 5 with three or a 7 with four can leave no lane empty.\nDraw "
        "one bridge on each, and decide the doubles later.",
        "5x5m2:3a5a3e2a1a2e1a2a3",
        7,
    ),
    "overflow": Lesson(
        "Add up all that an island's other lanes can take.\nIf that is less than its number, the "
        "lane that is left must have a bridge.",
        "5x5m2:3a4a4g2a53b1c1a3",
        7,
    ),
    "room-for-one": Lesson(
        "An island that needs just one more bridge cannot give two to any neighbour.\nCount its "
        "lane as one when you add up what that neighbour can get.",
        "5x5m2:2a3a2e1c3e1a4a4",
        9,
    ),
    "room-for-few": Lesson(
        "Some puzzles, like this one, allow three or four bridges in a lane.\nAn island still "
        "cannot give a lane more than it needs, so its neighbours must look elsewhere.",
        "5x5m3:3a3a2e4c2e5a2a1",
        7,
    ),
    "cut-off-pair": Lesson(
        "All the islands must end up joined.\nSo two 1s are never joined to each other, and two "
        "2s never by two bridges.",
        "7x5m2:2a2a2a2g3b4a2e1a21b3a2a",
        7,
    ),
    "cut-off-group": Lesson(
        "What holds for a pair holds for any group.\nBridges that would fill its last islands "
        "and leave it cut off from the rest cannot be right.",
        "5x5m2:1a3a2e1a2a4e3a4a4",
        7,
    ),
    "only-way-out": Lesson(
        "Every group needs a bridge to the other islands.\nSo a lane has a bridge if it is a "
        "group's last way out, or if an island's other lanes would shut its group in.",
        "7x7m2:a3b3a21h2c4a2b2b3a3c3g3a5a2a2",
        7,
    ),
    "what-if": Lesson(
        "When nothing else helps, suppose one thing about a lane and follow it for a few steps.\n"
        "If a rule breaks, the opposite is true. A trial lets you do this on the board.",
        "7x5m2:3b3b1g4a2a3a4c1c2a3a4a4",
        7,
    ),
    "long-what-if": Lesson(
        "Some suppositions take many steps to fail.\nChoose a lane whose islands have little "
        "choice, begin a trial, and make only the moves that are forced.",
        "7x7m2:2b3b2b1a2b3b2b1g3a2a3a4g2b5b3",
        9,
    ),
}
