"""Words each of a fork's changes for players, without technical detail."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from brickdsl.checked import Checked
from brickdsl.declarations import (
    Army,
    Attribute,
    Declaration,
    Declarations,
    Entry,
    Kind,
    Rule,
    Scenario,
    Stat,
    Tag,
)
from brickdsl.diagnostics import RulesError, listing
from brickrules._authoring.ruleset_changes import Change, ChangedValue
from brickrules._queries.card_facts import card_facts
from brickrules._queries.dormant_rules import is_off
from brickrules._queries.id_reference import declarations
from brickrules._queries.plain_numbers import plain_number_of
from brickrules._queries.stat_block import StatBlock, stat_block_for
from brickrules._render.html.card_contents import numbers_of
from brickrules._render.html.printed_facts import (
    build_of,
    is_about_shortcuts,
    is_bookkeeping,
    is_number,
    remarks_on,
    rule_name,
    shown,
)
from brickrules._render.text.line_diff import compared_lines
from brickrules._ruleset.load import Ruleset
from brickrules._ruleset.requests import read_one
from brickrules._runtime.value_text import flat, spaced

_HEADINGS = {"changed": "Changed", "added": "New", "removed": "Taken out"}
_TECHNICAL = ("means", "do", "roles", "base", "offered", "with")
_TACTICS = ("prefer", "consider", "evaluation", "abilities: prefer")
_DISPLAY = ("source", "quiet", "status", "symbol", "says", "label", "boxes", "section")
_BOOKKEEPING = ("roster", "contest", "scenario", "allows", "follows", *_DISPLAY, *_TACTICS)
# The details that a declaration's text puts into words.
_DESCRIBED = ("means", "do", "base", "only when")
_SHORTLIST = re.compile(r", shortlist .*(?=\)$)", re.MULTILINE)
_YES_OR_NO = {"true": "yes", "false": "no"}
_ON_OR_OFF = {"true": "on", "false": "off"}
_LONGEST_VALUE = 160


@dataclass
class Amendment:
    """One change, for players. `was` is the old text; `written` has line diffs of long values."""

    change: Change
    declared: Declaration | None
    title: str
    text: str
    was: str = ""
    values: list[ChangedValue] = field(default_factory=list)
    written: dict[str, str] = field(default_factory=dict)
    # True if it works differently, but still has the text that `was` gives.
    is_outdated: bool = False
    # A new kind's fields, or an army's recruits.
    notes: list[str] = field(default_factory=list)
    # The rules that are written under a new declaration.
    parts: list[Amendment] = field(default_factory=list)


def amendments_of(
    changes: Iterable[Change], old: Checked, ruleset: Ruleset
) -> dict[str, list[Amendment]]:
    groups: dict[str, list[Amendment]] = {heading: [] for heading in _HEADINGS.values()}
    new = ruleset._program.checked
    blocks: dict[str, StatBlock] = {}
    before, after = old.decls, new.decls
    owners: dict[str, Amendment] = {}
    made: list[Amendment] = []
    olds, news = declarations(before), declarations(after)
    for change in changes:
        decls = before if change.how == "removed" else after
        declared = (olds if change.how == "removed" else news).get(_id_of(change))
        is_quiet = isinstance(declared, Rule | Stat) and declared.quiet
        is_internal = is_quiet or (declared is not None and is_bookkeeping(declared, decls))
        is_internal |= isinstance(declared, Tag) and declared.quiet and not declared.rules
        is_internal |= isinstance(declared, Rule) and is_off(declared, new)
        is_internal |= isinstance(declared, Rule) and is_about_shortcuts(declared, new)
        # A scenario's own rules are printed with the scenario.
        carrier = decls.kinds.get(change.id.partition(".")[0])
        is_internal |= bool(carrier and carrier.scenario)
        # A bare tag is seen on the entries that have it.
        if isinstance(declared, Tag):
            is_internal |= not (declared.text or declared.rules or declared.tags)
        if change.sort == "example" or (change.how == "added" and is_internal):
            continue
        change = replace(change, details=tuple(_details(change, declared, new)))
        if change.how == "changed" and not change.details:
            continue
        amendment = _amendment(change, declared)
        if isinstance(declared, Entry) and change.how == "added":
            with suppress(RulesError):
                blocks[change.id] = stat_block_for(ruleset, read_one(change.id, after))
                _word_as_its_card(amendment, blocks[change.id])
        if change.how != "removed":
            amendment.notes = _notes(change, declared, before)
        made.append(amendment)
        if change.how == "added" and change.sort not in ("army", "scenario", "rule"):
            owners[change.id] = amendment
    for amendment in made:
        rule, beside = amendment.declared, amendment.change.id.rpartition(".")[0]
        if isinstance(rule, Rule) and beside in owners:
            amendment.title = rule.title
            specials = blocks[beside].specials if beside in blocks and rule.text else []
            said = (special.words for special in specials if special.rule.id == rule.id)
            amendment.text = next(said, amendment.text)
            owners[beside].parts.append(amendment)
            continue
        if isinstance(rule, Rule) and not rule.owner and beside in news:
            amendment.title = f"{rule.title} ({news[beside].title})"
        groups[_HEADINGS[amendment.change.how]].append(amendment)
    return {heading: found for heading, found in groups.items() if found}


def _word_as_its_card(amendment: Amendment, block: StatBlock) -> None:
    """Gives a new entry the numbers of its card, which count its rules and what it holds."""
    thing, own, decls = block.thing, card_facts(block).own, block.world.decls
    numbers = numbers_of(thing, own)
    numbers |= {one.stat.title: shown(one.value) for one in block.stats if one.stat.boxes}
    told = {"lasts", "with", *own.values, *(field.declared.title for field in block.fields)}
    for id in {*thing.prototype.traits.rules} - {special.rule.id for special in block.specials}:
        if plain := plain_number_of(decls.rules[id], decls):
            told.add(spaced(plain[0].id))
    others = [value for value in amendment.values if value.what not in told]
    lineage = [value for value in others if value.what in ("based on", "counts as")]
    sentences = [
        *(f"{value.what} {listing((value.after or '').split(', '))}" for value in lineage),
        ", ".join(remarks_on(thing, own.replaced)),
        f"holds {build_of(thing.items)}" * bool(thing.items),
        *own.sentences,
    ]
    amendment.values = [ChangedValue(label, None, number) for label, number in numbers.items()]
    amendment.values += [value for value in others if value not in lineage]
    amendment.written.pop("with", None)
    said = (f"{one[0].upper()}{one[1:].rstrip('.')}." for one in sentences if one)
    amendment.text = " ".join([flat(block.text), *said]).strip()


def _id_of(change: Change) -> str:
    """The change's key in `declarations`, where armies and scenarios have a prefix."""
    section = {"army": "armies.", "scenario": "scenarios."}.get(change.sort, "")
    return section + change.id


