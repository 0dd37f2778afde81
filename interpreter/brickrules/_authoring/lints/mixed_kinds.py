"""Warns where a thing may be of a kind that its use cannot take, which would stop a game.

The checker asks only that the kinds overlap. This pass narrows them by each `is` that guards a use.
"""

from __future__ import annotations

from collections.abc import Iterable

from brickdsl.declarations import GAME, SIDE
from brickdsl.diagnostics import listing
from brickdsl.syntax import tree as s
from brickdsl.types import thing_of
from brickrules._authoring.lints.lint_context import LintContext

Kinds = frozenset[str]
# The kinds that an expression is known to be among, by its text. For a list, those of its members.
Known = dict[str, Kinds]

# The operators that put their left side among their right, when false and when true.
_SAME = (("!=", "not in"), ("==", "in"))


def lint_kinds(context: LintContext) -> None:
    narrower = _Narrower(context)
    for condition, body in context.bodies():
        if body and not body[0].code.generated and context.is_own(body[0].code.span.source):
            narrower.block(body, narrower.assuming(condition, True, {}))


class _Narrower:
    def __init__(self, context: LintContext) -> None:
        self.context, self.decls = context, context.decls
        self.shared_kinds = {id for id, k in self.decls.kinds.items() if not k.scenario} - {GAME}

    def kinds(self, node: s.Expression, known: Known) -> Kinds:
        """Empty if the checker's type is all that is known and says little, as for `holder`."""
        # A keyword's value is read from a `self` that stands where the value's name is written.
        is_implied = isinstance(node, s.Name) and node.id == "self" != node.written
        if node.written in known and not is_implied:
            return known[node.written]
        match node:
            case s.Each(value, selection):
                return self.kinds(value, self._inside(selection, known))
            case s.ListOf(members):
                return frozenset().union(*(self.kinds(member, known) for member in members))
            case s.Conditional(value, condition, otherwise):
                one = self.kinds(value, self.assuming(condition, True, known))
                return one | self.kinds(otherwise, self.assuming(condition, False, known))
            case s.Binary(left, "+", right):
                return self.kinds(left, known) | self.kinds(right, known)
            case s.Binary(left, "-"):
                return self.kinds(left, known)
            case s.Call() if node.meaning == "function":
                lists = [one for one in node.filled if one and one.type.innermost.kinds]
                is_part = lists and lists[0].type.innermost == node.type.innermost
                return self.kinds(lists[0], known) if is_part else frozenset()
            case s.Name("holder" | "bearer") | s.FieldAccess(_, s.Word("holder" | "bearer")):
                return frozenset()
            case s.Call() if node.meaning == "stat" and not self.decls.stats[node.word.id].type:
                # Its type was inferred without narrowing.
                return self.kinds(self.context.checked.stats[node.word.id].base, {})
            case s.FieldAccess(target, s.Word("items" | "contents")):
                # A side or a pile may hold many kinds, but a game's steps keep each to a few.
                held = node.type.innermost.kinds
                is_gear = any(self.decls.kinds[kind].bearer & target.type.kinds for kind in held)
                return held if is_gear and SIDE not in target.type.kinds else frozenset()
        kinds = node.type.innermost.kinds
        # With `thing`, the author has asked for no checking.
        is_any_thing = kinds >= self.shared_kinds
        return frozenset() if is_any_thing else kinds

    def assuming(self, condition: s.Expression | None, truth: bool, known: Known) -> Known:
        """What is known once the condition has turned out to be `truth`."""
        match condition:
            case s.Unary("not", operand):
                return self.assuming(operand, not truth, known)
            case s.Binary(left, "and" | "or" as operator, right):
                if truth == (operator == "and"):
                    return self.assuming(right, truth, self.assuming(left, truth, known))
                one, other = (self.assuming(side, truth, known) for side in (left, right))
                return {text: one[text] | other[text] for text in one.keys() & other.keys()}
            case s.Is(subject, negated, word) if word.id in self.context.checked.kinds_of:
                kinds, named = self.kinds(subject, known), self.context.checked.kinds_of[word.id]
                if truth != negated:
                    return known | {subject.written: kinds & named}
                if word.id in self.decls.kinds:
                    return known | {subject.written: kinds - named}
            case s.Is(subject, negated, word) if truth != negated and word.id != "none":
                return known | {subject.written: self._having(self.kinds(subject, known), word.id)}
            case s.Binary(left, operator, right) if left.type.kinds and operator in _SAME[truth]:
                return known | {left.written: self.kinds(left, known) & self.kinds(right, known)}
        return known

    def _having(self, kinds: Kinds, name: str) -> Kinds:
        declared = (self.decls.kinds[kind] for kind in kinds)
        return frozenset(k.id for k in declared if name in k.fields or name in k.state)

    def _inside(self, selection: s.Selection, known: Known) -> Known:
        each = known | {selection.word.id: self.kinds(selection.source, known)}
        return self.assuming(selection.where, True, each)

    def block(self, nodes: Iterable[s.Node], known: Known) -> None:
        for node in nodes:
            self._visit(node, known)
            match node:
                case s.Let(word, value):
                    known = known | {word.id: self.kinds(value, known)}
                case s.Assign(s.Name(name), "=", value):
                    known = known | {name: self.kinds(value, known)}
                case s.Choose(_, selection):
                    known = self._inside(selection, known)
                case s.If(branches):
                    for branch in branches:
                        if not (branch.body and isinstance(branch.body[-1], s.Leave)):
                            break
                        known = self.assuming(branch.condition, False, known)
                    # A branch may have given a name another value.
                    changed = (one.target for one in node.walk() if isinstance(one, s.Assign))
                    known = known | {n.id: frozenset() for n in changed if isinstance(n, s.Name)}

    def _visit(self, node: s.Node, known: Known) -> None:
        match node:
            case s.Binary(left, "and" | "or" as operator, right):
                self._visit(left, known)
                self._visit(right, self.assuming(left, operator == "and", known))
            case s.Conditional(value, condition, otherwise):
                self._visit(condition, known)
                self._visit(value, self.assuming(condition, True, known))
                self._visit(otherwise, self.assuming(condition, False, known))
            case s.If(branches):
                for branch in branches:
                    self.block(filter(None, [branch.condition]), known)
                    self.block(branch.body, self.assuming(branch.condition, True, known))
                    known = self.assuming(branch.condition, False, known)
            case s.While(condition, body):
                self._visit(condition, known)
                self.block(body, self.assuming(condition, True, known))
            case s.Each(value, selection):
                self._visit(selection, known)
                self._visit(value, self._inside(selection, known))
            case s.For(selection, body):
                self._visit(selection, known)
                self.block(body, self._inside(selection, known))
            case s.Selection(word, source, where, prefer):
                self._visit(source, known)
                self.block(filter(None, [where]), known | {word.id: self.kinds(source, known)})
                self.block(filter(None, [prefer]), self._inside(node, known))
            case s.Can(call):
                self.block(call.arguments, known)
            case _:
                self._check(node, known)
                for child in node.children():
                    self._visit(child, known)

    def _check(self, node: s.Node, known: Known) -> None:
        if isinstance(node, s.Call) and node.meaning != "function":
            declared = self.decls.stats.get(node.word.id) or self.decls.actions[node.word.id]
            for role, value in zip(declared.roles, node.filled, strict=True):
                if value and (wanted := role.type.innermost.kinds):
                    self._require(value, wanted, known, f"{declared.id} cannot take")
        elif isinstance(node, s.FieldAccess) and (
            wanted := self._having(node.target.type.kinds, node.word.id)
        ):
            self._require(node.target, wanted, known, f"has no {node.word.id}")

    def _require(self, node: s.Expression, wanted: Kinds, known: Known, fault: str) -> None:
        if unfit := self.kinds(node, known) - wanted:
            name = node.written if len(node.written) <= 40 else "this"
            subject = name if node.type.base == "thing" else "x"
            tests = listing((f"{subject} is {kind}" for kind in sorted(wanted)), "or", most=3)
            verb = "be" if node.type.base == "thing" else "hold"
            self.context.warn(
                f"{name} may {verb} {thing_of(unfit)}, which {fault}",
                node.span,
                f"test it first, with if, when or where {tests}",
                code="mixed-kinds",
            )
