"""One puzzle of our own in the forms that other programs and people give it."""

import io
import json

BRIDGES = ((0, 0, 0, 3, 2), (0, 0, 2, 0, 1), (0, 3, 0, 5, 1), (0, 3, 2, 3, 1), (2, 0, 4, 0, 2))
GRID = (
    (3, 0, 0, 4, 0, 1),
    (0, 0, 0, 0, 0, 0),
    (3, 0, 0, 1, 0, 0),
    (0, 0, 0, 0, 0, 0),
    (2, 0, 0, 0, 0, 0),
)
PLACES = [(r, c, n) for r, row in enumerate(GRID) for c, n in enumerate(row) if n]
ROWS = ["".join(str(clue or ".") for clue in row) for row in GRID]
GAME_ID = "6x5m2:3b4a1f3b1h2e"
URL = "https://puzz.link/p?hashi/6/5/3h4g1l3h1n2k"
DRAWING = ["3==4-1", "|..|..", "3..1..", "H.....", "2....."]
JANKO = "5 6\n" + "\n".join(" ".join(row).replace(".", "-") for row in ROWS)
JANKO_ANSWER = "5 6\n- 2 2 - 1 -\na - - a - -\n- - - - - -\nb - - - - -\n- - - - - -"


def lines(template, rows=ROWS, between="", **signs):
    table = str.maketrans({".": signs.get("water", "."), "H": signs.get("double", "H")})
    return "\n".join(template.format(between.join(c.translate(table) for c in row)) for row in rows)


def listed(template, between="\n", start=0):
    return between.join(template.format(y=r + start, x=c + start, n=n) for r, c, n in PLACES)


def objects(row, column, number, **more):
    return [{row: r, column: c, number: n, **more} for r, c, n in PLACES]


def saved(*moves, state=None, game="Bridges"):
    values = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", "1"),
        ("GAME", game),
        ("PARAMS", "9x9i30e10m2d0"),
        ("CPARAMS", "6x5i30e10m2d0"),
        ("DESC", GAME_ID.partition(":")[2]),
        ("NSTATES", str(len(moves) + 1)),
        ("STATEPOS", str(state or len(moves) + 1)),
        *moves,
    ]
    return "\n".join(f"{key:8}:{len(value)}:{value}" for key, value in values)


def workbook(*sheets, edit=None):
    from openpyxl import Workbook

    book = Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Sheet {number + 1}") if number else book.active
        for row in rows:
            sheet.append(row)
    if edit:
        edit(book.active)
    book.save(data := io.BytesIO())
    return data.getvalue()


BGS = "FIELD\n# Width x Height | Number of islands\n6 x 5 | 6\n\nISLANDS\n# from 0\n" + listed(
    "( {x}, {y} | {n} )"
)
BGS_BRIDGES = "\n\nBRIDGES\n( 0, 1 | true )\n( 3, 0 | false )\n( 1, 2 | false )\n( 1, 4 | false )"