def _is_for_players(detail: ChangedValue) -> bool:
    if detail.what == "roles":
        return _SHORTLIST.sub("", detail.before or "") != _SHORTLIST.sub("", detail.after or "")
    is_technical = detail.what.endswith(" allows") or detail.what.startswith(
        ("invariant ", "forecast ")
    )
    return not (is_technical or detail.what in _BOOKKEEPING)


def _details(change: Change, declared: Declaration | None, new: Checked) -> Iterator[ChangedValue]:
    """The details that matter at the table, in the words that players know."""
    details = [detail for detail in change.details if _is_for_players(detail)]
    if isinstance(declared, Scenario) and change.how == "added":
        return
    if not isinstance(declared, Entry | Kind | Tag) or change.how == "removed":
        yield from details
        return
    kind = new.decls.kinds.get(declared.kind if isinstance(declared, Entry) else declared.id)
    fields, state = (kind.fields, kind.state) if kind else ({}, {})
    if isinstance(declared, Entry) and change.how == "added":
        # With every number, since players have no table of defaults to look in.
        given = {spaced(name) for name in fields}
        details = [detail for detail in details if detail.what not in given]
        for name, value in declared.fields.items():
            is_news = value != fields[name].default or (is_number(fields[name]) and value)
            if is_news and not fields[name].quiet:
                yield ChangedValue(fields[name].title, None, shown(value))
    for detail in details:
        name = detail.what.removeprefix("starting ").replace(" ", "-")
        held = state.get(name) if detail.what.startswith("starting ") else fields.get(name)
        if held and detail.before is None and (held.quiet or isinstance(declared, Kind)):
            continue
        if held and detail.what.startswith("starting "):
            if detail.before or detail.after not in ("false", "0", "none", "nothing"):
                was, now = (_YES_OR_NO.get(v or "", v) for v in (detail.before, detail.after))
                yield ChangedValue(f"{held.title} at the start", was, now)
        elif detail.what in ("tags", "like", "without"):
            was, now = (_titles(ids, new.decls) for ids in (detail.before, detail.after))
            what = {"tags": "counts as", "like": "based on"}.get(detail.what, detail.what)
            yield from [ChangedValue(what, was, now)] if was != now else []
        elif held:
            was, now = (_YES_OR_NO.get(v or "", v) for v in (detail.before, detail.after))
            yield ChangedValue(detail.what, was, now)
        elif detail.what not in ("holds", "bearer", "live", "equip", "check") or detail.before:
            yield detail


