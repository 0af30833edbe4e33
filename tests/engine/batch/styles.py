"""Each style of the command line, made for a request."""

from hashigane_app.cli.commands.verdicts import VerdictStyle
from hashigane_app.cli.styles import CsvStyle, JsonStyle
from hashigane_app.cli.terminal import Screen

STYLES = {
    "json": lambda request: JsonStyle(request.fields()),
    "csv": lambda request: CsvStyle(request.fields()),
    "people": lambda request: VerdictStyle(Screen(colour=True), request),
}
