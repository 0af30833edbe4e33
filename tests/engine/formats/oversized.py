"""Inputs past each limit, and inputs just inside one that are as slow to refuse as can be."""

import zipfile
import zlib

MIB = 1 << 20
RECORD_START = b'{"genre": "hashi", "grid": [[1, 0, 1]], "note": '


def endless(unit, start=b""):
    """A gzip file of a few megabytes that unpacks to four gigabytes."""
    return lambda: _gzip(start) + _gzip(unit * (16 * MIB // len(unit))) * 256


def _gzip(data):
    return zlib.compress(data, wbits=zlib.MAX_WBITS | 16)


def endless_zip():
    import io

    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("hashi.txt", b"1" * (128 * MIB))
    return buffer.getvalue()


def filled(start, unit, end=b""):
    """As long as a puzzle's text may be."""
    return lambda: start + unit * ((4 * MIB - len(start + end)) // len(unit)) + end


# Each makes a file's bytes, and has a word of the message that refuses it.
OVERSIZED = {
    "wide grid": (lambda: b"1" * 257, "256"),
    "tall grid": (lambda: b"1.\n" * 257, "256"),
    "wide record": (lambda: b'{"genre": "hashi", "grid": [[%s1]]}' % (b"1," * 256), "256"),
    "wide url": (lambda: b"hashi/257/1/1", "256"),
    "huge url": (lambda: b"https://puzz.link/p?hashi/99999/99999/1", "256"),
    "huge game id": (lambda: b"1000000000000x2m2:1", "256"),
    "huge pzprv3": (lambda: b"pzprv3/hashikake/100000/100000/1", "256"),
    "huge header": (lambda: b"100000 100000 2\n1 0 0 1\n", "256"),
    "long row": (filled(b"", b"1 "), "256"),
    "long full-width row": (filled(b"", "１".encode()), "256"),
    "many rows": (filled(b"", b"1\n"), "256"),
    "many slashes": (filled(b"", b"1/"), "256"),
    "many rows of a record": (filled(b'{"genre": "hashi", "grid": [', b"[],", b"[]]}"), "256"),
    "long url": (filled(b"hashi/256/256/", b"1"), "more cells"),
    "long query": (filled(b"p?", b"a=&"), "is not a"),
    "long escaped url": (filled(b"hashi/9/9/", b"%31"), "more cells"),
    "long pzprv3": (filled(b"pzprv3/hashikake/1/1/", b"1/"), "more follows"),
    "long words": (filled(b"", b"\xe9t\xe9 "), "is not a"),
    "long record": (lambda: RECORD_START + b'"%s"}\n' % (b"x" * 4 * MIB), "4 MiB"),
    "long pretty record": (lambda: RECORD_START + b"[\n" + b" 1,\n" * MIB + b" 1]\n}", "4 MiB"),
    "deep record": (lambda: RECORD_START + b"[" * 32 + b"]" * 32 + b"}", "32"),
    "deep array": (lambda: b"[" * 100_000 + b"]" * 100_000, "32"),
    "deep objects": (filled(b"", b'{"a":'), "32"),
    "far island": (lambda: b'{"islands": [{"x": 99999999999, "y": 0, "n": 1}]}', "256"),
    "huge bgs": (lambda: b"FIELD\n100000 x 100000 | 1\nISLANDS\n( 0, 0 | 1 )", "256"),
    "huge size of spaces": (lambda: b"# 100000:100000 (plain)\n1 1", "256"),
    "far fact": (lambda: b"island(0,0,1).\nisland(0,999999999,1).", "256"),
    "huge saved game": (lambda: b"SAVEFILE:1:x\nPARAMS:7:999x999\nDESC:1:1", "256"),
    "wide drawing": (lambda: b"1=" * 300 + b"1", "256"),
    "tall drawing": (lambda: b"1\n" + b"|\n1\n" * 200, "256"),
    "wide frame": (lambda: b"+---" * 2000 + b"+\n| 1 |\n+---+", "256"),
    "wide rows": (lambda: b"[%s1],\n" % (b"_, " * 256) * 2, "256"),
    "deep xml": (lambda: b"<x>" * 33, "32"),
    "endless xml": (endless(b" " * 999 + b"\n", b"<x>\n"), "MiB"),
    "endless saved game": (endless(b"MOVE:999:" + b"S" * 999 + b"\n", b"SAVEFILE:1:x\n"), "4 MiB"),
    "endless facts": (endless(b"island(1,1,1).\n"), "256"),
    "endless islands": (endless(b"1,1,1\n", b"x,y,n\n"), "256"),
    "endless line": (endless(b"1"), "4 MiB"),
    "endless line in a zip": (endless_zip, "4 MiB"),
    "endless spaces": (endless(b" "), "4 MiB"),
    "endless zeros": (endless(b"\0"), "not a text file"),
    "endless utf-16": (endless(b"1\0", b"\xff\xfe"), "4 MiB"),
    "endless grid": (endless(b"1.1\n"), "256"),
    "endless grid with cr": (endless(b"1\r"), "256"),
    "endless pzprv3": (endless(b"1\n", b"pzprv3\nhashikake\n"), "256"),
    "endless string": (endless(b"x", RECORD_START + b'"'), "4 MiB"),
    "endless brackets": (endless(b"["), "4 MiB"),
    "endless element": (endless(b"1,", b"[" + RECORD_START + b"["), "4 MiB"),
    "endless gap in an array": (endless(b" ", b"["), "4 MiB"),
}
