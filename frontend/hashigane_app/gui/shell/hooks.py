"""What the stack asks of a screen."""

from hashigane_app.draw.shapes import Canvas, Rect

from ..input.actions import ActionEvent
from ..input.pointer import Pointer
from ..widgets import Edit


class ScreenHooks:
    """Only the top screen hears input. A new frame follows every event without being asked for."""

    genre: str | None = None
    """Whose colours it wears."""
    title = ""
    overlay = False
    """Whether the screen below stays in view, as it does under a dialog."""
    hides_without_focus = False
    """Whether it shows something else while the player is in another window."""

    @property
    def typing(self) -> bool:
        """Whether plain keys are text for `on_text` just now, and not actions."""
        return False

    @property
    def foot_height(self) -> float:
        """The height of the prompts at the foot of the window, which toasts keep clear of."""
        return 0

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draws on the theme's paper. The rectangle is at least 400 by 300 points."""
        raise NotImplementedError

    def on_action(self, event: ActionEvent) -> bool:
        """Tells whether it took the action. A Back that is not taken closes the screen."""
        return False

    def on_text(self, entry: str | Edit) -> None:
        """A character was typed. Edits come only while `typing`."""

    def on_pointer(self, pointer: Pointer) -> None:
        """Drags and releases come only for a press that began on this screen."""

    def on_show(self) -> None:
        """It came into view: it was opened, or the screen that covered it was closed."""

    def on_hide(self) -> None:
        """It was covered or is about to close. An overlay hides nothing."""

    def on_close(self) -> None:
        """It is gone for good, perhaps with the window."""

    def on_interrupt(self) -> None:
        """Input went elsewhere, so a key or button that is down will never be released here."""

    def on_focus(self, focused: bool) -> None:
        """The window gained or lost the keyboard. Every screen in view is told."""

    def on_pad_lost(self) -> None:
        """The controller in use was unplugged. Every screen in view is told."""
