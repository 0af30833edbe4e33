"""What the app needs of the window that it runs in."""

from typing import Protocol


class Host(Protocol):
    def now(self) -> float:
        """Seconds on a clock that never goes back."""

    def input_time(self) -> float:
        """On that clock, when the input being handled happened; the present if none is waiting."""

    def wake(self) -> None:
        """Has `Shell.tick` called soon. Any thread may ask."""

    def get_clipboard_text(self) -> str: ...

    def set_clipboard_text(self, text: str) -> None: ...

    def show_full_screen(self, full_screen: bool) -> None: ...

    def stay_awake(self) -> None:
        """A controller was used, which the desktop does not count as activity."""

    def quit(self) -> None: ...
