"""From bytes as people save them to UTF-8 with plain line ends."""

import codecs
import re
from collections.abc import Iterable, Iterator

# UTF-32's little-endian mark begins with UTF-16's, so it goes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROLS = bytes([*range(9), *range(14, 26), *range(28, 32)])
_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"%PDF-", b"\x7fELF")
_TO_ASCII = (
    {code + 0xFEE0: chr(code) for code in range(ord("!"), ord("~") + 1)}
    | dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x3000], " ")
    | {ord("…"): "...", 0x2013: "-", 0x2212: "-"}  # what a word processor makes of empty cells
)
_WIDE = f"[{''.join(map(chr, _TO_ASCII))}]"


def wide_encoding(head: bytes) -> str | None:
    """UTF-16 or UTF-32, if a file that starts so is in one of them."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    # Without a mark, the high bytes of ASCII characters give UTF-16 away.
    even, odd = head[:256:2].count(0), head[1:256:2].count(0)
    if min(even, odd) * 4 < max(even, odd) > len(head[:256]) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def is_binary(head: bytes) -> bool:
    """Whether a file that starts so is no text at all, rather than text with a damaged line."""
    if head.startswith(_SIGNATURES):
        return True
    if wide_encoding(head) or head.startswith(b'{"'):
        return False
    sample = head[:1024]
    return len(sample) - len(sample.translate(None, _CONTROLS)) > 2 + len(sample) // 20


def normalized(head: bytes, rest: Iterable[bytes]) -> Iterator[bytes]:
    """The blocks of a file, out of any wide encoding and with \\n at the end of every line.

    Windows-1252 passes through: it can only be told from UTF-8 line by line, as `decode` does.
    """
    encoding = wide_encoding(head)
    decoder = codecs.getincrementaldecoder(encoding)("replace") if encoding else None
    held = last = b""
    block: bytes | None = head.removeprefix(codecs.BOM_UTF8)
    blocks = iter(rest)
    while block is not None:
        block = held + (decoder.decode(block).encode() if decoder else block)
        held = b""
        if b"\r" in block:
            # The \n that belongs to a last \r may be in the next block.
            whole = max(len(block.rstrip(b"\r")), len(block) - 2)
            block, held = block[:whole], block[whole:]
            # \r\r\n is what a CSV writer leaves when Windows translates its line ends again.
            block = block.replace(b"\r\r\n", b"\r\n")
            block = block.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        yield block
        last = block[-1:] or last
        block = next(blocks, None)
    if last != b"\n":
        yield b"\n"


def decode(data: bytes) -> str:
    """Each line as UTF-8 if it can be, else as Windows-1252."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        lines = data.split(b"\n")
        return "\n".join(map(decode, lines)) if lines[1:] else data.decode("cp1252", "replace")


def utf8(data: bytes) -> bytes:
    try:
        _ = data.isascii() or data.decode()
    except UnicodeDecodeError:
        return decode(data).encode()
    return data


def visible(text: str) -> str:
    """Without the byte-order marks of joined files, zero-width spaces and the end mark of DOS."""
    return text.replace("\ufeff", "").replace("\u200b", "").replace("\x1a", "")


def plain(text: str) -> str:
    """With full-width digits, letters and spaces as their ASCII forms."""
    if text.isascii():
        return text.replace("\x1a", "")
    text = visible(text)
    return text.translate(_TO_ASCII) if re.search(_WIDE, text) else text


def plain_outside_strings(text: str) -> str:
    """Full-width digits and spaces become plain ones, but an id stays as it was written."""
    if text.isascii() or plain(text) == text:
        return text
    parts = re.split(r'("[^"\\]*(?:\\.[^"\\]*)*"?)', text)
    parts[::2] = map(plain, parts[::2])
    return "".join(parts)
