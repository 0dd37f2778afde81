"""Selects and words the facts about things and rules that cards and rulebooks print."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from typing import Any

from brickdsl.checked import Checked
from brickdsl.declarations import Action, Attribute, Declaration, Declarations, Rule, Stat
from brickdsl.dice_faces import NamedPool
from brickdsl.dice_pools import Handful
from brickrules._runtime.library import pools
from brickrules._runtime.things import Thing
from brickrules._runtime.value_text import spaced, words


def fields_of(thing: Thing) -> Iterator[tuple[Attribute, Any]]:
    """The fields that are not quiet, with their values, in source order."""
    for field in sorted(thing.prototype.kind.fields.values(), key=lambda field: field.span.start):
        if not field.quiet:
            yield field, thing.get(field.id)


def is_number(field: Attribute) -> bool:
    return field.type.base in ("number", "dice")


def is_keyword(id: str, checked: Checked) -> bool:
    """Whether players need to know that a thing counts as this tag or entry.

    An entry that is only copied from with `like`, and that no rule asks about, is bookkeeping.
    """
    if tag := checked.decls.tags.get(id):
        return not tag.quiet
    hooks = (hook for found in checked.hooks.values() for hook in found)
    return any(("is", id) in summary.uses for _, summary in checked.summaries()) or any(
        id in hook.names for hook in hooks
    )


def state_of(thing: Thing) -> list[str]:
    """The choices that its recipe made, such as `color: white`."""
    prototype = thing.prototype
    return [
        f"{declared.title}: {thing.get(name)}"
        for name, declared in prototype.kind.state.items()
        if not declared.quiet and isinstance(thing.get(name), str)
        if thing.get(name) != declared.default
    ]


def counters_of(thing: Thing) -> dict[str, int]:
    """The state that starts above 0, such as charges, which a card gives tick boxes."""
    state = thing.prototype.kind.state
    values = {
        declared.title: thing.get(name) for name, declared in state.items() if not declared.quiet
    }
    return {title: value for title, value in values.items() if type(value) is int and value > 0}


def remarks_on(thing: Thing, but: Container[str] = ()) -> list[str]:
    """The fields in which it differs from the usual: `slot: head`, `not deadly`."""
    remarks = []
    for field, value in fields_of(thing):
        remarks += [legend for legend in _faces_of_named_dice(value) if legend not in remarks]
        if value == field.default or is_number(field) or field.id in but:
            continue
        if isinstance(value, bool):
            remarks.append(field.title if value else f"not {field.title}")
        else:
            remarks.append(f"{field.title}: {words(value)}")
    return remarks


def _faces_of_named_dice(value: Any) -> list[str]:
    """`bone-die: 0 / 0 / 1 / skull`, so that a plain die can stand in for it."""
    groups = [group for part in pools(value) if isinstance(part, Handful) for group in part.groups]
    named = [group.pool for group in groups if isinstance(group.pool, NamedPool)]
    return [f"{pool.name}: {' / '.join(map(str, pool.faces))}" for pool in named]


def shown(value: Any) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else words(value)


def build_of(things: Iterable[Thing]) -> str:
    """Lists things on one line, counting duplicates, each followed by what it holds."""
    counts = Counter(map(_with_contents, things))
    comma = "; " if any("›" in name for name in counts) else ", "
    return comma.join(counted(name, count) for name, count in counts.items())


def _with_contents(thing: Thing) -> str:
    if len(thing.items) > 1:
        return f"{thing.name} › ({build_of(thing.items)})"
    return f"{thing.name} › {build_of(thing.items)}" if thing.items else thing.name


def counted(name: str, count: int) -> str:
    return f"{count} × {name}" if count > 1 else name


def rule_name(rule: Rule) -> str:
    """A rule's title, with its owner's in brackets."""
    owner = spaced(rule.owner or "")
    return rule.title if owner in ("", rule.title) else f"{rule.title} ({owner})"


def is_bookkeeping(declared: Declaration, decls: Declarations) -> bool:
    """Whether a stat or action is internal: quiet, or with no `source` where most have one."""
    if isinstance(declared, Action) and declared.quiet:
        return True
    if not isinstance(declared, Stat | Action) or declared.source or declared.changed_by:
        return False
    if isinstance(declared, Action) and (declared.offered or declared.says):
        return False
    peers = [a for a in decls.actions.values() if a.layer == declared.layer and not a.generated]
    return 2 * sum(bool(action.source) for action in peers) > len(peers)


def is_about_shortcuts(rule: Rule, checked: Checked) -> bool:
    """Whether a general rule only forbids quiet actions that menus offer."""
    hooks = checked.hooks.get(rule.id, ())
    actions = [checked.decls.actions.get(hook.target) for hook in hooks if hook.form == "forbid"]
    is_general = bool(actions) and rule.owner is None
    return is_general and all(action and action.quiet and action.offered for action in actions)
