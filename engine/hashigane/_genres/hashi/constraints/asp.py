"""Hashi as an answer set program."""

from collections.abc import Mapping
from typing import Any

from .graph import UNKNOWN, island_graph

_RULES = """
% at_least(L,K): the lane L has K bridges or more.
{ at_least(L,1..limit) } :- lane(L,_,_).
:- at_least(L,K), K > 1, not at_least(L,K-1).
:- cross(L,M), at_least(L,1), at_least(M,1).

side(A,L,B; B,L,A) :- lane(L,A,B).
:- number(I,N), #count { L,K : at_least(L,K), side(I,L,_) } != N.
:- unknown(I), not at_least(L,1) : side(I,L,_).

% One network. Answer sets admit no circular reasons, so this needs nothing more.
reached(0).
reached(B) :- reached(A), side(A,L,B), at_least(L,1).
:- island(I,_,_), not reached(I).

% These follow from the above, but are slow to find.
:- #sum { N,I : number(I,N) } = S, S \\ 2 = 1, not unknown(_).
:- lane(L,A,B), number(A,N), number(B,N), at_least(L,N), island(2,_,_).

#show.
#show bridges(R1,C1,R2,C2,K) :
    at_least(L,K), not at_least(L,K+1), lane(L,A,B), island(A,R1,C1), island(B,R2,C2).
#defined lane/3. #defined cross/2. #defined number/2. #defined unknown/1.
"""


def program(record: Mapping[str, Any]) -> str:
    islands, clues, lanes, crossings = island_graph(record["grid"])
    facts = [f"#const limit = {record.get('max_bridges') or 2}."]
    for index, ((row, column), clue) in enumerate(zip(islands, clues, strict=True)):
        number = f"unknown({index})" if clue == UNKNOWN else f"number({index},{clue})"
        facts.append(f"island({index},{row},{column}). {number}.")
    facts += [f"lane({index},{first},{second})." for index, (first, second) in enumerate(lanes)]
    facts += [f"cross({upright},{level})." for upright, level in crossings]
    return "\n".join([*facts, _RULES.rstrip()])
