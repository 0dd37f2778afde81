"""Checks all of a ruleset's declarations, each in its own scope."""

from __future__ import annotations

import contextlib
import graphlib
from collections import defaultdict
from dataclasses import replace
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from brickdsl.check import code_blocks, rule_hooks
from brickdsl.check.card_lines import check_card_lines
from brickdsl.check.dependencies import Dependencies, needs_of
from brickdsl.check.expression_types import infer
from brickdsl.check.offered_actions import check_menus
from brickdsl.check.reuse import ResultCache
from brickdsl.check.scope import Scope
from brickdsl.check.traits import find_traits
from brickdsl.check.type_rules import fit
from brickdsl.checked import Checked, CheckedAction, CheckedCode, CheckedStat, Hook
from brickdsl.code import Code
from brickdsl.code_summary import Use
from brickdsl.declarations import (
    SIDE,
    Action,
    Contest,
    Declarations,
    Kind,
    Ref,
    Rule,
    Stat,
    Victory,
)
from brickdsl.diagnostics import SUGGESTION_LIMIT, CappedReport, Report, TooManyErrors
from brickdsl.english import with_article
from brickdsl.lower import lower
from brickdsl.syntax import tree as s
from brickdsl.syntax.parse_cache import parsed, parsed_block
from brickdsl.syntax.parser import parse_expression, parse_head
from brickdsl.types import BOOLEAN, NUMBER, UNKNOWN, Type, list_of, thing_of

T = TypeVar("T")
_Needs = dict[Use, s.Node]


def check_declarations(decls: Declarations, report: Report) -> Checked:
    """Reports every error. The result can be run only if there was none."""
    checked = Checked(lower(decls, report))
    with contextlib.suppress(TooManyErrors):
        _Checker(checked, CappedReport(report)).run()
    return checked


