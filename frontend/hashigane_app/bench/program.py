"""A solver's process: one line in, one line out, and nothing about it taken on trust."""

import os
import select
import signal
import subprocess
from contextlib import suppress
from pathlib import Path
from time import perf_counter

from .outcomes import NotDecidedError, Outcome

_LONGEST_ANSWER = 4 * 2**20
_CHUNK = 2**16
_STDERR_KEPT = 2000
_SECONDS_BETWEEN_CHECKS = 0.25
_SECONDS_TO_EXIT = 0.3


class Program:
    """It has a process group of its own, so that whatever it starts ends with it."""

    def __init__(self, command: str | tuple[str, ...]) -> None:
        pipe = subprocess.PIPE
        self._process = process = subprocess.Popen(
            command,
            shell=isinstance(command, str),
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            start_new_session=True,
        )
        assert process.stdin and process.stdout and process.stderr  # noqa: PT018
        self._pipes = process.stdin, process.stdout, process.stderr
        self._stdin, self._stdout, self._stderr = (pipe.fileno() for pipe in self._pipes)
        os.set_blocking(self._stdin, False)
        self._sources = [self._stdout, self._stderr]
        self._complaint = b""

    def exchange(self, question: bytes, patience: float) -> tuple[bytes, float]:
        """The line that it answers, and the seconds from the first byte out to the last byte in."""
        if self._read(wait=0).strip():
            raise NotDecidedError(Outcome.GARBAGE, "it wrote before it was asked")
        start = perf_counter()
        unsent, answer = memoryview(question), bytearray()
        while b"\n" not in answer or answer.isspace():
            left = start + patience - perf_counter()
            if self._stdout not in self._sources:
                raise self._crash()
            if left <= 0:
                raise NotDecidedError(Outcome.HUNG, f"no answer within {patience:.3g} s")
            if len(answer) > _LONGEST_ANSWER:
                raise NotDecidedError(Outcome.GARBAGE, "an answer of more than 4 MiB")
            unsent = self._send(unsent)
            has_exited = self._process.poll() is not None
            answer += (news := self._read(min(left, _SECONDS_BETWEEN_CHECKS), bool(unsent)))
            if has_exited and not news:  # A child of its own may be holding the pipe open.
                raise self._crash()
        seconds = perf_counter() - start
        line, _, rest = answer.lstrip().partition(b"\n")
        if rest.strip() or unsent:
            excess = "more than one line" if rest.strip() else "an answer before the puzzle's end"
            raise NotDecidedError(Outcome.GARBAGE, f"{excess}: {excerpt(line)}")
        return bytes(line), seconds

    def megabytes(self) -> float | None:
        """The peak memory of the program and its children, where the system tells it."""
        total, waiting = 0, [str(self._process.pid)]
        try:
            for pid in waiting:
                status = Path("/proc", pid, "status").read_text(errors="replace")
                total += int(status.partition("VmHWM:")[2].split()[0])
                with suppress(FileNotFoundError):
                    waiting += Path("/proc", pid, "task", pid, "children").read_text().split()
        except (OSError, IndexError):
            return None
        return round(total * 1024 / 1e6, 1)

    def stop(self, politely: bool = False) -> None:
        try:
            self._pipes[0].close()
            if politely:
                self._exit_code()
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            for pipe in self._pipes:
                pipe.close()

    def _send(self, data: memoryview) -> memoryview:
        try:
            return data[os.write(self._stdin, data) :] if data else data
        except BlockingIOError:
            return data
        except BrokenPipeError:
            raise self._crash() from None

    def _read(self, wait: float, has_more_to_send: bool = False) -> bytes:
        """Standard error is drained too, or a talkative solver would block on it."""
        news = b""
        sinks = [self._stdin] if has_more_to_send else []
        for source in select.select(self._sources, sinks, [], wait)[0]:
            data = os.read(source, _CHUNK)
            if not data:
                self._sources.remove(source)
            elif source == self._stdout:
                news = data
            else:
                self._complaint = (self._complaint + data)[-_STDERR_KEPT:]
        return news

    def _exit_code(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_EXIT)
        return self._process.returncode

    def _crash(self) -> NotDecidedError:
        code = self._exit_code()
        self._read(wait=0)
        if code is None:
            how = "it closed its input or output"
        else:
            how = f"it exited with code {code}" if code >= 0 else f"it died of signal {-code}"
        last_words = [excerpt(line) for line in self._complaint.strip().splitlines()[-1:]]
        return NotDecidedError(Outcome.CRASHED, ": ".join([how, *last_words]))


def excerpt(line: bytes | bytearray) -> str:
    return line[:120].decode(errors="replace").strip() + "…" * (len(line) > 120)