# These hold the answer too.
ANSWERS = {
    "packed drawing": lines("{}", DRAWING),
    "packed drawing with zeros": lines("{}", DRAWING, water="0", double="$"),
    "packed drawing with spaces": lines("{}", DRAWING, water=" ", double='"'),
    "spaced drawing": lines("{}", DRAWING, " ", water="0", double='"'),
    "spaced drawing with spaces": lines("{}", DRAWING, " ", water=" "),
    "drawing with long strokes": "3 = = 4---1\n| . . | . .\n3 . . 1 . .\nH . . . . .\n2 . . . . .",
    "drawing in box characters": lines("{}", DRAWING, double="║").translate(
        str.maketrans("=-|", "═─│")
    ),
    "drawing with commas": lines("{}", DRAWING, ", ", water="0", double="$"),
    "quoted drawing": lines('[ "{}" ]', DRAWING, '" , "', water="0", double="$"),
    "drawing with a bare quote": lines('["{}"]', DRAWING, '", "', water="0", double='"'),
    "drawing with an escaped quote": lines('["{}"]', DRAWING, '", "', water="0", double='\\"'),
    "drawing from Python": "[" + lines("['{}'],", DRAWING, "', '", water=" ", double='"') + "]",
    "drawing in JSON": json.dumps([list(row) for row in DRAWING]),
    "drawing in strings": json.dumps({"board": DRAWING}),
    "drawing under a title": "Solution:\n" + lines("{}", DRAWING),
    "bgs with bridges": BGS + BGS_BRIDGES + "\n( 3, 5 | true )",
    "saved game": saved(
        ("MOVE", "L0,2,3,2,1"),
        ("RESTART", "3b4a1f3b1h2e"),
        ("MOVE", "L3,0,0,0,1"),
        ("MOVE", "M0,0"),
        ("MOVE", "N0,2,3,2"),
        ("SOLVE", "S;L0,0,3,0,2;L0,0,0,2,1;L3,0,5,0,1;L3,0,3,2,1;L0,2,0,4,2"),
        ("MOVE", "L0,0,3,0,0"),
        state=7,
    ),
    "puzzlekit": json.dumps(
        {"name": "Hashi", "data": {"a": {"problem": JANKO, "solution": JANKO_ANSWER}}}, indent=2
    ),
}
# In these, a space is a cell.
CANVASES = {
    "spaces under a size": "# 6:5 (plain)\n" + lines("{}", water=" "),
    "trimmed spaces under a size": "# 6:5 (plain)\n"
    + "\n".join(map(str.rstrip, lines("{}", water=" ").split("\n"))),
    "spaces under two counts": "5 6\n" + lines("{}", water=" "),
    "spaces": lines("{}", water=" "),
    "trimmed spaces": "\n".join(map(str.rstrip, lines("{}", water=" ").split("\n"))),
}
PUZZLES = {
    "bgs": BGS,
    "xy": "# 6:5 (xy)\n# x,y,n\n" + listed("{x},{y},{n}"),
    "named columns": "row;col;value\n" + listed("{y};{x};{n}"),
    "facts": "% a puzzle\n" + listed("island({x}, {y}, {n})."),
    "facts by row": "% island(Row, Col, N)\nsize(6, 5).\n\n" + listed("island({y},{x},{n}).", " "),
    "one fact from 1": "puzzle(a, 6, 5, [\n" + listed("  ({y},{x},{n})", ",\n", 1) + "]).",
    "xml": '<Puzzle Width="6" Height="5">\n <Data>\n'
    + listed('  <Island Number="{n}" X="{x}" Y="{y}" />')
    + "\n </Data>\n</Puzzle>",
    "xml elements": '<?xml version="1.0" encoding="utf-16"?>\n<hashi><size>6x5</size>'
    + listed("<island><row>{y}</row><col>{x}</col><value>{n}</value></island>", "")
    + "</hashi>",
    "xml text": "<game><cells>\n" + listed('<c x="{x}" y="{y}">{n}</c>') + "\n</cells></game>",
    "xml rows": "<hashi>\n" + lines("<row>{}</row>") + "\n</hashi>",
    "json islands": json.dumps({"width": 6, "height": 5, "islands": objects("y", "x", "value")}),
    "json islands by row": json.dumps(
        {"rows": 5, "cols": 6, "nodes": objects("row", "col", "required_bridges", id=9)}, indent=1
    ),
    "json islands alone": json.dumps(objects("y", "x", "n")),
    "json islands in a grid": json.dumps({"grid": {"islands": objects("r", "c", "need")}}),
    "json triples": json.dumps({"size": [6, 5], "islands": [[c, r, n] for r, c, n in PLACES]}),
    "json places": json.dumps(
        {"islands": [{"pos": {"x": c, "y": r}, "count": n} for r, c, n in PLACES]}
    ),
    "json strings": json.dumps({"grid": ROWS}),
    "json string": json.dumps({"grid": "\n".join(ROWS)}),
    "json nulls": json.dumps({"grid": [[clue or None for clue in row] for row in GRID]}),
    "json flat": json.dumps({"width": 6, "height": 5, "cells": sum(GRID, ())}),
    "json other key": json.dumps({"weights": GRID, "seed": 4}),
    "json link": json.dumps({"url": URL}),
    "json wrapper": json.dumps({"puzzles": [{"grid": GRID}]}),
    "json nested": json.dumps({"meta": {"v": 1}, "level": {"board": GRID}}, indent=1),
    "stars": "5\n6\n" + lines("{}", between=" ", water="*") + "\n+",
    "size set apart": "5 6\n\n" + lines("{}"),
    "width first": "6 5\n" + lines("{}"),
    "title cell": "Harbour,,,,,\n" + lines("{}", between=",", water=""),
    "python rows": lines("[{}],", between=", ", water="_"),
    "python list": "grid = [\n" + lines("    [{}],  # a row", between=", ", water="None") + "\n]",
    "python tuples": "PUZZLE = (" + lines("({}),", between=", ", water="0") + ")",
    "python strings": "rows = [\n" + lines("    '{}',") + "\n]",
    "numpy": "[" + lines("[{}]", between=" ", water="0") + "]",
    "numpy repr": "array([" + lines("[{}],", between=", ", water="0")[:-1] + "], dtype=int8)",
    "c": "int grid[5][6] = {\n" + lines("{{{}}},", between=",", water="0") + "\n};",
    "prolog rows": "puzzle([" + lines("[{}],", between=",", water="_")[:-1] + "]).",
    "new saved game": saved(),
    "pzprv3 with more": "pzprv3\nhashikake\n5\n6\n"
    + lines("{} ", between=" ")
    + '\n\ninfo:{\n "metadata": {}\n}\n\nhistory:{\n "datas": [\n  ["BS,1,2"]\n ]\n}',
    "bullet": f"- {URL}",
    "numbered": f"1. <{GAME_ID}>",
    "markdown link": f"* [Harbour]({URL})",
    "title before": f"Harbour: {URL}",
    "title above": f"Harbour\n{GAME_ID}",
    "sheet": f"author,url,title\nAnn,{URL},Harbour",
}
FAMILIES = ANSWERS | CANVASES | PUZZLES
