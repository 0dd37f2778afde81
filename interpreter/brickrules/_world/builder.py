"""Sets a world up: builds recipes through the game's own actions, and places armies on maps."""

from __future__ import annotations

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from brickdsl.checked import CheckedCode
from brickdsl.code import Code
from brickdsl.declarations import SIDE, Army, Map, Recipe, Ref, Rule, Scenario
from brickdsl.diagnostics import Diagnostic, RulesError, Span, as_id, listing, refusal, suggest
from brickdsl.english import with_article
from brickdsl.resolve.valid_names import plain_name
from brickdsl.syntax.tree import Expression
from brickdsl.types import Type, thing_of
from brickdsl.values import Point
from brickrules._runtime.game_state import can_hold
from brickrules._runtime.things import Thing
from brickrules._runtime.value_text import flat
from brickrules._trace.events import RuleEvent
from brickrules._world.world import World

# What the language reads as one name.
_WORD = re.compile(r"[^\W\d]\w*(?:-\w+)*")


class IllegalBuild(RulesError):
    """`rules` has the ids of the prohibitions that refused it."""

    rules: frozenset[str] = frozenset()


@dataclass(frozen=True)
class BuildFault:
    """`what` was refused. If a prohibition did that, it is `rule`, and `why` has the facts."""

    what: str
    span: Span | None
    mend: str
    code: str
    rule: Rule | None = None
    why: str = ""

    @property
    def diagnostic(self) -> Diagnostic:
        message = f"{self.what}: {self.why}" if self.why else self.what
        also = ((self.rule.id, self.rule.span),) if self.rule else ()
        return Diagnostic(message, self.span, self.mend, also=also, code=self.code)


