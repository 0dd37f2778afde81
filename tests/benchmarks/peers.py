"""The dwarf-orc duel and the bot fight, written by hand as their users would write them.

Each models these contestants alone, and takes the shortcuts that their rules allow.
"""

import functools
import random
from dataclasses import dataclass, field
from typing import NamedTuple

import icepool
from icepool import d6

# The duel for icepool. A state is the hits that each has taken. Either may win an exchange, so it
# does not matter who attacks.

DWARF_BREAKS_AT, ORC_BREAKS_AT = 4, 3


def duel_outcome(state):
    dwarf_hits, orc_hits = state
    if orc_hits >= ORC_BREAKS_AT:
        return "first"
    return "second" if dwarf_hits >= DWARF_BREAKS_AT else None


def duel_round(state, dwarf_die, orc_die):
    if duel_outcome(state):
        return state
    dwarf_hits, orc_hits = state
    # Printed armor, the axe and the knack with it; the beard goes after two pips.
    dwarf = dwarf_die + 3 + (dwarf_hits < 3)
    # Printed armor and the sword; the shield goes after one pip.
    orc = orc_die + 2 + (orc_hits < 2)
    if dwarf > orc:
        return dwarf_hits, orc_hits + 1 + (dwarf_die == 6)
    if orc > dwarf:
        return dwarf_hits + 1 + (orc_die == 6), orc_hits
    return state


# The bot fight for icepool. A state is the parts that each has left.


class Bot(NamedTuple):
    weapons: int
    motives: int
    defenses: int
    chassis: int


BOTS = Bot(3, 4, 2, 6), Bot(2, 5, 4, 4)
GIVEN_UP, TAKEN = (3, 2, 0, 1), (1, 0, 2, 3)


def damaged(bot, enemy, die):
    points = max(0, die + enemy.weapons - bot.defenses) if enemy.weapons else 1
    parts = list(bot)
    for point in range(points):
        for sort in TAKEN if point % 2 else GIVEN_UP:
            if parts[sort]:
                parts[sort] -= 1
                break
    return Bot(*parts)


def bot_outcome(state):
    first, second = state
    if first.motives:
        return None if second.motives else "first"
    return "second" if second.motives else "draw"


def bot_round(state, first_die, second_die):
    if bot_outcome(state):
        return state
    first, second = state
    return damaged(first, second, second_die), damaged(second, first, first_die)


def by_repeated_map(start, play_round, outcome):
    ends = icepool.Die([start]).map(play_round, d6, d6, repeat="inf", star=False)
    return _chances(ends.map(outcome, star=False))


def by_memoised_recursion(start, play_round, outcome):
    @functools.cache
    def result(state):
        if outcome(state):
            return icepool.Die([outcome(state)])

        def after(one, other):
            following = play_round(state, one, other)
            return icepool.Reroll if following == state else result(following)

        return icepool.map(after, d6, d6).simplify()

    return _chances(result(start))


def _chances(die):
    return [die.probability(name) for name in ("first", "second", "draw")]


# The duel with objects, for sampling.


@dataclass
class Item:
    name: str
    rating: int = 1
    is_armor: bool = False


@dataclass
class Fighter:
    items: list[Item] = field(default_factory=list)
    pips: int = 0
    standing: bool = True
    max_pips = 1

    def combat_rating(self):
        return 1 + sum(item.rating for item in self.items)

    def hits(self, die):
        return 2 if die == 6 else 1

    def take_hit(self):
        if self.pips < self.max_pips:
            self.pips += 1
        elif armor := [item for item in self.items if item.is_armor]:
            self.items.remove(min(armor, key=lambda item: item.rating))
        else:
            self.standing = False


class Dwarf(Fighter):
    max_pips = 2

    def combat_rating(self):
        return super().combat_rating() + any(item.name == "axe" for item in self.items)


def fight(attacker, defender, dice):
    die, reply = dice.randint(1, 6), dice.randint(1, 6)
    lead = (die + attacker.combat_rating()) - (reply + defender.combat_rating())
    if lead:
        winner, loser, die = (attacker, defender, die) if lead > 0 else (defender, attacker, reply)
        for _ in range(winner.hits(die)):
            loser.take_hit()


def sampled_wins(duels, seed):
    dice, wins = random.Random(seed), 0
    for _ in range(duels):
        dwarf = Dwarf([Item("axe"), Item("beard", is_armor=True)])
        orc = Fighter([Item("sword"), Item("shield", is_armor=True)])
        attacker, defender = dwarf, orc
        while dwarf.standing and orc.standing:
            fight(attacker, defender, dice)
            attacker, defender = defender, attacker
        wins += dwarf.standing
    return wins
