"""Summarizes a trace, in one sentence for each action."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from brickrules._trace.line_layout import Line

# An action with more clauses than this keeps its heading, and is summarized in parts under it.
_MOST_CLAUSES = 12
_STOPS = (".", "!", "?")


def brief(lines: list[Line], names: Collection[str], workings: bool = False) -> list[Line]:
    """`names` are the possible subjects. A clause omits the subject if it repeats the last one.

    With `workings`, each sentence has the lines that it sums up as its children, and a heading
    over several sentences is of the sort `action`.
    """
    told: list[Line] = []
    loose: list[Line] = []

    def tell(sources: list[Line]) -> None:
        if clauses := [clause for source in sources for clause in _clauses(source)]:
            told.append(Line("say", _sentence(clauses, names), children=sources * workings))

    count = 0
    for line in lines:
        size = sum(1 for _ in _clauses(line))
        if line.sort == "action" or count >= _MOST_CLAUSES:
            tell(loose)
            loose, count = [], 0
        if line.sort != "action":
            loose.append(line)
            count += size
        elif size > _MOST_CLAUSES:
            parts = brief(line.children, names, workings)
            told.append(Line("action" if workings else "say", line.text, children=parts))
        else:
            tell([line])
    tell(loose)
    return told


def _clauses(line: Line) -> Iterator[str]:
    if line.sort in ("action", "say", "change", "roll"):
        yield line.text
    for child in line.children if line.sort == "action" else ():
        yield from _clauses(child)


def _sentence(clauses: list[str], names: Collection[str]) -> str:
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
    return words
