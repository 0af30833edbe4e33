"""Each style of the command line, made for a request."""

from hashigane._batch import CsvStyle, JsonStyle
from hashigane_app.cli.commands.check import CheckStyle
from hashigane_app.cli.commands.count import CountStyle
from hashigane_app.cli.commands.solve import SolveStyle
from hashigane_app.cli.commands.verdicts import VerdictStyle
from hashigane_app.cli.terminal import Screen

_PEOPLE = {"validate": VerdictStyle, "solve": SolveStyle, "count": CountStyle, "check": CheckStyle}

STYLES = {
    "json": lambda request: JsonStyle(request.fields()),
    "csv": lambda request: CsvStyle(request.fields()),
    "people": lambda request: _PEOPLE[request.command](Screen(colour=True), request),
}
