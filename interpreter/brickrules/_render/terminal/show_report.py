"""Draws what `list` and `show` found."""

from __future__ import annotations

from collections import Counter

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from brickdsl.declarations import Attribute, Declaration, Rule, Stat
from brickdsl.diagnostics import listing
from brickrules._queries.id_reference import Reference, usage_of
from brickrules._queries.show import BuiltinListing, Contents, Description
from brickrules._queries.stat_block import FieldValue, StatBlock
from brickrules._render.terminal.console import echo, print_lines, styled
from brickrules._ruleset.load import declarations_of
from brickrules._runtime.things import Thing
from brickrules._runtime.value_text import flat, words
from brickrules._trace.line_layout import Line
from brickrules._trace.rule_to_text import read_back

_NAMES_IN_BRIEF = 40


def print_builtins(out: Console, builtins: BuiltinListing) -> None:
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True)
    for found in builtins.rulesets:
        names = styled(found.name, "bold") + styled(
            "".join(f", {alias}" for alias in found.aliases)
        )
        about = styled(found.title) + styled(f"\n{flat(found.text)}".rstrip(), "dim")
        table.add_row(names, about)
    out.print(table)
    echo(out, "\nSee inside one with: brickrules list NAME", "dim")


def print_contents(out: Console, contents: Contents) -> None:
    if contents.in_full:
        (found,) = contents.sections.values()
        quiet = [one for one in found if isinstance(one, Stat) and one.quiet]
        for declared in (one for one in found if one not in quiet):
            out.print(styled(usage_of(declared), "bold") + _marks(declared))
            if about := flat(declared.text) or _reading(declared, contents):
                out.print(Padding(styled(about), (0, 0, 0, 4), expand=False))
        if quiet:
            names = listing((stat.id for stat in quiet), most=len(quiet))
            echo(out, "\nFine print, which rules may change too. Show any one:", "bold")
            echo(out, names)
        if not found:
            echo(out, "There are none.")
        return
    decls = declarations_of(contents.ruleset)
    echo(out, decls.title, "bold")
    for paragraph in filter(None, (decls.text, decls.credit)):
        echo(out, flat(paragraph))
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True)
    for name, found in contents.sections.items():
        most = 4 if name in ("rules", "examples") else _NAMES_IN_BRIEF
        names = listing((declared.id for declared in found), most=most)
        table.add_row(styled(f"{name} ({len(found)})", "cyan"), styled(names))
    out.print(Padding(table, (1, 0), expand=False))
    echo(out, "Add a section's name for its details, or show any one id.", "dim")


def print_description(out: Console, description: Description) -> None:
    found = description._found
    if isinstance(found, StatBlock):
        _print_stat_block(out, found)
    else:
        _print_reference(out, found)
    if lines := description._overrides.lines():
        out.print()
        print_lines(out, lines)


def _print_reference(out: Console, reference: Reference) -> None:
    _print_title(out, reference.usage, reference.sort, reference.declared)
    if reference.code:
        out.print()
        for line in reference.code.splitlines():
            out.print(styled(f"    {line}", "cyan"), soft_wrap=True)
    for part in reference.parts:
        out.print()
        print_lines(out, [part])


def _print_stat_block(out: Console, stat_block: StatBlock) -> None:
    sorts = ", ".join([stat_block.thing.prototype.kind.title, *stat_block.traits])
    _print_title(out, stat_block.thing.name, sorts, stat_block.entry, stat_block.text)
    stat_lines = []
    for computed in stat_block.stats:
        working, bonuses = computed.working, computed.bonuses
        maybe = [Line("miss", f"{b.effect} {b.when}", "·", b.label, b.rule) for b in bonuses]
        stat_lines.append(Line("stat", working.text, children=working.children + maybe))
    specials = [
        Line(
            "say",
            f"{special.rule.title}{special.carrier and f' ({special.carrier})'}: {special.words}",
            note="" if special.rule.rule else "(not simulated)",
            rule=special.rule,
        )
        for special in stat_block.specials
    ]
    parts = {
        "Holds": _item_lines(stat_block.thing),
        "Stats": stat_lines,
        "Abilities": [line for line in specials if line.rule and line.rule.ability],
        "Special rules": [Line("say", f"{name}: {text}") for name, text in stat_block.keywords]
        + [line for line in specials if not (line.rule and line.rule.ability)],
        "Fields": [_field_line(field) for field in stat_block.fields],
    }
    for heading, lines in parts.items():
        if lines:
            out.print()
            print_lines(out, [Line("action", heading, children=lines)])


def _print_title(
    out: Console, name: str, sort: str, declared: Declaration | None, text: str = ""
) -> None:
    out.print(styled(name, "bold") + styled(f"  ({sort})", "dim"))
    if declared is None:
        return
    if text := text or declared.text:
        echo(out, flat(text))
    where = [declared.source, f"{declared.span.source.name}:{declared.span.line}"]
    where += [f"changed by {layer.name}" for layer in declared.changed_by]
    out.print(styled("; ".join(filter(None, where)), "dim"), soft_wrap=True)


def _item_lines(thing: Thing) -> list[Line]:
    bare = Counter(item.name for item in thing.items if not item.items)
    lines = [Line("say", f"{count} {name}" if count > 1 else name) for name, count in bare.items()]
    return lines + [Line("say", i.name, children=_item_lines(i)) for i in thing.items if i.items]


def _field_line(field: FieldValue) -> Line:
    origin, note = field.origin, ""
    if origin:
        fork = f", set by {origin.layer.name}" if origin.layer.depth else ""
        file = origin.span.source.name.replace("\\", "/").rpartition("/")[2]
        note = f"from {origin.owner}{fork} ({file}:{origin.span.line})"
    return Line("say", f"{field.declared.id}: {words(field.value)}", note=note)


def _marks(declared: Declaration) -> Text:
    marks = styled(f": {words(declared.default)}" if isinstance(declared, Attribute) else "")
    return marks + styled(f"  [{declared.fork.name}]" if declared.fork else "", "magenta")


def _reading(declared: Declaration, contents: Contents) -> str:
    checked = contents.ruleset._program.checked
    hooks = checked.hooks[declared.id] if isinstance(declared, Rule) else ()
    return "; ".join(read_back(hook, checked.decls) for hook in hooks)
