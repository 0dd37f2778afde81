"""Works out a list's members, after the `add` and `remove` edits made to it."""

from __future__ import annotations

from collections.abc import Iterable

from brickdsl.declarations import Ref
from brickdsl.diagnostics import as_id, respelling
from brickdsl.resolve.context import ResolveContext
from brickdsl.schema.records import Edit
from brickdsl.source.yaml_nodes import Scalar, Sequence, YamlNode, scalars


def members(
    context: ResolveContext, node: YamlNode | None, inherited: Iterable[Scalar] = ()
) -> list[Scalar]:
    """A list replaces the inherited one; `add` and `remove` change it."""
    base, edits = unwind(node)
    found = list(inherited) if base is None else scalars(base)
    taken: set[str] = set()
    for edit in edits:
        places: dict[str, list[Scalar]] = {}
        for member in found:
            places.setdefault(spelling(member), []).append(member)
        dropped: set[Scalar] = set()
        for unwanted in _scalars(edit.remove):
            name = spelling(unwanted)
            if same := places.get(name):
                dropped.update(same if edit.unique else [same.pop()])
            elif name not in taken:
                mend = context.suggest(unwanted.text, [member.text for member in found])
                context.report.error(
                    f"{unwanted.text} is not in this list",
                    unwanted.span,
                    mend,
                    code="not-in-list",
                    fix=respelling(unwanted.text, unwanted.span, mend),
                )
            taken.add(name)
        found = [member for member in found if member not in dropped] + _scalars(edit.add)
    return found


def unwind(node: YamlNode | None) -> tuple[YamlNode | None, list[Edit]]:
    """The list that was written out, if one was, and the edits to it in order."""
    edits = []
    while isinstance(node, Edit):
        edits.append(node)
        node = node.onto
    return node, edits[::-1]


def refs(
    context: ResolveContext, node: YamlNode | None, inherited: Iterable[Scalar] = ()
) -> tuple[Ref, ...]:
    if node is None and not inherited:
        return ()
    found: dict[str, Ref] = {}
    for member in members(context, node, inherited):
        found.setdefault(member.text, Ref(member.text.strip(), member.span))
    return tuple(found.values())


def spelling(member: Scalar) -> str:
    """A normal form for comparing members, so that `Big Axe` equals `big-axe`."""
    return as_id(member.text.replace("+", " + "))


def _scalars(items: list[YamlNode]) -> list[Scalar]:
    return scalars(Sequence(items[0].span, items)) if items else []


def additive(
    context: ResolveContext, node: YamlNode | None, inherited: list[Scalar]
) -> list[Scalar]:
    """Like `members`, for lists such as `tags` that add to the inherited one."""
    base, edits = unwind(node)
    whole: YamlNode | None = None
    for edit in edits:
        whole = Edit(edit.span, edit.add, edit.remove, edit.unique, whole)
    return members(context, whole, inherited + scalars(base))
