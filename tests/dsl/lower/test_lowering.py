"""Abilities, limits, keywords and tables do what they say, and take no older ruleset's names."""

import io
import json
import re
from fractions import Fraction
from pathlib import Path

import jsonschema
import pytest
import yaml

import brickrules
from brickdsl.builtin_functions import FUNCTIONS, RESERVED_FUNCTION_NAMES
from brickdsl.diagnostics import RulesError
from brickdsl.schema.editor_schema import editor_schema
from brickrules._authoring.ruleset_changes import changes_between
from brickrules._queries.examples import run_example
from brickrules._ruleset.load import declarations_of

FORMS = Path(__file__).parent / "forms.yaml"
DRAFTS = Path(__file__).parents[2] / "games" / "drafts"
# Only generated names have an underscore.
GENERATED = re.compile(r"[\w-]+_(carriers|used|elapsed|n|key|row|when|cost|within|start|prefer)\b")
NEW_FUNCTIONS = sorted(FUNCTIONS.keys() - RESERVED_FUNCTION_NAMES)
GAINED_BY_THE_GAME = ("ability", "end-round", "abilities-left", "figure-worth", "uses", "some")
WORDS = [
    *(
        "tables",
        "abilities",
        "uses",
        "lasts",
        "given",
        "second-dose",
        "resets",
        "actions",
        "periods",
    ),
    *(
        "evaluation",
        "target",
        "rolled",
        "total",
        "ability",
        "end-round",
        "abilities-left",
        "figure-worth",
    ),
    *("becomes", "next", "up", "to", "shortlist", "consider", "keep", "explode", "reroll"),
    *NEW_FUNCTIONS,
]


@pytest.mark.parametrize("path", [FORMS, DRAFTS], ids=["forms", "drafts"])
def test_examples_pass_with_no_warning(cli, path):
    assert "warning" not in "".join(cli("check", path)[1:])
    examples = declarations_of(brickrules.load(path)).examples
    own = [id for id, example in examples.items() if example.fork]
    assert len(own) > 10
    outcome = cli("test", path, *own)
    assert outcome.status == 0, outcome.out + outcome.err


@pytest.mark.parametrize("path", [FORMS, DRAFTS / "ruleset.yaml"], ids=["forms", "drafts"])
def test_editors_accept_them(path):
    schema = editor_schema(declarations_of(brickrules.load(path)))
    assert not GENERATED.search(json.dumps(schema))
    # An editor reads every key as text.
    jsonschema.validate(json.loads(json.dumps(yaml.safe_load(path.read_text()))), schema)


def test_nothing_generated_is_shown(cli, tmp_path):
    mage = "orc + wand-of-sparks + shaken + tough(2)"
    cli("cards", DRAFTS, mage, "drake", "tough", "--output", tmp_path / "cards.html")
    cards = (tmp_path / "cards.html").read_text()
    outcomes = [
        cli("list", DRAFTS),
        *(cli("list", DRAFTS, section, "--json") for section in ("rules", "stats", "actions")),
        *(cli("show", DRAFTS, id, "--json") for id in (mage, "breath", "effect", "break", "tough")),
        cli("explain", DRAFTS, "spark", mage, "duelist", "--all"),
        cli("explain", DRAFTS, "break", "duelist", "--all"),
        cli("explain", DRAFTS, "end-turn", mage, "--all"),
    ]
    assert [outcome.status for outcome in outcomes] == [0] * len(outcomes)
    for text in (cards, *(outcome.out for outcome in outcomes)):
        assert not GENERATED.search(text), GENERATED.search(text)
    for words in ("Tough (2)", "shrugs off 2 more", "wand of sparks: spark", "shaken: turns"):
        assert words in cards
    assert "Enemy within 4; once per game" in cards


def test_the_rulebook_prints_them_in_the_authors_words(rules, tmp_path):
    ruleset = rules("""
        kinds:
          mage: {section: mages, state: {harm: 0}}
          charm: {section: charms, bearer: mage}
        tables:
          surge: {roll: d6, rows: {1: Boom., 2-6: Nothing happens.}}
        charms:
          ward: {given: {n: integer}, text: "It stops {n} hits.", lasts: 2 turns}
        mages:
          witch: {abilities: {hex: {text: Roll., target: mage, uses: 1 per turn, do: surge()}}}
        actions:
          rest: {given: {who: mage}, offered: moves}
        game:
          turn: "for who in side.items where who is mage: who chooses from moves(who)"
          periods: {turn: after rest}
          abilities: {given: {who: mage}, offered: moves}
    """)
    brickrules.rulebook(ruleset, output=tmp_path / "book.html")
    book = (tmp_path / "book.html").read_text()
    assert not GENERATED.search(book)
    assert "<th>2-6</th><td>Nothing happens.</td>" in book
    for words in ("ward (N)", "It stops N hits. It lasts 2 turns.", "Roll. (Mage; once per turn.)"):
        assert words in book
    assert set(re.findall(r'href="#([^"]+)"', book)) <= set(re.findall(r'id="([^"]+)"', book))


