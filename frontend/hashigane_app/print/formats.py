"""Which canvas writes a format. All but SVG need the `print` extra."""

from collections.abc import Callable
from importlib.util import find_spec

from hashigane_app.draw.paper.canvas import Canvas, Paper

from .saving import PrintError
from .svg import SvgCanvas


def has_print_extra() -> bool:
    return all(map(find_spec, ("fpdf", "PIL", "uharfbuzz")))


def require_print_extra(format: str) -> None:
    if not has_print_extra():
        raise PrintError(
            f"{format.upper()} needs the print extra: run pip install '.[print]' in Hashigane's "
            "folder, or write an .svg file, which needs nothing more"
        )


def page_canvas(format: str) -> Callable[[Paper, str], Canvas]:
    if format == "svg":
        return SvgCanvas
    require_print_extra(format)
    from .pdf import PdfCanvas

    return PdfCanvas
