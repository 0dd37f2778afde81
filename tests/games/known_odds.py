"""Works out every figure in known_odds.yaml from the games' rules, with nothing from Brickrules.

Run it with `python tests/games/known_odds.py`. It needs only Python's standard library.
Each game is a function from a state to its next states, and `solve` does the rest.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

D6 = range(1, 7)
OUTCOMES = "first", "second", "draw"


def solve(step, start):
    """The chance of each outcome. `step(state)` yields (chance, next state or outcome).

    A state may lead straight back to itself, as after a tie, but there is no longer cycle.
    """

    @cache
    def outcomes(state):
        if state in OUTCOMES:
            return {state: Fraction(1)}
        moves, found = Counter(), Counter()
        for chance, after in step(state):
            moves[after] += chance
        assert moves.total() == 1
        leaving = 1 - moves.pop(state, 0)
        for after, chance in moves.items():
            for outcome, share in outcomes(after).items():
                found[outcome] += chance / leaving * share
        return found

    return {outcome: outcomes(start).get(outcome, Fraction(0)) for outcome in OUTCOMES}


# Bricks and Basilisks. Both roll a d6 and add their rating, and the higher deals its hits.
# Neighbors always reach each other, so it matters who attacks only in a ninja's first attack.


class Figure(NamedTuple):
    # With all its armor on.
    rating: int
    # What a win deals: each of these is equally likely.
    hits: tuple[int, ...] = (1,)
    # The hits that its body stops, which it takes first since they cost no rating.
    pips: int = 0
    # The further hits that armor stops. Each takes 1 off the rating.
    armor: int = 0
    # A fighter deals one more hit when it wins with a 6.
    fighter: bool = False
    blunt: bool = False
    # Each blunt hit bounces off on a 4 or more.
    rubbery: bool = False
    # It breaks at once if it loses by 3 or more.
    brittle: bool = False


def fighter(rating, hits=1, pips=0, **others):
    """A fighter's printed armor adds 1 to its rating, and stops one hit."""
    return Figure(1 + rating, (hits,), 1 + pips, fighter=True, **others)


def wounded(figure, hits):
    """The figure after so many hits, or None if it breaks."""
    on_pips = min(hits, figure.pips)
    on_armor = hits - on_pips
    if on_armor > figure.armor:
        return None
    return figure._replace(
        pips=figure.pips - on_pips, armor=figure.armor - on_armor, rating=figure.rating - on_armor
    )


def blow(winner, loser, die, margin):
    """Yields (chance, the loser afterwards)."""
    if loser.brittle and margin >= 3:
        yield Fraction(1), None
        return
    for hits in winner.hits:
        hits += winner.fighter and die == 6
        lands = (True, False) if winner.blunt and loser.rubbery else (True,)
        saves = list(product(lands, repeat=hits))
        for landed in saves:
            yield Fraction(1, len(winner.hits) * len(saves)), wounded(loser, sum(landed))


def exchange(state):
    a, b = state
    for die_a, die_b in product(D6, D6):
        lead = (die_a + a.rating) - (die_b + b.rating)
        if lead == 0:
            yield Fraction(1, 36), state
        elif lead > 0:
            for chance, after in blow(a, b, die_a, lead):
                yield chance / 36, (a, after) if after else "first"
        else:
            for chance, after in blow(b, a, die_b, -lead):
                yield chance / 36, (after, b) if after else "second"


def duel(a, b):
    return solve(exchange, (a, b))


def ambush(ninja, victim, unarmed_rating):
    """In the first exchange the victim has no weapon or shield, and so cannot hit back."""

    def step(state):
        if state != "hidden":
            yield from exchange(state)
            return
        for die, victims_die in product(D6, D6):
            is_hit = die + ninja.rating > victims_die + unarmed_rating
            yield Fraction(1, 36), (ninja, wounded(victim, int(is_hit)))

    assert victim.pips, "the hit is taken on a pip, since a shield could not stop it"
    return solve(step, "hidden")