def _titles(ids: str | None, decls: Declarations) -> str | None:
    named: dict[str, Declaration] = {**decls.kinds, **decls.entries, **decls.tags, **decls.rules}
    known = [
        id for id in (ids or "").split(", ") if not (id in decls.tags and decls.tags[id].quiet)
    ]
    return ", ".join(named[id].title if id in named else spaced(id) for id in known) or None


def _notes(change: Change, declared: Declaration | None, before: Declarations) -> list[str]:
    if isinstance(declared, Army) and change.how == "added":
        return [recipe.text for recipe in declared.recruits]
    if not isinstance(declared, Kind):
        return []
    older = [kind for id in declared.lineage if (kind := before.kinds.get(id))]
    known = {name for kind in older for name in (*kind.fields, *kind.state)}
    attributes = [*declared.fields.values(), *declared.state.values()]
    return [_attribute_note(a) for a in attributes if not (a.id in known or a.quiet or a.on_entry)]


def _attribute_note(attribute: Attribute) -> str:
    choices = f" It is {listing(attribute.type.choices, 'or')}." if attribute.type.choices else ""
    usual = (
        ""
        if attribute.default is None
        else f" ({shown(attribute.default)} unless it says otherwise)"
    )
    return f"{attribute.title}{usual}. {attribute.text}{choices}".strip()


def _amendment(change: Change, declared: Declaration | None) -> Amendment:
    title = rule_name(declared) if isinstance(declared, Rule) else change.title
    made = Amendment(change, declared, title, change.text)
    is_reworded = any(detail.what == "text" and detail.after for detail in change.details)
    for detail in change.details:
        before, after = detail.before or "", detail.after or ""
        is_long = "\n" in before + after or len(before + after) > _LONGEST_VALUE
        is_said = is_reworded if change.how == "changed" else bool(change.text)
        if detail.what == "text":
            made.was = before
        elif detail.what == "means" and not is_said:
            made.values.append(detail)
        elif is_long or (detail.what in _TECHNICAL and is_said and detail.what != "base"):
            lines = compared_lines(before.splitlines(), after.splitlines())
            if change.how == "changed" or not is_said:
                made.written[detail.what] = "\n".join(f"{sign} {line}" for sign, line in lines)
        elif not (detail.what == "base" and change.how == "added" and is_said and " " in after):
            made.values.append(detail)
    if isinstance(declared, Attribute):
        made.values = [
            ChangedValue(v.what, *(_ON_OR_OFF.get(one or "", one) for one in (v.before, v.after)))
            for v in made.values
        ]
    reworked = [detail.what for detail in change.details if detail.what in _DESCRIBED]
    is_plain_number = reworked == ["base"] and not made.written
    if change.how == "changed" and reworked and not (is_reworded or is_plain_number):
        made.was, made.text, made.is_outdated = made.text, "", True
    # Do not repeat an entry's description when only its numbers changed.
    if change.how == "changed" and not is_reworded and isinstance(declared, Entry | Kind):
        made.text = ""
    return made
