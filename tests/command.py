"""Runs the real command line in a process of its own."""

import json
import subprocess
import sys

HASHIGANE = [sys.executable, "-m", "hashigane_app"]


def hashigane(*arguments, stdin="", **options):
    command = [*HASHIGANE, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", **options)


def json_rows(finished):
    return [json.loads(line) for line in finished.stdout.splitlines()]
