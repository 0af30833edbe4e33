"""A draft's verdict, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from hashigane import Verdict
from hashigane._genres import GENRES

from ..wording import counted, sentence

if TYPE_CHECKING:
    from hashigane._make import Aims

    from .advice import Proposal
    from .analysis import Analysis
    from .draft import ClueGrid


class Status(NamedTuple):
    title: str
    text: str = ""
    verdict: Verdict | None = None


def status_of(clue_grid: ClueGrid, analysis: Analysis | None) -> Status:
    genre = GENRES[clue_grid.genre]
    if clue_grid.puzzle is None:
        return Status("Blank", f"Place the first {genre.clue_noun}.")
    if analysis is None:
        return Status("Checking…")
    at_least = "" if analysis.is_complete else "at least "
    match analysis.verdict:
        case Verdict.UNIQUE if analysis.grade:
            rated = "" if analysis.rating is None else f", and its rating {analysis.rating:,}"
            return Status("One solution", f"Its grade is {analysis.grade}{rated}.", Verdict.UNIQUE)
        case Verdict.UNIQUE:
            return Status("One solution", "Its grade is not known yet.", Verdict.UNIQUE)
        case Verdict.MULTIPLE:
            edges = counted(len(analysis.undecided), f"dotted {genre.edge_noun}")
            text = f"They differ on {at_least}{edges}." if analysis.undecided else ""
            return Status("Several solutions", text, Verdict.MULTIPLE)
        case Verdict.UNSOLVABLE:
            text = _cause(genre.clue_noun, analysis)
            if analysis.fixes:
                count = len(analysis.fixes)
                text += f" One changed clue can fix it, in {at_least}{counted(count, 'way')}."
            return Status("No solution", text.strip(), Verdict.UNSOLVABLE)
        case Verdict.TIMEOUT:
            return Status("Not known", "The solver ran out of time.", Verdict.TIMEOUT)


def proposal_status(before: ClueGrid, proposal: Proposal) -> Status:
    after, grade = proposal.clue_grid, proposal.analysis.grade
    changed = before.changes_to(after)
    added = sum(cell not in before.clues for cell in changed)
    removed = sum(cell not in after.clues for cell in changed)
    counts = {"add": added, "change": len(changed) - added - removed, "remove": removed}
    noun = GENRES[before.genre].clue_noun
    parts = ", ".join(f"{verb} {counted(n, noun)}" for verb, n in counts.items() if n)
    outcome = f"one solution, graded {grade}" if grade else "one solution"
    if proposal.analysis.rating is not None:
        outcome += f" and rated {proposal.analysis.rating:,}"
    return Status(proposal.title, f"{parts.capitalize()}: {outcome}.", Verdict.UNIQUE)


def _cause(noun: str, analysis: Analysis) -> str:
    if analysis.cause:
        return sentence(analysis.cause)
    if len(analysis.conflict) == 1:
        return f"The trouble is at the marked {noun}."
    if analysis.conflict:
        return f"The trouble is among the {len(analysis.conflict)} marked {noun}s."
    return "No choice of numbers would give it one." if analysis.is_complete else ""


def aims_text(aims: Aims) -> str:
    """Empty if there are none."""
    parts = [
        "symmetric" if aims.symmetry else "",
        "these places" if aims.keeps_places else "",
        aims.grade or "",
    ]
    return f"Aims: {', '.join(filter(None, parts))}" if any(parts) else ""