class _Checker:
    """`_stat`, `_action` and `_rule` must only return their results, since those are reused."""

    def __init__(self, checked: Checked, report: Report) -> None:
        self.checked, self.decls, self.report = checked, checked.decls, report
        self.scope = Scope(checked, report)
        self.dependencies = Dependencies(checked)
        self.heads = {
            rule.id: head
            for rule in self.decls.rules.values()
            if rule.rule and (head := parsed(parse_head, rule.rule, report))
        }
        find_traits(checked, {id: h for id, h in self.heads.items() if h.form in s.COUNTS_AS})
        self.cache = ResultCache(checked, report)

    def run(self) -> None:
        self._stats()
        self._actions()
        self._rules()
        self._kinds()
        for contest in self.decls.contests.values():
            self._contest(contest)
        self._game()
        check_card_lines(self.checked, self.report)
        check_menus(self.scope)
        self.dependencies.check(self.report)

    def _stats(self) -> None:
        """Checks each stat after those that its base uses, since its type comes from theirs."""
        stats = self.decls.stats
        self.bases = {n: parsed(parse_expression, t.base, self.report) for n, t in stats.items()}
        uses = {name: _stats_named(base, stats) - {name} for name, base in self.bases.items()}
        order = list(stats)
        for _ in range(SUGGESTION_LIMIT):
            try:
                order = list(graphlib.TopologicalSorter(uses).static_order())
                break
            except graphlib.CycleError as error:
                # `Dependencies` reports the cycle later.
                uses[error.args[1][1]].discard(error.args[1][0])
        for name in order:
            found, needs = self.cache.result(stats[name], self._stat)
            self.checked.stats[name] = _copy(found, declared=stats[name])
            self.cache.add_stat_type(name, found.type)
            self.dependencies.add(("stat", name), needs)
        self.checked.stats = dict(sorted(self.checked.stats.items()))

    def _stat(self, stat: Stat) -> tuple[CheckedStat, _Needs]:
        scope = self.scope.apart(pure="a stat")
        signature = code_blocks.signature(stat.roles, scope)
        tree = self.bases[stat.id]
        base = infer(tree, scope) if tree else code_blocks.unparsed(stat.base)
        wanted = stat.type or base.type
        if stat.type:
            base = fit(base, stat.type, scope, stat.title if stat.generated else stat.id)
        if tree and stat.rounding and wanted.base not in ("number", "dice", "unknown"):
            scope.error(
                "wrong-type",
                f"{stat.id} is {wanted}, so it cannot be rounded",
                base,
                "take out round:",
            )
        namesakes = [k.fields[stat.id] for k in self.decls.kinds.values() if stat.id in k.fields]
        if tree and namesakes and not any(_reads(node, stat.id) for node in base.walk()):
            message = f"the stat {stat.id} shares its name with a field, but is not based on it"
            mend = "use the field in its base, or rename one of them"
            place = stat.base.span if stat.changed_by else stat.span
            if stat.changed_by:
                mend = f"to change one entry's {stat.id}, indent this under that entry's id"
            self.report.error(
                message, place, mend, ("the field", namesakes[0].span), code="stat-hides-field"
            )
        summary = scope.summary + signature.summary
        return CheckedStat(stat, signature, base, wanted, summary), needs_of(scope.summary)

    def _actions(self) -> None:
        for action in self.decls.actions.values():
            found, needs, others = self.cache.result(action, self._action)
            self.checked.actions[action.id] = _copy(found, declared=action)
            self.dependencies.add(("can", action.id), needs)
            tactics = action.prefer, action.consider
            codes = filter(None, (action.says, action.label, *action.forecast.values(), *tactics))
            self.checked.other_code.update(zip(codes, others, strict=True))

    def _action(self, action: Action) -> tuple[CheckedAction, _Needs, list[CheckedCode]]:
        """Also returns what `can` needs, and the action's other code in the order of `_actions`."""
        scope, apart = self.scope.apart(), self.scope.apart
        signature = code_blocks.signature(action.roles, scope)
        needs, roles = needs_of(scope.summary), signature.variables
        scope.returns, scope.in_action = action.result, True
        steps = code_blocks.block(action.do, scope)
        others = [code_blocks.template(c, apart(roles)) for c in (action.says, action.label) if c]
        for code in action.forecast.values():
            others.append(code_blocks.expression(code, apart(roles, "a forecast")))
        if action.prefer:
            others.append(code_blocks.score(action.prefer, apart(roles)))
        if action.consider:
            inner = apart(roles, "consider")
            others.append(code_blocks.expression(action.consider, inner, BOOLEAN, "consider"))
        summary = scope.summary + signature.summary
        return CheckedAction(action, signature, steps, summary), needs, others

    def _rules(self) -> None:
        checked = self.checked
        hooks_on = defaultdict(list)
        for rule in self.decls.rules.values():
            found = self.cache.result(rule, self._rule) if rule.rule else []
            checked.hooks[rule.id] = tuple([_copy(hook, rule=rule) for hook in found])
            for hook in checked.hooks[rule.id]:
                self.dependencies.add_hook(hook)
                hooks_on[hook.target].append(hook)
        hooks_on.pop("", None)
        for name, hooks in hooks_on.items():
            checked.hooks_on[name] = rule_hooks.in_order_of_application(hooks, self.scope)
        for name, head in self.heads.items():
            if head.form == "ignore" and checked.hooks[name]:
                rule_hooks.check_ignore(checked.hooks[name][0], self.scope)

    def _rule(self, rule: Rule) -> list[Hook]:
        hooks = []
        if head := self.heads.get(rule.id):
            hooks = rule_hooks.check_rule(rule, head, self.scope)
        if rule.do and not hooks:
            # Without a target the roles are unknown, so only the syntax can be checked.
            parsed_block(rule.do, self.report)
        return hooks

    def _kinds(self) -> None:
        """Code that kinds share through `like` is checked once, for them all."""
        sharing: defaultdict[Code | None, list[str]] = defaultdict(list)
        for kind in self.decls.kinds.values():
            sharing[kind.live].append(kind.id)
            sharing[kind.status].append(kind.id)
            sharing[kind.down].append(kind.id)
            sharing[kind.price].append(kind.id)
            for victory in kind.victory.values():
                sharing[victory.when].append(kind.id)
        for kind in self.decls.kinds.values():
            if kind.live and kind.live not in self.checked.other_code:
                me = s.Variable("self", thing_of(frozenset(sharing[kind.live])))
                self._expression(kind.live, (me,), "live", BOOLEAN)
                for name in sharing[kind.live]:
                    self.dependencies.add(
                        ("live", name), needs_of(self.checked.other_code[kind.live].summary)
                    )
            if kind.status and kind.status not in self.checked.other_code:
                me = s.Variable("self", thing_of(frozenset(sharing[kind.status])))
                self.checked.other_code[kind.status] = code_blocks.template(
                    kind.status, self.scope.apart([me])
                )
            if kind.down and kind.down not in self.checked.other_code:
                me = s.Variable("self", thing_of(frozenset(sharing[kind.down])))
                self._expression(kind.down, (me,), "down", BOOLEAN)
            if kind.price and kind.price not in self.checked.other_code:
                me = s.Variable("self", thing_of(frozenset(sharing[kind.price])))
                self._expression(kind.price, (me,), "price", NUMBER)
            for victory in kind.victory.values():
                if victory.when not in self.checked.other_code:
                    self._victory(victory, thing_of(frozenset(sharing[victory.when])))
            self._check_roles_for(kind, kind.equip, "equip", ("the holder", "the item"))
            self._check_roles_for(kind, kind.check, "check", ("the finished thing",))

    def _victory(self, victory: Victory, owner: Type) -> None:
        names = s.Variable("self", owner), s.Variable("side", self.scope.things_that_are(SIDE))
        self._expression(victory.when, names, "a victory", BOOLEAN)
        self._template(victory.says, names)

    def _template(self, code: Code | None, names: tuple[s.Variable, ...]) -> None:
        if code:
            self.checked.other_code[code] = code_blocks.template(code, self.scope.apart(names))

    def _check_roles_for(
        self, kind: Kind, ref: Ref | None, key: str, wanted: tuple[str, ...]
    ) -> None:
        """The action that a kind names under `equip` or `check` must have the `wanted` roles."""
        if not ref or not (action := self.decls.actions.get(ref.id)):
            return
        roles = action.roles
        fits = len(roles) >= len(wanted) and all(role.optional for role in roles[len(wanted) :])
        if not fits or not roles[0].type.kinds & self.checked.kinds_of[kind.id]:
            mend = f"give it these roles: {', then '.join(wanted)}"
            self.report.error(
                f"{ref.id} cannot {key} {with_article(kind.id)}",
                ref.span,
                mend,
                code="role-mismatch",
            )

    def _contest(self, contest: Contest) -> None:
        signature = code_blocks.signature(contest.roles, self.scope.apart())
        self.checked.contests[contest.id] = signature
        names = signature.variables
        if contest.setup:
            setup = code_blocks.statements(contest.setup, self.scope.apart(names), keep_names=True)
            self.checked.other_code[contest.setup] = setup
            names = tuple(replace(name, settable=False) for name in setup.keeps or ())
        for code in contest.round:
            self._statements(code, names)
        for code in contest.outcomes.values():
            self._expression(code, names, "an outcome", BOOLEAN)
        for code in contest.forecast.values():
            self._expression(code, names, "a forecast")

    def _game(self) -> None:
        game, side = self.decls.game, self.scope.things_that_are(SIDE)
        self._statements(game.stage, (s.Variable("things", list_of(self.scope.any_thing())),))
        self._statements(game.setup, ())
        self._statements(game.turn, (s.Variable("side", side),))
        self._expression(game.order, (), "order", list_of(side))
        self._expression(game.evaluation, (s.Variable("side", side),), "evaluation", NUMBER)
        self._expression(game.over, (), "over", BOOLEAN)
        self._expression(game.winner, (), "winner", side)
        self._template(game.reason, (s.Variable("winner", side),))
        self._expression(game.ready, (s.Variable("side", side),), "ready", BOOLEAN)
        self._statements(game.round_end, ())
        self._statements(game.after_turn, (s.Variable("side", side),))
        self._statements(game.after_round, ())
        self._expression(game.ends_after_round, (), "ends-after-round", NUMBER)
        for code in game.invariants.values():
            self._expression(code, (), "an invariant", BOOLEAN)

    def _expression(
        self, code: Code | None, names: tuple[s.Variable, ...], what: str, wanted: Type = UNKNOWN
    ) -> None:
        if code:
            scope = self.scope.apart(names, pure=what)
            self.checked.other_code[code] = code_blocks.expression(code, scope, wanted, what)

    def _statements(self, code: Code | None, names: tuple[s.Variable, ...]) -> None:
        if code:
            self.checked.other_code[code] = code_blocks.statements(code, self.scope.apart(names))


def _copy(result: T, **changes: Any) -> T:
    """A quicker `dataclasses.replace`."""
    return type(result)(**vars(result) | changes)


# For each tree in the parse cache: the names that it calls, and its bare names.
_NAMES: WeakKeyDictionary[s.Node, tuple[set[str], set[str]]] = WeakKeyDictionary()


def _stats_named(tree: s.Node | None, stats: dict[str, Stat]) -> set[str]:
    if tree is None:
        return set()
    if tree not in _NAMES:
        nodes = list(tree.walk())
        calls = {node.word.id for node in nodes if isinstance(node, s.Call)}
        _NAMES[tree] = calls, {node.id for node in nodes if isinstance(node, s.Name)}
    calls, bare = (names & stats.keys() for names in _NAMES[tree])
    return calls | {name for name in bare if all(role.optional for role in stats[name].roles)}


def _reads(node: s.Node, field: str) -> bool:
    return isinstance(node, s.FieldAccess) and node.word.id == field
