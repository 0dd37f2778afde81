"""A contest, action or stat, set up once so that it can be run many times."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from brickdsl.check import check_expression, check_steps
from brickdsl.checked import CheckedCode
from brickdsl.code import Code
from brickdsl.declarations import Action, Contest, Stat
from brickdsl.diagnostics import Diagnostic, RulesError
from brickdsl.types import NUMBER
from brickdsl.values import Dice, Point, Pool
from brickrules._analysis.lazy_values.lazy_roll import forced
from brickrules._analysis.question_effects import effects_of
from brickrules._ruleset.load import Ruleset
from brickrules._ruleset.requests import Request, set_up_request, set_up_request_in, signature_of
from brickrules._runtime.decisions import DecisionSource
from brickrules._runtime.runtime_errors import Fault
from brickrules._runtime.things import Thing
from brickrules._runtime.value_text import flat
from brickrules._world.world import World

DRAW = "draw"
RESULT = "result"

# The values of the roles, and of every other name that the question can use.
Names = tuple[Any, ...]


class End(NamedTuple):
    """One result. `outcome` is empty for an action or stat. `values` match the trial's `labels`."""

    outcome: str
    values: tuple[Any, ...]


class NoDice(DecisionSource):
    def faces(self, pool: Pool) -> Sequence[int]:
        mend = "move the roll to the contest's setup, or to a --given step"
        raise Fault(
            "odds cannot follow a roll that is made while things are built",
            mend,
            code="roll-while-building",
        )


