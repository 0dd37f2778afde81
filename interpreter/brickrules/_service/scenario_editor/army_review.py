"""Builds a scenario's armies through the game's own actions, and says how its limits stand."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from brickdsl.checked import Hook
from brickdsl.declarations import Entry, Recipe
from brickdsl.diagnostics import RulesError, Span
from brickdsl.syntax import tree as s
from brickrules._queries.card_facts import card_facts
from brickrules._queries.listed_price import listed_price
from brickrules._queries.stat_block import stat_block_of
from brickrules._ruleset.load import new_world
from brickrules._runtime.decisions import SeededDecisions
from brickrules._runtime.things import Thing
from brickrules._runtime.value_text import flat, words
from brickrules._service.positions import problem_json
from brickrules._service.scenario_editor.recipe_trees import read_tree
from brickrules._service.scenario_editor.scenario_choices import field_numbers, kinds_taken
from brickrules._service.scenario_editor.scenario_draft import find_scenario
from brickrules._service.workspace import Json, ServiceCall
from brickrules._trace.events import RuleEvent
from brickrules._world.builder import BuildFault, WorldBuilder
from brickrules._world.world import World

# What a number must be to its limit, by the comparison that forbids a build.
_ALLOWED = {">": "at most", ">=": "under", "<": "at least", "<=": "over", "!=": "exactly"}


class ReviewingBuilder(WorldBuilder):
    """Keeps the faults and limits of each recruit and side apart."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.recruits: list[Thing] = []
        self.limits: dict[Thing, list[Json]] = {}
        self.faults: dict[Thing, list[BuildFault]] = {}

    def take_faults(self, since: int = 0) -> list[BuildFault]:
        taken, self._faults = self._faults[since:], self._faults[:since]
        return list(dict.fromkeys(taken))

    def refusals_of(self, holder: Thing, entry: str) -> list[BuildFault]:
        """Why one more part cannot be added. The world is left as it was."""
        whole = holder.bearer or holder
        check = whole.prototype.kind.check
        with self.world.supposing(SeededDecisions(0)):
            was = {e.hook.rule for e in self.world.refusals(check.id, (whole,))} if check else ()
            self._equip(holder, self.world.state.create(entry), None)
            if check and not self._faults:
                refusals = self.world.refusals(check.id, (whole,))
                self._refuse("", [event for event in refusals if event.hook.rule not in was], None)
        return self.take_faults()

    def _recruit(self, recipe: Recipe) -> Thing:
        since = len(self._faults)
        thing = super()._recruit(recipe)
        self.recruits.append(thing)
        self.faults[thing] = self.take_faults(since)
        return thing

    def _equip(self, holder: Thing, item: Thing, span: Span | None) -> None:
        since = len(self._faults)
        super()._equip(holder, item, span)
        if holder.prototype.is_side:
            self.faults.setdefault(item, []).extend(self.take_faults(since))

    def _check_build(self, thing: Thing, span: Span) -> None:
        since = len(self._faults)
        self.limits[thing] = list(_limits(self.world, thing))
        super()._check_build(thing, span)
        if thing.prototype.is_side:
            self.faults[thing] = self.take_faults(since)


def review_armies(call: ServiceCall) -> Json:
    """For each side and each line of its recruits: its numbers, limits and broken rules."""
    ruleset, (found, _) = call.workspace.ruleset, find_scenario(call, call.params["id"])
    builder = ReviewingBuilder(new_world(ruleset, SeededDecisions(0), found.settings))
    own = [recipe for recipe in found.objectives if not recipe.text]
    builder.set_objectives(own)
    builder.muster(found.sides, found.map)
    problems = [fault.diagnostic for fault in builder.take_faults()]
    try:
        builder.set_objectives(found.objectives[len(own) :])
    except RulesError as error:
        problems += error.diagnostics
    sides, made = {}, 0
    for name, army in found.sides.items():
        recruits = []
        for recipe in army.recruits:
            things, made = builder.recruits[made : made + recipe.count], made + recipe.count
            recruits.append(_recruit_json(builder, things))
        side = builder.sides[name]
        sides[name] = {
            "limits": builder.limits[side],
            "broken": list(map(_broken_json, builder.faults[side])),
            "recruits": recruits,
        }
    # The rest are the recruits that the map makes.
    faults = [fault for thing in builder.recruits[made:] for fault in builder.faults[thing]]
    problems += [fault.diagnostic for fault in faults + builder.take_faults()]
    return {"sides": sides, "problems": [problem_json(one) for one in dict.fromkeys(problems)]}


def part_options(call: ServiceCall) -> Json:
    """The numbers of each entry that the part at `path` in a `recipe` might take, and any refusal.

    With no `recipe`, the entries are those of some `kinds`, as recruits.
    """
    ruleset, (found, decls) = call.workspace.ruleset, find_scenario(call, call.params["id"])
    builder = ReviewingBuilder(new_world(ruleset, SeededDecisions(0), found.settings))
    builder.set_objectives(recipe for recipe in found.objectives if not recipe.text)
    holder, kinds = None, call.params.get("kinds", ())
    if tree := call.params.get("recipe"):
        recipe = replace(read_tree(tree, decls), count=1)
        holder = _part_at(builder.cast(recipe), recipe, call.params.get("path", []))
        kinds = kinds_taken(holder.prototype.kind, decls) if holder else ()
        builder.take_faults()
    options = {}
    for entry in (entry for entry in decls.entries.values() if entry.kind in kinds):
        # An entry whose rules fail here is left for the review to report, if it is picked.
        with suppress(RulesError):
            faults = builder.refusals_of(holder, entry.id) if holder else []
            options[entry.id] = {
                "refusal": faults[0].mend if faults else "",
                "numbers": _entry_numbers(builder.world, entry, is_recruit=not tree),
            }
    return options


