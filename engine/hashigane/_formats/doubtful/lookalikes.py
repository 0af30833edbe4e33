"""Says what a text that cannot be read looks like, and how to bring its puzzle in."""

import re

AS_A_LIST = 'put a line such as "x,y,n" or "row,col,n" above a list of islands'
_AS_A_GRID = "give the puzzle as a text grid, a puzz.link URL or a Tatham ID"
_KINDS = (
    (
        r"(?m)^[\d ]+`\n[\d ]+`$",
        "a grid from an XML file, with a ` after each row: "
        "give its rows alone, with a . for each empty cell",
    ),
    (r"(?i)penpa|#m=(?:edit|solve)&p=", f"a Penpa+ link, which is not read: {_AS_A_GRID}"),
    (
        r"(?i)\A\W*(?:https?://|www\.)",
        f"a link, but it holds no grid; nothing is fetched: {_AS_A_GRID}",
    ),
    (
        r"(?im)^(?:begin|\[?problem\]?|\[setup\])\s*$",
        "the source of a Janko page: keep only the rows under its word problem",
    ),
    (
        r"(?i)\A\s*[a-z]+:\d+x\d+:\w",
        "the ID of another program, whose letters may not be those of a Tatham ID: "
        "give the puzzle as a text grid",
    ),
    (
        r"\A\s*\d+;;\d+;;\d",
        "a size and all the cells on one line: put each row on a line of its own, and nothing else",
    ),
    (
        r"(?m)^\w[\w ]{0,30}: +\S.*\n\w[\w ]{0,30}:(?: |$)",
        "a record of keys and values: keep only the grid's rows, or put # before the other lines",
    ),
    (r"\A\s*</?[A-Za-z?!]", f"XML or HTML without a list of islands: {_AS_A_GRID}"),
    (
        r"[1-9] ?[=═]+ ?[1-9]|[│║]",
        "a drawn answer: keep only the drawing, with one character for each cell",
    ),
    (
        r"(?m)^ *\|(?: *[\d.]* *\|){2,} *$",
        "a table with bars between its cells: put commas there instead",
    ),
    (
        r"(?m)^[1-9 ]*+([^\s\d,;.?_|-])(?:\1|[1-9 ])*+\n(?:\1|[1-9 ]){3,}+$",
        "a grid with another sign for its empty cells: type a . for each",
    ),
)


def with_lookalike(cause: str, text: str) -> str:
    """The cause of a refusal, and what the text looks like if that is known."""
    start = text[:2000]
    kind = next((kind for pattern, kind in _KINDS if re.search(pattern, start)), None)
    return f"{cause.partition('; ')[0]}; it looks like {kind}" if kind else cause
