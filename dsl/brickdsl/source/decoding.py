"""Decodes a file's bytes, in any encoding that common editors use, and normalizes its lines."""

from __future__ import annotations

import codecs
import re

from brickdsl.diagnostics import Diagnostic, Source, Span
from brickdsl.warning_suppression import or_allow

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ESCAPED = re.compile("[\udc80-\udcff]")
INVISIBLE = "\ufeff\u200b"


def decode(data: bytes) -> str:
    return clean(_characters(data))


def encoding_warning(data: bytes, source: Source) -> Diagnostic | None:
    """Warns of a file that is not Unicode, since its bytes do not say which letters they are."""
    if data.isascii() or _wide_encoding(data):
        return None
    escaped = clean(data.decode("utf-8", "surrogateescape"))
    words = [word for word in re.findall(r"[^\s,:{}\[\]\"']+", escaped) if _ESCAPED.search(word)]
    if not words:
        return None
    # A word of several letters shows a misreading better than a lone dash does.
    word = clean(next((w for w in words if len(w) > 2), words[0]).translate(_WINDOWS))[:40]
    start = max(0, source.text.find(word))
    return Diagnostic(
        f'this file is not Unicode, so it was read as Windows-1252, and this word as "{word}"',
        Span(source, start, start + len(word)),
        or_allow("save the file as UTF-8", "not-unicode"),
        "warning",
        code="not-unicode",
    )


def clean(text: str) -> str:
    """Makes every line end in a plain newline, and strips trailing spaces and invisible marks."""
    text = text.rstrip("\x00\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n")
    for line_end in "\r\x85\u2028\u2029":
        text = text.replace(line_end, "\n")
    if text.isascii() and " \n" not in text and "\t" not in text:
        return text.rstrip(" ")
    lines = text.split("\n")
    return "\n".join([line.lstrip(INVISIBLE).rstrip(" \t\xa0" + INVISIBLE) for line in lines])


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:400]
    for zeros, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if zeros.count(0) * 2 > len(zeros):
            return encoding
    return None


def _characters(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        return data.decode(encoding, "replace")
    # Bytes that are not UTF-8 are Windows-1252, even if the rest of the file is UTF-8.
    text = data.decode("utf-8", "surrogateescape")
    return text if text.isascii() else text.translate(_WINDOWS)


_WINDOWS = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
