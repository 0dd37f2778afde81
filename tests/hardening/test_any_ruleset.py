"""What holds for every ruleset. TRIALS=500 runs these at length, on fresh seeds."""

import copy
import os
import random
import re
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, assume, given, reject, settings
from hypothesis import strategies as st
from random_rules import CAST, random_rules
from trials import Trial, as_yaml, loaded

import brickrules
from brickdsl import limits
from brickdsl.builtin_functions import FUNCTIONS
from brickdsl.syntax.keywords import KEYWORDS
from brickrules._analysis.simulate import plan
from brickrules._players.replay import replay_from_batch
from brickrules._session.game_setup import find_setup

TRIALS = int(os.environ.get("TRIALS", "0"))


@pytest.fixture(autouse=True)
def low_limits(monkeypatch):
    """Runaways end sooner, and more traces fill up part-way."""
    for name, value in {"STEPS": 30_000, "ACTION_STEPS": 60_000, "TRACE_EVENTS": 300}.items():
        monkeypatch.setattr(limits, name, value)


def for_any_seed(trials):
    """A smaller seed is no simpler a ruleset, so nothing is shrunk."""
    short = settings(
        max_examples=TRIALS or trials,
        derandomize=not TRIALS,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    return lambda test: short(given(chance=st.integers(0, 2**32).map(random.Random))(test))


def played(ruleset, traced=False):
    trial = Trial(ruleset, traced)
    story = trial.play()
    # Just where a run meets a limit on its work depends on what it can remember.
    assume(not any("steps" in fault.message for fault in trial.faults))
    return story, trial


def test_the_generator_uses_the_whole_language():
    text = "".join(as_yaml(random_rules(random.Random(seed))) for seed in range(70))
    missing = (KEYWORDS | set(FUNCTIONS)) - set(re.findall(r"[a-z]+(?:-[a-z]+)*", text))
    assert missing == set()
    for phrase in ("never counts as", "instead of", "at most", "or none in", "roll each", "anyone"):
        assert phrase in text


@for_any_seed(10)
def test_a_sound_ruleset_runs_the_same_traced_or_not(chance):
    """Only the untraced run remembers answers, so a stale one would show here."""
    ruleset = loaded(random_rules(chance))
    (untraced, quiet), (traced, told) = played(ruleset), played(ruleset, traced=True)
    assert untraced == traced
    assert all(fault.span for fault in quiet.faults + told.faults)
    assert any(told.told(everything=True))
    assert len(told.told()) == len(told.traces)


@for_any_seed(5)
def test_a_snapshot_brings_back_the_state_and_every_answer(chance):
    trial, kept = Trial(loaded(random_rules(chance))), []
    for number in range(4):
        answers = trial.ask()
        kept.append(
            (trial.world.state.snapshot(), trial.state(), answers, trial.act(number), number)
        )
    for snapshot, state, answers, result, number in chance.sample(kept * 2, 8):
        trial.world.state.restore(snapshot)
        assert (trial.state(), trial.ask(), trial.act(number)) == (state, answers, result)


@for_any_seed(4)
def test_an_action_that_fails_leaves_the_state_as_it_was(chance):
    data = random_rules(chance, risk=0)
    steps = "a.pips += 1\neveryone()\ndestroy first(a.items)\ncreate wolf\na.pips = 1 / 0"
    data["actions"]["stumble"] = {"given": {"a": "creature"}, "do": steps}
    trial = Trial(loaded(data), traced=chance.random() < 0.5)
    for number in range(3):
        before = trial.state(), trial.ask()
        assert trial.call(trial.world.decls.actions["stumble"], chance) == "fault"
        assert (trial.state(), trial.ask()) == before
        trial.act(number)


def shuffled(data, chance, key=""):
    """Only roles have an order that means something."""
    if not isinstance(data, dict) or key == "given":
        return data
    return {name: shuffled(data[name], chance, name) for name in chance.sample([*data], len(data))}


@for_any_seed(3)
def test_neither_files_nor_order_change_a_result(chance):
    data = random_rules(chance)
    files = [{"name": data["name"]}, {}, {}, {}]
    for section, body in shuffled(data, chance).items():
        for name, declared in body.items() if isinstance(body, dict) else ():
            file = files[0] if section == "game" else chance.choice(files)
            file.setdefault(section, {})[name] = declared
    with tempfile.TemporaryDirectory() as folder:
        for number, file in enumerate(chance.sample(files, len(files))):
            Path(folder, f"{number}.yaml").write_text(as_yaml(file), encoding="utf-8")
        scattered = brickrules.load(folder)
    (story, trial), (other_story, other) = played(loaded(data), True), played(scattered, True)
    assert (story, trial.told()) == (other_story, other.told())


@for_any_seed(3)
def test_a_fork_that_changes_nothing_gives_the_same_traces(chance):
    data = random_rules(chance)
    restated = {"settings": {"horns": 2}, "change": {"wolf": {"pace": 6}} | data["rules"]}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "base.yaml").write_text(as_yaml(data), encoding="utf-8")
        fork = {"extends": "base.yaml"} | chance.choice([{}, copy.deepcopy(restated)])
        Path(folder, "fork.yaml").write_text(as_yaml(fork), encoding="utf-8")
        base, fork = (brickrules.load(Path(folder, f"{name}.yaml")) for name in ("base", "fork"))
    (story, trial), (other_story, other) = played(base, True), played(fork, True)
    assert story == other_story
    assert (trial.told(), trial.told(everything=True)) == (other.told(), other.told(True))