class WorldBuilder:
    """A world with a cast. Its methods raise `RulesError`.

    Build everything, call `finish`, and then run steps or expressions against `names`.
    """

    def __init__(self, world: World) -> None:
        self.world = world
        self.names: dict[str, Any] = {}
        self.types: dict[str, Type] = {}
        self.sides: dict[str, Thing] = {}
        self.objectives: list[Thing] = []
        self.loose: list[Thing] = []
        self.recipes: dict[Thing, Recipe] = {}
        self._aliases: dict[str, str] = {}
        self._unnamed: list[Thing] = []
        # Parts that joined a side by themselves, such as horses, each with the thing it came with.
        self._detached: dict[Thing, Thing] = {}
        self._faults: list[BuildFault] = []

    def name(self, name: str, value: Any, type: Type | None = None) -> None:
        self.names[name] = value
        self.types[name] = type or thing_of(frozenset({value.prototype.kind.id}))

    def cast(self, recipe: Recipe, name: str = "") -> Thing:
        """Builds one thing with no side or place. `finish` runs `stage` to give it those."""
        with self.world.running(undo=False):
            thing = self._build(recipe)
        self.loose.append(thing)
        self.recipes[thing] = recipe
        if name:
            self.name(name, thing)
            self.world.state.rename(thing, recipe.name or name)
        elif not recipe.name:
            self._unnamed.append(thing)
        return thing

    def side(self, name: str, members: Iterable[Thing] = (), span: Span | None = None) -> Thing:
        if SIDE not in self.world.decls.kinds:
            raise refusal("this game has no sides", span, "add a game section", code="no-sides")
        with self.world.running(undo=False):
            if name not in self.sides:
                self.sides[name] = self.world.state.create(SIDE)
                self.world.state.rename(self.sides[name], name)
                self.name(as_id(name), self.sides[name])
            for member in members:
                self._equip(self.sides[name], member, span)
        return self.sides[name]

    def deploy(self, scenario: Scenario, keeps_limits: bool = True) -> None:
        own = [r for r in scenario.objectives if r.entry in self.world.decls.kinds]
        # The scenario's own rules are in play first, so that they can limit its armies.
        self.set_objectives(own)
        self.muster(scenario.sides, scenario.map, keeps_limits)
        self.set_objectives(scenario.objectives[len(own) :])

    def set_objectives(self, recipes: Iterable[Recipe]) -> None:
        """Call it once all that they name is in play."""
        for recipe in () if self._faults else recipes:
            state = tuple(
                (key, self._thing_called(value, recipe, key) if isinstance(value, Ref) else value)
                for key, value in recipe.state
            )
            with self.world.running(undo=False):
                self.objectives.append(self._build(replace(recipe, state=state)))

    def _thing_called(self, name: Ref, objective: Recipe, key: str) -> Thing:
        """The one side, recruit or thing on the map that an objective names."""
        wanted = self.world.decls.entries[objective.entry].parameters[key].type
        things = [t for t in self.world.state.things if t.prototype.kind.id in wanted.kinds]
        found = [thing for thing in things if as_id(thing.name) == as_id(name.id)]
        if len(found) > 1:
            mend = f"give the one that is meant a name of its own, as in Chief = {name.id}"
            message = f"{len(found)} things here are called {name.id}"
            raise refusal(message, name.span, mend, code="ambiguous-id")
        if not found:
            names = dict.fromkeys(thing.name for thing in things)
            mend = f"choose {listing(names, 'or', most=12)}" if names else f"add {wanted}"
            entries, fault = self.world.decls.entries, f"none here is called {name.id}"
            if (other := entries.get(as_id(name.id))) and other.kind not in wanted.kinds:
                fault = f"the game's {other.id} is {with_article(other.kind)}"
                fitting = [id for id, entry in entries.items() if entry.kind in wanted.kinds]
                mend = f"use {listing(fitting, 'or')} in its place" if fitting else mend
            message = f"{objective.entry} needs {wanted}, and {fault}"
            raise refusal(message, name.span, mend, code="unknown-name")
        return found[0]

    def muster(
        self, armies: Mapping[str, Army], board: Map | None = None, keeps_limits: bool = True
    ) -> None:
        """Each recruit is placed, then joins its side; then each side is judged as a whole."""
        recruits: dict[str, list[tuple[Thing, Recipe]]] = {}
        for name, army in armies.items():
            self.world.state.set_up(self.side(name, span=army.span), "", army.state)
            with self.world.running(undo=False):
                recruits[name] = [
                    (self._recruit(recipe), recipe)
                    for recipe in army.recruits
                    for _ in range(recipe.count)
                ]
        extras = self.draw(board, {k: [t for t, _ in v] for k, v in recruits.items()}, join=False)
        for name, army in armies.items():
            for thing, recipe in recruits[name] + extras.get(name, []):
                parts = [item for item in thing.items if item.name == item.prototype.title]
                self.side(name, [thing], recipe.span)
                self._detached |= {part: thing for part in parts if part.holder is thing.holder}
            if keeps_limits:
                with self.world.running(undo=False):
                    self._check_build(self.sides[name], army.span)

    def draw(
        self, board: Map | None, members: Mapping[str, list[Thing]], join: bool = True
    ) -> dict[str, list[tuple[Thing, Recipe]]]:
        """Places things by a map. Gives those that the map itself makes for each side."""
        extras: defaultdict[str, list[tuple[Thing, Recipe]]] = defaultdict(list)
        if board is None:
            return extras
        world, open_points = self.world, defaultdict(list)
        world.state.board.resize(len(board.rows[0]), len(board.rows))
        for y, row in enumerate(board.rows, 1):
            for x, character in enumerate(row, 1):
                marker = board.key.get(character)
                if marker and marker.recipe:
                    with world.running(undo=False):
                        build = self._recruit if marker.side else self._build
                        thing = build(marker.recipe)
                    world.state.move(thing, Point(x, y))
                    extras[marker.side or ""].append((thing, marker.recipe))
                elif marker and marker.name:
                    world.state.move(self._named(marker.name, marker.span), Point(x, y))
                elif marker:
                    open_points[marker.side].append(Point(x, y))
        for side, things in members.items():
            waiting, points = [thing for thing in things if thing.at is None], open_points[side]
            if len(points) < len(waiting):
                message = (
                    f"{side} has {len(waiting)} to place, and the map has room for {len(points)}"
                )
                mend = f"mark more points for {side}"
                self._faults.append(BuildFault(message, board.span, mend, "no-room-on-map"))
            for thing, point in zip(waiting, points, strict=False):
                world.state.move(thing, point)
        for side, made in extras.items():
            if join and side:
                self.side(side, [thing for thing, _ in made], board.span)
        return extras

    def finish(self) -> None:
        """Reports every illegal build, numbers things that share a name, and runs `stage`."""
        if self._faults:
            error = IllegalBuild(dict.fromkeys(fault.diagnostic for fault in self._faults))
            error.rules = frozenset(fault.rule.id for fault in self._faults if fault.rule)
            raise error
        namesakes, seen = Counter(thing.name for thing in self._unnamed), Counter[str]()
        for thing in self._unnamed:
            seen[thing.name] += 1
            if namesakes[thing.name] > 1:
                self.world.state.rename(thing, f"{thing.name} {seen[thing.name]}")
            if as_id(thing.name) not in self.world.checked.kinds_of:
                self.names.setdefault(as_id(thing.name), thing)
                self.types.setdefault(
                    as_id(thing.name), thing_of(frozenset({thing.prototype.kind.id}))
                )
        namesakes.update(part.name for part in self._detached)
        for part, owner in self._detached.items():
            if namesakes[part.name] > 1:
                self.world.state.rename(part, f"{owner.name}'s {part.name}")
        loose = tuple(t for t in self.loose if t.holder is None or t.holder.prototype.is_side)
        if loose and (stage := self.world.decls.game.stage):
            with self.world.running(undo=False):
                self.world.linker.compiled(stage)(loose)
        elif SIDE in self.world.decls.kinds:
            for thing in loose:
                if thing.side is None and not thing.prototype.kind.bearer:
                    side = self.world.state.create(SIDE)
                    self.world.state.rename(side, f"{thing.name}'s side")
                    self.world.state.put(thing, side)

    def run(self, steps: Code | CheckedCode, traced: bool = False) -> None:
        """Runs steps against the names so far, and adds their `let` names."""
        piece = self.check(steps) if isinstance(steps, Code) else steps
        with self.world.running():
            values = self.world.linker.compiled(piece, traced)(*self.arguments(piece))
        for variable, value in zip(piece.keeps or (), values, strict=True):
            self.name(variable.name, value, variable.type)

    def question(self, expression: Code) -> CheckedCode:
        # The checker is slow to import, and most commands are given no code to check.
        from brickdsl.check import check_expression

        return check_expression(self.world.checked, *self._with_plain_names(expression))

    def check(self, steps: Code) -> CheckedCode:
        from brickdsl.check import check_steps

        return check_steps(self.world.checked, *self._with_plain_names(steps))

    def _with_plain_names(self, code: Code) -> tuple[Code, dict[str, Type]]:
        """Lets typed code use a name such as `D'Arcy`, by putting `darcy` in its place."""
        types, text = {}, code.text
        for name in self.types:
            if not _WORD.fullmatch(name) and name not in self._aliases:
                self._aliases[name] = self._free_name(plain_name(name))
                self.names[self._aliases[name]] = self.names[name]
            types[self._aliases.get(name, name)] = self.types[name]
        for name in sorted(self._aliases, key=len, reverse=True):
            if any(map(str.isalpha, name)) or not name.isascii():
                text = _replace_name(text, name, self._aliases[name])
        return (code if text == code.text else Code.typed(text, code.span.source.name)), types

    def _free_name(self, wanted: str) -> str:
        stem = wanted if _WORD.fullmatch(wanted) else "thing"
        names = itertools.chain([wanted], (f"{stem}-{number}" for number in itertools.count(1)))
        return next(name for name in names if _WORD.fullmatch(name) and name not in self.names)

    def evaluate(
        self, piece: CheckedCode, part: Expression | None = None, traced: bool = False
    ) -> Any:
        """The value of an expression, or of one part of it."""
        with self.world.running(undo=False):
            asked = CheckedCode(piece.parameters, part) if part else piece
            return self.world.linker.compiled(asked, traced)(*self.arguments(piece))

    def arguments(self, piece: CheckedCode) -> list[Any]:
        return [self.names[variable.name] for variable in piece.parameters]

    def _named(self, name: str, span: Span) -> Any:
        if as_id(name) not in self.names:
            raise refusal(
                f"nothing here is named {name}",
                span,
                suggest(name, self.names),
                code="unknown-name",
            )
        return self.names[as_id(name)]

    def _recruit(self, recipe: Recipe) -> Thing:
        thing = self._build(recipe)
        if not recipe.name or recipe.count > 1:
            self._unnamed.append(thing)
        return thing

    def _build(self, recipe: Recipe) -> Thing:
        thing = self.world.state.create(recipe.entry)
        self.world.state.set_up(thing, recipe.name, dict(recipe.state))
        if recipe.name:
            self.name(as_id(recipe.name), thing)
        for part in recipe.parts:
            for _ in range(part.count):
                self._equip(thing, self._build(part), part.span)
        self._check_build(thing, recipe.span)
        return thing

    def _equip(self, holder: Thing, item: Thing, span: Span | None) -> None:
        equip = holder.prototype.kind.equip
        fits = (
            equip
            and item.prototype.kind.id in self.world.decls.actions[equip.id].roles[1].type.kinds
        )
        if equip and fits:
            refusals = self.world.refusals(equip.id, (holder, item))
            self._refuse(f"{holder.name} cannot take {item.name}", refusals, span)
            if not refusals:
                self.world.linker.call(equip.id, (holder, item))
        elif can_hold(holder, item):
            self.world.state.put(item, holder)
        else:
            kinds = holder.prototype.kind.id, item.prototype.kind.id
            mend = "the kind {} does not hold the kind {}; take it out".format(*kinds)
            self._faults.append(
                BuildFault(f"{holder.name} cannot hold {item.name}", span, mend, "cannot-hold")
            )

    def _check_build(self, thing: Thing, span: Span) -> None:
        if check := thing.prototype.kind.check:
            refusals = self.world.refusals(check.id, (thing,))
            self._refuse(f"{thing.name} is not a legal build", refusals, span)
            if not refusals:
                self.world.linker.call(check.id, (thing,))

    def _refuse(self, what: str, refusals: list[RuleEvent], span: Span | None) -> None:
        for event in refusals:
            rule = event.hook.rule
            mend = flat(rule.text) or f"the rule {rule.id} forbids it"
            self._faults.append(BuildFault(what, span, mend, "illegal-build", rule, event.reason))


def _replace_name(text: str, name: str, plain: str) -> str:
    """Everywhere but in quoted text. Spaces may stand for the name's hyphens."""
    spelt = "[ _-]".join(map(re.escape, name.split("-")))
    pattern = rf'"[^"]*"|(?<![\w.-])({spelt})(?![\w-])'
    return re.sub(pattern, lambda found: plain if found[1] else found[0], text, flags=re.IGNORECASE)
