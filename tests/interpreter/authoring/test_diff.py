import importlib
import json
from fractions import Fraction

import pytest

import brickrules
from brickrules._authoring import odds_diff
from brickrules._authoring.ruleset_changes import changes_between

# The chance of winning a bout, by lead in power: the rolls that win over those that do not tie.
BY_LEAD = {0: Fraction(15, 30), 1: Fraction(21, 31), 2: Fraction(26, 32), 3: Fraction(30, 33)}
BY_LEAD |= {-lead: 1 - chance for lead, chance in BY_LEAD.items()}


@pytest.fixture
def compared(fork_of):
    return lambda text: brickrules.diff("brawl.yaml", fork_of(text), workers=1)


def told(found):
    return [
        (c.how, c.id, *[(d.what, d.before, d.after) for d in c.details], *c.reaches)
        for c in found.changes
    ]


def odds(found):
    return [
        (matchup.first, matchup.second, matchup.before, matchup.after) for matchup in found.matchups
    ]


def test_a_change_is_listed_once_with_its_inheritors_and_the_odds_that_moved(compared):
    found = compared("change: {bob: {strength: 1}}")
    assert told(found) == [("changed", "bob", ("strength", "0", "1"), "cub")]
    assert sorted(odds(found)) == [
        ("bob", "ann", BY_LEAD[0], BY_LEAD[1]),
        ("bob", "ann + club", BY_LEAD[-1], BY_LEAD[0]),
    ]
    assert (found.contest, found.compared, found.examples) == ("bout", 3, ())


def test_the_matchup_that_moved_most_is_first(compared):
    found = compared("change: {bob: {strength: 3}}")
    assert odds(found) == [
        ("bob", "ann + club", BY_LEAD[-1], BY_LEAD[2]),
        ("bob", "ann", BY_LEAD[0], BY_LEAD[3]),
    ]


def test_a_setting_moves_odds_and_breaks_an_example(compared):
    found = compared("settings: {swing: 2}")
    assert told(found) == [("changed", "swing", ("value", "1", "2"))]
    assert odds(found)[0] == ("ann + club", "ann", BY_LEAD[1], BY_LEAD[2])
    (example,) = found.examples
    assert (example.id, example.before, example.after) == ("club-helps", "passed", "failed")
    assert "is 2" in example.why
    (mended,) = brickrules.diff("fork.yaml", "brawl.yaml", workers=1).examples
    assert (mended.before, mended.after) == ("failed", "passed")


def test_a_changed_entry_off_the_roster_is_matched_against_the_roster(compared):
    found = compared("change: {cub: {strength: 2}}\ntools: {bat: {like: club, weight: 4}}")
    assert told(found)[0] == ("added", "bat", ("like", None, "club"), ("weight", None, "4"))
    assert ("cub", "ann", BY_LEAD[0], BY_LEAD[2]) in odds(found)
    assert ("ann + bat", "bob", None, BY_LEAD[1]) in odds(found)


def test_what_only_works_when_a_rule_makes_it_is_not_put_in_a_recipe(compared):
    found = compared("""
        tools:
          hex:
            weight: 2
            state: {caster: {type: brawler}}
            rules: {drain: power -= self.caster.strength}
        rules:
          curse:
            rule: after clash when not b has hex
            do: |
              let hex = create hex in b
              hex.caster = a
        """)
    assert (found.compared, found.matchups) == (3, ())


def test_a_removal_takes_its_rules_matchups_and_examples(compared):
    found = compared("remove: [club]")
    assert [change[:2] for change in told(found)] == [
        ("removed", "club"),
        ("removed", "club-helps"),
        ("changed", "game"),
    ]
    assert ("ann + club", "bob", BY_LEAD[1], None) in odds(found)
    assert [(example.id, example.after) for example in found.examples] == [
        ("club-helps", "left out")
    ]


