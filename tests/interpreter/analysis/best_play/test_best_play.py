"""Best play agrees with published values and with brute force. TRIALS=100 tries more."""

import json
import os
import random
from fractions import Fraction

import pytest

import brickrules
from brickrules._analysis.best_play.best_play import solve_best
from brickrules._analysis.best_play.game_explorer import BestPlayShortcuts
from brickrules._analysis.trial import Trial
from brickrules._ruleset.load import declarations_of
from brickrules._ruleset.requests import Request
from brickrules._runtime.decisions import DecisionSource

TRIALS = int(os.environ.get("TRIALS", "0"))
PLAYERS = """
name: table
settings: {goal: 10}
kinds:
  player: {section: players, holds: [card], state: {score: 0, unread: 0}}
  card: {section: cards, state: {wear: 0}}
  judge: {section: judges}
players: {ann: {}}
cards: {low: {}}
judges: {umpire: {}}
"""
PIG = """
actions:
  go:
    given: {p: player}
    do: |
      let pot = 0
      while p chooses whether "Roll?" prefer PREFER:
        let die = roll d6
        if die == 1: return
        pot += die
      p.score += pot
contests:
  race:
    given: {a: player, b: player}
    round: [go(a), go(b)]
    outcomes: {first: a.score >= goal, second: b.score >= goal}
"""
TIMID = PIG.replace("PREFER", "pot < 4 and p.score + pot < goal")
MENU = """
actions:
  act: {given: {p: player}, do: p chooses from moves(p)}
  wait: {given: {p: player}, offered: moves, prefer: 1}
  wear:
    given: {p: player, c: {type: card, from: p.items}}
    offered: moves
    prefer: c.wear
    do: c.wear += 1
  gamble:
    given: {p: player}
    offered: moves
    consider: p.score > 1
    do: "p.score += 2 if roll d3 > 1 else -1"
"""
STEPS = [
    "P chooses from moves(P)",
    "P.score += roll d2",
    'if P chooses whether "Swap?" prefer P.score > 0:\n  Q.score = P.score + roll d2 - 2',
    "let seen = roll d3\nP chooses n in [1, 2, 3] prefer -n\nif n == seen: P.score += n - 1",
    "P chooses n in [1, 2]\nif n == roll d3: P.score += n",
    "P chooses c in Q.items\nif c is not none: put c in P",
    "P chooses c in P.items\nif c is not none: c.wear += roll d2",
    "Q chooses c in P.items prefer -c.wear\nif c is not none: destroy c",
    "P.score += sum(c.wear for c in P.items) - 1",
    "if count(P.items) > 0: P.score += first(P.items).wear",
    "P chooses c in P.items\nif c is not none: c.wear += 1\nP.unread += 1",
    "P chooses who in [a, b]\nwho.score += 1",
    'let pot = 0\nwhile pot < 3 and (P chooses whether "More?"):\n  pot += roll d2\n'
    "P.score += pot if pot < 4 else -1",
    'for n in [1, 2]:\n  if P chooses whether "Take?" prefer n == 1: P.score = n - P.score',
]


def contest(*phases, setup="a.score = 0", first="a.score > b.score", second="b.score > a.score"):
    over = "a.unread < 0 and "
    duel = {
        "given": {"a": "player", "b": "player"},
        "setup": setup,
        "round": [*phases, "a.unread = -1"],
        "outcomes": {"first": over + first, "second": over + second},
    }
    duel["outcomes"]["draw"] = f"{over}not ({first}) and not ({second})"
    return f"contests: {json.dumps({'duel': duel})}"


@pytest.fixture
def ruleset(tmp_path):
    def load(text):
        (path := tmp_path / "table.yaml").write_text(PLAYERS + text)
        return path

    return load


class Unanswered(Exception):
    pass


class Scripted(DecisionSource):
    def __init__(self, trial, script, by_prefer):
        self.roles, self.script, self.by_prefer = trial.roles, iter(script), by_prefer

    def next(self, combine, width):
        if (answer := next(self.script, None)) is None:
            raise Unanswered(combine, width)
        return answer

    def faces(self, pool):
        return [1 + self.next(mean, pool.sides) for _ in range(pool.count)]

    def choose(self, choice):
        place = self.roles.index(choice.chooser)
        if place == self.by_prefer:
            return choice.best()
        return self.next((max, min)[place], len(choice.options))


def mean(values):
    return sum(values) / len(values)


def expectimax(trial, by_prefer=None, script=()):
    """The first's share, from every face and option, run from the start with nothing merged."""
    trial.world.decisions = Scripted(trial, script, by_prefer)
    try:
        with trial.world.running(undo=False):
            names, phase = trial.begin(), 0
            while not (end := trial.end(names)):
                trial.step(phase, names)
                phase += 1
    except Unanswered as branch:
        combine, width = branch.args
        return combine([expectimax(trial, by_prefer, (*script, n)) for n in range(width)])
    return Fraction({"first": 2, "draw": 1, "second": 0}[end.outcome], 2)


def trial_of(path, name="duel", **settings):
    rules = brickrules.load(path)
    request = Request(("ann", "ann"), settings=settings)
    return Trial(rules, declarations_of(rules).contests[name], request)


