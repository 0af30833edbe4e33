import numpy as np
import pyglet
import pytest

from hashigane_app.gui.input.actions import Signal
from hashigane_app.gui.sound import Sound
from hashigane_app.gui.sound.synthesis import SAMPLE_RATE, synthesise
from tests.app.gui.input.evdev import run_until


@pytest.mark.parametrize("signal", Signal)
def test_a_sound_is_short_audible_and_free_of_clicks(signal):
    samples = np.frombuffer(synthesise(signal), np.int16) / 0x7FFF
    assert len(samples) < SAMPLE_RATE * (2 if signal is Signal.FINISH else 0.6)
    assert 0.02 < abs(samples).max() < 0.7
    assert abs(samples[[0, -3, -2, -1]]).max() < 0.002


def test_the_pitch_is_as_scored():
    samples = np.frombuffer(synthesise(Signal.DRAW), np.int16)
    assert abs(np.fft.rfft(samples, SAMPLE_RATE)).argmax() == pytest.approx(523, abs=3)


def test_a_machine_without_audio_stays_silent(monkeypatch, capfd):
    from pyglet.media.drivers import silent

    monkeypatch.setattr(pyglet.media, "get_audio_driver", silent.create_audio_driver)
    sound = Sound()
    sound.play(Signal.DRAW)
    run_until(lambda: sound.is_silent)
    sound.play(Signal.FINISH)
    assert capfd.readouterr() == ("", "")


def test_sounds_play_until_the_device_fails(monkeypatch):
    played = []

    def play(source):
        played.append(source.duration)
        raise OSError("the headphones were unplugged")

    monkeypatch.setattr(pyglet.media, "get_audio_driver", object)
    monkeypatch.setattr(pyglet.media.StaticSource, "play", play)
    sound = Sound()
    run_until(lambda: sound.play(Signal.DRAW) or played)
    sound.play(Signal.DRAW)
    assert played == [pytest.approx(0.14, abs=0.001)]
    assert sound.is_silent
