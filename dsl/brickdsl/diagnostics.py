"""Errors, warnings and notes as data, with their places in the source, and spelling suggestions."""

from __future__ import annotations

import difflib
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from brickdsl import limits

Severity = Literal["error", "warning", "note"]
# After this many errors, we stop looking for "did you mean" suggestions, which are slow to find.
SUGGESTION_LIMIT = 40
_NAMES_COMPARED = 300


@dataclass(frozen=True, eq=False)
class Source:
    """A file or a piece of the command line. Its lines end in a plain newline."""

    name: str
    text: str = field(repr=False)


class Span(NamedTuple):
    """A stretch of a source, in characters from its start."""

    source: Source
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def line(self) -> int:
        return self.source.text.count("\n", 0, self.start) + 1

    @property
    def column(self) -> int:
        return self.start - self.source.text.rfind("\n", 0, self.start)

    @property
    def line_text(self) -> str:
        text, start = self.source.text, self.start - self.column + 1
        end = text.find("\n", start)
        return text[start:] if end < 0 else text[start:end]

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}"


class TextEdit(NamedTuple):
    """Replace what `span` covers with `text`. An empty span inserts."""

    span: Span
    text: str

    def applied(self) -> str:
        """The whole text of the source after this edit."""
        old = self.span.source.text
        return old[: self.span.start] + self.text + old[self.span.end :]


@dataclass(frozen=True)
class Diagnostic:
    """One error, warning or note.

    `mend` is advice for a person, and `fix` is an edit that an editor can apply unasked.
    `also` names other places that have a part in the fault. `code` names the sort of fault,
    such as `unknown-name`, and stays the same when the message is reworded.
    """

    message: str
    span: Span | None = None
    mend: str = ""
    severity: Severity = "error"
    also: tuple[tuple[str, Span], ...] = ()
    code: str = field(default="", kw_only=True)
    fix: TextEdit | None = field(default=None, kw_only=True)

    def __str__(self) -> str:
        place = f"{self.span}: " if self.span else ""
        lines = [f"{place}{self.severity}: {self.message}"]
        if self.span:
            lines += _excerpt(self.span)
        lines += [f"  {span}: {what}" for what, span in self.also]
        if self.mend:
            lines.append(f"  {self.mend}")
        return "\n".join(lines)

    def to_json(self) -> dict[str, Any]:
        return {
            "severity": self.severity,
            "message": self.message,
            "mend": self.mend,
            "code": self.code,
            **place_json(self.span),
            "also": [{"message": what, **place_json(span)} for what, span in self.also],
        }


def place_json(span: Span | None) -> dict[str, Any]:
    if span is None:
        return {"file": None, "line": None, "column": None}
    return {"file": span.source.name, "line": span.line, "column": span.column}


