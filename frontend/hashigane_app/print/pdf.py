"""A canvas that makes a PDF, through fpdf2, with its fonts embedded."""

import logging
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

import font_source_sans_pro
from fpdf import FPDF
from fpdf.fonts import TTFFont

from hashigane import __version__
from hashigane_app.draw.paper.canvas import BLACK, Align, Box, Paper, Point, Segment, Type

from .fonts import fonts_having

_FAMILY = "text"
_FACES = {"": "SourceSansPro", "B": "SourceSansProSemibold"}
_BOX = "\N{BALLOT BOX}"
_SHIFTS = {"start": 0, "middle": 0.5, "end": 1}
# Where fpdf2 puts the baseline of a cell that has no height, in ems.
_CELL_BASELINE = 0.3
# In radii: with handles this long, four curves make a circle.
_BEZIER_HANDLE = 0.5523
_CLUE, _LABEL = re.compile("[0-9?]+"), re.compile("[ -~·–×]+")

# They log each missing glyph and unknown font table; we report what matters through `undrawable`.
for _library in ("fpdf", "fontTools"):
    logging.getLogger(_library).setLevel(logging.CRITICAL)


class _Document(FPDF):
    _latest_fallback: str | None = None

    def get_fallback_font(self, char: str, style: str = "") -> str | None:
        """A joiner stays in the font of what it joins, or the two could not be shaped as one."""
        if _leaves_a_mark(char):
            self._latest_fallback = super().get_fallback_font(char, style)
        return self._latest_fallback


