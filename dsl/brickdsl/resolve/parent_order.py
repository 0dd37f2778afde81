"""Reports whatever the order of a fork's parents would decide.

`Merger` finds two patches to one value. This finds the rest, such as an id that one parent declares
afresh and another changes, by collecting the same rulesets in other orders and comparing.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from brickdsl.diagnostics import Report, RulesError, Span, TooManyErrors, listing
from brickdsl.resolve.collector import Collector
from brickdsl.resolve.context import RawDeclaration, ResolveContext
from brickdsl.resolve.list_edits import spelling, unwind
from brickdsl.resolve.merge import meaning_of
from brickdsl.schema.records import Edit, Record
from brickdsl.source.bundle import RulesetFiles
from brickdsl.source.yaml_nodes import Scalar, YamlNode, scalars
from brickdsl.warning_suppression import or_allow

# Each parent is tried last, up to this many. The reversed order is always tried.
_ROTATIONS = 8
_ORDERED_TABLES = ("given", "outcomes", "sides")
# Lists whose order changes only how a report is laid out.
_UNORDERED_LISTS = ("roster", "then", "faces")


class _Difference(NamedTuple):
    what: str
    one: Span
    other: Span
    # The members are the same, and only their order differs.
    is_order: bool = False


def report_parent_order(parts: Sequence[RulesetFiles], context: ResolveContext) -> None:
    """`context` holds `parts`, collected in the order that was written."""
    widest = max(len(part.parents) for part in parts)
    if widest < 2 or context.report.errors:
        return
    found: dict[str, _Difference] = {}
    for turn in range(min(widest, _ROTATIONS) if widest > 2 else 1):
        if other := _collected(_reordered(parts, turn)):
            for difference in _differences(context, other):
                found.setdefault(difference.what, difference)
    for difference in found.values():
        _report(difference, parts, context)


def _reordered(parts: Sequence[RulesetFiles], turn: int) -> list[RulesetFiles]:
    """With every list of parents rotated by `turn`, or reversed if that is 0."""
    places: dict[int, int] = {}
    ordered: list[RulesetFiles] = []

    def visit(index: int) -> int:
        if index not in places:
            parents = parts[index].parents
            cut = turn % max(1, len(parents))
            moved = parents[cut:] + parents[:cut] if cut else parents[::-1]
            ordered.append(replace(parts[index], parents=tuple(map(visit, moved))))
            places[index] = len(ordered) - 1
        return places[index]

    visit(len(parts) - 1)
    return ordered


def _collected(parts: list[RulesetFiles]) -> ResolveContext | None:
    """None if this order is refused, as when one parent patches what another declares."""
    context = ResolveContext(Report())
    collector = Collector(context)
    try:
        for part in parts:
            collector.collect(part)
    except (RulesError, TooManyErrors):
        return None
    collector.patcher.overrides.refresh()
    return None if context.report.errors else context


def _declarations(context: ResolveContext) -> dict[tuple[str, str], RawDeclaration]:
    tables = {"": context.by_id, **context.by_sort}
    return {(sort, id): raw for sort, table in tables.items() for id, raw in table.items()}


def _differences(context: ResolveContext, swapped: ResolveContext) -> Iterator[_Difference]:
    ours, theirs = _declarations(context), _declarations(swapped)
    for sort, id in ours | theirs:
        one, other = ours.get((sort, id)), theirs.get((sort, id))
        if one and other and one.noun == other.noun:
            yield from _compare(one.body, other.body, id, (one.span, other.span))
        elif one and other:
            yield _Difference(id, one.span, other.span)
        elif kept := one or other:
            lacking = swapped if one else context
            removal = lacking.dropped.get((sort, id)) or lacking.removal(id)
            yield _Difference(id, kept.span, removal or kept.span)
    if context.game and swapped.game:
        yield from _compare(context.game, swapped.game, "game", (context.game.span,) * 2)


def _compare(
    one: Record, other: Record, owner: str, spans: tuple[Span, Span]
) -> Iterator[_Difference]:
    """`spans` are where the two records are declared, and stand in for a key that one lacks."""
    for key in one.values | other.values:
        left, right = one.values.get(key), other.values.get(key)
        what = owner if key == "default" else f"the {key} of {owner}"
        if left is right:
            continue
        here = left.span if left else spans[0], right.span if right else spans[1]
        if isinstance(left, Record | None) and isinstance(right, Record | None):
            left, right = left or Record(here[0]), right or Record(here[1])
            yield from _compare(left, right, owner if one.noun else f"{owner}.{key}", here)
            names, others = list(left.values), list(right.values)
            if key in _ORDERED_TABLES and names != others and set(names) == set(others):
                first, second = next((a, b) for a, b in zip(names, others, strict=True) if a != b)
                yield _Difference(what, left.keys[first], right.keys[second], is_order=True)
        elif isinstance(left, Edit) or isinstance(right, Edit):
            unique = any(isinstance(node, Edit) and node.unique for node in (left, right))
            members, swapped = _members(left, unique), _members(right, unique)
            if Counter(members) != Counter(swapped):
                yield _Difference(what, *here)
            elif members != swapped and not unique and key not in _UNORDERED_LISTS:
                yield _Difference(what, *here, is_order=True)
        elif left is None or right is None or meaning_of(left) != meaning_of(right):
            yield _Difference(what, *here)


def _members(node: YamlNode | None, unique: bool) -> list[tuple[bool, str]]:
    """The list after its edits. A member paired with False is taken from an inherited list."""
    base, edits = unwind(node)
    found = [(True, spelling(member)) for member in scalars(base)]
    for edit in edits:
        for is_added, members in ((False, edit.remove), (True, edit.add)):
            for name in (spelling(member) for member in members if isinstance(member, Scalar)):
                if unique:
                    found = [*(old for old in found if old[1] != name), (is_added, name)]
                elif (not is_added, name) in found:
                    found.remove((not is_added, name))
                else:
                    found.append((is_added, name))
    return sorted(found, key=lambda member: member[0])


def _report(found: _Difference, parts: Sequence[RulesetFiles], context: ResolveContext) -> None:
    order = context.layers.index
    one, other = sorted((found.one, found.other), key=lambda span: order(context.layer(span)))
    names = [context.layer(one).name, context.layer(other).name]
    if context.knows_of(other, one):
        # One parent took a key away, which leaves no place to name it by.
        joining = next(part for part in reversed(parts) if len(part.parents) > 1)
        names = [context.layers[parent].name for parent in joining.parents]
    if found.is_order:
        context.report.warning(
            f"{listing(names)} both add to {found.what}, in the order that extends lists them",
            other,
            or_allow("write it out whole, in the fork that extends both", "order-of-parents"),
            ("the other addition is here", one),
            code="order-of-parents",
        )
    else:
        context.report.error(
            f"{listing(names)} change {found.what} in different ways",
            other,
            "settle it in the fork that extends both: change it, or remove it and declare it anew",
            ("the other change is here", one),
            code="conflicting-changes",
        )
