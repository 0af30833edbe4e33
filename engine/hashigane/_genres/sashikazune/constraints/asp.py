"""Sashikazune as an answer set program."""

from collections.abc import Mapping
from typing import Any

_RULES = """
cell((R,C)) :- R = 0..height-1, C = 0..width-1.
way((0,-1); (0,1); (-1,0); (1,0)).
next((R,C),(DR,DC),(R+DR,C+DC)) :- cell((R,C)), way((DR,DC)), cell((R+DR,C+DC)).

% A cell is a bend, or points along its arm toward one.
1 { bend(X); points(X,D) : next(X,D,_) } 1 :- cell(X).
:- points(X,D), next(X,D,Y), not points(Y,D), not bend(Y).

% A bend has one arm across and one down.
arm(Y,D) :- points(X,D), next(X,D,Y).
:- bend(Y), not arm(Y,(0,1)), not arm(Y,(0,-1)).
:- bend(Y), not arm(Y,(1,0)), not arm(Y,(-1,0)).
:- arm(Y,(0,1)), arm(Y,(0,-1)).
:- arm(Y,(1,0)), arm(Y,(-1,0)).

% A number counts the cells to its bend.
:- number(X,1), not bend(X).
:- number(X,N), N > 1, bend(X).
ahead((R,C),(DR,DC),K,(R+(K-1)*DR,C+(K-1)*DC)) :- number((R,C),N), way((DR,DC)), K = 2..N.
:- points(X,D), number(X,N), ahead(X,D,K,Y), K < N, not points(Y,D).
:- points(X,D), number(X,N), ahead(X,D,N,Y), not bend(Y).

% The block with its bend at Y holds the clue at X.
holds(X,X) :- number(X,1).
holds(Y,X) :- points(X,D), number(X,N), ahead(X,D,N,Y).
holds(X,X) :- unknown(X), bend(X).
passes(X,D,Y) :- unknown(X), points(X,D), next(X,D,Y).
passes(X,D,Z) :- passes(X,D,Y), points(Y,D), next(Y,D,Z).
holds(Y,X) :- passes(X,_,Y), bend(Y).
:- cell(Y), #count { X : holds(Y,X) } > limit.

wall(R,C,R+DR,C+DC) :- next((R,C),(DR,DC),Y), DR+DC > 0,
    not points((R,C),(DR,DC)), not points(Y,(-DR,-DC)).
#show wall/4.
#defined number/2. #defined unknown/1.
"""


def program(record: Mapping[str, Any]) -> str:
    grid = record["grid"]
    width, height = len(grid[0]), len(grid)
    limit = record.get("max_numbers") or 2
    facts = [
        # A number that reaches past every side stays one, and keeps the program small.
        f"number(({r},{c}),{min(clue, max(width, height) + 1)})."
        if clue > 0
        else f"unknown(({r},{c}))."
        for r, row in enumerate(grid)
        for c, clue in enumerate(row)
        if clue
    ]
    sizes = f"#const width = {width}. #const height = {height}. #const limit = {limit}."
    return "\n".join([sizes, *facts, _RULES.rstrip()])
