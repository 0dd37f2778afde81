"""What a piece of code may see and do at the place where it stands."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from brickdsl.checked import Checked
from brickdsl.declarations import GAME, SIDE, Attribute
from brickdsl.diagnostics import SUGGESTION_LIMIT, Report, suggest
from brickdsl.syntax import tree as s
from brickdsl.syntax.keywords import RESERVED
from brickdsl.types import UNKNOWN, Type, thing_of

# What a pure calculation depends on: a stat, `can ACTION`, `is NAME`, a kind's `live`, or state.
Use = tuple[Literal["stat", "can", "is", "live", "state"], str]
ALL_STATE: Use = ("state", "*")


@dataclass
class Scope:
    checked: Checked
    report: Report
    variables: dict[str, s.Variable] = field(default_factory=dict)
    # Where effects are barred, the words for this place: "a stat", "a condition".
    pure: str = ""
    # The type that `return` gives, if it may give one.
    returns: Type | None = None
    may_return: bool = True
    moment: str = ""
    in_loop: bool = False
    # A loop is being gone through only to learn what its `let` names may hold.
    rehearsing: bool = False
    uses: dict[Use, s.Node] = field(default_factory=dict)
    # Every menu that is chosen from, with the places.
    menus: dict[str, list[s.Call]] = field(default_factory=dict)

    def inner(self, variables: Iterable[s.Variable] = (), pure: str = "") -> Scope:
        names = self.variables | {variable.name: variable for variable in variables}
        return replace(self, variables=names, pure=self.pure or pure)

    def apart(self, variables: Iterable[s.Variable] = (), pure: str = "") -> Scope:
        """A scope for another piece of code."""
        names = {variable.name: variable for variable in variables}
        return Scope(self.checked, self.report, names, pure, menus=self.menus)

    def error(self, message: str, node: s.Node, mend: str = "") -> Type:
        self.report.error(message, node.span, mend)
        return UNKNOWN

    def unknown(
        self, sort: str, word: s.Word | s.Name, known: Iterable[str], otherwise: str = ""
    ) -> Type:
        decls = self.checked.decls
        if place := decls.removed.get(word.id):
            mend = "remove or change this too, or keep what it uses"
            message = f"{word.id} has been removed, but this still uses it"
            self.report.error(message, word.span, mend, ("removed here", place))
        elif word.id not in decls.broken and word.id.partition(".")[0] not in decls.broken:
            self.error(
                f"there is no {sort} {word.id}", word, self.suggest(word.id, known, otherwise)
            )
        return UNKNOWN

    def suggest(self, name: str, known: Iterable[str], otherwise: str = "") -> str:
        is_read = self.report.errors < SUGGESTION_LIMIT and not self.rehearsing
        return suggest(name, known, otherwise) if is_read else otherwise

    def new_variable(self, word: s.Word, type: Type, is_let: bool = False) -> s.Variable:
        if word.id in RESERVED:
            self.error(f"{word.id} is a word of the language", word, "choose another name")
        return s.Variable(word.id, type, settable=is_let, widens=is_let)

    def any_thing(self) -> Type:
        return thing_of(frozenset(self.checked.decls.kinds))

    def things_that_are(self, name: str) -> Type:
        kinds = self.checked.kinds_of.get(name)
        return thing_of(kinds) if kinds else UNKNOWN

    def held_by(self, kinds: Iterable[str]) -> frozenset[str]:
        """A side, and the game itself, may hold anything."""
        decls = self.checked.decls
        held: set[str] = set()
        for kind in kinds:
            is_table = not {SIDE, GAME}.isdisjoint(decls.kinds[kind].lineage)
            held |= set(decls.kinds) - {GAME, kind} if is_table else decls.kinds[kind].holds
        return frozenset(held)

    def contained_by(self, kinds: Iterable[str]) -> frozenset[str]:
        """What they may hold, at any depth."""
        held = self.held_by(kinds)
        while more := self.held_by(held) - held:
            held |= more
        return held

    def bearers_of(self, kinds: Iterable[str]) -> frozenset[str]:
        return frozenset().union(*(self.checked.decls.kinds[kind].bearer for kind in kinds))

    def attributes(self, kinds: Iterable[str], name: str) -> list[Attribute]:
        """The field or state of that name, on each of the kinds that has it."""
        declared = (self.checked.decls.kinds[kind] for kind in sorted(kinds))
        return [found for k in declared if (found := k.fields.get(name) or k.state.get(name))]

    def attribute_names(self, kinds: Iterable[str]) -> set[str]:
        declared = [self.checked.decls.kinds[kind] for kind in kinds]
        return {name for kind in declared for name in (*kind.fields, *kind.state)}
