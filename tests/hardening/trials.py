"""Puts a random ruleset through its paces, and says what came of it as plain data."""

import collections
import heapq
import itertools
import random
import re
from fractions import Fraction

import yaml
from random_rules import CAST

import brickrules
from brickdsl.diagnostics import RulesError
from brickdsl.source import bundle_of
from brickdsl.values import Point, Pool
from brickrules._ruleset.load import builtin_rulesets, new_world
from brickrules._ruleset.requests import read_one
from brickrules._runtime.decisions import DecisionSource, SeededDecisions
from brickrules._runtime.things import Thing
from brickrules._trace.event_wording import render_trace
from brickrules._trace.line_layout import plain_text
from brickrules._world.builder import WorldBuilder

_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_VALUES = {"number": 2, "boolean": True, "text": "ho", "dice": Pool(2, 4), "point": Point(2, 2)}


def as_yaml(data):
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, width=10_000)


def loaded(data):
    return brickrules.Ruleset(bundle_of(as_yaml(data), builtin_rulesets(), "random.yaml"))


def plain(value):
    if isinstance(value, Thing):
        return f"{value.prototype.id} {value.serial}"
    return [plain(member) for member in value] if isinstance(value, tuple) else value


class _Unrolled(Exception):
    pass


class _KnownFaces(DecisionSource):
    def __init__(self, faces):
        self._faces = iter(faces)

    def faces(self, pool):
        faces = list(itertools.islice(self._faces, pool.count))
        if len(faces) < pool.count:
            raise _Unrolled(pool.sides)
        return faces


class Trial:
    """The cast on a table. `traced` is how its stats and actions are run."""

    def __init__(self, ruleset, traced=False):
        self.traced, self.world = traced, new_world(ruleset, SeededDecisions(0))
        builder = WorldBuilder(self.world)
        self.cast = [builder.cast(read_one(recipe, self.world.decls)) for recipe in CAST]
        builder.finish()
        self.first_things = list(self.world.state.things)
        self.items = [thing for thing in self.first_things if thing.prototype.kind.id == "item"]
        self.traces, self.faults = [], []

    def state(self):
        """Of all that is in play, and of what has left it since the start."""
        shown = ("name", "at", "items", "holder", "bearer", "side", "gone")
        return [
            [plain(thing), *(plain(getattr(thing, word)) for word in shown)]
            + [plain(thing.get(state)) for state in sorted(thing.prototype.kind.state)]
            for thing in dict.fromkeys([*self.first_things, *self.world.state.things])
        ]

    def value_for(self, type, chance):
        if type.base == "list":
            return (self.value_for(type.member, chance),)
        if type.base == "thing":
            return chance.choice(self.cast if "creature" in type.kinds else self.items)
        return _VALUES[type.base]

    def call(self, declared, chance):
        """The result, or "fault"."""
        world = self.world
        roles = [
            None if role.optional and chance.random() < 0.4 else self.value_for(role.type, chance)
            for role in declared.roles
        ]
        world.decisions = SeededDecisions(chance.random())
        try:
            with world.running():
                result = plain(world.linker.call(declared.id, roles, self.traced))
        except RulesError as error:
            self.faults.append(error.diagnostics[0])
            result = "fault"
        self.traces.append(world.recorder.take())
        return result

    def ask(self):
        """Every stat, for the same roles each time, so that a stale answer would show."""
        stats = sorted(self.world.decls.stats.items())
        return [self.call(stat, random.Random(f"{id} {n}")) for id, stat in stats for n in (1, 2)]

    def act(self, number):
        chance = random.Random(number)
        return self.call(chance.choice(sorted(self.world.decls.actions.items()))[1], chance)

    def play(self, actions=4):
        story, stir = [], self.world.decls.actions["stir"]
        for number in range(actions):
            story += [self.ask(), self.call(stir, random.Random(number)), self.ask()]
            story += [self.act(number), self.state()]
        return story

    def count_by_hand(self, action, measure, runs):
        """Tries each face of each die. Gives each value's chance, and the chance left untried."""
        world, chances = self.world, collections.Counter()
        start, waiting = world.state.snapshot(), [(Fraction(-1), ())]
        while waiting and (runs := runs - 1):
            share, faces = heapq.heappop(waiting)
            world.state.restore(start)
            world.decisions = _KnownFaces(faces)
            try:
                with world.running(undo=False):
                    world.linker.call(action, self.cast)
                chances[measure(*self.cast)] -= share
            except _Unrolled as wanted:
                for face in range(1, wanted.args[0] + 1):
                    heapq.heappush(waiting, (share / wanted.args[0], (*faces, face)))
        return chances, 1 - chances.total()

    def told(self, everything=False):
        """The traces, without the places in files that some lines cite."""
        told = (plain_text(render_trace(events, everything), 10**6) for events in self.traces)
        return [re.sub(r"\S+\.yaml:[\d:]+", "", text) for text in told]
