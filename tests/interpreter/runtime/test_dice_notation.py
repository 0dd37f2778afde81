"""Dice notation from the outside: messages, traces, typed faces, forks and older names."""

import io

import pytest

import brickrules
from brickdsl.diagnostics import RulesError

BONE = "dice: {bone-die: [0, 0, 1, 1, 2, skull]}\n"
GAME = (
    BONE
    + """
kinds: {unit: {section: units, fields: {bite: dice}, state: {score: 0}}}
units: {pawn: {bite: 2 bone-die}}
game:
  turn: |
    for u in side.items: u.score += roll u.bite + (10 if roll ["red", "blue"] == "red" else 0)
  over: game.round == 1
scenarios: {solo: {sides: {north: [pawn]}}}
"""
)


def action(steps, more=BONE):
    return f"{more}actions:\n  go:\n    result: number\n    do: |\n      {steps}\n"


@pytest.mark.parametrize(
    ("written", "code", "mend"),
    [
        ("roll max(d6, d6)", "wrong-type", "2d6 keep highest"),
        ("roll 4d6kh3", "dice-shorthand", "write 4d6 keep highest 3"),
        ("roll 2d20kl", "dice-shorthand", "write 2d20 keep lowest"),
        ("roll d6!", "dice-shorthand", "write d6 explode"),
        ("roll 4d6 keep best 3", "dice-shorthand", "write keep highest"),
        ("roll 5d6 count above 4", "dice-shorthand", "write 5 or more"),
        ("roll 5d6 count >= 4", "dice-shorthand", "write 4 or more"),
        ("roll 5d6 reroll below 3", "dice-shorthand", "write 2 or less"),
        ("roll 5d6 count 5 or higher", "dice-shorthand", "write or more"),
        ("roll 5d6 count 6s", "dice-shorthand", "write 6"),
        ("roll 5d6 reroll on 1", "dice-shorthand", "write reroll"),
        ("roll d6 explode 5+", "dice-shorthand", "write explode on"),
        ("roll 4d6 keep 3", "unexpected-token", "keep highest 3"),
        ("roll 4d6 reroll", "unfinished-code", "5 or more"),
        ("roll d6 explode on 1 or more", "bad-dice", "at least one face"),
        ("roll (d6 + 1) count 4", "bad-dice", "dice alone"),
        ("roll 3 bone-dice", "unknown-name", "did you mean bone-die"),
        ("roll bone-die count skul", "unknown-name", "did you mean skull"),
        ("1 if roll bone-die is skull else 0", "wrong-type", "rolled skull"),
        ("roll 2d6 + 1 keep highest", "wrong-type", "straight after the dice"),
    ],
)
def test_a_first_try_is_told_what_to_write(rules, written, code, mend):
    with pytest.raises(RulesError) as raised:
        rules(action(f"return {written}"))
    fault = raised.value.diagnostics[0]
    assert (fault.code, mend in fault.mend) == (code, True)


@pytest.mark.parametrize(
    ("text", "mend"),
    [
        ("settings: {hit: {type: dice, default: 4d6kh3}}", "4d6 keep highest 3"),
        ("settings: {hit: {type: dice, default: 5d10>7}}", "5d10 count 8 or more"),
        ("settings: {hit: {type: dice, default: d6!}}", "d6 explode"),
        (BONE + "settings: {hit: {type: dice, default: bone-dye}}", "did you mean bone-die"),
        ("dice: {odd: []}", "list them"),
        ("dice: {odd: [1.5, 2]}", "whole number"),
        (BONE + "stats: {luck: rolled skull}", "after ACTION when rolled"),
    ],
)
def test_faults_in_declarations(rules, text, mend):
    with pytest.raises(RulesError) as raised:
        rules(text)
    assert [mend in fault.mend for fault in raised.value.diagnostics] == [True]