def test_a_kinds_default_is_listed_on_the_kind(compared):
    found = compared("change: {brawler: {fields: {strength: {default: 1}}}, ann: {strength: 2}}")
    assert told(found) == [
        ("changed", "brawler", ("strength", "0", "1"), "bob", "cub"),
        ("changed", "ann", ("strength", "0", "2")),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "change: {bob: {with: [club]}}",
        "change: {club.heft: {text: Less., rule: power -= 1}}",
        "tags: {big: {rules: {bulk: power += 1}}}\nchange: {bob: {tags: [big]}}",
        "change: {ann: {rules: {glare: {as: anyone, rule: power -= 1 when brawler is bob}}}}",
        "rules: {low-blow: 'power += 1 when brawler.stance == \"low\"'}",
        "change: {power: {base: 1 if brawler is bob else 0}}",
        "change: {bout: {setup: create club in a}}",
        "remove: [club.heft]",
    ],
)
def test_skipping_untouched_matchups_loses_none(compared, monkeypatch, text):
    skipping = odds(compared(text))
    monkeypatch.setattr(odds_diff.ChangeImpact, "has", lambda *_: True)
    everything = odds(compared(text))
    assert skipping
    assert {frozenset(matchup[:2]) for matchup in skipping} == {
        frozenset(s[:2]) for s in everything
    }


def test_the_terminal_gives_the_games_own_words(cli, fork_of):
    fork = fork_of("change: {club.heft: {text: A club adds 2., rule: power += 2}}")
    status, out, _ = cli("diff", "brawl.yaml", fork, "--workers", "1")
    assert status == 0
    assert "text: A club adds its swing. → A club adds 2." in out
    assert "→ +2 to power" in out
    assert "67.7% →  81.2%  ann + club against bob" in out
    assert "club-helps: A club adds 1." in out
    assert "There is no difference" in cli("diff", "brawl.yaml", "brawl.yaml").out


def test_a_roster_past_the_limit_still_has_its_changes_listed(cli, fork_of):
    crowd = ", ".join(f"ann + {count} club" for count in range(2, 202))
    out = cli("diff", "brawl.yaml", fork_of(f"change: {{game: {{roster: [{crowd}]}}}}")).out
    assert ("+ ann + 201 club" in out, "No odds were compared" in out) == (True, True)


def test_json(cli, fork_of):
    fork = fork_of("change: {bob: {strength: 3}}")
    found = json.loads(cli("diff", "brawl.yaml", fork, "--workers", "1", "--json").out)
    assert (found["before"], found["after"]) == ("brawl", "fork")
    assert found["changes"][0]["details"] == [{"what": "strength", "before": "0", "after": "3"}]
    assert found["matchups"][1] == {
        "reason": None,
        "margin": 0,
        "first": "bob",
        "second": "ann",
        "before": "1/2",
        "after": "10/11",
        "exact": True,
    }


def test_games_with_no_contest_or_nothing_in_common(rules, folder):
    plain = rules("stats: {luck: 1}")
    found = brickrules.diff(plain, rules("stats: {luck: 2}"))
    assert (told(found), found.contest) == ([("changed", "luck", ("base", "1", "2"))], None)
    found = brickrules.diff(plain, "brawl.yaml", workers=1)
    assert {matchup.before for matchup in found.matchups} == {None}


def test_a_new_kind_does_not_change_the_roles_that_it_may_fill(shipped, rules):
    fork = rules("extends: bnb\nkinds: {charm: {like: item, section: charms}}")
    changes = changes_between(shipped("bnb")._program.checked, fork._program.checked)
    assert [(change.id, change.how) for change in changes] == [("charm", "added")]


def test_only_the_examples_that_a_change_can_reach_are_run(tmp_path, monkeypatch):
    (tmp_path / "game.yaml").write_text("""
kinds: {beast: {section: beasts, fields: {move: 4}}}
beasts: {wolf: {}, warg: {like: wolf}, hare: {}}
examples:
  heir: {cast: {a: warg}, then: [a.move == 4]}
  made: {cast: {a: hare}, then: [count(every wolf) == 0]}
  other: {cast: {a: hare}, then: [a.move == 4]}
""")
    (tmp_path / "ours.yaml").write_text("extends: game.yaml\nchange: {wolf: {move: 5}}\n")
    module, run = importlib.import_module("brickrules._authoring.diff"), set()
    problem = module._problem
    monkeypatch.setattr(module, "_problem", lambda r, one: run.add(one.id) or problem(r, one))
    found = brickrules.diff(tmp_path / "game.yaml", tmp_path / "ours.yaml", odds=False)
    assert ([example.id for example in found.examples], run) == (["heir"], {"heir", "made"})
