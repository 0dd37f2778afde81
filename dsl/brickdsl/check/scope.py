"""What some code may see and do at the place where it stands."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from brickdsl.checked import Checked
from brickdsl.code_summary import Summary, UseSort
from brickdsl.declarations import GAME, SIDE, Attribute, is_hidden_name
from brickdsl.diagnostics import SUGGESTION_LIMIT, Report, TextEdit, respelling, suggest
from brickdsl.syntax import tree as s
from brickdsl.syntax.keywords import RESERVED
from brickdsl.types import UNKNOWN, Type, thing_of


@dataclass
class Scope:
    checked: Checked
    report: Report
    variables: dict[str, s.Variable] = field(default_factory=dict)
    # If side effects are not allowed here, what messages call this place: "a stat", "prefer".
    pure: str = ""
    # The type of the value that `return` takes, if it takes one.
    returns: Type | None = None
    may_return: bool = True
    # In a trigger: "before", "instead of" or "after".
    moment: str = ""
    in_loop: bool = False
    # True in an action's steps and in a trigger, where `rolled` has an action to ask about.
    in_action: bool = False
    # True while a loop is checked only to infer the types of the `let` names that it sets.
    inferring: bool = False
    summary: Summary = field(default_factory=Summary)
    outer: Scope | None = None
    # In a keyword's rule: for each value that it is `given`, the state of `self` that holds it.
    parameters: dict[str, str] = field(default_factory=dict)

    def inner(self, variables: Iterable[s.Variable] = (), pure: str = "") -> Scope:
        """A scope for a nested part of the same code."""
        names = self.variables | {variable.name: variable for variable in variables}
        return replace(self, variables=names, pure=self.pure or pure, outer=self)

    def apart(self, variables: Iterable[s.Variable] = (), pure: str = "") -> Scope:
        """A scope for other code, with its own variables and summary."""
        return Scope(self.checked, self.report, {v.name: v for v in variables}, pure)

    def use(self, sort: UseSort, name: str, node: s.Node) -> None:
        self.summary.uses.setdefault((sort, name), node)

    def error(
        self, code: str, message: str, node: s.Node, mend: str = "", fixed: str | None = None
    ) -> Type:
        """`fixed` is the text that should replace the node, if that is certain."""
        fix = TextEdit(node.span, fixed) if fixed else respelling(node.written, node.span, mend)
        self.report.error(message, node.span, mend, code=code, fix=fix)
        return UNKNOWN

    def unknown(
        self, sort: str, word: s.Word | s.Name, known: Iterable[str], otherwise: str = ""
    ) -> Type:
        """Reports a name that means nothing, unless its declaration had an error of its own."""
        decls = self.checked.decls
        if place := decls.removed.get(word.id):
            mend = "remove or change this too, or keep what it uses"
            message = f"{word.id} has been removed, but this still uses it"
            self.report.error(
                message, word.span, mend, ("removed here", place), code="removed-name"
            )
        elif word.id not in decls.broken and word.id.partition(".")[0] not in decls.broken:
            self.error(
                "unknown-name",
                f"there is no {sort} {word.id}",
                word,
                self.suggest(word.id, known, otherwise),
            )
        return UNKNOWN

    def suggest(self, name: str, known: Iterable[str], otherwise: str = "") -> str:
        will_be_read = self.report.errors < SUGGESTION_LIMIT and not self.inferring
        # Only generated names hold an underscore.
        known = (other for other in known if not is_hidden_name(other))
        return suggest(name, known, otherwise) if will_be_read else otherwise

    def new_variable(self, word: s.Word, type: Type, is_let: bool = False) -> s.Variable:
        if word.id in RESERVED:
            self.error(
                "reserved-name", f"{word.id} is a word of the language", word, "choose another name"
            )
        return s.Variable(word.id, type, word, settable=is_let, widens=is_let)

    def widen(self, variable: s.Variable, type: Type) -> None:
        """Gives a `let` name a wider type, here and in the outer scopes that have it."""
        if self.variables.get(variable.name) == variable:
            self.variables[variable.name] = replace(variable, type=type)
            if self.outer:
                self.outer.widen(variable, type)

    def any_thing(self) -> Type:
        return thing_of(self._shared_kinds())

    def _shared_kinds(self) -> frozenset[str]:
        """A scenario's own kind is left out, so that its state cannot clash with the game's."""
        return frozenset(id for id, kind in self.checked.decls.kinds.items() if not kind.scenario)

    def things_that_are(self, name: str) -> Type:
        kinds = self.checked.kinds_of.get(name)
        return thing_of(kinds) if kinds else UNKNOWN

    def held_by(self, kinds: Iterable[str]) -> frozenset[str]:
        """The kinds that things of these kinds may hold. A side or the game may hold any."""
        decls = self.checked.decls
        held: set[str] = set()
        for kind in kinds:
            holds_any = not {SIDE, GAME}.isdisjoint(decls.kinds[kind].lineage)
            held |= self._shared_kinds() - {GAME, kind} if holds_any else decls.kinds[kind].holds
        return frozenset(held)

    def contained_by(self, kinds: Iterable[str]) -> frozenset[str]:
        """The kinds that things of these kinds may hold, at any depth."""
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
