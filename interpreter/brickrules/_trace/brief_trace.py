"""Summarizes a trace, in one sentence for each action."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from brickrules._trace.line_layout import Line

# An action with more clauses than this keeps its heading, and is summarized in parts under it.
_MOST_CLAUSES = 12
_STOPS = (".", "!", "?")


def brief(lines: list[Line], names: Collection[str]) -> list[Line]:
    """`names` are the possible subjects. A clause omits the subject if it repeats the last one."""
    told: list[Line] = []
    loose: list[str] = []
    for line in lines:
        clauses = list(_clauses(line))
        if loose and (line.sort == "action" or len(loose) >= _MOST_CLAUSES):
            told.append(_sentence(loose, names))
            loose = []
        if line.sort != "action":
            loose += clauses
        elif len(clauses) > _MOST_CLAUSES:
            told.append(Line("say", line.text, children=brief(line.children, names)))
        else:
            told.append(_sentence(clauses, names))
    return [*told, _sentence(loose, names)] if loose else told


def _clauses(line: Line) -> Iterator[str]:
    if line.sort in ("action", "say", "change", "roll"):
        yield line.text
    for child in line.children if line.sort == "action" else ():
        yield from _clauses(child)


def _sentence(clauses: list[str], names: Collection[str]) -> Line:
    """`Ada moves`, `Ada fires` and `Bo falls` become `Ada moves, fires; Bo falls`."""
    words, last, before = "", None, ""
    for clause in clauses:
        starts = (name for name in names if name and clause.startswith(f"{name} "))
        subject = max(starts, key=len, default=None)
        if not words or words.endswith(_STOPS):
            words += " " * bool(words) + clause
        elif subject and subject == last:
            opening, the, rest = clause.partition(" the ")
            is_listed = the and before.startswith(opening + the)
            words += f", the {rest}" if is_listed else "," + clause.removeprefix(subject)
        else:
            is_named = subject or clause.partition("'s ")[0] in names
            words += ("; " if is_named or not clause[:1].isupper() else ". ") + clause
        last, before = subject, clause
    return Line("say", words)
