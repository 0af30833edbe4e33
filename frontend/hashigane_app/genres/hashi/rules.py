"""The rules in words, for the screen and for paper."""

AIM = "Join every island with bridges."
STRAIGHT = (
    "A bridge joins two islands that see each other along a row or a column. It never slants, and "
    "never passes over an island."
)
LIMIT = "Two islands share two bridges at most"
UNLESS = ", unless the puzzle says otherwise"
NO_CROSSING = "Bridges never cross"
COUNT = "The bridges that end at an island must add up to its number."
CONNECTED = "In the end you can walk from any island to any other."


def limit_note(limit: int) -> str:
    return "single bridges only" if limit == 1 else f"up to {limit} bridges in a lane"
