"""Follows every hint of a puzzle, and holds each to what a beginner needs."""

import re

from hashigane._puzzle import genre_of
from hashigane_app.play.hint import PAGES_IN_A_PART
from hashigane_app.play.intents import Command
from hashigane_app.play.notes import cells_of
from hashigane_app.play.view import NOTE
from tests.app.play.player import Player


def read_hint(player):
    """Asks for a hint and turns to the last page of a part. Returns the pages that explain."""
    if not player.view.hint:
        player.ask(Command.HINT)
    pages = []
    while not pages or pages[-1].number < pages[-1].total:
        player.do(Command.HINT)
        pages.append(player.view.hint)
    return pages


def spelled_out(page):
    """With each cell in place of its letter."""
    letters = dict(page.letters)
    return re.sub(r"\[(\w)\]", lambda match: str(letters[match[1]]), page.text)


def follow_every_hint(puzzle):
    titles = [each.title for each in genre_of(puzzle).techniques.listed]
    player, argued = Player(puzzle), set()
    while not player.view.outcome:
        before, noted = player.values, dict(player.view.board.notes)
        pages = read_hint(player)
        assert pages[0].technique, f"{puzzle.id} needed a reveal"
        steps = [titles.index(page.heading) for page in pages if page.heading in titles]
        assert max(steps, default=-1) < titles.index(pages[0].title), pages
        shown, supposing = {}, False
        for page in pages:
            supposing = supposing or page.heading == "Suppose…"
            proved = _check_page(page, puzzle, supposing)
            _check_premises(page, puzzle, noted)
            shown |= proved
            if not supposing:
                argument = spelled_out(page), *proved.items()
                assert argument not in argued, (puzzle.id, page.text)
                argued.add(argument)
            supposing = supposing and not page.is_trouble
        assert not supposing, "a what-if ends on its contradiction"
        is_one_what_if = pages[0].heading == "Suppose…" and sum(p.is_trouble for p in pages) == 1
        assert len(pages) <= PAGES_IN_A_PART or is_one_what_if
        draws = any(each.is_drawn and each.is_fresh for each in pages[-1].sketches)
        assert pages[-1].next_press == ("Play it" if draws else "Note it")

        player.do(Command.HINT)
        assert (player.view.hint is None) == draws
        assert (player.values, player.view.board.notes) != (before, noted)
        for edge, value in player.values.items() - before.items():
            assert shown[edge][0] == max(value, 0), (puzzle.id, edge)
            assert value != NOTE or shown[edge][1]
        for place, _ in player.view.board.notes.items() - noted.items():
            assert shown[place][1], (puzzle.id, place)


def _check_page(page, puzzle, supposing):
    """Returns what the page proves."""
    assert not re.search(r"\(\d", page.text), page.text
    assert set(re.findall(r"\[(\w)\]", page.text)) == set(dict(page.letters))
    assert len({cell for _, cell in page.letters}) == len(page.letters)
    for clue, letter in re.findall(r"he (\d+) at \[(\w)\]", page.text):
        row, column = dict(page.letters)[letter]
        assert puzzle.grid[row][column] == int(clue), page.text
    fresh = [each for each in page.sketches if each.is_fresh]
    named = {*page.cells, *(cell for _, cell in page.letters)}
    for sketch in fresh:
        assert sketch.is_supposed == supposing
        if sketch.is_drawn and puzzle.genre == "sashikazune":
            assert "wall" in page.text.split("\n")[-1], page.text
        if sketch.is_drawn:
            assert named.intersection(cells_of(sketch.place)), (puzzle.id, page.text, sketch)
    return {} if supposing else {each.place: (each.mark, each.note) for each in fresh}


def _check_premises(page, puzzle, noted):
    """What a sentence says of a cell's role, a note or a number shows."""
    notes, letters = dict(noted), dict(page.letters)
    for sketch in page.sketches:
        notes[sketch.place] = sketch.note | notes.get(sketch.place, 0)
    claims = {r"\[(\w)\] is a bend": 0b01111, r"\[(\w)\](?:, which)? is not a bend": 0b10000}
    for bit, side in enumerate(("to its left", "to its right", "above it", "below it")):
        claims[rf"bend of \[(\w)\] is not {side}"] = 1 << bit
        claims[rf"\[(\w)\] has its bend {side}"] = 0b11111 ^ 1 << bit
    text = "\n".join(
        line for line in page.text.split("\n") if not line.startswith(("Supposing", "Neither"))
    )
    for pattern, ruled_out in claims.items():
        for row, column in map(letters.get, re.findall(pattern, text)):
            number = puzzle.grid[row][column]
            shown = notes.get((row, column), 0) | (
                0b01111 if number == 1 else 0b10000 * (number > 1)
            )
            assert shown & ruled_out == ruled_out, (puzzle.id, page.text, pattern)
