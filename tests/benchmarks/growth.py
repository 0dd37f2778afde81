"""What more content, larger armies and more games cost."""

import gc
import sys
import tracemalloc

import yaml
from chances import sample_duels
from measuring import Result, agree, race

import brickrules
from brickdsl.lru import clear_memory_caches
from brickdsl.source import bundle_of
from brickrules._players.computer import Batch, BatchRunner
from brickrules._ruleset.load import builtin_rulesets, declarations_of
from brickrules._session.game_setup import find_setup

RULES = (
    "combat-rating += 1 when foe is dwarf and figure.pips < {n}",
    "hits += 1 when die >= 5 and figure.pips < {n}",
    {"rule": "after win when margin > {n}", "as": "figure", "do": "figure.pips = 0"},
    {"rule": "forbid fight when self is hidden and figure.pips > {n}", "as": "foe"},
    "move at least {n}",
)


def _fork(**sections):
    text = yaml.safe_dump({"extends": "bnb", **sections}, sort_keys=False)

    def first_load():
        clear_memory_caches()
        return brickrules.Ruleset(bundle_of(text, builtin_rulesets(), "fork.yaml"))

    return first_load


def _creatures(count, rules):
    """So many creatures, with so many rules among them. No two rules have the same text."""
    creatures = {
        f"beast-{n}": {"like": "wolf", "move": 1 + n % 9, "rules": {}} for n in range(count)
    }
    for n in range(rules):
        rule = RULES[n % len(RULES)]
        if isinstance(rule, str):
            rule = {"rule": rule}
        written = {key: text.format(n=n) for key, text in rule.items()}
        creatures[f"beast-{n % count}"]["rules"][f"knack-{n}"] = {"text": "A knack.", **written}
    return creatures


def unused_creatures(duels=500):
    usual, crowded = brickrules.load("bnb"), _fork(creatures=_creatures(2_000, 4_000))()
    times, wins = race(
        lambda: sample_duels(crowded, duels), lambda: sample_duels(usual, duels), repeats=15
    )
    agree(*wins)
    yield Result("a duel, 2,000 unused creatures / without", *[t / duels for t in times], 1.1)


def more_content():
    """Ten times the entries, and ten times the rules."""
    decls = declarations_of(brickrules.load("bnb"))
    loads = _fork(creatures=_creatures(9 * len(decls.entries), 9 * len(decls.rules))), _fork()
    times, _ = race(*loads, repeats=3)
    yield Result("loading ten times the content / the usual", *times, 12)
    yield Result("its memory at the peak / the usual", *map(_peak, loads), 12, unit="B")


def larger_army():
    """The default scenario, with its armies and its map repeated ten times down the table."""
    scenario = find_setup("bnb", None, {}).scenario

    def arena(times):
        sides = {
            side: [recipe.text.rpartition("=")[2].strip() for recipe in army.recruits] * times
            for side, army in scenario.sides.items()
        }
        key = {sign: at.side or at.recipe.text for sign, at in scenario.map.key.items()}
        drawn = "\n".join(scenario.map.rows * times)
        rules = _fork(scenarios={"large": {"sides": sides, "map": drawn, "key": key}})()
        return BatchRunner(Batch(find_setup(rules, "large", {}), seed=1))

    def activations(arena, games):
        made = arena.game.world.effects.made
        before = made["activate"]
        for number in range(games):
            arena.play(number)
        return made["activate"] - before

    large, usual = arena(10), arena(1)
    times, counts = race(lambda: activations(large, 1), lambda: activations(usual, 20), repeats=2)
    each = [taken / count for taken, count in zip(times, counts, strict=True)]
    yield Result("an activation, ten times the army / usual", *each, 10)


def more_games():
    """Python's live blocks of memory, part-way through one batch and at its end."""
    for name in ("bnb", "b3", "p3b4"):
        blocks = {}

        def count(done, total, blocks=blocks):
            if done >= 100:
                gc.collect()
                blocks[done] = sys.getallocatedblocks()

        brickrules.simulate(name, games=300, seed=1, workers=1, progress=count)
        work = f"{name} memory after {max(blocks)} games / after {min(blocks)}"
        yield Result(work, blocks[max(blocks)], blocks[min(blocks)], unit="")


def _peak(work):
    gc.collect()
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak
