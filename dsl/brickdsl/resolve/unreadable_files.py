"""Guesses what an unreadable file may declare, so that mentions of it are not errors too."""

from __future__ import annotations

import re

from brickdsl.declarations import Declarations
from brickdsl.diagnostics import Diagnostic, Report
from brickdsl.resolve.name_clashes.name_index import documents, is_entry_section
from brickdsl.source.bundle import Bundle

_WORD = re.compile(r"[a-z][a-z0-9]*(?:-[a-z0-9]+)*")
_KEY = re.compile(r"""([\w-]+)["']?[ \t]*:""")
_KINDS = re.compile(r"^kinds:", re.MULTILINE)
_COMMENT = re.compile(r"^[ \t]*#.*", re.MULTILINE)


def possible_names(bundle: Bundle) -> set[str]:
    """Every word of the unreadable files. One with no legible keys may declare any word at all."""
    files = [file for part in bundle.parts for file in part.files]
    unreadable = [file for file in files if not file.tree().whole]
    if any(not _KEY.search(file.text) or "\0" in file.text for file in unreadable):
        unreadable = files
    texts = (_COMMENT.sub("", file.text).lower() for file in unreadable)
    return {word for text in texts for word in _WORD.findall(text)}


class FollowOnFilter(Report):
    """Passes on the checker's diagnostics, but for those that an unreadable file may explain."""

    def __init__(self, report: Report, bundle: Bundle, decls: Declarations) -> None:
        super().__init__()
        self._report, self.errors = report, report.errors
        self._names = possible_names(bundle)
        files = [file for part in bundle.parts for file in part.files]
        keys = {key for part in bundle.parts for top in documents(part) for key in top.keys}
        unknown = keys - {kind.section for kind in decls.kinds.values()}
        # Every type rests on the kinds, so without them no finding can be trusted.
        self._lacks_kinds = any(map(is_entry_section, unknown & self._names)) or any(
            _KINDS.search(file.text) for file in files if not file.tree().whole
        )

    def add(self, diagnostic: Diagnostic) -> None:
        span = diagnostic.span
        if not self._lacks_kinds and not (span and span.text in self._names):
            super().add(diagnostic)
            self._report.add(diagnostic)
