"""The idea behind each of Sashikazune's techniques, and a small board that shows it."""

from hashigane_app.play.course import Lesson

_LINK = "https://puzz.link/p?sashikazune/"

LESSONS = {
    "one-is-a-bend": Lesson(
        "A number counts the cells from itself to the bend of its L. A 1 counts only its own "
        "cell, so its block turns there.\nTwo bends are never in the same block.",
        f"{_LINK}4/4/1l2k11g",
        5,
    ),
    "only-direction": Lesson(
        "A number counts in a straight line to its bend.\nThe frame, a wall or a number that "
        "disagrees with the count may leave just one way to go.",
        f"{_LINK}4/4/j1g2i2i23",
        5,
    ),
    "other-arm": Lesson(
        "A bend has one arm in its row and one in its column.\nWhere one side is blocked, the arm "
        "is on the other.",
        f"{_LINK}4/4/h1j2j3i",
        5,
    ),
    "dead-end": Lesson(
        "A cell that is closed on three sides is the tip of an arm, which leaves by the fourth.",
        f"{_LINK}5/5/g2k321m11l",
        5,
    ),
    "arm-goes-on": Lesson(
        "An arm runs straight until it bends.\nWhere it cannot bend it goes on, and where it "
        "cannot go on it bends.",
        f"{_LINK}4/4/k1i3l",
        5,
    ),
    "number-limit": Lesson(
        "A block that holds two numbers takes no third, even one that would count correctly.",
        f"{_LINK}5/5/g3k2h3g12i3m",
        6,
    ),
    "possible-directions": Lesson(
        "Even when a number can count in two or three directions, the others are ruled out.\n"
        "If the neighbour on such a side cannot lead through the number either, a wall parts them.",
        f"{_LINK}5/5/h3j42g3i3o1",
        6,
    ),
    "no-room-to-bend": Lesson(
        "A bend needs an arm in its row and one in its column.\nA cell that is blocked on both "
        "sides in either is not a bend, so no arm and no count can end there.",
        f"{_LINK}5/5/1g3g1k3i3g2i3j",
        6,
    ),
    "only-reach": Lesson(
        "Every cell is a bend, or has its bend straight to its left, to its right, above it or "
        "below it.\nRule out four of these, and the fifth holds.",
        f"{_LINK}5/5/g252i4q12j",
        6,
    ),
    "stranding": Lesson(
        "Before you draw an arm, look at the cells beside it.\nIf it would leave one that no L "
        "can cover, the arm does not run that way.",
        f"{_LINK}4/4/l1h1g2g2h",
        5,
    ),
    "what-if": Lesson(
        "When nothing else helps, suppose one thing about a cell and follow it for a few steps.\n"
        "If a rule breaks, the opposite is true. A trial lets you do this on the board.",
        f"{_LINK}4/4/l1i2i3g",
        5,
    ),
    "long-what-if": Lesson(
        "Some suppositions take many steps to fail.\nChoose a cell with few possibilities in a "
        "crowded place, begin a trial, and make only the moves that are forced.",
        f"{_LINK}4/4/j21g2l2g",
        5,
    ),
}