class Trial:
    """Run `begin`, then `step` for each phase in turn, until `end` gives something."""

    def __init__(
        self,
        ruleset: Ruleset,
        asked: Contest | Action | Stat,
        request: Request,
        of: Sequence[str] = (),
        forecasts: bool = True,
        world: World | None = None,
    ) -> None:
        bare = replace(request, given=())
        if world:
            self.builder, self.roles = set_up_request_in(world, asked, bare)
        else:
            self.builder, self.roles = set_up_request(ruleset, asked, bare, NoDice())
        self.asked, self.world = asked, self.builder.world
        checked, other_code = self.world.checked, self.world.checked.other_code
        contest = asked if isinstance(asked, Contest) else None
        self._signature = signature_of(self.builder, asked)

        # The variables of the ruleset's own code come first, then those that the request adds.
        self._setup = other_code[contest.setup] if contest and contest.setup else None
        own = (self._setup and self._setup.keeps) or self._signature.variables
        self._own = len(own)
        self._types = {variable.name: variable.type for variable in own}
        self._others = {k: v for k, v in self.builder.names.items() if k not in self._types}
        self._types |= {name: self.builder.types[name] for name in self._others}
        self._given = []
        for steps in request.given:
            self._given.append(check_steps(checked, Code.typed(steps, "--given"), self._types))
            self._types = {kept.name: kept.type for kept in self._given[-1].keeps or ()}

        self._questions = self._find_questions(of, forecasts)
        self.labels = list(self._questions)
        rounds = [other_code[code] for code in contest.round] if contest else []
        outcomes = {k: other_code[code] for k, code in contest.outcomes.items()} if contest else {}
        self.outcomes = list(dict.fromkeys([*outcomes, DRAW])) if contest else []
        self.phases, self.rounds = len(rounds), rounds
        self._rounds = [self.world.linker.compiled(piece) for piece in rounds]
        self._outcomes = [
            (name, self.world.linker.compiled(piece)) for name, piece in outcomes.items()
        ]
        self._measures = [self._measure(piece) for piece in self._questions.values()]
        played = [*rounds, *outcomes.values(), *self._given, *filter(None, [self._setup])]
        entries = {thing.prototype.id for thing in self.world.state.things}
        # All the code that the question has besides the ruleset's stats and actions.
        self.code = seen = [*played, *self._questions.values()]
        self.effects = effects_of(checked, seen if contest else [], entries)
        self.counts_rounds = "round" in self.effects.reads
        # If only an `--of` or a forecast reads the round, no rule ends the contest by it.
        self.only_asks_round = (
            self.counts_rounds and "round" not in effects_of(checked, played, entries).reads
        )
        # Drop cached stats, so that ties broken during setup are broken again for the solver.
        self.world.state.clear_memos()
        self._start = self.world.state.snapshot()

    def _find_questions(self, of: Sequence[str], forecasts: bool) -> dict[str, CheckedCode]:
        """The expressions to report, by label: those in `of`, or else the declared forecasts."""
        checked, asked = self.world.checked, self.asked
        self.guessed = False
        result = asked.result if isinstance(asked, Action) else None
        if isinstance(asked, Stat):
            result = checked.stats[asked.id].type
        if result:
            self._types.pop(RESULT, None)
            self._types[RESULT] = NUMBER if result.base == "dice" else result
        self._has_result = result is not None
        found = {}
        if forecasts and not of:
            declared = {} if isinstance(asked, Stat) else asked.forecast
            found = {label: checked.other_code[code] for label, code in declared.items()}
            of = [RESULT] if result else []
            if not found and not of and isinstance(asked, Action):
                of, self.guessed = self._state_of_roles(), True
        for text in of:
            found[text] = check_expression(checked, Code.typed(text, "--of"), self._types)
        return found

    def _state_of_roles(self) -> list[str]:
        """A thing in two roles goes by the first."""
        roles: dict[Thing, str] = {}
        for role, value in zip(self.asked.roles, self.roles, strict=True):
            if isinstance(value, Thing):
                roles.setdefault(value, role.id)
        return [
            f"{role}.{name}"
            for thing, role in roles.items()
            for name, state in thing.prototype.kind.state.items()
            if not state.generated
        ]

    def _measure(self, piece: CheckedCode) -> Callable[[Names], Any]:
        function, count = self.world.linker.compiled(piece), len(piece.parameters)
        return lambda names: plain_value(function(*names[:count]))

    def begin(self) -> Names:
        """Starts a run. `given` steps run after a contest's setup, so that they override it."""
        world, count = self.world, len(self.roles)
        world.state.restore(self._start)
        if self.phases:
            names = world.linker.compiled(self._setup)(*self.roles) if self._setup else self.roles
        else:
            names = tuple(self.builder.names[role.id] for role in self.asked.roles)
        names = (*names, *self._others.values())
        for piece in self._given:
            names = world.linker.compiled(piece)(*names)
        if self.phases:
            return names
        roles = world.linker.function("defaults", self._signature)(*names[:count])
        if isinstance(self.asked, Action):
            self._require_allowed(self.asked, roles)
        value = world.linker.call(self.asked.id, roles)
        if isinstance(self.asked, Stat) and isinstance(value, Dice):
            value = world.effects.roll(value)
        known = dict(zip(self._before_result(), (*roles, *names[count:]), strict=True))
        return tuple([value if self._is_result(name) else known[name] for name in self._types])

    def _is_result(self, name: str) -> bool:
        return self._has_result and name == RESULT

    def _before_result(self) -> list[str]:
        if self._given:
            return [kept.name for kept in self._given[-1].keeps or ()]
        return [*(role.id for role in self.asked.roles), *self._others]

    def _require_allowed(self, action: Action, roles: Names) -> None:
        if refusals := self.world.refusals(action.id, roles):
            raise RulesError(
                Diagnostic(
                    f"{action.id} is not allowed" + (f": {event.reason}" if event.reason else ""),
                    mend=flat(event.hook.rule.text),
                    also=((event.hook.rule.id, event.hook.rule.span),),
                    code="action-refused",
                )
                for event in refusals
            )

    def step(self, phase: int, names: Names) -> None:
        if self.counts_rounds and not phase:
            self.start_round()
        self._rounds[phase](*names[: self._own])

    def start_round(self) -> None:
        game = self.world.game
        self.world.state.set_up(game, "", {"round": game.get("round") + 1})

    def end(self, names: Names) -> End | None:
        own, holding = names[: self._own], []
        for name, holds in self._outcomes:
            if holds(*own):
                holding.append(name)
        if self.phases and not holding:
            return None
        outcome = DRAW if len(holding) > 1 else "".join(holding)
        return End(outcome, tuple([measure(names) for measure in self._measures]))


def plain_value(value: Any) -> Any:
    """A value that stays valid after its path is undone: each thing becomes its name."""
    value = forced(value)
    if isinstance(value, tuple) and not isinstance(value, Point):
        return tuple([plain_value(member) for member in value])
    return value.name if isinstance(value, Thing) else value


def winning_outcomes(contest: Contest) -> list[str]:
    if {"first", "second"} <= contest.outcomes.keys():
        return ["first", "second"]
    return [name for name in contest.outcomes if name != DRAW][:2]
