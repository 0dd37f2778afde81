"""Reads a rule back in plain words, so that its author can see what it really says."""

from __future__ import annotations

import re
from typing import assert_never

from brickdsl.checked import Hook
from brickdsl.declarations import GAME, Declarations, Entry, Limit, Rule, is_hidden_name
from brickdsl.diagnostics import listing
from brickdsl.syntax import tree as s
from brickrules._runtime.value_text import spaced, words

_CONDITION_IN_CODE = re.compile(r" (where|when|if) .*[.(<>=].*")
_COMPARISONS = {
    "==": "is",
    "!=": "is not",
    "<": "is below",
    "<=": "is at most",
    ">": "is above",
    ">=": "is at least",
    "in": "is among",
    "not in": "is not among",
}
_OPPOSITES = {"==": "!=", "<": ">=", "<=": ">", "in": "not in"}
_OPPOSITES |= {opposite: operator for operator, opposite in _OPPOSITES.items()}


def read_back(hook: Hook, decls: Declarations) -> str:
    """`-1 to combat rating when the basilisk is the foe and the figure has no shield`."""
    if hook.rule.ability:
        return f"an ability ({terms})" if (terms := terms_of(hook.rule)) else "an ability"
    reader = _RuleReader(hook, decls)
    # A stat belongs to its first role, so that goes without saying.
    says_role = len(hook.variables) > 1 and hook.target not in decls.stats
    sentence = f"{reader.effect()} {reader.when(always_say_role=says_role)}".strip()
    sentence += f"; {terms_of(hook.rule)}" if hook.rule.uses else ""
    return sentence + ("" if hook.rule.stacks else "; it does not stack")


def terms_of(rule: Rule) -> str:
    """An ability's target and a rule's uses: `enemy within 4; once per game`."""
    return "; ".join(filter(None, (_target_of(rule), rule.uses and _uses_in_words(rule.uses))))


def with_terms(text: str, rule: Rule) -> str:
    """The text, then the rule's terms. It leaves out code, and uses that the text gives."""
    target, uses = _target_of(rule), rule.uses
    if text:
        target = _CONDITION_IN_CODE.sub("", target)
    often = _uses_in_words(uses) if uses and not _gives_uses(text, uses) else ""
    terms = "; ".join(filter(None, (target, often)))
    return f"{text} ({terms[:1].upper()}{terms[1:]}.)" if terms else text


def _target_of(rule: Rule) -> str:
    target = rule.ability and rule.ability.target
    return " ".join(target.text.split()) if target else ""


def _uses_in_words(uses: Limit) -> str:
    if not uses.period:
        return "1 use" if uses.most == 1 else f"{_count(uses)} uses"
    times = {1: "once", 2: "twice"}.get(uses.most) if isinstance(uses.most, int) else None
    period = spaced(uses.period)
    span = f"every {uses.every} {period.removesuffix('s')}s" if uses.every > 1 else ""
    return f"{times or f'{_count(uses)} times'} {span or f'per {period}'}"


def _gives_uses(text: str, uses: Limit) -> bool:
    """`Twice a game, ...` gives `uses: 2`."""
    often = _uses_in_words(uses._replace(period=uses.period or GAME))
    pattern = re.escape(often).replace(r"\ per\ ", " (per|an?|each|every) ")
    return bool(re.search(rf"(?<!\w){pattern}\b", text, re.IGNORECASE))


def duration_of(entry: Entry) -> str:
    """`It lasts 2 turns.`, or nothing."""
    if not entry.lasts:
        return ""
    doses = {"renews": " A second one renews it.", "ignored": " A second one does nothing."}
    period = spaced(entry.lasts.period)
    return (
        f"It lasts {_count(entry.lasts)} {period}".strip() + "." + doses.get(entry.second_dose, "")
    )


def _count(limit: Limit) -> str:
    """A keyword's value is left in braces, to be filled in."""
    is_given = isinstance(limit.most, str) and not limit.is_rolled
    return f"{{{limit.most}}}" if is_given else str(limit.most)


def effect_of(hook: Hook, decls: Declarations) -> str:
    """`+2 to combat rating`."""
    return _RuleReader(hook, decls).effect()


def condition_of(hook: Hook, decls: Declarations) -> str:
    """`when the foe is dwarf`, or nothing. The first role goes without saying."""
    return _RuleReader(hook, decls).when(always_say_role=False)


