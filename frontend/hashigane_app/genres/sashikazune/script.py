"""Watch how to play."""

from hashigane_app.play.demonstration import Script, Segment, click, drag, point_at
from hashigane_app.play.intents import Command

SCRIPT = Script(
    grid=(
        (0, 0, 0, 4, 3),
        (2, 1, 0, 0, 0),
        (0, 0, 3, 0, 0),
        (0, 0, 0, 0, 0),
    ),
    segments=(
        Segment(
            "Cut the whole grid into blocks. Each is an L: a bend and two arms, one cell thick."
        ),
        Segment(
            "A number counts the cells from itself to its block's bend. Drag through the cells of "
            "an L, and its walls are drawn for you.",
            (drag((0, 3), (0, 0), (1, 0)),),
        ),
        Segment(
            "The Rules panel does the counting. Both ends count, so the 4 is three steps from the "
            "bend, and the 2 is next to it.",
            (point_at(0, 1), Command.RULES),
        ),
        Segment(
            "A block that breaks a rule is marked at once. This 3 would be next to its bend.",
            (Command.RULES, drag((0, 4), (1, 4), (1, 3))),
        ),
        Segment("No harm done: Undo takes the whole move back.", (Command.UNDO,)),
        Segment(
            "For a single wall, click a cell and then its neighbour.",
            (click(1, 3), click(1, 4)),
        ),
        Segment(
            "Or drag along the lines. A 1 always sits on its block's bend.",
            (drag((1.5, 3.5), (1.5, 1.5), (2.5, 1.5), (2.5, 0.5), (1.5, 0.5)),),
        ),
        Segment(
            "These two 3s count to the same bend. A block can hold two numbers, never three.",
            (drag((0, 4), (2, 4), (2, 2)),),
        ),
        Segment("The last block has no number, which is fine. Every cell is in an L: solved!"),
    ),
)