def test_the_duel_uses_abilities():
    # One hit breaks a yeti, so the breath wins at once. Three sparks each miss one time in three.
    assert brickrules.odds(DRAFTS, "duel", "drake", "yeti").outcomes["first"] == 1
    mage = brickrules.odds(DRAFTS, "duel", "townsfolk + wand-of-sparks", "horse")
    assert mage.outcomes["first"] == 1 - Fraction(1, 27)
    ranking = brickrules.balance(DRAFTS, "yeti", "drake", workers=1).ranking
    assert [standing.name for standing in ranking] == ["drake", "yeti"]


def test_a_contest_that_offers_no_ability_says_so(cli, tmp_path):
    (tmp_path / "mine.yaml").write_text("""
extends: bnb
creatures: {drake: {like: yeti, abilities: {breath: {target: enemy, do: take-hit(target)}}}}
contests:
  brawl:
    given: {a: creature, b: creature}
    round: fight(a, b)
    outcomes: {first: b is not standing, second: a is not standing}
""")
    mine = tmp_path / "mine.yaml"
    for command in (("odds", mine, "brawl"), ("balance", mine, "--contest", "brawl")):
        assert "does not offer them: drake.breath" in cli(*command, "drake", "wolf").out
    assert "does not offer" not in cli("odds", mine, "duel", "drake", "wolf").out


def test_a_game_uses_them_and_the_board_says_what_is_left(rules):
    ruleset = rules(
        (DRAFTS / "ruleset.yaml").read_text()
        + "scenarios: {test: {map: 'rr....bb', key: {r: red, b: blue},"
        " sides: {red: [drake, orc + wand-of-sparks + shaken], blue: [2 stone-golem]}}}"
    )
    assert {"drake.breath", "wand-of-sparks.spark"}.isdisjoint(
        brickrules.simulate(ruleset, "test", games=5, seed=2, workers=1).never_applied
    )
    board = str(brickrules.start(ruleset, "test", seed=1).view("red"))
    for words in ("breath: 1 use left", "spark: 3 uses left", "turns left"):
        assert words in board


@pytest.mark.parametrize(
    ("game", "entry", "contest", "cast"),
    [
        (
            "b3",
            "units: {mage: {abilities: {bolt: {target: enemy within 3, do: kill(target)}}}}",
            "duel",
            ("mage", "soldier + gun"),
        ),
        (
            "p3b4",
            "parts: {nuke: {abilities: {boom: {target: enemy, do: 'deal(bot, target, 9)'}}}}",
            "bot-fight",
            ("bot + nuke + 4 wheel", "bot + 3 wheel"),
        ),
    ],
)
def test_the_other_games_offer_abilities_in_their_duels(rules, game, entry, contest, cast):
    odds = brickrules.odds(rules(f"extends: {game}\n{entry}"), contest, *cast)
    assert odds.outcomes["first"] == 1
    assert odds.distributions["rounds"].mean == 1


def test_a_fork_patches_and_removes_abilities_and_rows(cli, tmp_path):
    (tmp_path / "mine.yaml").write_text(f"""
extends: {DRAFTS}
remove: [wand-of-sparks.spark]
change:
  drake.breath: {{uses: 2}}
  shaken: {{lasts: 3 turns}}
  wild-magic: {{rows: {{2-5: It fizzles.}}}}
""")
    both = (brickrules.load(path)._program.checked for path in (DRAFTS, tmp_path / "mine.yaml"))
    said = {change.id: repr(change) for change in changes_between(*both)}
    assert "enemy within 4; 2 uses" in said["drake.breath"]
    assert "It lasts 3 turns" in said["shaken"]
    assert "It fizzles." in said["wild-magic"]
    assert "removed" in said["wand-of-sparks.spark"]
    assert not GENERATED.search(" ".join(said.values()))