class _RuleReader:
    def __init__(self, hook: Hook, decls: Declarations) -> None:
        self.hook, self.decls = hook, decls
        self.me = f"the {self._title(hook.rule.owner)}" if hook.rule.owner else ""
        if hook.rule.owner in decls.tags:
            self.me = f"the {self._title(hook.rule.owner)} one"

    def _title(self, name: str) -> str:
        decls = self.decls
        for section in (
            decls.entries,
            decls.stats,
            decls.actions,
            decls.tags,
            decls.kinds,
            decls.rules,
        ):
            if name in section:
                return section[name].title
        if name == "self":
            return f"{self.me}'s own rules"
        return spaced(name)

    def effect(self) -> str:
        hook = self.hook
        target, names = self._title(hook.target), listing(map(self._title, hook.names))
        amount = self._value(hook.amount) if hook.amount else ""
        signed = isinstance(hook.amount, s.Constant)
        return {
            "+=": f"+{amount} to {target}" if signed else f"adds {amount} to {target}",
            "-=": f"-{amount} to {target}" if signed else f"takes {amount} from {target}",
            "*=": f"multiplies {target} by {amount}",
            "=": f"{target} becomes {amount}",
            "at least": f"{target} is at least {amount}",
            "at most": f"{target} is at most {amount}",
            "counts as": f"{self.me} counts as {names}",
            "never counts as": f"{self.me} never counts as {names}",
            "forbid": f"forbids {target}",
            "ignore": f"ignores {names} for {target}",
        }.get(hook.form, f"acts {hook.form} {target}")

    def when(self, always_say_role: bool) -> str:
        hook, parts = self.hook, []
        if hook.me and hook.target and not hook.roles:
            parts.append(f"{self.me} is in play")
        elif hook.roles and (always_say_role or hook.roles != (0,)):
            parts.append(self._role())
        written = (clause for clause in s.clauses(hook.condition) if not clause.code.generated)
        parts += [self._clause(clause, nested=True) for clause in written]
        if len(parts) == 1 and parts[0].startswith("either "):
            parts[0] = parts[0].removeprefix("either ")
        return f"when {' and '.join(parts)}" if parts else ""

    def _role(self) -> str:
        hook = self.hook
        roles = [hook.variables[position] for position in hook.roles]
        own_kinds = hook.me.type.kinds if hook.me else frozenset()
        is_itself = any(role.type.kinds & own_kinds for role in roles)
        who = self.me if is_itself else f"{self.me}'s bearer"
        return f"{who} is {listing((f'the {spaced(role.name)}' for role in roles), 'or')}"

    def _clause(self, node: s.Expression, holds: bool = True, nested: bool = False) -> str:
        value = self._value
        match node:
            case s.Unary("not"):
                return self._clause(node.operand, not holds, nested)
            case s.Binary(_, "and" | "or"):
                joint = "and" if (node.operator == "and") == holds else "or"
                parts = (
                    self._clause(part, holds, True) for part in s.operands(node, node.operator)
                )
                return ("either " if nested and joint == "or" else "") + f" {joint} ".join(parts)
            case s.Binary(left, operator, right):
                verb = _COMPARISONS[operator if holds else _OPPOSITES[operator]]
                return f"{value(left)} {verb} {value(right)}"
            case s.Is(subject, negated, word):
                return f"{value(subject)} is {'not ' * (negated == holds)}{self._title(word.id)}"
            case s.Has(subject, word):
                return f"{value(subject)} has {'' if holds else 'no '}{self._title(word.id)}"
            case s.Can(call):
                return f"{self._called(call)} is {'allowed' if holds else 'forbidden'}"
            case s.Name(meaning="setting"):
                return f"the setting {node.id} is {'on' if holds else 'off'}"
            case s.Name():
                return f"{'' if holds else 'not '}{spaced(node.id)}"
            case s.FieldAccess(target, word):
                return f"{value(target)} is {'' if holds else 'not '}{spaced(word.id)}"
            case s.Call(meaning="stat"):
                return f"{'' if holds else 'not '}{self._called(node)}"
            case s.Rolled():
                faces = " or ".join(face.written for face in node.faces)
                return f"{'a' if holds else 'no'} die shows {faces}"
            case s.DiceWord():
                pass
            case s.Constant() | s.Template() | s.ListOf() | s.Call() | s.Unary() | s.Conditional():
                pass
            case s.Every() | s.Each() | s.Roll() | s.Whether() | s.MenuChoice() | s.Create():
                pass
            case _:
                assert_never(node)
        return node.written if holds else f"not {node.written}"

    def _value(self, node: s.Expression) -> str:
        match node:
            case s.Constant():
                return words(node.value)
            case s.Name("self"):
                return self.me
            case s.Name(meaning="of self"):
                return f"its {node.id}"
            case s.Name(meaning="setting"):
                return f"the setting {node.id}"
            case s.Name():
                return f"the {spaced(node.id)}"
            case s.FieldAccess(s.Name("self"), word) if is_hidden_name(word.id):
                return f"{{{node.written}}}"
            case s.FieldAccess(s.Name("self"), word):
                return f"its {spaced(word.id)}"
            case s.FieldAccess(target, word):
                return f"{self._value(target)}'s {spaced(word.id)}"
            case s.Call(meaning="stat"):
                return f"the {self._called(node)}"
        return node.written

    def _called(self, call: s.Call) -> str:
        given = ", ".join(self._value(part.value).removeprefix("the ") for part in call.arguments)
        return self._title(call.word.id) + (f" ({given})" if given else "")
