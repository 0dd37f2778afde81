"""How well the thinking player plays. These rows take long, so they run only when named."""

import os
import random
from pathlib import Path

from measuring import agree

import brickrules
from brickrules._analysis.simulate import interval
from brickrules._ruleset.load import builtin_rulesets, declarations_of

SMALL_GAMES = Path(__file__).parents[1] / "interpreter" / "session"
IN_A_ROW = SMALL_GAMES / "in-a-row.yaml"
GAMES = int(os.environ.get("GAMES", "100"))
EFFORT = int(os.environ.get("EFFORT", "0")) or None


def share(work, points, games):
    low, high = interval(points, games)
    return f"{work:56}{points / games:>5.0%} of {games} games, 95% between {low:.0%} and {high:.0%}"


def against_prefer(ruleset, scenario=None):
    """It takes each side in turn, on the same seeds. A draw or a capped game counts as half."""
    rules = brickrules.load(ruleset)
    decls = declarations_of(rules)
    sides = list(decls.scenarios[scenario or decls.game.scenario].sides)
    points = 0
    for side in sides:
        result = brickrules.simulate(
            rules, scenario, games=GAMES // len(sides), seed=1, think=side, effort=EFFORT
        )
        points += result.wins[side] + (result.draws + result.capped) / 2
    games = GAMES // len(sides) * len(sides)
    return share(f"thinking against prefer, {ruleset} {scenario or ''}", points, games)


def shipped_games():
    for ruleset in ("bnb", "b3", "p3b4"):
        yield against_prefer(ruleset)
    yield against_prefer("bnb", "old-bridge")
    yield against_prefer("b3", "capture-the-flag")


def scenario_balance(games=400):
    """The quick player on every side. The shares are of the games that are won."""
    for ruleset in builtin_rulesets().names():
        rules = brickrules.load(ruleset)
        decls = declarations_of(rules)
        for id, scenario in decls.scenarios.items():
            if scenario.layer != decls.layers[-1]:
                continue
            wins = brickrules.simulate(rules, id, games=games, seed=1).wins
            best = max(wins, key=wins.get)
            is_even = wins[best] <= 1.5 * min(wins.values())
            note = (
                ""
                if is_even
                else ", said to be uneven"
                if "uneven" in scenario.text
                else ", UNEVEN"
            )
            line = share(f"{best} wins {ruleset} {id}", wins[best], sum(wins.values()))
            yield f"{line}; {' to '.join(map(str, wins.values()))}{note}"


def solved_games(games=20):
    nim = brickrules.simulate(
        SMALL_GAMES / "nim.yaml", games=games, seed=1, think="first", random="second"
    )
    yield share("won Nim, against random", nim.wins["first"], games)
    lost = 0
    for thinker, other in (("first", "second"), ("second", "first")):
        lost += brickrules.simulate(
            IN_A_ROW, games=games, seed=1, think=thinker, random=other
        ).wins[other]
    yield share("tic-tac-toe not lost, against random", 2 * games - lost, 2 * games)
    both = brickrules.simulate(IN_A_ROW, games=1, seed=1, think="all")
    agree(both.draws, 1)


def _columns(game):
    """Each legal move of Connect Four, by its column from 0, as OpenSpiel numbers them."""
    return {ord(option.label[0]) - ord("a"): option for option in game.pending.options}


def _result(game):
    return {"first": [1, -1], "second": [-1, 1], None: [0, 0]}[game.winner]


def connect_four(simulations=100):
    import numpy
    import pyspiel
    from open_spiel.python.algorithms import mcts

    theirs, rules = pyspiel.load_game("connect_four"), brickrules.load(IN_A_ROW)
    for seed in range(200):
        chance, state = random.Random(seed), theirs.new_initial_state()
        game = brickrules.start(rules, "connect-four")
        while not state.is_terminal():
            column = chance.choice(state.legal_actions())
            # We ask nobody when there is only one move.
            if len(state.legal_actions()) > 1:
                agree(sorted(_columns(game)), state.legal_actions())
                game.answer(_columns(game)[column])
            state.apply_action(column)
        agree((game.pending, _result(game)), (None, state.returns()))
    yield "200 random games of Connect Four agree with OpenSpiel on every move and result"

    points = 0
    for number in range(GAMES):
        dice, ours = numpy.random.RandomState(number), number % 2
        bot = mcts.MCTSBot(
            theirs, 2, simulations, mcts.RandomRolloutEvaluator(1, dice), random_state=dice
        )
        names = ["first", "second"]
        game = brickrules.start(
            rules,
            "connect-four",
            people=names[1 - ours],
            think=names[ours],
            effort=simulations,
            seed=number,
        )
        while game.pending:
            state = theirs.new_initial_state()
            for answer in game._runner.log.answers:
                state.apply_action(ord(answer.label[0]) - ord("a"))
            game.answer(_columns(game)[bot.step(state)])
        points += (_result(game)[ours] + 1) / 2
    yield share(f"Connect Four against OpenSpiel's MCTS, {simulations} simulations", points, GAMES)