@pytest.mark.parametrize("word", WORDS)
def test_an_older_ruleset_keeps_each_word(rules, word):
    section = "" if word == "actions" else f"section: {word}, "
    head = "extends: bnb\n" * (word in GAINED_BY_THE_GAME)
    ruleset = rules(
        f"{head}kinds: {{prop: {{{section or 'section: props, '}fields: {{{word}: 1}}}}}}\n"
        f"{word if section else 'props'}: {{stool: {{{word}: 4}}}}\n"
        f"stats: {{{word}: {{given: {{p: prop}}, base: p.{word} + 1}}}}"
    )
    assert brickrules.show(ruleset, "stool").stats[word] == 5
    ruleset = rules(
        f'{head}actions: {{{word}: {{result: number, do: "let {word} = 3\\nreturn {word}"}}}}'
    )
    assert brickrules.odds(ruleset, word).distributions["result"].mean == 3


@pytest.mark.parametrize(
    ("game", "question"),
    [
        ("bnb", ("duel", "fighter + sword", "wolf")),
        ("b3", ("duel", "soldier + gun", "soldier + gun")),
        ("p3b4", ("bot-fight", "bot + laser + 2 wheel", "bot + 3 wheel")),
    ],
)
@pytest.mark.parametrize(
    ("section", "body"), [("stats", "{base: 7}"), ("actions", "{result: number, do: return 7}")]
)
def test_a_forks_own_names_do_not_capture_the_games_functions(rules, game, question, section, body):
    # P3B4 has always had a part called cone.
    names = [name for name in NEW_FUNCTIONS if (game, name) != ("p3b4", "cone")]
    own = "".join(f"  {name}: {body}\n" for name in names)
    total = " + ".join(f"{name}()" for name in names)
    ours = f"examples: {{ours: {{do: let n = {total}, then: [n == {7 * len(names)}]}}}}"
    fork = rules(f"extends: {game}\n{section}:\n{own}{ours}")
    assert not run_example(fork, declarations_of(fork).examples["ours"]).problems
    assert brickrules.odds(fork, *question).outcomes == brickrules.odds(game, *question).outcomes


def test_sleep_stops_abilities_where_the_attacker_has_another_name(rules):
    ruleset = rules("""
        extends: b3
        units: {mage: {abilities: {bolt: {target: enemy, do: kill(target)}}}, adept: {like: mage}}
        rules: {truce: forbid attack when attacker is adept}
    """)
    assert brickrules.explain(ruleset, "bolt", "adept", "soldier").refused
    assert not brickrules.explain(ruleset, "bolt", "mage", "soldier").refused


def test_a_rolled_duration_and_a_cooldown_are_printed(cli):
    assert "It lasts d3 turns" in cli("show", FORMS, "woozy").out
    assert "once every 3 turns" in " ".join(cli("show", FORMS, "viper").out.split())


def test_abilities_work_in_a_fork_that_has_the_games_new_names(rules):
    ruleset = rules("""
        extends: bnb
        tags: {ability: {}}
        stats: {abilities-left: 7, figure-worth: 0, end-round: 1}
        creatures:
          mage: {abilities: {bolt: {target: enemy, uses: 1 per round, do: take-hit(target)}}}
    """)
    assert brickrules.odds(ruleset, "duel", "mage", "wolf").outcomes["first"] == 1


def test_quoted_text_is_still_text(rules):
    ruleset = rules("""
        kinds: {pet: {section: pets, fields: {full: 3}, state: {a: "self.full", b: self.full}}}
        pets: {cat: {full: 5}}
        stats: {both: {given: {p: pet}, base: '"{p.a} {p.b + 1}"'}}
    """)
    assert brickrules.show(ruleset, "cat").stats["both"] == "self.full 6"


def test_loading_again_sees_a_changed_keyword_or_tag(tmp_path):
    path = tmp_path / "mine.yaml"
    text = """extends: bnb
effects: {gag: {rules: {mute: forbid noisy}}}
creatures: {pig: {with: [big(2)]}}
traits: {big: {rules: {size: move += n}, given: {n: integer}}}
tags: {noisy: {}}
actions: {hum: {given: {a: creature}, tags: [noisy]}, cry: {given: {a: creature}, tags: []}}
"""
    for tags, is_refused in (("[]", False), ("[noisy]", True)):
        path.write_text(text.replace("tags: []", f"tags: {tags}"))
        trace = brickrules.explain(brickrules.load(path), "cry", "pig + gag").to_json()
        assert ("Refused" in json.dumps(trace)) == is_refused
    path.write_text(text.replace("n: integer", "n: text"))
    with pytest.raises(RulesError, match="n is text"):
        brickrules.load(path)


def ability(keys):
    return f"creatures: {{imp: {{abilities: {{jab: {{do: take-hit(self), {keys}}}}}}}}}"


def step(line):
    return f"creatures: {{imp: {{state: {{charges: 3}}, abilities: {{jab: {{do: '{line}'}}}}}}}}"


