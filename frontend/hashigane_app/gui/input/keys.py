"""Names for keys: as the settings store them, and as a player reads them."""

from pyglet.window import key

from hashigane_app.system import ALT_KEY, SHORTCUT_KEY

_MODIFIERS = {"ctrl": key.MOD_CTRL | key.MOD_COMMAND, "alt": key.MOD_ALT, "shift": key.MOD_SHIFT}
_MODIFIER_KEYS = frozenset(
    {
        *(key.LSHIFT, key.RSHIFT, key.LCTRL, key.RCTRL, key.LALT, key.RALT),
        *(key.LMETA, key.RMETA, key.LWINDOWS, key.RWINDOWS, key.LCOMMAND, key.RCOMMAND),
        *(key.LOPTION, key.ROPTION, key.CAPSLOCK, key.NUMLOCK),
    }
)
# Twins count as one key. Many layouts have the plus sign above the equals sign.
_TWINS = {
    key.NUM_ENTER: key.ENTER,
    key.NUM_ADD: key.PLUS,
    key.EQUAL: key.PLUS,
    key.NUM_SUBTRACT: key.MINUS,
    key.NUM_INSERT: key.NUM_0,
    key.NUM_LEFT: key.LEFT,
    key.NUM_RIGHT: key.RIGHT,
    key.NUM_UP: key.UP,
    key.NUM_DOWN: key.DOWN,
    key.NUM_DELETE: key.DELETE,
    key.NUM_PAGE_UP: key.PAGEUP,
    key.NUM_PAGE_DOWN: key.PAGEDOWN,
}
_RENAMED = {"return": "enter", "num_0": "0"}
_LABELS = {
    "ctrl": SHORTCUT_KEY,
    "control": "Ctrl",
    "alt": ALT_KEY,
    "escape": "Esc",
    "plus": "+",
    "minus": "−",
    "pageup": "Page Up",
    "pagedown": "Page Down",
}


def chord_name(symbol: int, modifiers: int) -> str | None:
    """Such as "ctrl+shift+z"; None for a key that only modifies others, or has no symbol.

    A Mac's Cmd counts as "ctrl", and its Ctrl as "control" when the two are held together.
    """
    if not symbol or symbol in _MODIFIER_KEYS:
        return None
    name = key.symbol_string(_TWINS.get(symbol, symbol)).lower().lstrip("_")
    held = [modifier for modifier, mask in _MODIFIERS.items() if modifiers & mask]
    if modifiers & key.MOD_CTRL and modifiers & key.MOD_COMMAND:
        held.insert(0, "control")
    return "+".join([*held, _RENAMED.get(name, name)])


def chord_label(chord: str) -> str:
    return "+".join(_LABELS.get(part, part.replace("_", " ").title()) for part in chord.split("+"))