@pytest.mark.parametrize("seed", range(8 + TRIALS))
def test_generated_contests_agree_with_brute_force(ruleset, seed):
    dice = random.Random(seed)
    phases = [
        step.replace("P", me).replace("Q", other)
        for step in dice.choices(STEPS, k=4)
        for me, other in [dice.sample("ab", 2)]
    ]
    setup = "for n in [1, 2]: create low in a\ncreate low in b"
    trial = trial_of(ruleset(MENU + contest(*phases, STEPS[8].replace("P", "a"), setup=setup)))
    value, first, second = (expectimax(trial, by_prefer) for by_prefer in (None, 0, 1))
    for off in ([], ["merge_alike"], ["merge_loops"], ["sure_wins"]):
        tally, best = solve_best(trial, None, BestPlayShortcuts(**dict.fromkeys(off, False)))
        assert tally.is_exact
        assert tally.outcome("first") + tally.outcome("draw") / 2 == value
        assert [side.by_prefer for side in best.sides] == [float(first), float(1 - second)]


def test_pig_to_ten_has_its_known_value(ruleset):
    odds = brickrules.odds(ruleset(TIMID), "race", "ann", "ann", best=True)
    assert odds.exact
    assert float(odds.outcomes["first"]) == pytest.approx(0.709424322598, abs=1e-12)
    worst = odds.best.differences[0]
    assert (worst.question, worst.best, worst.prefer) == ("Roll?", "yes", "no")
    assert any(fact.startswith("pot is") for fact in worst.situation)
    assert not any(fact.startswith("die") for fact in worst.situation)


def test_a_tangled_cycle_is_bounded_from_both_sides(ruleset):
    tally, best = solve_best(trial_of(ruleset(TIMID), "race", goal=3), most_work=-1)
    exact, _ = solve_best(trial_of(ruleset(TIMID), "race", goal=3))
    assert not tally.is_exact
    assert 0 < best.bound < 1e-9
    assert abs(tally.outcome("first") - exact.outcome("first")) <= best.bound


def test_a_prefer_that_never_holds_leaves_best_play_exact(ruleset):
    trial = trial_of(ruleset(PIG.replace("PREFER", "true")), "race", goal=2)
    tally, best = solve_best(trial, most_paths=1500)
    # Whoever first rolls anything but a 1 holds and wins.
    assert tally.is_exact
    assert tally.outcome("first") == Fraction(6, 7)
    assert best.sides[0].by_prefer <= best.sides[0].bound + 1e-12 < 0.1


def test_an_option_off_the_shortlist_counts(ruleset):
    path = ruleset(MENU + contest("a chooses from moves(a)"))
    odds = brickrules.odds(path, "duel", "ann", "ann", best=True)
    assert odds.outcomes["first"] == Fraction(2, 3)
    assert odds.best.sides[0].gives_away == pytest.approx(2 / 3 - 1 / 2)


def test_a_side_that_would_lose_stalls_for_ever(ruleset):
    stall = 'while a chooses whether "Wait?" prefer false: a.score = 1 - a.score\nb.score = 2'
    odds = brickrules.odds(ruleset(contest(stall)), "duel", "ann", "ann", best=True)
    assert (odds.exact, odds.never_ending) == (True, 1)


def test_a_chooser_of_neither_side_follows_prefer(ruleset):
    ruling = "let j = create umpire\nj chooses who in [a, b] prefer who == b\nwho.score = 1"
    odds = brickrules.odds(ruleset(contest(ruling)), "duel", "ann", "ann", best=True)
    assert (odds.outcomes["second"], odds.best.bystanders) == (1, ("umpire",))


def test_too_few_paths_are_refused_with_the_bounds(ruleset):
    with pytest.raises(brickrules.RulesError, match=r"out of reach.* anywhere from"):
        solve_best(trial_of(ruleset(TIMID), "race"), most_paths=10)


@pytest.mark.parametrize(
    ("name", "options", "code"),
    [("go", {}, "unsuitable-contest"), ("race", {"samples": 5}, "bad-option")],
)
def test_what_has_no_best_play_is_refused(ruleset, name, options, code):
    recipes = ["ann"] * (1 + (name == "race"))
    with pytest.raises(brickrules.RulesError) as error:
        brickrules.odds(ruleset(TIMID), name, *recipes, best=True, **options)
    assert error.value.diagnostics[0].code == code


@pytest.mark.parametrize("suffix", [".html", ".md", ".txt"])
def test_pages_and_json_say_what_prefer_gives_away(ruleset, tmp_path, suffix):
    odds = brickrules.odds(
        ruleset(MENU + contest("a chooses from moves(a)")), "duel", "ann", "ann", best=True
    )
    brickrules.save(odds, page := tmp_path / f"best{suffix}")
    assert "a: 16.7 points. Its share is 66.7% at best, and 50.0% by prefer." in page.read_text()
    assert "as the computer would" not in page.read_text()
    assert json.loads(json.dumps(odds.to_json()))["best"] == odds.best.to_json()