@pytest.mark.parametrize(
    ("target", "reached"),
    [
        ("enemy orc or enemy wolf", "their-orc their-wolf"),
        ("orc enemy or wolf enemy", "their-orc their-wolf"),
        ("enemy orc or friend", "their-orc our-orc our-wolf"),
        ("enemy wolf or friend orc", "their-wolf our-orc"),
        ("enemy, friend or self", "their-orc their-wolf our-orc our-wolf me"),
        ("enemy orc, wolf, or self", "their-orc their-wolf our-wolf me"),
        ("self or another orc", "me their-orc our-orc"),
        ("another orc or wolf", "their-orc our-orc their-wolf our-wolf"),
        ("enemy within (9 if self is standing else 3) where target is wolf", "their-wolf"),
    ],
)
def test_a_target_reaches_what_it_says(rules, target, reached):
    ruleset = rules(f"""
        extends: bnb
        creatures:
          imp: {{like: orc, abilities: {{jab: {{target: "{target}", do: say "ow"}}}}}}
        scenarios:
          test:
            map: rrrbb
            key: {{r: red, b: blue}}
            sides:
              red: [me = imp, our-orc = orc, our-wolf = wolf]
              blue: [their-orc = orc, their-wolf = wolf]
    """)
    session = brickrules.start(ruleset, "test", seed=1)
    session.answer("use me")
    offered = {one.label for one in session.pending.options if one.action == "jab"}
    assert offered == {f"jab on {name}" for name in reached.split()}


def table(rows, roll="2d6"):
    return f"tables: {{luck: {{roll: {roll}, rows: {{{rows}}}}}}}"


@pytest.mark.parametrize(
    ("text", "code", "place", "words"),
    [
        (ability("target: enemi within 2"), "bad-target", "enemi", "did you mean enemy?"),
        (ability("target: enemy where target.pip > 0"), "unknown-field", "pip", "pips"),
        (ability("target: enemy within lots"), "unknown-name", "lots", "lots"),
        ("gear: {x: {abilities: {a: take-hit(target)}}}", "bad-target", "target", "target: enemy"),
        (ability("target: enemy within 2-4"), "bad-target", "2-4", "one distance"),
        ("creatures: {imp: {endurance: 3}}", "stat-given-as-field", "endurance", "max-pips"),
        ("creatures: {imp: {tags: [big(3)]}}", "unknown-name", "big(3)", "big: {given:"),
        (ability("when: 3"), "wrong-type", "3", "when needs true or false"),
        (ability("uses: 1 per day"), "unknown-period", "1 per day", "turn, round, fight or game"),
        (ability("uses: 0"), "bad-limit", "0", "uses: 3"),
        (step("self.move -= 2"), "not-settable", "self.move", "rules: {weak: move -= 1}"),
        (step("self.max-pips += 2"), "unknown-field", "max-pips", "create ENTRY in x"),
        (step("create stunned in self"), "unknown-name", "stunned", "effects"),
        (step("charges -= 1"), "not-a-value", "charges", "figure.charges"),
        (step("roll on wild-magic"), "unexpected-token", "roll", "wild-magic(...)"),
        (
            step("for x in enemies within 2: break(x)"),
            "unexpected-token",
            "within",
            "grid-distance",
        ),
        (step("for x in ray(self, self, 6): break(x)"), "wrong-type", "x", "things-in"),
        ("creatures: {imp: {with: [healer(3)]}}", "recipe-syntax", ")", "given: {n: integer}"),
        (ability("range: 3"), "unknown-key", "range", "target: enemy within 4"),
        ("effects: {sore: {lasts: d0 turns}}", "bad-limit", "d0 turns", "lasts: 2 turns"),
        (ability("cooldown: 3"), "unknown-key", "cooldown", "uses: once every 3 turns"),
        (ability("target: enemy within 0"), "bad-target", "0", "adjacent means within 1"),
        ("effects: {sore: {second-dose: doubles}}", "unknown-choice", "doubles", "renews, stacks"),
        ("gear: {wand: {charges: 3}}", "unknown-key", "charges", "uses: 3"),
        ("gear: {x: {rules: {a: {rule: move += 1, uses: 2}}}}", "bad-limit", "2", "take out"),
        ('terrain: {pit: {abilities: {gulp: say "no"}}}', "role-mismatch", "gulp", "a creature"),
        (
            "traits: {big: {given: {n: integer}}}\ncreatures: {pig: {with: [big]}}",
            *("missing-value", "big", "big(3)"),
        ),
        (
            "weapons: {pin: {rules: {a: {rule: after hit, do: take-hit(foe)}}}}",
            *("ambiguous-role", "after hit", '"as: weapon"'),
        ),
        ("creatures: {imp: {weapon: bite}}", "unknown-key", "weapon", "with: [bite]"),
        ("creatures: {imp: {weapons: {bite: {hits: 2}}}}", "unknown-key", "weapons", "by nature"),
        (ability("where: true"), "unknown-key", "where", "did you mean when?"),
        (ability("uses: unlimited"), "bad-limit", "unlimited", "take this line out"),
        ("effects: {sore: {lasts: forever}}", "bad-limit", "forever", "take this line out"),
        (
            "effects: {sore: {lasts: until the end of its next turn}}",
            *("bad-limit", "until the end of its next turn", "or lasts: 2 turns"),
        ),
        ("creatures: {imp: {tags: [axe(3)]}}", "wrong-sort-of-id", "axe(3)", "with: [axe(3)]"),
        ("stats: {a: {base: 0, plain-number: false}}", "unknown-choice", "false", "or never"),
        ("actions: {a: {given: {holder: creature}}}", "reserved-name", "holder", "self.holder"),
        (table("2-6: a, 8-12: b"), "table-gap", "8-12", "no row for 7"),
        (table("2-6: a, 7-11: b"), "table-gap", "7-11", "no row for 12"),
        (table("2-7: a, 6+: b"), "table-overlap", "6+", "two rows cover 6-7"),
        (table("1-6: {do: explode()}", "d6"), "unknown-name", "explode", "explode"),
    ],
)
def test_a_mistake_gets_one_message_at_its_place(rules, text, code, place, words):
    with pytest.raises(RulesError) as raised:
        rules(f"extends: bnb\n{text}")
    (error,) = raised.value.diagnostics
    assert (error.code, error.span.text) == (code, place)
    assert words in f"{error.message} {error.mend}"


