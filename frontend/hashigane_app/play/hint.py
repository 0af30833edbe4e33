"""A hint as pages: one step of the argument on each, with letters in place of coordinates."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from hashigane._puzzle import genre_of
from hashigane._solve import PLACE

from .notes import cells_of, most_in
from .view import NOTE, HintStage, HintView, Sketch
from .wording import capitalised

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping, Sequence
    from re import Match

    from hashigane import Puzzle
    from hashigane._core import Cell, Edge
    from hashigane._solve import Passage

    from .notes import Notes, Place

# Without those that look like digits.
_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
_SUPPOSING = {"assumption": "Suppose…", "contradiction": "A contradiction"}
# A longer argument is told in parts. A what-if is never cut.
PAGES_IN_A_PART = 8


class Hint(NamedTuple):
    # The first of each part says where to look.
    pages: tuple[HintView, ...]
    # Its move: what each edge is to hold, and the wrong notes that are to go.
    values: Mapping[Edge, int]
    erased: tuple[Place, ...] = ()

    @property
    def is_mistake(self) -> bool:
        return self.pages[0].is_mistake

    def proved_by(self, page: int) -> Notes:
        sketches = (each for view in self.pages[: page + 1] for each in view.sketches)
        return {each.place: each.note for each in sketches if each.note and not each.is_supposed}


class PageWriter:
    """Writes a hint's pages in turn, and keeps what each leaves on the board for the next."""

    def __init__(self, puzzle: Puzzle, drawn: Mapping[Edge, int]) -> None:
        self._titles = {each.name: each.title for each in genre_of(puzzle).techniques.listed}
        self._drawn = drawn
        self._pages: list[HintView] = []
        self._proved: dict[Place, Sketch] = {}
        # The cells that have a letter, those mentioned longest ago first.
        self._letters: dict[Cell, str] = {}

    @property
    def values(self) -> dict[Edge, int]:
        """The marks that have been proved."""
        proved = self._proved.values()
        return {each.place: each.mark for each in proved if len(each.place) == 4 and each.is_drawn}

    def hardest(self, passages: Sequence[Passage]) -> Passage:
        order = [*self._titles]
        named = [each for each in passages if each.technique in order]
        return max(named, key=lambda each: order.index(each.technique), default=passages[-1])

    def prove(self, passage: Passage) -> None:
        self.suppose(passage.chain)
        self._write(passage, self._proved, "So…" if passage.chain else "", supposed=False)

    def suppose(self, chain: Sequence[Passage]) -> None:
        supposed = dict(self._proved)
        for link in chain:
            heading = _SUPPOSING.get(link.technique, "Then…")
            self._write(link, supposed, heading, supposed=True)

    def say(
        self, clauses: Iterable[str], place: Place, heading: str = "", *, strike: bool = False
    ) -> None:
        """A page about one wrong or revealed thing."""
        self._add(clauses, cells_of(place), heading, (), wrong=place, is_struck=strike)

    def bind(self, where: HintView, technique: str | None, last_press: str) -> tuple[HintView, ...]:
        """The finished pages, under the name of a technique or else the title of the first.

        Any that are written after this are a new part, with letters of its own.
        """
        pages, self._pages, self._letters = self._pages, [], {}
        count, title = len(pages), self._titles.get(technique or "", where.title)
        return where, *(
            page._replace(
                title=title,
                technique=technique if technique in self._titles else None,
                heading=page.heading if page.heading != title else "",
                next_press="Next" if number < count else last_press,
                number=number,
                total=count,
                is_mistake=where.is_mistake,
                hidden=where.hidden,
                wrong=page.wrong or (where.wrong if where.is_mistake else None),
            )
            for number, page in enumerate(pages, 1)
        )

    def _write(
        self, passage: Passage, known: dict[Place, Sketch], heading: str, *, supposed: bool
    ) -> None:
        fresh = set()
        places: list[Place] = [*passage.marks, *passage.notes]
        for place in places:
            held = max(self._drawn.get(place, 0), 0) if len(place) == 4 else 0
            old = known.get(place, Sketch(place, held))
            mark = max(old.mark, passage.marks.get(place, 0)) if len(place) == 4 else 0
            note = old.note | passage.notes.get(place, 0)
            if (mark, note) != (old.mark, old.note):
                known[place] = Sketch(place, mark, note, mark > held, supposed)
                fresh.add(place)
        sketches = tuple(each._replace(is_fresh=each.place in fresh) for each in known.values())
        at_fault = passage.cells if passage.technique == "contradiction" else ()
        culprits = tuple(cell for cell in at_fault if cell not in passage.bystanders)
        heading = heading or (self._titles | _SUPPOSING).get(passage.technique, "")
        self._add(passage.clauses, passage.cells, heading, sketches, culprits=culprits)

    def _add(
        self,
        clauses: Iterable[str],
        cells: tuple[Cell, ...],
        heading: str,
        sketches: tuple[Sketch, ...],
        *,
        culprits: tuple[Cell, ...] = (),
        wrong: Place | None = None,
        is_struck: bool = False,
    ) -> None:
        mentioned: dict[str, Cell] = {}

        def mention(match: Match[str]) -> str:
            letter = self._letter((int(match[1]), int(match[2])))
            mentioned[letter] = int(match[1]), int(match[2])
            return f"[{letter}]"

        text = "\n".join(f"{capitalised(PLACE.sub(mention, clause))}." for clause in clauses)
        self._pages.append(
            HintView(
                HintStage.WHY,
                "",
                text,
                cells=cells,
                heading=heading,
                letters=tuple(mentioned.items()),
                sketches=sketches,
                culprits=culprits,
                wrong=wrong,
                is_struck=is_struck,
            )
        )

    def _letter(self, cell: Cell) -> str:
        """A cell keeps its letter from page to page, unless a long hint runs out of them."""
        letters = self._letters
        if cell not in letters:
            is_full = len(letters) == len(_LETTERS)
            letters[cell] = letters.pop(next(iter(letters))) if is_full else _LETTERS[len(letters)]
        letters[cell] = letters.pop(cell)
        return letters[cell]


