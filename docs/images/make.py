"""Makes the README's pictures by playing the game, with no display.

From the project's root, after `./run setup test`:  .venv/bin/python -m docs.images.make
"""

from contextlib import contextmanager
from itertools import pairwise
from math import dist
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from tests.app.gui.hand import Hand, answer, chart
from tests.app.gui.harness import Game

# isort: split
from hashigane_app.draw.motion import ease_in_out
from hashigane_app.gui.input.pointer import Gesture
from hashigane_app.play.intents import MouseButton

FOLDER = Path(__file__).parent
STILL_SIZE = 1500, 1025
FILM_SIZE = 780, 520
FRAME_SECONDS = 0.04
CELLS_A_FRAME = 0.8
ARROW = (1, 1), (1, 20), (6, 15.5), (14.5, 14.5)


@contextmanager
def playing(name, size):
    with TemporaryDirectory() as folder:
        game = Game(Path(folder), size)
        try:
            hand = Hand(game, chart(name))
            hand.wait_for_the_solution()
            yield hand
        finally:
            game.close()


def blocks(puzzle):
    """Each block of the solution as its cells, from one tip to the other."""
    beside = {}
    for edge, wall in answer(puzzle).items():
        if not wall:
            beside.setdefault(edge[:2], []).append(edge[2:])
            beside.setdefault(edge[2:], []).append(edge[:2])
    found = []
    for tip in sorted(beside):
        if len(beside[tip]) == 1 and not any(tip in block for block in found):
            block = [tip]
            while ahead := [cell for cell in beside[block[-1]] if cell not in block]:
                block += ahead
            found.append(block)
    return found


def trace(hand, cells):
    hand.point(cells[0], Gesture.PRESS, MouseButton.LEFT)
    for cell in cells[1:]:
        hand.point(cell, Gesture.DRAG, MouseButton.LEFT)


def hashi_still():
    with playing("hashi-040", STILL_SIZE) as hand:
        hand.build(last_row=4)
        hand.click(*sorted(hand.session.view.board.satisfied)[:7])
        hand.point(hand.missing()[4][:2])
        return hand.game.screenshot(settle=134)


def sashikazune_still():
    with playing("sashi2-016", STILL_SIZE) as hand:
        pieces = blocks(hand.puzzle)
        *laid, in_hand = pieces[: len(pieces) * 2 // 3 + 1]
        for block in laid:
            trace(hand, block)
            hand.point(block[-1], Gesture.RELEASE, MouseButton.LEFT)
        hand.game.step(207)
        trace(hand, in_hand)
        return hand.game.screenshot()


class Film:
    """Moves the mouse at a watchable pace, and keeps a frame of every step."""

    def __init__(self, hand):
        self.hand, self.frames = hand, []
        self._place = hand.puzzle.height - 1, hand.puzzle.width / 2
        self._arrow = _arrow()
        self.wait(0.4)

    def wait(self, seconds, *, pointer=True):
        for _ in range(round(seconds / FRAME_SECONDS)):
            frame = self.hand.game.screenshot(settle=FRAME_SECONDS)
            if pointer:
                frame.paste(self._arrow, tuple(map(round, self.hand.at(self._place))), self._arrow)
            self.frames.append(frame)

    def glide(self, place, gesture=Gesture.MOVE, button=None):
        start = self._place
        steps = min(round(dist(start, place) / CELLS_A_FRAME) + 2, 5)
        for step in range(1, steps + 1):
            share = ease_in_out(step / steps)
            self._place = tuple(a + (b - a) * share for a, b in zip(start, place, strict=True))
            self.hand.point(self._place, gesture, button)
            self.wait(FRAME_SECONDS)

    def drag(self, places):
        self.glide(places[0])
        self.hand.point(places[0], Gesture.PRESS, MouseButton.LEFT)
        for place in places[1:]:
            self.glide(place, Gesture.DRAG, MouseButton.LEFT)
        self.hand.point(places[-1], Gesture.RELEASE, MouseButton.LEFT)
        self.wait(0.12)

    def end(self):
        self.hand.leave()
        self.wait(2.6, pointer=False)
        # One palette for all the frames lets each be stored as its difference from the last.
        samples = self.frames[:: len(self.frames) // 12]
        strip = Image.new("RGB", (FILM_SIZE[0], FILM_SIZE[1] * len(samples)))
        for number, frame in enumerate(samples):
            strip.paste(frame, (0, FILM_SIZE[1] * number))
        palette = _with_palette(strip, 127)
        return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self.frames]


def sashikazune_film():
    with playing("sashi-020", FILM_SIZE) as hand:
        film = Film(hand)
        for block in blocks(hand.puzzle):
            if not hand.session.view.outcome:
                film.drag(block)
        return film.end()


def hashi_film():
    with playing("hashi-001", FILM_SIZE) as hand:
        for edge in hand.missing()[:-6]:
            hand.change(edge)
        hand.leave()
        hand.game.step(21)
        film = Film(hand)
        for island in sorted(hand.session.view.board.satisfied)[:3]:
            film.drag([island])
            film.wait(0.24)
        for edge in hand.missing():
            film.drag([edge[:2], edge[2:]])
        return film.end()


def _arrow():
    large = Image.new("RGBA", (96, 96), (255, 255, 255, 0))
    corners, pen = [(x * 4, y * 4) for x, y in ARROW], ImageDraw.Draw(large)
    pen.polygon(corners, "#1c1c1c")
    for side in pairwise([*corners, corners[0]]):
        pen.line(side, "white", 6)
    return large.reduce(4)


def _with_palette(image, colors):
    return image.quantize(colors, Image.Quantize.MAXCOVERAGE, kmeans=4, dither=Image.Dither.NONE)


def main():
    for name, still in ("hashi", hashi_still()), ("sashikazune", sashikazune_still()):
        _with_palette(still, 256).save(FOLDER / f"{name}.png", optimize=True)
    first, *rest = sashikazune_film() + hashi_film()
    first.save(
        FOLDER / "play.gif",
        save_all=True,
        append_images=rest,
        duration=round(FRAME_SECONDS * 1000),
        loop=0,
    )


if __name__ == "__main__":
    main()
