"""Fills numbers into a text, such as the `{amount}` in `It adds {amount}.`

Only texts in a ruleset that says `quote-numbers: true` are filled, since braces had no meaning in
release 1.0.0.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from brickdsl.declarations import Declaration, Declarations, Entry, Rule, Tag
from brickdsl.diagnostics import Span
from brickdsl.resolve.context import ResolveContext
from brickdsl.schema.records import Record
from brickdsl.value_words import value_words

QUOTE = re.compile(r"\{([\w.-]+)\}")
# A number or dice, outside any name. Quoted text and comments are matched only to be skipped.
_NUMBER = re.compile(r'"[^"]*"|#.*|(?<![\w.])(?<![a-z]-)(\d*d\d+|\d+(?:\.\d+)?)(?!\w)')
_AMOUNT = re.compile(r"(?:[-+*]?=|\bat least|\bat most) *(-?(?:\d*d)?[\d./]+)(?: +when\b|$)")
_ORDINAL = re.compile(r"([1-9]\d{0,2})(?:st|nd|rd|th)")
_CODE_KEYS = ("target", "when", "rule", "base", "do")


def without_numbers(code: str) -> str:
    """Equal for two pieces of code that differ only in their numbers."""
    return " ".join(_NUMBER.sub(lambda found: "0" if found[1] else found[0], code).split())


def own_numbers(body: Record) -> list[str]:
    """The numbers and dice in a declaration's code, in order."""
    return [n for key in _CODE_KEYS for n in _NUMBER.findall(body.text(key)) if n]


def quotes_changed_numbers(body: Record, before: list[str]) -> bool:
    """Whether the text quotes each of the declaration's numbers that is not as it was before."""
    names = QUOTE.findall(body.text("text"))
    quoted = {int(found[1]) for name in names if (found := _ORDINAL.fullmatch(name))}
    quoted |= {1} if "amount" in names else set()
    pairs = enumerate(zip(before, own_numbers(body), strict=False), 1)
    return all(place in quoted for place, (old, new) in pairs if old != new)


def fill(template: str, values: Mapping[str, Any]) -> str:
    """Leaves the braces of any name that is not among `values`."""
    return QUOTE.sub(lambda q: value_words(values[q[1]]) if q[1] in values else q[0], template)


def fill_quoted_numbers(context: ResolveContext, decls: Declarations) -> None:
    for declared, body in _bodies(context, decls) if context.quoting_parts else ():
        text = body.code("text")
        if text and context.part_of(text.span) in context.quoting_parts:
            _fill_declaration(context, decls, declared, body, text.span)


def fill_shared(context: ResolveContext, decls: Declarations, text: str, span: Span) -> str:
    """For a text that belongs to no declaration. It may quote settings and `id.name`."""
    values = {name: _shared_value(context, decls, name) for name in QUOTE.findall(text)}
    for name in [name for name, value in values.items() if value is None]:
        values[name] = _unknown(context, name, span, [*decls.settings])
    return fill(text, values)


def _bodies(context: ResolveContext, decls: Declarations) -> Iterator[tuple[Declaration, Record]]:
    sorts = (decls.entries, decls.tags, decls.kinds, decls.stats, decls.actions, decls.rules)
    for declared in (one for sort in sorts for one in sort.values() if "{" in one.text):
        if body := _body_of(context, declared.id):
            yield declared, body


def _body_of(context: ResolveContext, id: str) -> Record | None:
    owner, _, name = id.partition(".")
    if (raw := context.by_id.get(owner)) is None:
        return None
    return raw.body.table("rules").table(name) if name else raw.body


def _own_value(body: Record, name: str) -> str | None:
    if ordinal := _ORDINAL.fullmatch(name):
        numbers = own_numbers(body)
        return numbers[int(ordinal[1]) - 1] if int(ordinal[1]) <= len(numbers) else None
    if name == "amount":
        head = " ".join(body.text("rule").split()).partition(" when ")[0]
        return found[1] if (found := _AMOUNT.search(head)) else None
    return None


def _shared_value(context: ResolveContext, decls: Declarations, name: str) -> Any:
    """A setting, a stat's base, a field (`bow.max-range`), or a number (`parry.amount`)."""
    if setting := decls.settings.get(name):
        return setting.default
    if stat := decls.stats.get(name):
        base = stat.base.text.strip()
        return base if without_numbers(base) == "0" else f"the {stat.title}"
    id, _, part = name.rpartition(".")
    if (entry := decls.entries.get(id)) and part in entry.fields:
        return entry.fields[part]
    body = _body_of(context, id)
    return body and _own_value(body, part)


def _fill_declaration(
    context: ResolveContext, decls: Declarations, declared: Declaration, body: Record, span: Span
) -> None:
    id = (declared.owner or "") if isinstance(declared, Rule) else declared.id
    owner = decls.entries.get(id) or decls.tags.get(id)
    keyword_values = {given.id for given in owner.parameters.values()} if owner else set()
    # These may differ from one thing or scenario to the next, so cards fill them in afresh.
    varying: dict[str, Any] = {name: setting.default for name, setting in decls.settings.items()}
    if isinstance(owner, Entry):
        varying |= owner.fields
    elif isinstance(owner, Tag) or id in decls.kinds:
        kinds = [decls.kinds[id]] if id in decls.kinds else decls.kinds.values()
        varying |= {name: f"its {f.title}" for kind in kinds for name, f in kind.fields.items()}
    fixed = {}
    for name in dict.fromkeys(QUOTE.findall(declared.text)):
        value = _own_value(body, name)
        if name in keyword_values or (value is None and name in varying):
            continue
        fixed[name] = _shared_value(context, decls, name) if value is None else value
        if fixed[name] is not None:
            continue
        if any(context.builds_on(body.values[k].span, span) for k in body.values):
            # A fork has rewritten what the text described. Without a text, a rule is read back.
            declared.text = ""
            return
        fixed[name] = _unknown(context, name, span, ["amount", *varying])
    declared.template = fill(declared.text, fixed)
    kept = {name: value for name, value in varying.items() if name not in keyword_values}
    declared.text = fill(declared.template, kept)


def _unknown(context: ResolveContext, name: str, span: Span, known: list[str]) -> str:
    """What is printed instead. A fork is not warned about its parent's text."""
    if context.is_broken(name) or context.layer(span) is not context.layers[-1]:
        return f"the {name.replace('-', ' ').replace('.', ' ')}"
    otherwise = "quote {amount}, {1st}, {2nd}, a field, a setting, or {entry.field}"
    message = f"this text quotes {{{name}}}, but there is no such number here"
    context.report.warning(
        message, span, context.suggest(name, known, otherwise), code="unknown-quote"
    )
    return f"{{{name}}}"