def code_in(data):
    for key, value in data.items():
        if isinstance(value, dict):
            yield from code_in(value)
        elif isinstance(value, str) and key in ("base", "do", "rule", "type", "default", "result"):
            yield data, key


def mutated(data, chance):
    """With one name, number or bracketed part in place of another."""
    pieces, part = list(code_in(data)), r"[\w-]+|\([^()]*\)|\[[^\[\]]*\]|[-+*/<>=]+"
    (owner, key), (donor, other) = chance.choices(
        pieces, [len(owner[key]) for owner, key in pieces], k=2
    )
    spot = chance.choice(list(re.finditer(part, owner[key])))
    new = chance.choice([*re.findall(part, donor[other]), "none", "[]", "game", "d6"])
    owner[key] = owner[key][: spot.start()] + new + owner[key][spot.end() :]
    return data


@for_any_seed(16)
def test_a_miswritten_ruleset_is_refused_with_a_place_or_else_runs(chance):
    try:
        Trial(loaded(mutated(random_rules(chance), chance)), traced=True).play(actions=3)
    except brickrules.RulesError as error:
        assert all(diagnostic.span for diagnostic in error.diagnostics), error


@for_any_seed(3)
def test_exact_odds_agree_with_trying_every_face(chance):
    ruleset = loaded(random_rules(chance, risk=0))
    try:
        counted, untried = Trial(ruleset).count_by_hand(
            "bout", lambda a, b, c: a.get("pips") + 2 * b.get("pips") - c.get("pips"), runs=400
        )
    except brickrules.RulesError:
        reject()
    assume(not untried)
    found = brickrules.odds(ruleset, "bout", *CAST, of="a.pips + 2 * b.pips - c.pips")
    assert found.exact
    assert [one.chances for one in found.distributions.values()] == [counted]


@for_any_seed(2)
def test_a_replay_reproduces_its_game(chance):
    """The game is played untraced and at random, and replayed with its trace."""
    batch = plan(find_setup(loaded(random_rules(chance, risk=0)), None, {}), 1, ["all"], False)
    played = replay_from_batch(batch, 1)
    assume(not played._faults)
    with tempfile.TemporaryDirectory() as folder:
        played._log.save_as(Path(folder, "game.jsonl"))
        replayed = brickrules.replay(Path(folder, "game.jsonl"))
    assert replayed.to_json() == played.to_json()


@for_any_seed(2)
def test_any_ruleset_can_be_shown_and_printed(chance):
    ruleset = loaded(data := random_rules(chance))
    for subject in (*data["stats"], *data["actions"], *data["rules"], *data["tags"]):
        assert brickrules.show(ruleset, subject).to_json()["ruleset"] == "random"
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "page.html")
        brickrules.rulebook(ruleset, output=page)
        assert "warg" in page.read_text(encoding="utf-8")
        try:
            assert brickrules.cards(ruleset, *CAST, output=page) >= len(CAST)
        except brickrules.RulesError as error:
            assert error.diagnostics[0].span
