"""That a graph is connected, in clauses, by vertex elimination.

Take away a vertex, and join each two of its neighbours that were joined to it. The graph was
connected exactly if that vertex had some edge and the rest is connected. Taking the vertex of
least degree each time keeps the new edges few. Each new variable is a function of the old ones,
so the number of solutions does not change.
"""

from collections.abc import Iterable
from heapq import heapify, heappop, heappush
from itertools import combinations

from ...._core.sat import Backend


def add_connected(backend: Backend, vertices: int, edges: Iterable[tuple[int, int, int]]) -> None:
    """Each edge is two vertices and the variable that says that it is there."""
    joins: list[dict[int, int]] = [{} for _ in range(vertices)]
    for a, b, variable in edges:
        joins[a][b] = joins[b][a] = variable
    waiting = [(len(own), vertex) for vertex, own in enumerate(joins)]
    heapify(waiting)
    gone: set[int] = set()
    while len(gone) < vertices - 1:
        degree, vertex = heappop(waiting)
        own = joins[vertex]
        if vertex in gone or degree != len(own):
            continue
        gone.add(vertex)
        backend.add_clauses([list(own.values())])
        for a, b in combinations(own, 2):
            new, old = backend.new_variables(1), [joins[a][b]] if b in joins[a] else []
            backend.add_clauses(
                [
                    (-new, *old, own[a]),
                    (-new, *old, own[b]),
                    (new, -own[a], -own[b]),
                    *((new, -variable) for variable in old),
                ]
            )
            joins[a][b] = joins[b][a] = new
        for neighbour in own:
            del joins[neighbour][vertex]
            heappush(waiting, (len(joins[neighbour]), neighbour))
