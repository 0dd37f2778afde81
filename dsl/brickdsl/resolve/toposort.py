"""Sorts declarations so that each follows those it depends on, and reports cycles."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from brickdsl import limits
from brickdsl.declarations import Ref
from brickdsl.resolve.context import RawDeclaration, ResolveContext


def toposort(
    context: ResolveContext, links: Mapping[str, Iterable[Ref]], verb: str
) -> tuple[list[str], set[str]]:
    """Returns the ids, each after those it links to, and the ids that are in a cycle."""
    order: dict[str, None] = {}
    circular: set[str] = set()
    for first in links:
        if first in order:
            continue
        path = {first: iter(links[first])}
        while path:
            id = next(reversed(path))
            link = next(path[id], None)
            if link is None:
                path.popitem()
                order[id] = None
            elif link.id in path:
                if link.id not in circular and id not in circular:
                    names = list(path)
                    circle = names[names.index(link.id) :]
                    circular.update(circle)
                    whole = f", which {verb} ".join([*circle[1:], link.id])
                    message = f"this goes round in a circle: {link.id} {verb} {whole}"
                    context.report.error(
                        message, link.span, "take out one of the links", code="circular-definition"
                    )
            elif link.id in links and link.id not in order:
                path[link.id] = iter(links[link.id])
    return list(order), circular


def lineages(
    context: ResolveContext, raw_decls: dict[str, RawDeclaration], noun: str
) -> dict[str, tuple[str, ...]]:
    """Maps each id to itself and all that it is `like`, with parents before their children.

    An id whose `like` has an error is left out, and marked as broken.
    """
    links: dict[str, list[Ref]] = {}
    failed = set()
    for id, raw in raw_decls.items():
        links[id] = []
        if "like" not in raw.body.values:
            continue
        like = raw.body.ref("like")
        if like and (parent := context.find(like, noun, raw_decls)):
            links[id].append(Ref(parent, like.span))
        else:
            failed.add(id)
    order, circular = toposort(context, links, "is like")
    failed |= circular
    found: dict[str, tuple[str, ...]] = {}
    for id in order:
        above = found.get(links[id][0].id) if links[id] else ()
        if above is None or id in failed:
            context.broken.add(id)
        elif len(above) > limits.LIKE_DEPTH:
            message = f"like goes more than {limits.LIKE_DEPTH} deep at {id}, which is the limit"
            context.report.error(
                message, links[id][0].span, "make it like one nearer the top", code="past-limit"
            )
            context.broken.add(id)
        else:
            found[id] = (id, *above)
    return found
