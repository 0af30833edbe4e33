"""The dialogs that a session opens."""

from .attempt import Attempt
from .view import Question

TRIAL = Question(
    "Keep the trial?",
    "Keep everything drawn in it, or return to the mark: the board as it was when the trial "
    "began. A return can be undone.",
    ("Keep it", "Return to the mark", "Cancel"),
)


def restart(attempt: Attempt) -> Question:
    text = "This clears the board and its notes, and can be undone. The clock runs on."
    if attempt.scored and attempt.genre.scoring:
        text += f" {attempt.genre.scoring.kept_on_restart}"
    return Question("Restart?", text, ("Restart", "Cancel"))


def first_aid(attempt: Attempt, request: str) -> Question:
    text = "This is your first attempt. With help it will count as solved, but set no time."
    if attempt.scored:
        text += " Each aid also takes 1 off the multiplier and ends a run of locks."
    return Question(f"{request}?", text, (request, "Cancel"))