# A sword, axe, club or dagger adds 1, and so does each piece of armor. In a fighter's hands a big
# weapon adds 2 and deals 2 hits.
SWORD_AND_SHIELD = fighter(1 + 1, armor=1)
BRICKS_AND_BASILISKS = {
    ("townsfolk + sword + helmet + breastplate", "townsfolk + sword"): lambda: duel(
        Figure(1 + 2, armor=2), Figure(1)
    ),
    ("fighter + sword + shield", "fighter + big-axe"): lambda: duel(
        SWORD_AND_SHIELD, fighter(2, hits=2)
    ),
    # A dwarf adds 1 with an axe, has a second pip, and wears its beard as armor.
    ("dwarf + axe + beard", "orc + sword + shield"): lambda: duel(
        fighter(1 + 1 + 1, pips=1, armor=1), SWORD_AND_SHIELD
    ),
    # An ogre is +5, deals a d6 with a club, and topples at the fifth hit. The helmet is two pieces.
    ("ogre + club", "dwarf + big-axe + two-part-helmet + beard"): lambda: duel(
        Figure(5, tuple(D6), pips=4), fighter(2 + 1 + 3, hits=2, pips=1, armor=3)
    ),
    # Against a neighbor a yeti is +4, and deals 2 hits.
    ("skeleton + sword + shield", "yeti"): lambda: duel(
        SWORD_AND_SHIELD._replace(brittle=True), Figure(4, (2,))
    ),
    # A wolf is +2. A spear adds nothing, but a goblin adds 1 with it.
    ("wolf", "goblin + spear"): lambda: duel(Figure(2), Figure(1)),
    ("ninja + sword", "fighter + sword + shield"): lambda: ambush(
        Figure(1), SWORD_AND_SHIELD, unarmed_rating=1
    ),
    ("walktopus + 2 sword + 2 shield", "orc + big-club"): lambda: duel(
        Figure(2 + 2, armor=2, rubbery=True), fighter(2, hits=2, blunt=True)
    ),
    # A hobbit has printed armor. Neither is a fighter, so the big sword is just a sword.
    ("hobbit + dagger", "townsfolk + big-sword"): lambda: duel(Figure(1 + 1, pips=1), Figure(1)),
    # A pirate wears its hat as armor, and deals one more hit to a Don.
    ("pirate + sword + hat", "poncy-officer + sword"): lambda: duel(
        fighter(1 + 1, hits=2, armor=1), fighter(1)
    ),
}


# Basic Block Battles. The two attack in turn, and hit on the weapon's score or less. A shield
# blocks a roll of exactly that score. One hit kills, but a hero's hat takes the first.


class Unit(NamedTuple):
    score: int
    shield: bool = False
    lives: int = 1


def attack(attacker, target):
    for die in D6:
        is_hit = die < attacker.score or (die == attacker.score and not target.shield)
        yield target._replace(lives=target.lives - is_hit)


def both_attack(state):
    a, b = state
    for hurt_b, hurt_a in product(attack(a, b), attack(b, a)):
        after = "first" if not hurt_b.lives else "second" if not hurt_a.lives else (hurt_a, hurt_b)
        yield Fraction(1, 36), after


BASIC_BLOCK_BATTLES = {
    ("soldier + sword + shield", "soldier + big-sword"): lambda: solve(
        both_attack, (Unit(4, shield=True), Unit(5))
    ),
    ("hero + big-gun + shield", "soldier + gun + shield"): lambda: solve(
        both_attack, (Unit(4, shield=True, lives=2), Unit(3, shield=True))
    ),
}


# P3B4. Both bots fire at once, and each point of damage takes off a part. A bot with no wheel
# has lost. It is a draw if both have, or if neither can hurt the other.


class Bot(NamedTuple):
    """How many parts it has of each sort, the most valuable first."""

    wheels: int
    lasers: int
    tiles: int
    bricks: int


def damage(bot, target, die):
    """A bot with no weapon rams for 1."""
    return max(0, die + bot.lasers - target.tiles) if bot.lasers else 1


def damaged(bot, points):
    """The owner gives up its least valuable part, then the enemy takes the most, and so on."""
    parts = [sort for sort, count in enumerate(bot) for _ in range(count)]
    for point in range(min(points, len(parts))):
        parts.pop(0 if point % 2 else -1)
    return Bot(*(parts.count(sort) for sort in range(len(bot))))


def both_fire(state):
    for die_a, die_b in product(D6, D6):
        a, b = state
        a, b = damaged(a, damage(b, a, die_b)), damaged(b, damage(a, b, die_a))
        if not (a.wheels and b.wheels):
            yield Fraction(1, 36), "first" if a.wheels else "second" if b.wheels else "draw"
        else:
            yield Fraction(1, 36), (a, b) if damage(a, b, 6) or damage(b, a, 6) else "draw"


P3B4 = {
    (
        "bot + 3 laser + 4 wheel + 2 tile + 6 brick",
        "bot + 2 laser + 5 wheel + 4 tile + 4 brick",
    ): lambda: solve(both_fire, (Bot(4, 3, 2, 6), Bot(5, 2, 4, 4))),
    ("bot + 6 wheel + 5 tile", "bot + laser + 3 wheel + 3 brick"): lambda: solve(
        both_fire, (Bot(6, 0, 5, 0), Bot(3, 1, 0, 3))
    ),
}

GAMES = {"bnb": BRICKS_AND_BASILISKS, "b3": BASIC_BLOCK_BATTLES, "p3b4": P3B4}

if __name__ == "__main__":
    for game, contests in GAMES.items():
        print(f"\n{game}:")
        for pair, work_out in contests.items():
            chances = ", ".join(f"{name}: {chance}" for name, chance in work_out().items())
            print(f"  - between: [{', '.join(pair)}]\n    outcomes: {{{chances}}}")