def _excerpt(span: Span, room: int = 72) -> list[str]:
    """The source line, shortened to the part near the fault, and a line of carets under it."""
    line = span.line_text.replace("\t", " ").rstrip()
    at = span.column - 1
    skip = min(at, len(line) - len(line.lstrip()))
    if len(line) - skip > room and at - skip > room // 2:
        skip = min(at - room // 2, len(line) - room)
    lead = "..." if line[:skip].strip() else ""
    shown = line[skip : skip + room]
    tail = "..." if len(line) > skip + room else ""
    width = max(1, min(span.end - span.start, len(shown) - (at - skip)))
    return [f"    {lead}{shown}{tail}", "    " + " " * (len(lead) + at - skip) + "^" * width]


class RulesError(Exception):
    """The rules, or a request made of them, were refused. `diagnostics` has every reason."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.diagnostics))


def refusal(
    message: str,
    span: Span | None = None,
    mend: str = "",
    *,
    code: str = "",
    fix: TextEdit | None = None,
) -> RulesError:
    """An exception that carries one error."""
    return RulesError([Diagnostic(message, span, mend, code=code, fix=fix)])


class Report:
    """Collects diagnostics, so that one run reports them all. Repeats are kept once."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}
        self.errors = 0
        # Diagnostics of every severity, repeats included.
        self.count = 0

    def add(self, diagnostic: Diagnostic) -> None:
        self.errors += diagnostic.severity == "error"
        self.count += 1
        self._found[diagnostic] = None

    def error(
        self,
        message: str,
        span: Span | None,
        mend: str = "",
        *also: tuple[str, Span],
        code: str = "",
        fix: TextEdit | None = None,
    ) -> None:
        self.add(Diagnostic(message, span, mend, "error", also, code=code, fix=fix))

    def warning(
        self,
        message: str,
        span: Span | None,
        mend: str = "",
        *also: tuple[str, Span],
        code: str = "",
        fix: TextEdit | None = None,
    ) -> None:
        self.add(Diagnostic(message, span, mend, "warning", also, code=code, fix=fix))

    def note(
        self,
        message: str,
        span: Span | None,
        mend: str = "",
        *,
        code: str = "",
        fix: TextEdit | None = None,
    ) -> None:
        self.add(Diagnostic(message, span, mend, "note", code=code, fix=fix))

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """In the order of the files, as an author would work through them."""
        return sorted(
            self._found, key=lambda d: (d.span.source.name, d.span.start) if d.span else ("", 0)
        )

    def raise_errors(self) -> None:
        if self.errors:
            raise RulesError(d for d in self.diagnostics if d.severity != "note")


class TooManyErrors(Exception):
    """Stops the checking. `CappedReport` has already reported why."""


class CappedReport(Report):
    """Passes diagnostics on to another report, up to `limits.ERRORS` of each severity."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self._report, self.errors = report, report.errors
        self._counts: Counter[str] = Counter()

    def add(self, diagnostic: Diagnostic) -> None:
        if diagnostic not in self._found:
            self._counts[diagnostic.severity] += 1
            if self._counts[diagnostic.severity] <= limits.ERRORS:
                self._report.add(diagnostic)
            elif diagnostic.severity == "error":
                mend = "mend the first few; the rest often follow from them"
                self._report.error(
                    f"checking stopped after {limits.ERRORS:,} errors",
                    None,
                    mend,
                    code="too-many-errors",
                )
                raise TooManyErrors
        super().add(diagnostic)


def as_id(typed: str) -> str:
    """The id that someone means by `Big Axe` or `big_axe`."""
    return "-".join(typed.lower().replace("_", " ").split())


def nearest(name: str, known: Iterable[str]) -> str | None:
    wanted, names = as_id(name[:80]), sorted(known)
    if wanted.endswith("ves") and (singular := f"{wanted.removesuffix('ves')}f") in names:
        return singular
    if len(names) > _NAMES_COMPARED:
        # difflib is slow, so it only gets the names that share the most three-letter pieces.
        pieces = {wanted[at : at + 3] for at in range(0, len(wanted), 1 + len(wanted) // 12)}
        names.sort(key=lambda other: -len([piece for piece in pieces if piece in other]))
    matches = difflib.get_close_matches(wanted, names[:_NAMES_COMPARED], n=1, cutoff=0.7)
    return matches[0] if matches else None


def suggest(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """A mend for an unknown name: the nearest known one, else `otherwise`, else the choices."""
    choices = sorted(known)
    if match := nearest(name, choices):
        return f"did you mean {match}?"
    if otherwise or not choices:
        return otherwise
    return f"choose from {listing(choices, 'or')}"


def respelling(name: str, span: Span | None, mend: str) -> TextEdit | None:
    """The edit for a `mend` of the form "did you mean X?", if `span` covers exactly `name`."""
    meant = re.fullmatch(r"did you mean ([^\s?]+(?: \+ [^\s?]+)*)\?", mend)
    if meant and span and span.text == name:
        return TextEdit(span, meant[1])
    return None


def listing(words: Iterable[str], last: str = "and", most: int = 12) -> str:
    """`a, b and c`, cut short when there are many."""
    shown = list(words)
    if len(shown) > most:
        shown = [*shown[: most - 1], f"{len(shown) - most + 1} more"]
    if len(shown) < 2:
        return "".join(shown)
    return f"{', '.join(shown[:-1])} {last} {shown[-1]}"
