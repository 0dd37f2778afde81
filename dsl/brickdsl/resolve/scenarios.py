"""Armies, scenarios, examples and the game section."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from brickdsl.code import Code
from brickdsl.declarations import SIDE, Army, Attribute, Example, GameRules, Recipe, Ref, Scenario
from brickdsl.diagnostics import SUGGESTION_LIMIT, as_id, nearest, respelling
from brickdsl.dice_faces import read_label
from brickdsl.resolve.context import RawDeclaration
from brickdsl.resolve.list_edits import members, refs
from brickdsl.resolve.maps import MapParser
from brickdsl.resolve.objectives import ObjectiveReader
from brickdsl.resolve.recipe_parser import RecipeReader
from brickdsl.resolve.removed_dependents import Pruner
from brickdsl.resolve.rules import find_rule
from brickdsl.resolve.typed_values import value_of
from brickdsl.resolve.valid_names import check_name
from brickdsl.schema import file_format
from brickdsl.schema.decoder import split
from brickdsl.schema.records import Record
from brickdsl.source.yaml_nodes import Scalar, YamlNode


class ScenarioResolver:
    def __init__(self, recipes: RecipeReader) -> None:
        self.recipes = recipes
        self.context, self.decls = recipes.context, recipes.decls
        self.report = self.context.report
        self.maps = MapParser(recipes)
        self.pruner = Pruner(self.context)

    def read(self) -> None:
        decls = self.decls
        self._read_all("army", self._army, decls.armies)
        self._read_all("scenario", self._scenario, decls.scenarios)
        self._read_all("example", self._example, decls.examples)
        if self.context.game:
            decls.game = self._game(self.context.game)

    def _read_all(
        self, sort: str, read: Callable[[RawDeclaration], Any], into: dict[str, Any]
    ) -> None:
        """Leaves out any that has an error, so that it causes no further errors."""
        for id, raw in self.context.of_sort(sort).items():
            if self.pruner.drops(raw):
                continue
            errors = self.report.errors
            found = read(raw)
            if found and errors == self.report.errors and not raw.body.faulty:
                into[id] = found

    def _find(self, ref: Ref | None, sort: str, read: dict[str, Any]) -> str | None:
        found = ref and self.context.find(ref, sort, self.context.by_sort[sort])
        return found if found in read else None

    def _army(self, raw: RawDeclaration) -> Army:
        side = self.decls.kinds.get(SIDE)
        return Army(
            **self.context.heading(raw.id, raw.span, raw.body),
            recruits=self.recipes.all(members(self.context, raw.body.values.get("recruits"))),
            state=self._values(raw.body.table("state"), side.state if side else {}, "side's state"),
        )

    def _values(self, table: Record, declared: dict[str, Attribute], noun: str) -> dict[str, Any]:
        values = {}
        for name, node in table.values.items():
            if found := self.context.find(Ref(name, table.keys[name]), noun, declared):
                values[found] = value_of(
                    self.context, node, declared[found], declared[found].default
                )
        return dict(sorted(values.items()))

    def _scenario(self, raw: RawDeclaration) -> Scenario | None:
        body = raw.body
        if not self.context.has_required(raw, file_format.SCENARIO["required"]):
            return None
        table = body.table("sides")
        if not table.values and not body.faulty:
            self.report.error(
                "sides needs a value",
                body.keys["sides"],
                "name each side under it",
                code="missing-value",
            )
        errors = self.report.errors
        sides = {name: self._side(name, table) for name in table.values}
        settings = self._values(body.table("settings"), self.decls.settings, "setting")
        armies = {name: army for name, army in sides.items() if army}
        if len(armies) < len(sides) or errors != self.report.errors:
            return None
        reader = ObjectiveReader(self.recipes, body)
        board = self.maps.read(body, armies, _recruit_names(armies), reader.drawn)
        objectives = reader.read(board)
        if kind := self.decls.kinds.get(self.context.scenario_kinds.get(raw.id, "")):
            points = tuple((n, zone.points) for n, zone in reader.zones.items() if n in kind.state)
            objectives = (Recipe(kind.id, raw.span, state=points), *objectives)
        return Scenario(
            **self.context.heading(raw.id, raw.span, body),
            sides=armies,
            map=board,
            zones=reader.zones,
            objectives=objectives,
            rounds=body.literal("rounds", Scenario.rounds),
            settings=settings,
        )

    def _side(self, name: str, table: Record) -> Army | None:
        context, span = self.context, table.keys[name]
        check_name(name, span, "side", self.report)
        listed = members(context, table.values[name])
        army = Army(**context.heading(name, span, Record(span)))
        if listed and self._names_an_army(listed[0], table.values[name]):
            found = self._find(Ref(listed[0].text, listed[0].span), "army", self.decls.armies)
            if found is None:
                return None
            army, listed = self.decls.armies[found], listed[1:]
        return replace(army, recruits=army.recruits + self.recipes.all(listed)) if listed else army

    def _names_an_army(self, first: Scalar, node: YamlNode) -> bool:
        id, armies = as_id(first.text), self.context.by_sort["army"]
        if id in self.decls.entries:
            return id in armies and first.span == node.span
        if id in armies or ("army", id) in self.context.dropped:
            return True
        if first.span != node.span or set(first.text) & set("+=(") or id[:1].isdigit():
            return False
        # The name is unknown. Report it as an army or an entry, whichever has the nearest name.
        known = [*armies, *self.decls.entries] if self.report.errors < SUGGESTION_LIMIT else []
        return bool(armies) and nearest(id, known) not in self.decls.entries

    def _example(self, raw: RawDeclaration) -> Example | None:
        context, body = self.context, raw.body
        table = body.table("cast")
        cast = {}
        for name, node in table.values.items():
            check_name(name, table.keys[name], "member of the cast", self.report)
            if isinstance(node, Scalar) and (
                recipe := self.recipes.single(node, "each of the cast")
            ):
                cast[name] = recipe
        scenario = self._find(body.ref("scenario"), "scenario", self.decls.scenarios)
        armies = self.decls.scenarios[scenario].sides if scenario else {}
        sides = self._cast_sides(body.table("sides"), table)
        named = [*table.values, *_recruit_names(armies)]
        reader = ObjectiveReader(self.recipes, body)
        board = self.maps.read(body, [*sides, *armies], named, reader.drawn)
        example = Example(
            **context.heading(raw.id, raw.span, body),
            cast=cast,
            sides=sides,
            map=board,
            objectives=reader.read(board),
            zones=reader.zones,
            scenario=scenario,
            settings=self._values(body.table("settings"), self.decls.settings, "setting"),
            given=body.code("given"),
            do=body.code("do"),
            dice=self._dice(body.values.get("dice")),
            choose=tuple(answer.text for answer in members(context, body.values.get("choose"))),
            then=tuple(Code(c.text, c.span) for c in members(context, body.values.get("then"))),
            applies=self._rules(body, "applies"),
            refused=self._rules(body, "refused"),
        )
        example.title = body.text("title") or context.default_title(raw.id)
        whole = len(cast) == len(table.values) and bool(scenario) == ("scenario" in body.values)
        return example if whole and bool(example.map) == ("map" in body.values) else None

    def _cast_sides(self, table: Record, cast: Record) -> dict[str, tuple[str, ...]]:
        sides: dict[str, tuple[str, ...]] = {}
        placed: dict[str, str] = {}
        for side, node in table.values.items():
            check_name(side, table.keys[side], "side", self.report)
            if side in cast.values:
                message = f"{side} names both a side and one of the cast"
                self.report.error(
                    message, table.keys[side], "rename one of them", code="duplicate-name"
                )
            for ref in refs(self.context, node):
                name = as_id(ref.id)
                if name not in cast.values:
                    mend = self.context.suggest(name, cast.values)
                    self.report.error(
                        f"{ref.id} is not in the cast",
                        ref.span,
                        mend,
                        code="unknown-name",
                        fix=respelling(ref.id, ref.span, mend),
                    )
                elif placed.setdefault(name, side) != side:
                    message = f"{name} is already on the side {placed[name]}"
                    self.report.error(message, ref.span, "keep it on one side", code="placed-twice")
            sides[side] = tuple(name for name, its_side in placed.items() if its_side == side)
        return sides

    def _dice(self, node: YamlNode | None) -> tuple[int | str, ...]:
        """A face may be a symbol or a member of a list, so only the roll can check it."""
        listed = members(self.context, node)
        return tuple(read_label(face.text) for one in listed for face in split(one, r"[^,\s]+"))

    def _rules(self, body: Record, key: str) -> tuple[Ref, ...]:
        found = [self._rule(ref) for ref in refs(self.context, body.values.get(key))]
        body.faulty |= not all(found)
        return tuple(ref for ref in found if ref)

    def _rule(self, ref: Ref) -> Ref | None:
        """A generated prohibition, such as `drake.breath.uses`, is checked with its example."""
        if ref.id.count(".") != 2:
            return find_rule(self.context, self.decls, ref)
        source, _, part = ref.id.rpartition(".")
        if source.endswith(".given"):
            return ref
        found = find_rule(self.context, self.decls, Ref(source, ref.span))
        return found and Ref(f"{found.id}.{part}", ref.span)

    def _game(self, body: Record) -> GameRules:
        context, pruner = self.context, self.pruner
        roster = members(context, body.values.get("roster"))
        scenario, contest = body.ref("scenario"), body.ref("contest")
        if scenario and pruner.drops_default(scenario, "scenario"):
            scenario = None
        if contest and pruner.drops_default(contest, "contest"):
            contest = None
        return GameRules(
            stage=body.code("stage"),
            setup=body.code("setup"),
            order=body.code("order"),
            turn=body.code("turn"),
            over=body.code("over"),
            winner=body.code("winner"),
            reason=body.code("reason"),
            ready=body.code("ready"),
            round_end=body.code("round-end"),
            ends_after_round=body.code("ends-after-round"),
            invariants=dict(sorted(body.table("invariants").codes().items())),
            scenario=self._find(scenario, "scenario", self.decls.scenarios),
            contest=contest and context.find(contest, "contest", self.decls.contests),
            roster=self.recipes.all(member for member in roster if not pruner.drops_member(member)),
        )


def _recruit_names(armies: dict[str, Army]) -> list[str]:
    return [recruit.name for army in armies.values() for recruit in army.recruits if recruit.name]
