"""Says what is left of a thing's uses and duration, and fills a keyword's values into its text."""

from __future__ import annotations

from typing import NamedTuple

from brickdsl.declarations import Counter, Declarations
from brickrules._runtime.library import plural
from brickrules._runtime.things import Thing
from brickrules._runtime.value_text import words


class Remainder(NamedTuple):
    counter: Counter
    left: int
    # How long until its uses come back, such as `2 turns`, if that takes several periods.
    wait: str = ""

    def __str__(self) -> str:
        """`spark: 2 uses left`, or `1 turn left`."""
        title, unit = self.counter.title, self.counter.unit
        if self.wait and not self.left:
            return f"{title}: back in {self.wait}"
        if self.counter.dice and not self.left:
            return f"{self.counter.dice} {unit}s left"
        return f"{title}{title and ': '}{plural(self.left, unit)} left"


def remainders(thing: Thing, decls: Declarations) -> list[Remainder]:
    if not decls.counters:
        return []
    entry, found = thing.prototype.entry, []
    for id in (*thing.prototype.traits.rules, entry.lasts.owner if entry and entry.lasts else ""):
        if (counter := decls.counters.get(id)) and counter.state in thing.prototype.slots:
            most = thing.get(counter.most) if isinstance(counter.most, str) else counter.most
            wait = ""
            if counter.wait:
                waited, periods, unit = counter.wait
                wait = plural(periods - thing.get(waited), unit)
            found.append(Remainder(counter, max(0, most - thing.get(counter.state)), wait))
    return found


def filled_text(text: str, thing: Thing, owner: str, decls: Declarations) -> str:
    """Fills each `{n}` with the value that the thing gives the keyword `owner`, or else with N."""
    keyword = decls.entries.get(owner) or decls.tags.get(owner)
    is_bare = owner in decls.entries and thing.name == thing.prototype.title
    for state, given in keyword.parameters.items() if keyword else ():
        is_unknown = (is_bare and given.is_required) or state not in thing.prototype.slots
        value = given.id.upper() if is_unknown else words(thing.get(state))
        text = text.replace(f"{{{given.id}}}", value)
    return text


def keyword_name(thing: Thing, owner: str, decls: Declarations) -> str:
    """`Tough (3)`. With no values, it is just the title."""
    keyword = decls.entries.get(owner) or decls.tags[owner]
    values = [words(thing.get(s)) for s in keyword.parameters if s in thing.prototype.slots]
    title = keyword.title
    return f"{title[:1].upper()}{title[1:]} ({', '.join(values)})" if values else title
