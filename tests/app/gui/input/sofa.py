"""A player who has nothing but a pad."""

from hashigane_app.gui.input import hub
from tests.app.gui.input.evdev import XBOX, run_until


class Sofa:
    """`buttons` says where a joystick's buttons are, if they are not named as on a pad."""

    def __init__(self, game, port, monkeypatch):
        # A slow machine must not turn a tap into a hold.
        monkeypatch.setattr(hub, "REPEAT_DELAY", 1000)
        self.game, self.port = game, port
        self.buttons = {}
        game.app.input.start_pads()

    def plug(self, model=XBOX):
        self.pad = self.port.plug(model)
        run_until(lambda: self.game.app.input.pads)
        self.game.step()

    def unplug(self):
        self.pad.unplug()
        run_until(lambda: not self.game.app.input.pads)
        self.game.step()

    def tap(self, *controls):
        for control in controls:
            self.pad.tap(self.buttons.get(control, control))
            self.game.step(0.05)

    def reach(self, key):
        """Moves the focus to the widget with this key, as someone who sees the screen would."""
        for _ in range(200):
            target = self.game.widget(key)
            focused = next(panel.focused for panel in self.game.panels() if panel.focused)
            if focused.key == key:
                return
            here, there = focused.rect, target.rect
            if there.y >= here.bottom or there.bottom <= here.y:
                self.tap("dpad-down" if there.y > here.y else "dpad-up")
            else:
                self.tap("dpad-right" if there.x > here.x else "dpad-left")
        raise AssertionError(f"the D-pad does not reach {key!r}")

    def choose(self, *keys):
        for key in keys:
            self.reach(key)
            self.tap("a")
