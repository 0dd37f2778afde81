"""A table of things, joined to the compiled rules and a door. One world serves one thread."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from brickdsl import limits
from brickdsl.checked import CheckedCode, Hook
from brickdsl.code import Code
from brickdsl.declarations import GAME
from brickdsl.diagnostics import RulesError
from brickdsl.values import Number
from brickrules._codegen.program import Program
from brickrules._codegen.unit import Key
from brickrules._runtime import board, hook_dispatch, library
from brickrules._runtime.choices import OPTION_STEPS, Move, Offer, ranked
from brickrules._runtime.decisions import DecisionSource
from brickrules._runtime.effects import Effects
from brickrules._runtime.game_state import GameState
from brickrules._runtime.hook_dispatch import PASS, BoundRule, HookTable
from brickrules._runtime.runtime_errors import FAILURES, Fault, TooDeep, diagnose, out_of_steps
from brickrules._runtime.things import Thing, contents
from brickrules._runtime.value_text import words
from brickrules._trace.events import Event, RuleEvent
from brickrules._trace.recorder import RecordedRule, Recorder

Members = TypeVar("Members", bound=Sequence[Any])
# Called at the top of each turn of a loop, with the values of the names that the loop changes.
LoopWatch = Callable[..., None]

# Everything that compiled rules can name, apart from their own world.
_HELPERS = {
    helper.__name__: helper
    for helpers in (
        (abs, all, any, getattr, iter, len, max, min, next, tuple, math.ceil, math.floor),
        (operator.lt, operator.le, operator.gt, operator.ge, operator.eq, operator.ne),
        (library.average, library.bounded, library.combine, library.counting, library.dice),
        (library.extreme, library.last, library.plural, library.sized),
        (library.take, library.text, library.total, library.without, contents),
        (board.point, board.grid_distance, board.walk_distance, board.ruler_distance),
        (
            hook_dispatch.fire,
            hook_dispatch.forbidden,
            hook_dispatch.forbidden_by_all,
            hook_dispatch.in_order,
            hook_dispatch.modify,
        ),
        (
            hook_dispatch.replacement,
            hook_dispatch.rounded,
            hook_dispatch.unignored,
            TooDeep,
            out_of_steps,
        ),
    )
    for helper in helpers
}
_HOOKS_KEPT = 4096
# A named tuple's own constructor takes twice as long.
_new_tuple = tuple.__new__
# Looking through a list no longer than this is part of the step that does it.
_SHORT = 32


class World(GameState):
    def __init__(
        self, program: Program, decisions: DecisionSource, settings: Mapping[str, Any] = {}
    ) -> None:
        super().__init__(program)
        self.decisions = decisions
        self.hands, self.recorder = Effects(self), Recorder(self)
        self.settings = {name: s.default for name, s in self.decls.settings.items()} | {**settings}
        self._functions: dict[Key, Callable[..., Any]] = {}
        self._menus: dict[tuple[str, int], list[tuple[str, Any, Any]]] = {}
        self._rules: dict[Key, BoundRule] = {}
        self._free_rules: dict[int, tuple[BoundRule, ...]] = {}
        self._hooks: dict[tuple[Thing | None, ...], HookTable] = {}
        self._answers = self._steps = 0
        self._names: dict[str, Any] = {"fuel": limits.STEPS}
        self.gather_auras()
        self.game = self.create(GAME)
        self._names |= {
            "__builtins__": {},
            **_HELPERS,
            **{f"setting{program.number(name)}": value for name, value in self.settings.items()},
            "PASS": PASS,
            "world": self,
            "game": self.game,
            "board": self.board,
            "memos": self.memos,
            "read_in_play": self.read_in_play,
            "hands": self.hands,
            "recorder": self.recorder,
            "counted": self.counted,
            "scanned": self._scanned,
            "weighed": self._weighed,
            "ranked": self._ranked,
            "has_surely": self._has_surely,
            "burn": self.burn,
            "watch_loop": None,
        }

    # Running

    @contextmanager
    def running(self, undo: bool = True) -> Iterator[None]:
        """Rules run inside this. A fault becomes a `RulesError`, with the state as it was."""
        before = self.snapshot() if undo else None
        depth = len(self.recorder.open)
        self.refuel()
        try:
            yield
        except BaseException as error:
            del self.recorder.open[depth:]
            diagnostic = diagnose(error, self.program) if isinstance(error, FAILURES) else None
            if before:
                self.restore(before)
            if diagnostic is None:
                raise
            self.refuel()
            raise RulesError([diagnostic]) from None

    @contextmanager
    def supposing(self, decisions: DecisionSource) -> Iterator[None]:
        """Rules run inside this ask another door and leave no mark, even in mid-action."""
        before, applied = self.snapshot(), {r for r in self._rules.values() if r.applied}
        kept = self.decisions, self._answers, self._steps, self._names["fuel"]
        self.decisions = decisions
        self.forget()
        try:
            with self.running(undo=False):
                yield
        finally:
            self.restore(before)
            self.decisions, self._answers, self._steps, self._names["fuel"] = kept
            for rule in self._rules.values():
                rule.applied = rule in applied

    def watch_loops(self, on_entry: Callable[[bool], LoopWatch] | None) -> None:
        """`on_entry` is called as a loop starts, and told whether it is a `for`."""
        self._names["watch_loop"] = on_entry

    def compiled_actions(self) -> list[str]:
        """Those that have been done untraced in this world."""
        return [key[1] for key in self._functions if key[0] == "action" and not key[2]]

    def intercept(self, action: str, instead: Callable[..., Any] | None) -> None:
        """Steps that call the action call this in its place, until it is set to None."""
        key = ("action", action, False)
        self._names[self.program.unit(key).name] = instead or self.function(*key)

    def refuel(self) -> int:
        """Starts the counts afresh, as for a new action or turn. Gives the steps of the last."""
        taken: int = self._steps + limits.STEPS - self._names["fuel"]
        self._answers, self._steps, self._names["fuel"] = 0, 0, limits.STEPS
        return taken

    def charge_decision(self, steps: int) -> DecisionSource:
        """The door, for one roll or choice that takes about so many steps to answer."""
        self._answers += 1
        if self._answers > limits.ANSWERS:
            message = (
                f"this is past the limit of {limits.ANSWERS:,} rolls and choices in one action"
            )
            raise Fault(message, "make sure that every loop ends")
        names = self._names
        self._steps += limits.STEPS - names["fuel"] + steps
        if self._steps > limits.ACTION_STEPS:
            message = f"this is past the limit of {limits.ACTION_STEPS:,} steps in one action"
            raise Fault(message, "make sure that every loop ends, and that no list is so long")
        names["fuel"] = limits.STEPS
        return self.decisions

    def spend(self, steps: int) -> None:
        self._names["fuel"] -= steps

    def burn(self, steps: int) -> None:
        names = self._names
        fuel = names["fuel"] = names["fuel"] - steps
        if fuel < 0:
            raise out_of_steps()

    def counted(self, members: Members) -> Members:
        names = self._names
        fuel = names["fuel"] = names["fuel"] - len(members)
        if fuel < 0:
            raise out_of_steps()
        return members

    def _scanned(self, members: Members) -> Members:
        """For a text or a list that Python itself goes through, several members to a step."""
        if len(members) > _SHORT:
            self.burn(len(members) // 8)
        return members

    def _weighed(self, value: Any) -> Any:
        """Counts all that is in a list of lists, and holds its numbers to their limit."""
        if value.__class__ is not tuple:
            return library.sized(value)
        for member in self.counted(value):
            self._weighed(member)
        return value

    def _ranked(self, members: Sequence[Any], score: Callable[[Any], Number]) -> list[Any]:
        self.burn(len(members) * OPTION_STEPS)
        return ranked(members, score)

    def function(self, *key: Any) -> Callable[..., Any]:
        """The compiled function for a key of `Program.unit`."""
        found = self._functions.get(key)
        if found is None:
            unit, names = self.program.unit(key), self._names
            names.update(unit.constants)
            for name, callee in unit.calls.items():
                if name not in names:
                    names[name] = lambda *values, callee=callee: self.function(*callee)(*values)
            assert unit.code
            exec(unit.code, names)
            found = self._functions[key] = names[unit.name]
        return found

    def compiled(self, code: Code | CheckedCode, traced: bool = False) -> Callable[..., Any]:
        """A piece of the book's code, as a function of the names that it is handed."""
        piece = self.checked.pieces[code] if isinstance(code, Code) else code
        return self.function("piece", piece, traced)

    def call(self, name: str, roles: Sequence[Any], traced: bool = False) -> Any:
        """Works out a stat or does an action. Roles that are left off the end are unfilled."""
        declared = self.decls.stats.get(name) or self.decls.actions[name]
        filled = (*roles, *[None] * (len(declared.roles) - len(roles)))
        if name in self.decls.stats:
            return self.function("stat", name, traced)(*filled)
        return self.function("action", name, traced)(0, *filled)

    def refusals(self, action: str, roles: Sequence[Any]) -> list[RuleEvent]:
        """Every rule that forbids the action."""
        filled = (*roles, *[None] * (len(self.decls.actions[action].roles) - len(roles)))
        if self.function("can", action, False)(*filled):
            return []
        with self.recorder.aside() as aside:
            self.function("can", action, True)(*filled)
        return aside[0].refusals  # type: ignore[attr-defined, no-any-return]

    def trace(self) -> list[Event]:
        return self.recorder.take()

    def applied(self) -> set[str]:
        """The ids of the rules that have applied at any time in this world."""
        settled = {
            rule for prototype in self.prototypes.values() for rule in prototype.traits.settled
        }
        return settled | {rule.hook.rule.id for rule in self._rules.values() if rule.applied}

    # Menus

    def candidates(self, offer: Offer) -> list[Move]:
        """Every line that the menu might have, permitted or not."""
        return [
            Move(action, roles)
            for action in self.checked.menus[offer.menu]
            for roles in self.function("fillings", action, len(offer.given))(*offer.given)
        ]

    def moves(self, offer: Offer) -> list[Move]:
        menu, given = offer
        lines = self._menus.get((menu, len(given)))
        if lines is None:
            lines = self._menus[menu, len(given)] = [
                (
                    name,
                    self.function("fillings", name, len(given)),
                    self.function("can", name, False),
                )
                for name in self.checked.menus[menu]
            ]
        return [
            _new_tuple(Move, (action, roles))
            for action, fillings, can in lines
            for roles in fillings(*given)
            if can(*roles)
        ]

    def score(self, move: Move) -> Number:
        prefer = self.decls.actions[move.action].prefer
        if prefer is None:
            return 0
        score: Number = self.function("piece", self.checked.pieces[prefer], False)(*move.arguments)
        return score

    def label(self, move: Move) -> str:
        action = self.decls.actions[move.action]
        if wording := action.label or action.says:
            return str(self.compiled(wording)(*move.arguments))
        others = [words(value) for value in move.arguments[1:] if value is not None]
        return f"{action.title} {', '.join(others)}".strip()

    # What a thing is, and which rules it brings

    def is_a(self, thing: Thing | None, name: str) -> bool:
        if thing is None:
            return False
        number = self.program.number(name)
        if number in thing.isa or (number in thing.may and self.decide(thing, name)):
            return True
        slot = thing.prototype.slots.get(name)
        return slot is not None and thing.__dict__[slot] is True

    def has(self, thing: Thing | None, name: str) -> bool:
        return thing is not None and any(self.is_a(t, name) for t in self.counted(contents(thing)))

    def _has_surely(self, thing: Thing | None, number: int) -> bool:
        """`has`, for a name that no condition decides."""
        if thing is not None:
            inside = thing.inside or contents(thing)
            if len(inside) > _SHORT:
                self.burn(len(inside) // 4)
            for item in inside:
                if number in item.isa:
                    return True
        return False

    def every(self, name: str) -> tuple[Thing, ...]:
        return tuple([t for t in self.counted(self.those_that_may_be(name)) if self.is_a(t, name)])

    def decide(self, thing: Thing, name: str) -> bool:
        """Whether a thing is something that hangs on a `counts as` rule."""
        self.burn(8)
        trait = thing.prototype.traits.conditional[name]
        granted = (
            trait.given
            or any(self.is_a(thing, other) for other in trait.implied_by)
            or any(self._counts(thing, rule) for rule in trait.granted_by)
        )
        return granted and not any(self._counts(thing, rule) for rule in trait.denied_by)

    def _counts(self, thing: Thing, name: str) -> bool:
        rule = self._bind(self.checked.hooks[name][0], thing, traced=False)
        if rule.test(thing, ()) is PASS:
            return False
        rule.applied = True
        return True

    def hooks_of(self, thing: Thing) -> HookTable:
        thing.hooks = self._hooks_from((thing, *[t for t in contents(thing) if t.bearer is thing]))
        return thing.hooks

    def gather_auras(self) -> None:
        self.spend(len(self.things) // 4)
        self.auras = self._hooks_from((None, *[t for t in self.things if t.prototype.has_aura]))

    def _hooks_from(self, sources: tuple[Thing | None, ...]) -> HookTable:
        found = self._hooks.get(sources)
        if found is None:
            if len(self._hooks) > _HOOKS_KEPT:
                self._hooks.clear()
            found = self._hooks[sources] = HookTable(sources, self)
        return found

    def rules_of(self, source: Thing | None, hook_point: int) -> tuple[BoundRule, ...]:
        """The rules that a thing plugs into a socket. With no thing, the free rules."""
        known = source.prototype.bound if source else self._free_rules
        rules = known.get(hook_point)
        if rules is None:
            found, traced = self.program.plugged(
                source.prototype.id if source else None, hook_point
            )
            rules = known[hook_point] = tuple([self._bind(hook, source, traced) for hook in found])
        return rules

    def _bind(self, hook: Hook, source: Thing | None, traced: bool) -> BoundRule:
        live = (
            source.prototype.kind.live if source and hook.target and not hook.rule.always else None
        )
        doubtful = source is not None and hook.rule.owner in source.prototype.traits.conditional
        key = ("hook_test", hook, self.checked.pieces[live] if live else None, doubtful, traced)
        if key not in self._rules:
            made = RecordedRule if traced else BoundRule
            self._rules[key] = made(hook, self.function(*key), self)
        return self._rules[key]
