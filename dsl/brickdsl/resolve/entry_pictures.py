"""Links each entry's `picture` to the file that was loaded with its ruleset."""

from __future__ import annotations

from brickdsl.declarations import Declarations
from brickdsl.resolve.context import ResolveContext
from brickdsl.resolve.newer_keys import PICTURE
from brickdsl.source import Bundle


def link_pictures(context: ResolveContext, decls: Declarations, bundle: Bundle) -> None:
    """A picture that cannot be used is only a warning, since the game plays without it."""
    for entry in decls.entries.values():
        if not (named := context.by_id[entry.id].body.ref(PICTURE)):
            continue
        part = context.part_of(named.span)
        picture = bundle.picture(part, named.id)
        if picture and picture.fault:
            reason, mend = picture.fault
            message = f"the picture {named.id} {reason}, so it is left out"
            context.report.warning(message, named.span, mend, code="bad-picture")
        elif picture:
            entry.picture = part, named.id