class PdfCanvas:
    def __init__(self, paper: Paper, title: str) -> None:
        self.undrawable: set[str] = set()
        self._drawable: set[str] = set()
        self._fallbacks: list[str] = []
        self._plain = lru_cache(maxsize=1024)(self._encode)
        self._plain_style: Type | None = None
        self._pdf = pdf = _Document(unit="pt", format=paper)
        pdf.set_title(title)
        pdf.set_creator(f"Hashigane {__version__}")
        pdf.set_auto_page_break(False)
        pdf.set_margin(0)
        pdf.c_margin = 0
        pdf.alias_nb_pages("")  # Otherwise "{nb}" in a title would become the number of pages.
        for style, face in _FACES.items():
            pdf.add_font(_FAMILY, style, font_source_sans_pro.font_files_ttf[face])
        self._drawable |= _characters(pdf, _FAMILY)

    def new_page(self) -> None:
        self._end_plain()
        self._pdf.add_page()

    def bookmark(self, name: str) -> None:
        self._pdf.set_y(0)
        self._pdf.start_section(name)

    # A large book has a million marks, and fpdf2's own calls take 20 to 100 µs for each. So boards
    # are written as PDF operators, between q and Q, which leaves fpdf2's idea of the state true.

    def lines(self, segments: Sequence[Segment], weight: float, ink: int = BLACK) -> None:
        self._stroke(self._path(segments), weight, ink)

    def frame(self, box: Box, weight: float, ink: int = BLACK) -> None:
        corner = f"{box.left:.2f} {self._pdf.h - box.bottom:.2f}"
        self._stroke(f"{corner} {box.width:.2f} {box.height:.2f} re", weight, ink)

    def circles(self, centres: Sequence[Point], radius: float, weight: float, fill: int) -> None:
        r, k = f"{radius:.4g}", f"{radius * _BEZIER_HANDLE:.4g}"
        ring = (
            f"{r} 0 m {r} {k} {k} {r} 0 {r} c -{k} {r} -{r} {k} -{r} 0 c "
            f"-{r} -{k} -{k} -{r} 0 -{r} c {k} -{r} {r} -{k} {r} 0 c b"
        )
        top = self._pdf.h
        rings = " ".join([f"q 1 0 0 1 {x:.2f} {top - y:.2f} cm {ring} Q" for x, y in centres])
        self._pdf._out(f"q {weight:.2f} w 0 G {fill / 255:.3g} g {rings} Q")

    def text(
        self, x: float, y: float, text: str, style: Type, align: Align = "start", whole: str = ""
    ) -> None:
        if _is_plain(text, style) and not whole:
            font, width, glyphs = self._plain(text, style.bold)
            start = f"{x - width * style.size * _SHIFTS[align]:.2f} {self._pdf.h - y:.2f}"
            if self._plain_style is not style:
                self._begin_plain(font, style)
            self._pdf._out(f"BT {start} Td {glyphs} ET")
        elif text:
            self._end_plain()
            width = self._shaped_width(text, style)
            self._pdf.set_text_color(style.ink)
            # fpdf2 loses track of the page's font after a line with a fallback, and drops the next.
            self._pdf.current_font_is_set_on_page = False
            self._pdf.set_xy(x - width * _SHIFTS[align], y - _CELL_BASELINE * style.size)
            with self._standing_for(whole or ("" if self._reads_back(text) else text)):
                self._pdf.cell(width, 0, self._with_boxes(text))

    def measure(self, text: str, style: Type) -> float:
        if _is_plain(text, style):
            return _ems(self._font(style.bold), text) * style.size
        return self._shaped_width(text, style)

    def finish(self) -> bytes:
        self._end_plain()
        return bytes(self._pdf.output())

    def _path(self, segments: Sequence[Segment]) -> str:
        top = self._pdf.h
        return " ".join(
            [f"{a:.2f} {top - b:.2f} m {c:.2f} {top - d:.2f} l" for a, b, c, d in segments]
        )

    def _stroke(self, path: str, weight: float, ink: int) -> None:
        if path:
            self._pdf._out(f"q {weight:.2f} w {ink / 255:.3g} G {path} S Q")

    def _font(self, bold: bool) -> TTFFont:
        return _font_named(self._pdf, _FAMILY + "B" * bold)

    def _encode(self, text: str, bold: bool) -> tuple[TTFFont, float, str]:
        font = self._font(bold)
        return font, _ems(font, text), font.encode_text(text)

    def _begin_plain(self, font: TTFFont, style: Type) -> None:
        self._end_plain()
        self._pdf._out(
            f"q {style.ink / 255:.3g} g {self._pdf._set_font_for_page(font, style.size)}"
        )
        self._plain_style = style

    def _end_plain(self) -> None:
        if self._plain_style:
            self._pdf._out("Q")
            self._plain_style = None

    def _shaped_width(self, text: str, style: Type) -> float:
        self._find_fonts(text)
        self._pdf.set_font(_FAMILY, "B" if style.bold else "", style.size)
        self._pdf.set_text_shaping(True, features={"liga": False})
        return self._pdf.get_string_width(self._with_boxes(text))

    def _with_boxes(self, text: str) -> str:
        return "".join(_BOX if character in self.undrawable else character for character in text)

    def _reads_back(self, text: str) -> bool:
        """Whether a viewer gets the text back from its glyphs, to search or copy it.

        Shaping merges and reorders the glyphs of many scripts. Right-to-left text is best left
        alone even so, since viewers reverse whatever they find there.
        """
        right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)
        return text.isascii() or (right_to_left and self.undrawable.isdisjoint(text))

    @contextmanager
    def _standing_for(self, text: str) -> Iterator[None]:
        """Marks the glyphs drawn inside as this text. fpdf2 has no public call for it."""
        if text:
            self._pdf._out(f"/Span <</ActualText <FEFF{text.encode('utf-16-be').hex()}>>> BDC")
        yield
        if text:
            self._pdf._out("EMC")

    def _find_fonts(self, text: str) -> None:
        missing = set(filter(_leaves_a_mark, set(text) - self._drawable - self.undrawable))
        tried: set[Path] = set()
        while missing and (untried := [p for p in fonts_having(missing) if p not in tried]):
            tried.add(best := untried[0])
            if _can_embed(best, "".join(missing)):
                self._add_fallback(best)
                missing -= self._drawable
        self.undrawable |= missing

    def _add_fallback(self, path: Path) -> None:
        family = f"fallback{len(self._fallbacks)}"
        self._pdf.add_font(family, fname=path)
        self._fallbacks.append(family)
        self._pdf.set_fallback_fonts(self._fallbacks, exact_match=False)
        self._drawable |= _characters(self._pdf, family)


def _can_embed(path: Path, sample: str) -> bool:
    """Tries it in a scrap document, since a damaged font may fail only when the file is made."""
    scrap = FPDF()
    try:
        scrap.add_page()
        scrap.add_font("trial", fname=path)
        scrap.set_font("trial")
        scrap.cell(text=sample)
        scrap.output()
    except Exception:  # Font parsers fail in every way there is.
        return False
    return True


def _font_named(pdf: FPDF, key: str) -> TTFFont:
    font = pdf.fonts[key]
    assert isinstance(font, TTFFont)
    return font


def _characters(pdf: FPDF, family: str) -> set[str]:
    return set(map(chr, _font_named(pdf, family).cmap))


def _ems(font: TTFFont, text: str) -> float:
    return sum(font.cw[ord(character)] for character in text) / 1000


def _is_plain(text: str, style: Type) -> bool:
    """Whether it can do without shaping, which is slow: clues, and labels too small to kern."""
    return bool((_LABEL if style.size < 10 else _CLUE).fullmatch(text))


def _leaves_a_mark(character: str) -> bool:
    is_selector = "VARIATION SELECTOR" in unicodedata.name(character, "")
    return unicodedata.category(character) != "Cf" and not is_selector
