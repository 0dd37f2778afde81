"""Decodes a file's bytes, in any encoding that common editors use, and normalizes its lines."""

from __future__ import annotations

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_INVISIBLE = "\ufeff\u200b"


def decode(data: bytes) -> str:
    return clean(_characters(data))


def clean(text: str) -> str:
    """Makes every line end in a plain newline, and strips trailing spaces and invisible marks."""
    text = text.rstrip("\x00\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n")
    for line_end in "\r\x85\u2028\u2029":
        text = text.replace(line_end, "\n")
    if text.isascii() and " \n" not in text and "\t" not in text:
        return text.rstrip(" ")
    lines = text.split("\n")
    return "\n".join([line.lstrip(_INVISIBLE).rstrip(" \t\xa0" + _INVISIBLE) for line in lines])


def _characters(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    start = data[:400]
    for zeros, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if zeros.count(0) * 2 > len(zeros):
            return data.decode(encoding, "replace")
    # Bytes that are not UTF-8 are Windows-1252, even if the rest of the file is UTF-8.
    text = data.decode("utf-8", "surrogateescape")
    return text if text.isascii() else text.translate(_WINDOWS)


_WINDOWS = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