def _part_at(thing: Thing, recipe: Recipe, path: list[int]) -> Thing | None:
    """None if the game refused that part, or put it somewhere else."""
    if not path:
        return thing
    if path[0] >= len(recipe.parts):
        return None
    part = recipe.parts[path[0]]
    entry = thing.prototype.entry
    earlier = (*(entry.holding if entry else ()), *recipe.parts[: path[0]])
    skipped = sum(other.count for other in earlier if other.entry == part.entry)
    same = [item for item in thing.items if item.prototype.id == part.entry][skipped:]
    return _part_at(same[0], part, path[1:]) if same else None


def _recruit_json(builder: ReviewingBuilder, things: list[Thing]) -> Json:
    thing = things[0]
    faults = dict.fromkeys(fault for one in things for fault in builder.faults[one])
    return {
        "entry": thing.prototype.id,
        "numbers": _numbers(builder.world, thing),
        "limits": builder.limits[thing],
        "broken": list(map(_broken_json, faults)),
    }


def _numbers(world: World, thing: Thing) -> list[list[str]]:
    """The numbers of its card, each with its title, after its price if the game has prices."""
    numbers: dict[str, Any] = {}
    if not thing.gone:
        block = stat_block_of(world, thing)
        card = card_facts(block).own
        numbers = card.values | {
            field.declared.title: field.value
            for field in block.fields
            if field.declared.type.base in ("number", "dice") and field.value
            if not (field.declared.quiet or field.declared.id in card.replaced)
            if field.declared.title not in card.values
        }
    if price := _price(world, thing):
        numbers = {"price": price} | numbers
    return [[title, words(value)] for title, value in numbers.items()]


def _broken_json(fault: BuildFault) -> Json:
    id = fault.rule.id if fault.rule else ""
    return {"id": id, "rule": fault.mend, "what": fault.what, "why": fault.why}


def _entry_numbers(world: World, entry: Entry, is_recruit: bool) -> list[list[str]]:
    """A part's stats depend on its bearer, so only its price and its fields are given."""
    if not is_recruit and not world.decls.kinds[entry.kind].price:
        return field_numbers(entry, world.decls)
    with world.supposing(SeededDecisions(0)):
        thing = world.state.create(entry.id)
        if is_recruit and not thing.prototype.kind.bearer:
            return _numbers(world, thing)
        price = _price(world, thing)
    return [["price", price]] * bool(price) + field_numbers(entry, world.decls)


def _price(world: World, thing: Thing) -> str:
    price = listed_price(world, thing)
    return "" if price is None else words(price)


def _limits(world: World, thing: Thing) -> Iterator[Json]:
    """Each prohibition on its finished build that compares a number with a limit."""
    check = thing.prototype.kind.check
    if check is None:
        return
    roles = (thing, *[None] * (len(world.decls.actions[check.id].roles) - 1))
    with world.recorder.aside() as events:
        world.linker.function("can", check.id, True)(*roles)
    consulted = {e.hook: e for e in events[0].children if isinstance(e, RuleEvent)}
    for hook, event in consulted.items():
        if hook.form == "forbid" and event.verdict in ("applied", "missed"):
            yield from _limit(world, hook, event, roles)


def _limit(world: World, hook: Hook, event: RuleEvent, roles: tuple[Any, ...]) -> Iterator[Json]:
    def value(node: s.Expression) -> Any:
        if isinstance(node, s.Constant):
            return node.value
        return world.linker.function("hook_value", hook, node)(event.carrier, roles)

    *guards, last = s.clauses(hook.condition) or (None,)
    if not (isinstance(last, s.Binary) and last.operator in _ALLOWED):
        return
    if last.left.type.base != "number" or not all(map(value, guards)):
        return
    amount, limit = value(last.left), value(last.right)
    # A minimum, or a rule against having any at all, is only worth showing while it is broken.
    if not event.applied and (last.operator in ("<", "<=") or amount == limit == 0):
        return
    stat = world.decls.stats.get(last.left.word.id) if isinstance(last.left, s.Call) else None
    is_setting = isinstance(last.right, s.Name) and last.right.meaning == "setting"
    owner = world.decls.entries.get(hook.rule.owner or "")
    yield {
        "id": hook.rule.id,
        "title": stat.title if stat else (f"{owner.title}: " if owner else "") + hook.rule.title,
        "text": flat(hook.rule.text),
        "amount": round(float(amount), 2),
        "allowed": _ALLOWED[last.operator],
        "limit": round(float(limit), 2),
        "setting": last.right.written if is_setting else "",
        "isBroken": event.applied,
    }
