"""Draws what a fork changes, and what that does."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from pathlib import PurePath
from typing import TYPE_CHECKING

from rich.console import Console
from rich.text import Text

from brickdsl.diagnostics import listing
from brickrules._analysis.balance import MOST_ON_A_ROSTER
from brickrules._render.terminal.console import echo, styled
from brickrules._render.text.line_diff import compared_lines
from brickrules._render.text.percentages import percent
from brickrules._runtime.library import plural

if TYPE_CHECKING:
    from brickrules._authoring.diff import Differences
    from brickrules._authoring.ruleset_changes import Change, ChangedValue
    from brickrules._ruleset.load import Ruleset

_MOST = 10
# Past this many changes, additions and removals show only their text.
_MANY = 20
_STYLES = {"added": "green", "removed": "red", "changed": "yellow"}
# Values up to this long go on one line, with an arrow between them.
_SHORT = 50


def print_differences(
    out: Console, found: Differences, everything: bool = False, is_complete: bool = True
) -> None:
    before, after = found._before.title, found._after.title
    if before == after and found._before._bundle != found._after._bundle:
        before, after = _path_of(found._before), _path_of(found._after)
    if not found.changes:
        echo(out, f"There is no difference between {before} and {after}.")
        return
    most = None if everything else _MOST
    echo(out, f"From {before} to {after}", "bold")
    _print_changes(out, found.changes, everything)
    if found.contest and found.compared:
        _print_matchups(out, found, most)
    elif found.contest and is_complete:
        _subheading(out, f"No odds were compared: that takes a roster of 2 to {MOST_ON_A_ROSTER}")
    _print_examples(out, found, most)


def _path_of(ruleset: Ruleset) -> str:
    """Its folder or its only file, as the user typed it."""
    files = ruleset._bundle.parts[-1].files
    top = min((PurePath(file.shown) for file in files), key=lambda path: len(path.parts))
    is_folder = top.parent.name and (len(files) > 1 or top.name == "ruleset.yaml")
    return (top.parent if is_folder else top).as_posix()


def _hanging(out: Console, lead: Text, line: Text) -> None:
    """Prints `line` after `lead`, with a hanging indent."""
    for row in line.wrap(out, max(20, out.width - len(lead))):
        row.rstrip()
        out.print(lead + row, soft_wrap=True)
        lead = Text(" " * len(lead))


def _indented(out: Console, line: Text, depth: int) -> None:
    _hanging(out, Text(" " * depth), line)


def _subheading(out: Console, words: str) -> None:
    out.print()
    _indented(out, styled(words, "bold"), 0)


def _more(out: Console, total: int, most: int | None) -> None:
    if most is not None and total > most:
        _indented(out, styled(f"and {total - most} more; --all lists them", "dim"), 2)


def _print_changes(out: Console, changes: Sequence[Change], everything: bool) -> None:
    is_brief = not everything and sum(change.sort != "example" for change in changes) > _MANY
    for how, style in _STYLES.items():
        group = [change for change in changes if change.how == how]
        if group:
            _subheading(out, how.capitalize())
        for change in group:
            if change.sort == "example" and not everything and how != "changed":
                continue
            if is_brief and how != "changed":
                _print_briefly(out, change, style)
            else:
                _print_change(out, change, style)
        if not everything and how != "changed" and (n := sum(c.sort == "example" for c in group)):
            _indented(out, styled(plural(n, "example"), style), 2)


def _print_briefly(out: Console, change: Change, style: str) -> None:
    is_owned = change.sort == "rule" and "." in change.id
    name = styled(change.id, f"bold {style}") + styled(f" ({change.sort})" * (not is_owned), "dim")
    _indented(out, name + styled(change.text and f": {change.text}"), 2)


def _print_change(out: Console, change: Change, style: str) -> None:
    line = styled(change.id, f"bold {style}") + styled(f" ({change.sort})", "dim")
    if change.reaches:
        line += styled(f", which reaches {listing(change.reaches, most=6)}", "dim")
    _indented(out, line, 2)
    is_described = any(detail.what == "text" for detail in change.details)
    needs_text = change.how != "changed" or change.sort in ("rule", "setting")
    if change.text and needs_text and not is_described:
        _indented(out, styled(change.text), 4)
    if change.how == "added":
        short = [d for d in change.details if "\n" not in (d.after or "")]
        if short:
            _indented(
                out, styled("; ".join(f"{d.what}: {d.after or 'none'}" for d in short), "cyan"), 4
            )
    for detail in change.details:
        if change.how != "added" or "\n" in (detail.after or ""):
            _print_detail(out, detail)


def _print_detail(out: Console, detail: ChangedValue) -> None:
    before, after = detail.before or "", detail.after or ""
    label = styled(f"{detail.what}: ")
    if "\n" not in before + after and len(before + after) <= _SHORT:
        old, new = styled(before or "none", "red"), styled(after or "none", "green")
        _indented(out, label + old + styled(" → ") + new, 4)
        return
    _indented(out, label, 4)
    for sign, line in compared_lines(before.splitlines(), after.splitlines()):
        style = {"-": "red", "+": "green"}.get(sign, "dim") if before else "cyan"
        _hanging(out, styled(f"      {sign} " if before else " " * 6, style), styled(line, style))


def _chance(chance: Fraction | None, exact: bool) -> str:
    return ("" if exact else "~") + percent(chance or Fraction())


def _print_matchups(out: Console, found: Differences, most: int | None) -> None:
    moved = found._moved
    new = [one for one in found.matchups if one.before is None]
    gone = [one for one in found.matchups if one.after is None]
    shared = found.compared - len(new) - len(gone)
    if shared:
        count = f"{len(moved)} of {plural(shared, 'matchup')}"
        _subheading(out, f"Odds in {found.contest}: {count} moved")
    if moved:
        _indented(out, styled("The chance that the first wins, when it goes first:", "dim"), 2)
        for one in moved[:most]:
            style = "green" if (one.after or 0) > (one.before or 0) else "red"
            was, now = (_chance(chance, one.exact) for chance in (one.before, one.after))
            pair = styled(one.first) + styled(" against ", "dim") + styled(one.second)
            _hanging(out, styled(f"  {was:>6} → ") + styled(f"{now:>6}  ", style), pair)
        _more(out, len(moved), most)

    _print_newcomers(out, found)
    if gone:
        _subheading(out, f"No longer possible in {found.contest}")
        _indented(out, styled(listing(dict.fromkeys(one.first for one in gone), most=20)), 2)
    if not all(one.exact for one in found.matchups):
        points = max(one._margin for one in found.matchups) * 100
        note = f"~ marks an estimate, within {points:.1f} points, 19 times in 20."
        _indented(out, styled(note, "dim"), 2)


def _print_newcomers(out: Console, found: Differences) -> None:
    if newcomers := found._newcomers:
        _subheading(out, f"New to {found.contest}, going first against the roster")
    for recipe, mean, own in newcomers:
        average = _chance(mean, all(one.exact for one in own))
        _indented(out, styled(recipe, "green") + styled(f" wins {average} on average"), 2)
        varies = own[0].after != own[-1].after
        for word, one in (("best", own[-1]), ("worst", own[0])) if varies else ():
            line = f"{word}: {_chance(one.after, one.exact)} against {one.second}"
            _indented(out, styled(line, "dim"), 4)


def _print_examples(out: Console, found: Differences, most: int | None) -> None:
    changed = [example for example in found.examples if example.after != "left out"]
    dropped = [example.id for example in found.examples if example.after == "left out"]
    if changed:
        _subheading(out, f"Examples that come out differently: {len(changed)}")
    elif not dropped:
        _subheading(out, "Every example comes out as before")
    for one in changed[:most]:
        _indented(out, styled(one.id, "yellow") + styled(one.text and f": {one.text}"), 2)
        _indented(out, styled(one.why or "it failed before, and passes now", "dim"), 4)
    _more(out, len(changed), most)
    if dropped:
        _subheading(out, f"Examples that are left out: {len(dropped)}")
        _indented(out, styled(listing(dropped, most=most or len(dropped))), 2)
