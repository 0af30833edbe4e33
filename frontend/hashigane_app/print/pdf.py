"""A canvas that makes a PDF, through fpdf2, with its fonts embedded."""

import logging
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import font_source_sans_pro
from fpdf import FPDF
from fpdf.fonts import TTFFont

from hashigane import __version__
from hashigane_app.draw.paper.canvas import BLACK, Align, Box, Paper, Segment, Type

from .fonts import fonts_having

_FAMILY = "text"
_FACES = {"": "SourceSansPro", "B": "SourceSansProSemibold"}
_BOX = "\N{BALLOT BOX}"
_SHIFTS = {"start": 0, "middle": 0.5, "end": 1}
# Where fpdf2 puts the baseline of a cell that has no height, in ems.
_CELL_BASELINE = 0.3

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
        self._pdf.add_page()

    def bookmark(self, name: str) -> None:
        self._pdf.set_y(0)
        self._pdf.start_section(name)

    def lines(self, segments: Sequence[Segment], weight: float, ink: int = BLACK) -> None:
        self._set_pen(weight, ink)
        for segment in segments:
            self._pdf.line(*segment)

    def frame(self, box: Box, weight: float, ink: int = BLACK) -> None:
        self._set_pen(weight, ink)
        self._pdf.rect(*box)

    def circle(self, x: float, y: float, radius: float, weight: float, fill: int) -> None:
        self._set_pen(weight, BLACK)
        self._pdf.set_fill_color(fill)
        self._pdf.circle(x, y, radius, "DF")

    def text(
        self, x: float, y: float, text: str, style: Type, align: Align = "start", whole: str = ""
    ) -> None:
        width = self.measure(text, style)
        left = x - width * _SHIFTS[align]
        self._pdf.set_text_color(style.ink)
        # fpdf2 loses track of the page's font after a line with a fallback, and drops the next.
        self._pdf.current_font_is_set_on_page = False
        if _is_clue(text):
            self._pdf.text(left, y, text)
        elif text:
            self._pdf.set_xy(left, y - _CELL_BASELINE * style.size)
            with self._standing_for(whole or ("" if self._reads_back(text) else text)):
                self._pdf.cell(width, 0, self._with_boxes(text))

    def measure(self, text: str, style: Type) -> float:
        self._find_fonts(text)
        self._pdf.set_font(_FAMILY, "B" if style.bold else "", style.size)
        # Shaping is slow, and a board has thousands of clues that gain nothing by it.
        self._pdf.set_text_shaping(not _is_clue(text), features={"liga": False})
        return self._pdf.get_string_width(self._with_boxes(text))

    def finish(self) -> bytes:
        return bytes(self._pdf.output())

    def _set_pen(self, weight: float, ink: int) -> None:
        self._pdf.set_line_width(weight)
        self._pdf.set_draw_color(ink)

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


def _characters(pdf: FPDF, family: str) -> set[str]:
    font = pdf.fonts[family]
    assert isinstance(font, TTFFont)
    return set(map(chr, font.cmap))


def _is_clue(text: str) -> bool:
    return text == "?" or (text.isascii() and text.isdigit())


def _leaves_a_mark(character: str) -> bool:
    is_selector = "VARIATION SELECTOR" in unicodedata.name(character, "")
    return unicodedata.category(character) != "Cf" and not is_selector
