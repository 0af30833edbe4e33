"""Ways to run a command on puzzle records."""

import json
import subprocess
import sys

from hashigane_app.cli.main import main
from tests.command import HASHIGANE


def jsonl(*records):
    return "".join(f"{json.dumps(record)}\n" for record in records)


class Command:
    """Runs commands in this process, on records in the file `in.jsonl`."""

    def __init__(self, capture):
        self._capture = capture
        self.code, self.out, self.err = None, "", ""

    def __call__(self, name, records, *arguments):
        with open("in.jsonl", "w") as file:
            file.write(jsonl(*records))
        return self.run(name, "in.jsonl", *arguments)

    def run(self, *arguments):
        try:
            self.code = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            self.code = stop.code
        self.out, self.err = self._capture.readouterr()
        return self

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.splitlines()]

    def column(self, field):
        return [row[field] for row in self.rows]


def start(*arguments, **options):
    """A process that Ctrl-C reaches even where the tests themselves run in the background."""
    restore = (
        "import os, signal, sys;"
        "signal.signal(signal.SIGINT, signal.SIG_DFL);"
        "os.execv(sys.argv[1], sys.argv[1:])"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # Windows has no exec, and no signal to send.
    wrapper = [] if sys.platform == "win32" else [sys.executable, "-c", restore]
    command = [*wrapper, *HASHIGANE, *map(str, arguments)]
    return subprocess.Popen(command, **pipes | options)
