"""Skips the checking of a declaration that passed in an earlier load and has not been affected.

An earlier result is reused if the declaration is the same, at the same place in the same file, and
if each word in its code still has the same meaning. When the checker starts to look at something
new in *other* declarations, add that to `_meanings`.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from typing import Any, NamedTuple, TypeVar, cast

from brickdsl.checked import Checked
from brickdsl.code import Code
from brickdsl.declarations import Declaration, Role
from brickdsl.diagnostics import Report
from brickdsl.lru import LruCache
from brickdsl.types import Type

D = TypeVar("D", bound=Declaration)
T = TypeVar("T")

_WORD = re.compile(r"\w+(?:-\w+)*")
_AFTER_AMOUNT = re.compile(r"[0-9]-(?=([a-z]\w{0,100}+(?:-\w{1,100}+){0,50}))")
# The key in `_meanings` for what any code can depend on, whichever words it uses.
_ALWAYS = ""


class _Known(NamedTuple):
    fingerprint: Hashable
    words: tuple[str, ...]
    meanings: list[Any]
    result: Any


# By the id and place of the declaration. Sizes are in characters.
_RESULTS = LruCache[_Known](capacity=3_000_000)


class ResultCache:
    """The earlier results, as one load may use them. Make it after `find_traits`."""

    def __init__(self, checked: Checked, report: Report) -> None:
        self._meanings, self._report = _meanings(checked), report
        sections = (checked.decls.rules, checked.decls.stats, checked.decls.actions)
        self._in_file = Counter(one.span.source.name for s in sections for one in s.values())

    def add_stat_type(self, name: str, type: Type) -> None:
        """A stat's type is known only once its base has been checked."""
        self._meanings[name] = [*self._meanings[name], type]

    def result(self, declared: D, check: Callable[[D], T]) -> T:
        """`check(declared)`, perhaps from an earlier load. The caller must not change it."""
        key, fingerprint = (declared.id, declared.span), _fingerprint(declared)
        known = _RESULTS.get(key)
        if known and known.fingerprint == fingerprint:
            meanings = [*map(self._meanings.get, known.words)]
            if meanings == known.meanings:
                return cast(T, known.result)
        count = self._report.count
        result = check(declared)
        if self._report.count == count:
            text = " ".join([declared.id, getattr(declared, "owner", None) or "", *_code(declared)])
            words = (_ALWAYS, *_words(text))
            # A file's results also keep its text in memory, and each is charged its share.
            source = declared.span.source
            size = 100 + len(text) + len(source.text) // max(100, self._in_file[source.name])
            _RESULTS.put(
                key, _Known(fingerprint, words, [*map(self._meanings.get, words)], result), size
            )
        return result


def _meanings(checked: Checked) -> dict[str, list[Any]]:
    """For each name, everything that the checker can learn by looking it up."""
    decls = checked.decls
    found: defaultdict[str, list[Any]] = defaultdict(list)
    for kind in decls.kinds.values():
        found[_ALWAYS].append(
            (kind.id, kind.section, kind.scenario, kind.lineage, kind.holds, kind.bearer)
        )
        for name, field in kind.fields.items():
            found[name].append(("field", kind.id, field.type, field.schema))
        for name, state in kind.state.items():
            found[name].append(("state", kind.id, state.type, state.schema))
    for name, kinds in checked.kinds_of.items():
        traits = checked.traits.get(name)
        found[name].append(("trait", kinds, traits and traits.kind))
    for name, setting in decls.settings.items():
        found[name].append(("setting", setting.type, setting.schema))
    found[_ALWAYS].append(decls.symbols)
    for name, die in decls.dice.items():
        found[name].append(("die", die.value))
    for name, stat in decls.stats.items():
        found[name].append(("stat", stat.type, *map(_role, stat.roles)))
    for name, action in decls.actions.items():
        found[name].append(("action", action.result, *map(_role, action.roles)))
    for name, tagged in decls.action_tags.items():
        found[name].append(("tagged", *((id, *found[id]) for id in tagged)))
    if game := decls.game.abilities:
        # A prohibition of these may stop every ability too.
        abilities = [(r.owner, r.ability.action) for r in decls.rules.values() if r.ability]
        stopped = (game.forbidden_with, *((owner, id, *found[id]) for owner, id in abilities if id))
        for name, actions in (
            *((id, (id,)) for id in game.forbidden_with),
            *decls.action_tags.items(),
        ):
            if not set(actions).isdisjoint(game.forbidden_with):
                found[name].append(("replaced", *stopped))
    for name in decls.broken:
        found[name].append("broken")
    for name in decls.removed:
        found[name].append("removed")
    return dict(found)


def _role(role: Role) -> Hashable:
    return role.id, role.type, role.optional, role.span


def _fingerprint(value: Any) -> Hashable:
    """A value that is equal for two declarations when all their fields are."""
    sort = value.__class__
    if sort is Code:
        return value.text, value.span
    if sort is dict:
        return tuple(value), _fingerprint(tuple(value.values()))
    members = value if sort is tuple else vars(value).values()
    return tuple([_fingerprint(m) if m.__class__ in _NESTED and m else m or None for m in members])


_NESTED = frozenset({Code, Role, tuple, dict})


def _code(value: Any) -> Iterator[str]:
    """The text of all the code in a declaration."""
    if isinstance(value, Code):
        yield value.text
    elif value.__class__ in _NESTED or isinstance(value, Declaration):
        table = value if isinstance(value, tuple | dict) else vars(value)
        for member in table.values() if isinstance(table, dict) else table:
            if member.__class__ in _NESTED:
                yield from _code(member)


def _words(text: str) -> set[str]:
    """Every name that the lexer could find in the text, and perhaps more."""
    # The lexer reads `d6-1-bonus` as a subtraction.
    return {*_WORD.findall(text), *_AFTER_AMOUNT.findall(text)}
