"""Checks a whole book, each declaration in its own scope."""

from __future__ import annotations

import contextlib
import graphlib
from collections import defaultdict

from brickdsl.check import code_blocks, rule_hooks
from brickdsl.check.dependencies import Dependencies
from brickdsl.check.expression_types import check, check_score, fit
from brickdsl.check.offered_actions import check_menus
from brickdsl.check.scope import Scope
from brickdsl.check.traits import find_traits
from brickdsl.checked import Checked, CheckedAction, CheckedCode, CheckedStat
from brickdsl.code import Code
from brickdsl.declarations import SIDE, Action, Contest, Declarations, Kind, Ref, Stat
from brickdsl.diagnostics import SUGGESTION_LIMIT, CappedReport, Report, TooManyErrors
from brickdsl.syntax import tree as s
from brickdsl.syntax.parser import parse_expression, parse_head
from brickdsl.types import BOOLEAN, UNKNOWN, Type, list_of, thing_of


def check_declarations(decls: Declarations, report: Report) -> Checked:
    """Reports every fault. What it gives back can be run only if there was none."""
    checker = _Checker(decls, CappedReport(report))
    with contextlib.suppress(TooManyErrors):
        checker.run()
    return checker.checked


class _Checker:
    def __init__(self, decls: Declarations, report: Report) -> None:
        self.decls, self.report = decls, report
        self.checked = Checked(decls)
        self.scope = Scope(self.checked, report)
        self.dependencies = Dependencies(self.checked)

    def run(self) -> None:
        heads = {
            rule.id: head
            for rule in self.decls.rules.values()
            if rule.rule and (head := code_blocks.parsed(parse_head, rule.rule, self.report))
        }
        counts_as = {name: head for name, head in heads.items() if head.form in s.COUNTS_AS}
        find_traits(self.checked, counts_as)
        self._stats()
        for action in self.decls.actions.values():
            self._action(action)
        self._rules(heads)
        self._kinds()
        for contest in self.decls.contests.values():
            self._contest(contest)
        self._game()
        check_menus(self.scope)
        self.dependencies.check(self.report)

    def _stats(self) -> None:
        """Each after those that its base uses, since its type comes from theirs."""
        stats = self.decls.stats
        bases = {
            name: code_blocks.parsed(parse_expression, stat.base, self.report)
            for name, stat in stats.items()
        }
        needs = {name: _stats_named(base, stats) - {name} for name, base in bases.items()}
        order = list(stats)
        for _ in range(SUGGESTION_LIMIT):
            try:
                order = list(graphlib.TopologicalSorter(needs).static_order())
                break
            except graphlib.CycleError as error:
                # Reported with the other circles, once every dependency is known.
                needs[error.args[1][1]].discard(error.args[1][0])
        for name in order:
            self._stat(stats[name], bases[name])
        self.checked.stats = dict(sorted(self.checked.stats.items()))

    def _stat(self, stat: Stat, base: s.Expression | None) -> None:
        scope = self.scope.apart(pure="a stat")
        signature = code_blocks.signature(stat.roles, scope)
        found = check(base, scope) if base else UNKNOWN
        if base and stat.type:
            base = fit(base, stat.type, scope, stat.id)
        wanted = stat.type or found
        if base and stat.rounding and wanted.base not in ("number", "dice", "unknown"):
            scope.error(f"{stat.id} is {wanted}, so it cannot be rounded", base, "take out round:")
        self.checked.stats[stat.id] = CheckedStat(stat, signature, base or s.Constant(None), wanted)
        self.dependencies.add(("stat", stat.id), scope.uses)
        namesakes = [k.fields[stat.id] for k in self.decls.kinds.values() if stat.id in k.fields]
        if base and namesakes and not any(_reads(node, stat.id) for node in base.walk()):
            message = f"the stat {stat.id} shares its name with a field, but is not based on it"
            mend = "use the field in its base, or rename one of them"
            place = stat.base.span if stat.changed_by else stat.span
            if stat.changed_by:
                mend = f"to change one entry's {stat.id}, indent this under that entry's id"
            self.report.error(message, place, mend, ("the field", namesakes[0].span))

    def _action(self, action: Action) -> None:
        scope = self.scope.apart()
        signature = code_blocks.signature(action.roles, scope)
        self.dependencies.add(("can", action.id), scope.uses)
        roles = signature.variables
        scope.returns = action.result
        self.checked.actions[action.id] = CheckedAction(
            action, signature, code_blocks.steps(action.do, scope)
        )
        self._template(action.says, roles)
        self._template(action.label, roles)
        for forecast in action.forecast.values():
            self._expression(forecast, roles, "a forecast")
        if action.prefer and (
            tree := code_blocks.parsed(parse_expression, action.prefer, self.report)
        ):
            check_score(tree, self.scope.apart(roles))
            self.checked.pieces[action.prefer] = CheckedCode(roles, tree)

    def _rules(self, heads: dict[str, s.Head]) -> None:
        checked = self.checked
        hooks_on = defaultdict(list)
        for rule in self.decls.rules.values():
            hooks = (
                rule_hooks.check_rule(rule, heads[rule.id], self.scope) if rule.id in heads else {}
            )
            checked.hooks[rule.id] = tuple(hooks)
            for hook, uses in hooks.items():
                self.dependencies.add_hook(hook, uses)
                hooks_on[hook.target].append(hook)
        hooks_on.pop("", None)
        checked.hooks_on = {
            name: rule_hooks.rank(hooks, self.scope) for name, hooks in hooks_on.items()
        }
        for name, head in heads.items():
            if head.form == "ignore" and checked.hooks[name]:
                rule_hooks.check_exception(checked.hooks[name][0], head, self.scope)

    def _kinds(self) -> None:
        """Code that kinds share through `like` is checked once, for them all."""
        sharing: defaultdict[Code | None, list[str]] = defaultdict(list)
        for kind in self.decls.kinds.values():
            sharing[kind.live].append(kind.id)
            sharing[kind.status].append(kind.id)
            sharing[kind.down].append(kind.id)
        for kind in self.decls.kinds.values():
            if kind.live and kind.live not in self.checked.pieces:
                me = s.Variable("self", thing_of(frozenset(sharing[kind.live])))
                scope = self._expression(kind.live, (me,), "live", BOOLEAN)
                for name in sharing[kind.live]:
                    self.dependencies.add(("live", name), scope.uses)
            if kind.status not in self.checked.pieces:
                me = s.Variable("self", thing_of(frozenset(sharing[kind.status])))
                self._template(kind.status, (me,))
            if kind.down and kind.down not in self.checked.pieces:
                me = s.Variable("self", thing_of(frozenset(sharing[kind.down])))
                self._expression(kind.down, (me,), "down", BOOLEAN)
            self._builder(kind, kind.equip, "equip", ("the holder", "the item"))
            self._builder(kind, kind.check, "check", ("the finished thing",))

    def _builder(self, kind: Kind, ref: Ref | None, key: str, wanted: tuple[str, ...]) -> None:
        if not ref or not (action := self.decls.actions.get(ref.id)):
            return
        roles = action.roles
        fits = len(roles) >= len(wanted) and all(role.optional for role in roles[len(wanted) :])
        if not fits or not roles[0].type.kinds & self.checked.kinds_of[kind.id]:
            mend = f"give it these roles: {', then '.join(wanted)}"
            self.report.error(f"{ref.id} cannot {key} a {kind.id}", ref.span, mend)

    def _contest(self, contest: Contest) -> None:
        signature = code_blocks.signature(contest.roles, self.scope.apart())
        self.checked.contests[contest.id] = signature
        names = signature.variables
        if contest.setup:
            setup = code_blocks.kept_steps(contest.setup, self.scope.apart(names))
            self.checked.pieces[contest.setup], names = setup, setup.keeps or ()
            for name in names:
                name.settable = False
        for code in contest.round:
            self._steps(code, names)
        for code in contest.outcomes.values():
            self._expression(code, names, "an outcome", BOOLEAN)
        for code in contest.forecast.values():
            self._expression(code, names, "a forecast")

    def _game(self) -> None:
        game, side = self.decls.game, self.scope.things_that_are(SIDE)
        self._steps(game.stage, (s.Variable("things", list_of(self.scope.any_thing())),))
        self._steps(game.setup, ())
        self._steps(game.turn, (s.Variable("side", side),))
        self._expression(game.order, (), "order", list_of(side))
        self._expression(game.over, (), "over", BOOLEAN)
        self._expression(game.winner, (), "winner", side)
        for code in game.invariants.values():
            self._expression(code, (), "an invariant", BOOLEAN)

    def _expression(
        self, code: Code | None, names: tuple[s.Variable, ...], what: str, wanted: Type = UNKNOWN
    ) -> Scope:
        scope = self.scope.apart(names, pure=what)
        if code:
            self.checked.pieces[code] = CheckedCode(
                names, code_blocks.expression(code, scope, wanted, what)
            )
        return scope

    def _template(self, code: Code | None, names: tuple[s.Variable, ...]) -> None:
        if code:
            self.checked.pieces[code] = CheckedCode(
                names, code_blocks.template(code, self.scope.apart(names))
            )

    def _steps(self, code: Code | None, names: tuple[s.Variable, ...]) -> None:
        if code:
            self.checked.pieces[code] = CheckedCode(
                names, code_blocks.steps(code, self.scope.apart(names))
            )


def _stats_named(tree: s.Node | None, stats: dict[str, Stat]) -> set[str]:
    named = set()
    for node in tree.walk() if tree else ():
        if isinstance(node, s.Call) and node.word.id in stats:
            named.add(node.word.id)
        elif isinstance(node, s.Name) and (stat := stats.get(node.id)):
            named |= {node.id} if all(role.optional for role in stat.roles) else set()
    return named


def _reads(node: s.Node, field: str) -> bool:
    return isinstance(node, s.FieldAccess) and node.word.id == field
