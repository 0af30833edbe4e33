"""Other people's text, made fit to be shown."""

# Not printable by Python's measure, yet part of ordinary writing: wide spaces and joiners.
_HARMLESS = "\u00a0\u202f\u3000\u200c\u200d"
# Where Python keeps the bytes of a file name that are not text.
_RAW_BYTES = range(0xDC80, 0xDD00)


def safe(text: str) -> str:
    """The text on one line, with whatever could steer a terminal written out as an escape."""
    return text if text.isprintable() else "".join(map(_shown, text))


def _shown(character: str) -> str:
    if character.isprintable() or character in _HARMLESS:
        return character
    if ord(character) in _RAW_BYTES:
        return f"\\x{ord(character) & 0xFF:02x}"
    return character.encode("unicode_escape").decode()


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