@pytest.mark.parametrize(
    ("dice", "faces", "line"),
    [
        (
            "4d6 drop lowest",
            [3, 1, 6, 4],
            "4d6 keep highest 3 rolls 3, 1, 6, 4 (13 in all, dropping 1)",
        ),
        ("2d6 reroll 1", [1, 2, 5], "2d6 reroll 1 rolls 1 rerolled as 5, 2 (7 in all)"),
        ("d6 explode", [6, 6, 1], "d6 explode rolls 6 exploding with 6 and 1 (13 in all)"),
        ("2 bone-die", ["skull", 2], "2 bone-die rolls skull, 2 (2 in all)"),
        ("[4, 9]", [9], "9 is drawn from a list of 2"),
    ],
)
def test_the_trace_shows_what_became_of_each_die(rules, dice, faces, line):
    ruleset = rules(action(f"return roll {dice}"))
    assert line in str(brickrules.explain(ruleset, "go", dice=faces))
    seeded = brickrules.explain(ruleset, "go", seed=3)
    assert str(brickrules.explain(ruleset, "go", dice=seeded.dice)) == str(seeded)


def test_faces_on_the_command_line(cli, tmp_path):
    (path := tmp_path / "game.yaml").write_text(
        action("return roll hit", f"{BONE}settings: {{hit: d6}}\n")
    )
    asked = "explain", path, "go", "--set", "hit=2 bone-die count skull", "--dice"
    assert "rolls skull, 0 (1 in all)" in cli(*asked, "skull,0").out
    assert "one of 0, 1, 2 or skull" in cli(*asked, "skull,6").err
    assert "0, 0, 1, 1, 2, skull" in cli("show", path, "bone-die").out


def test_real_dice_are_typed_and_saved_by_their_faces(rules, tmp_path):
    (path := tmp_path / "game.yaml").write_text(GAME)
    game = brickrules.start(path, "solo", seed=1, real_dice=True)
    assert (game.pending.dice, game.pending.faces) == ("2 bone-die", (0, 1, 2, "skull"))
    with pytest.raises(RulesError, match="cannot roll"):
        game.answer([6, 2])
    game.answer(["skull", 2])
    game.save(saved := tmp_path / "saved.jsonl")
    assert '["skull", 2]' in saved.read_text()
    game = brickrules.resume(saved)
    assert game.pending.faces == ("red", "blue")
    game.answer("red")
    assert game.pending is None


def test_faces_are_typed_at_the_keyboard(cli, tmp_path, monkeypatch):
    (path := tmp_path / "game.yaml").write_text(GAME)
    monkeypatch.setattr("sys.stdin", io.StringIO("7 7\nskull 2\nblue\n"))
    played = cli("play", path, "solo", "--real-dice", "--save", saved := tmp_path / "game.jsonl")
    assert "each one of 0, 1, 2 or skull" in played.out
    assert '["skull", 2]' in saved.read_text() and '["blue"]' in saved.read_text()


def test_a_fork_changes_a_die_and_cards_print_its_faces(cli, tmp_path):
    (tmp_path / "game.yaml").write_text(GAME)
    (fork := tmp_path / "fork.yaml").write_text("extends: game.yaml\nchange: {bone-die: [3, star]}")
    assert "3, star" in cli("diff", tmp_path / "game.yaml", fork).out
    cli("cards", fork, "pawn", "-o", tmp_path / "cards.html")
    assert "bone-die: 3 / star" in (tmp_path / "cards.html").read_text()


WORDS = "keep drop highest lowest best worst reroll explode rolled on more less above below faces"


@pytest.mark.parametrize("word", WORDS.split())
def test_each_new_word_is_still_free_as_a_name(rules, word):
    word = f'"{word}"' if word == "on" else word
    bare = word.strip('"')
    kinds = f"kinds: {{unit: {{section: units, fields: {{{word}: 2}}}}}}\nunits: {{pawn: {{}}}}\n"
    for more, steps in [
        ("", f"let {bare} = 2\n      let x = d1\n      {bare} += 0\n      return {bare} * roll x"),
        (f"stats: {{{word}: 2}}\n", f"return roll d1 * {bare} if {bare} > 1 or {bare} < 0 else 0"),
        (kinds, f"let u = create pawn\n      return u.{bare} if u.{bare} in [2] else 0"),
        ("", f"let x = 2\n      {bare}(x)\n      return x\n  {word}: {{given: {{n: number}}}}"),
    ]:
        assert brickrules.explain(rules(action(steps, more)), "go", seed=1).value == 2


def test_a_ruleset_keeps_its_own_section_called_dice(rules):
    more = "kinds: {die: {section: dice, fields: {faces: 6}}}\ndice: {big: {faces: 20}}\n"
    steps = "let die = create big\n      return die.faces"
    assert brickrules.explain(rules(action(steps, more)), "go").value == 20