def step_hint(
    puzzle: Puzzle,
    drawn: Mapping[Edge, int],
    passages: Sequence[Passage],
    *,
    is_exercise: bool = False,
) -> Hint:
    """From a walkthrough, which ends in a mark or else in a broken rule.

    Each part is named after its hardest step. An exercise is one part, named after its first.
    """
    writer = PageWriter(puzzle, drawn)
    if passages[-1].technique == "contradiction":
        for passage in passages:
            writer.prove(passage)
        look = "No solution agrees with all that is drawn. The trouble shows at the marked spot."
        cells = passages[-1].cells
        where = HintView(HintStage.WHERE, "A mistake", look, "Why?", cells, is_mistake=True)
        return Hint(writer.bind(where, None, "Close"), {})
    parts = [passages] if is_exercise else _in_parts(passages)
    pages: list[HintView] = []
    for number, part in enumerate(parts, 1):
        for passage in part:
            writer.prove(passage)
        named = part[0] if is_exercise else writer.hardest(part)
        cells = tuple(dict.fromkeys((*named.cells, *part[-1].cells)))
        where = HintView(HintStage.WHERE, "Where to look", _look(number, len(parts)), "Why?", cells)
        if len(parts) > 1:
            where = where._replace(heading=f"Part {number} of {len(parts)}")
        pages += writer.bind(
            where, named.technique, "Note it" if number < len(parts) else "Play it"
        )
    return Hint(tuple(pages), writer.values)


def _in_parts(passages: Sequence[Passage]) -> list[Sequence[Passage]]:
    parts: list[Sequence[Passage]] = []
    for passage in passages:
        joined = (*parts[-1], passage) if parts else ()
        if 0 < sum(len(each.chain) + 1 for each in joined) <= PAGES_IN_A_PART:
            parts[-1] = joined
        else:
            parts.append((passage,))
    return parts


def _look(part: int, parts: int) -> str:
    if part == parts:
        return "There is a move to be found in the marked area."
    why = "The next move takes some groundwork.\n" * (part == 1)
    return f"{why}There is something to be noted in the marked area."


def as_move(notes: Notes) -> tuple[dict[Edge, int], dict[Place, int]]:
    """Proved notes as a position holds them: the edges without a mark, and the other notes."""
    closed = {edge: NOTE for edge, note in notes.items() if len(edge) == 4 and not most_in(note)}
    return closed, {place: note for place, note in notes.items() if place not in closed}
