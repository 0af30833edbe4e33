"""Plays sounds where the machine can, and says nothing where it cannot."""

from __future__ import annotations

import io
import threading
import time
import wave
from typing import TYPE_CHECKING

from pyglet.event import EventDispatcher

from hashigane_app.system import allow_audio_on_threads

from ..input.actions import Signal
from .synthesis import SAMPLE_RATE, synthesise

if TYPE_CHECKING:
    from pyglet.media import Source

# A sound that is later than this would seem to belong to something else.
_LATEST_SECONDS = 0.25
# A fast drag asks for more sounds than an ear can tell apart.
_CLOSEST_SECONDS = 0.04


class Sound(EventDispatcher):
    """The first sound asked for opens the audio device, on a thread: that can take seconds."""

    def __init__(self) -> None:
        self._sources: dict[Signal, Source] = {}
        self._loader: threading.Thread | None = None
        self.is_silent = False
        self._last_played: dict[Signal, float] = {}

    def play(self, signal: Signal) -> None:
        now = time.monotonic()
        if self.is_silent or now - self._last_played.get(signal, -1.0) < _CLOSEST_SECONDS:
            return
        if self._loader is None:
            self._loader = threading.Thread(
                target=self._load, args=(signal, now), name="sound", daemon=True
            )
            self._loader.start()
        elif source := self._sources.get(signal):
            self._last_played[signal] = now
            try:
                source.play()
            except Exception:  # each audio driver has errors of its own, for a device that has gone
                self.is_silent = True

    def close(self) -> None:
        self.is_silent = True

    def on_loaded(self, signal: Signal, asked_at: float) -> None:
        if time.monotonic() - asked_at < _LATEST_SECONDS:
            self.play(signal)

    def _load(self, first: Signal, asked_at: float) -> None:
        try:
            allow_audio_on_threads()
            from pyglet.media import get_audio_driver
            from pyglet.media.drivers.silent.adaptation import SilentDriver
        except Exception:  # importing it starts the drivers
            self.is_silent = True
            return
        if isinstance(get_audio_driver(), SilentDriver):  # type: ignore[no-untyped-call]
            self.is_silent = True
            return
        for signal in sorted(Signal, key=lambda signal: signal is not first):
            self._sources[signal] = _source(synthesise(signal))
            if signal is first:
                self.post_event("on_loaded", signal, asked_at)


Sound.register_event_type("on_loaded")


def _source(samples: bytes) -> Source:
    from pyglet.media import StaticSource
    from pyglet.media.codecs.wave import WaveSource

    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        writer.writeframes(samples)
    file.seek(0)
    return StaticSource(WaveSource("", file))  # type: ignore[no-untyped-call]