@pytest.mark.parametrize(
    ("text", "wrong", "right"),
    [
        (ability("uses: ?"), "thrice/turn", "3 per turn"),
        (ability("uses: ?"), "3 charges", "3"),
        (ability("uses: ?"), "once every other turn", "once every 2 turns"),
        ("effects: {sore: {lasts: ?}}", "2", "2 turns"),
        ("effects: {sore: {lasts: ?}}", "for one round", "1 round"),
        ("effects: {sore: {state: {n: {default: 0, resets: ?}}}}", "each turn", "turn"),
        ("creatures: {imp: {?: {jab: break(self)}}}", "actions", "abilities"),
        ("creatures: {imp: {?: [axe]}}", "weapons", "with"),
        (ability("target: ?"), "foe within 4 feet", "enemy within 4"),
        (ability("target: ?"), "every neighboring foe", "all adjacent enemies"),
        (ability("target: ?"), "everyone in range 2", "all figures within 2"),
        (ability("target: ?"), "any ally if target.pips > 0", "friend where target.pips > 0"),
        (ability("target: ?"), "itself", "self"),
        (table("?: a, 7+: b"), "up to 6", "6 or less"),
        (table("?: a, 7+: b"), "2 to 6", "2-6"),
        (table("2: a, ?: b"), "otherwise", "else"),
        (ability("when: count(?) > 1"), "e in enemies(self)", "enemies(self)"),
        (ability("when: ?(e is orc for e in enemies(self))"), "no", "not any"),
    ],
)
def test_another_spelling_is_fixed_to_ours(rules, text, wrong, right):
    text = f"extends: bnb\n{text}\n"
    with pytest.raises(RulesError) as raised:
        rules(text.replace("?", wrong))
    (error,) = raised.value.diagnostics
    assert error.fix.applied().strip() == text.replace("?", right).strip()


def test_a_rule_on_state_is_pointed_to_the_stat_with_that_word(rules):
    with pytest.raises(RulesError, match="such as damage-bonus"):
        rules("extends: p3b4\nparts: {zap: {rules: {sting: damage += 1}}}")


def test_play_shows_an_abilitys_odds_and_what_is_left(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_text(
        (DRAFTS / "ruleset.yaml").read_text()
        + "scenarios: {test: {map: 'r....b', key: {r: red, b: blue},"
        " sides: {red: [townsfolk + wand-of-sparks + tough(9)], blue: [wolf]}}}"
    )
    monkeypatch.setattr("sys.stdin", io.StringIO("1\nquit\n"))
    shown = " ".join(cli("play", "mine.yaml", "test", "--as", "red", "--seed", 1).out.split())
    assert "wand of sparks (spark: 3 uses left)" in shown
    assert "spark on wolf they fall 67%" in shown
