import pytest

import brickrules


def squeezed(text):
    return " ".join(text.split())


def labels(entries):
    return [
        entry["label"] for entry in entries() if entry.get("by") == "person" and "label" in entry
    ]


def test_the_first_screen(play):
    out = play(None).out
    assert [line.rstrip() for line in out.splitlines()[2:7]] == [
        "   a  b  c  d   red",
        "1 [A] .  .  #   [A] Ann rests 0",
        "2  .  .  . (B)  blue",
        " #  tree        (B) Bob rests 0",
        "You play red. The computer plays blue. Saving in game.jsonl",
    ]
    assert "red What does Ann do? 1 throw at Bob hit 50% 2 rest Enter: 1" in squeezed(out)


@pytest.mark.parametrize(
    ("typed", "label"),
    [("", "throw at Bob"), ("2", "rest"), ("RE", "rest"), ("th bob", "throw at Bob")],
)
def test_a_line_is_picked_by_enter_number_or_words(play, entries, typed, label):
    play(typed, "--real-dice")
    assert labels(entries) == [label]


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("3", "Pick a line from 1 to 2."),
        ("0", "Pick a line from 1 to 2."),
        ("dance", "That is not an option."),
        ("udno", "Did you mean undo?"),
        ("²", "That is not an option."),
        ("undo", "There is nothing to take back."),
        ("?", "takes back your last answer"),
        ("why", "Nothing has happened yet."),
        ("why throw ann", "Nobody throws at a friend"),
        ("why not throw at Ann?", "throw at Ann is not offered"),
        ("why rest", "rest is offered"),
        ("why dance", "this menu has no such move"),
        ("odds", "throw at Bob └─ hit 50% 1/2"),
        ("odds rest", "The rules give no odds for that."),
        ("show ann", "hit score 3"),
        ("show B", "Now: blue; at d2"),
        ("show a1", "Now: red; at a1"),
        ("show throw", "let die = roll d6"),
        ("show anne", "did you mean ann?"),
        ("board", "[A] Ann rests 0; kid + mitten; at a1"),
        ("gm ann.rest = 1", "did you mean rests?"),
        ("gm ann.at = c2", "write point(3, 2)"),
        ("gm", "Type a step after gm"),
    ],
)
def test_asking_changes_nothing(play, entries, typed, reply):
    status, out, _ = play(typed)
    assert (status, entries()) == (0, [])
    assert reply in squeezed(out)


def test_what_happened_is_told_briefly_and_why_has_the_workings(play):
    told, workings = play("|5|6|why", "--real-dice").out.split("> why")
    assert "Roll d6: Bob throws at Ann> 6" in told
    assert "scores" not in told
    assert "Bob chooses: throw at Ann" in workings
    assert "scores" not in workings
    assert "Ann rolls 5" in workings


def test_why_all_has_the_computers_scores(play):
    out = play("|5|6|why all", "--real-dice").out
    assert "Bob chooses: throw at Ann scores 2; rest 1" in squeezed(out)


def test_a_computers_turn_is_one_sentence(play):
    out = play("rest", "--set", "aim=6").out
    assert "Bob throws at Ann, rolls " in out
    assert "_A_ Ann out, rests 1" in out
    assert "Victory for blue in round 1." in out


@pytest.mark.parametrize("typed", ["7", "0", "1 2", "one", "-1", "9" * 5000], ids=lambda t: t[:3])
def test_a_face_that_the_die_lacks_is_asked_for_again(play, typed):
    out = play(f"|{typed}|3", "--real-dice").out
    assert "Type a number from 1 to 6" in out
    assert "Victory for red" in out


@pytest.mark.parametrize("typed", ["2 5", "2,5", "25", "2 + 5"])
def test_several_dice_are_typed_on_one_line(play, fork, entries, typed):
    play(typed, "--real-dice", ruleset=fork("change: {game: {setup: let x = roll 2d6}}"))
    assert entries() == [{"roll": "2d6", "faces": [2, 5], "by": "person"}]


def test_enter_leaves_one_roll_to_the_computer_and_dice_leaves_all(play, entries):
    play("||dice|rest", "--real-dice", "--set", "aim=0")
    assert [entry["by"] for entry in entries() if "roll" in entry] == ["computer"] * 3


def test_undo_goes_back_past_the_computers_answers_and_earlier_turns(play):
    out = play("rest|rest|undo|undo|throw|gm bob.out = true|", "--set", "aim=0").out
    assert out.count("Taken back: Ann chooses: rest") == 2
    game = brickrules.replay("game.jsonl")
    assert "Ann rests" not in str(game.to_json()["turns"][1])
    assert (game.winner, game.rounds) == ("red", 2)


def test_undo_does_not_roll_the_dice_afresh(play, entries):
    play("|undo|" * 5, "--seed", 1)
    rolls = [entries()[n + 1] for n, e in enumerate(entries()) if e.get("by") == "person"]
    assert len(rolls) > 4
    assert all(roll == rolls[0] for roll in rolls[:5])


def test_undo_works_after_the_end_and_after_a_resume(play):
    assert "Victory for red" in play("throw|1", "--real-dice").out
    assert "Victory for blue in round 1." in play("undo|6|1", ruleset="game.jsonl").out


def test_the_legend_says_who_is_off_the_board(play):
    assert play("gm ann.at = point(40, 1)").out.count("(off the board)") == 1


def test_the_game_master_changes_the_menu_and_the_replay_has_it(play):
    out = play("gm Ann.at = point(2, 2)|gm put Bob in red|6", "--real-dice").out
    assert "2  . [A] . (B)" in out
    replayed = str(brickrules.replay("game.jsonl"))
    assert "The game master steps in: put Bob in red" in replayed
    # With nobody to throw at, Ann could only rest.
    assert "Ann rests" in replayed
    assert "Victory for red in round 1." in replayed


def test_a_step_may_roll_and_may_be_typed_while_a_die_waits(play):
    play("throw|gm throw(bob, ann)|1|1", "--real-dice")
    assert brickrules.replay("game.jsonl").outcome == "draw"


def test_a_step_that_fails_part_way_changes_nothing(play):
    out = play('gm for x in [bob, ann.holder.holder]: x.name = "Gone"|throw|1', "--real-dice").out
    assert "error" in out
    assert "Bob is out" in out
    assert "Bob is out" in str(brickrules.replay("game.jsonl"))


def test_a_fault_in_the_rules_can_be_undone(play, fork):
    ruleset = fork("change: {rest: {do: thrower.rests = 1 / thrower.rests}}")
    status, out, _ = play("rest", ruleset=ruleset)
    assert status == 1
    assert "this divides by zero" in out
    status, out, _ = play("undo|dice|throw|1", ruleset="game.jsonl")
    assert status == 0
    assert "Victory for red" in out


def test_auto_lasts_a_turn_and_people_can_share_the_keyboard(play, entries):
    play("rest|rest|auto|rest", "crowd", "--as", "all", "--set", "aim=0")
    assert labels(entries) == ["rest", "rest", "throw at Ann", "rest"]
    assert sum(entry.get("by") == "computer" and "label" in entry for entry in entries()) == 10


def test_a_long_menu_is_cut_short_but_keeps_every_sort_of_move(play, entries):
    first, rest = play("more|kid 1|", "crowd", "--real-dice").out.split("> more")
    assert (first.count("throw at kid"), "8 rest" in first) == (7, True)
    assert "more: 5 others" in first
    assert rest.split("Enter")[0].count("throw at kid") == 12
    assert labels(entries) == ["throw at kid 1"]


QUESTIONS = """
change:
  game:
    setup: |
      let ann = first(every child)
      for n in range(3): create scarf in ann
      create scarf in last(every child)
      ann chooses pick in every scarf asking "Which scarf?"
      ann chooses n in range(10, 40) asking "How many?"
      if ann chooses whether "Ready?": say "{ann} is ready with {n} of {pick.bearer}'s"
"""


def test_small_questions(play, fork):
    out = squeezed(play("more|scarf of bob|2|25|y", ruleset=fork(QUESTIONS)).out)
    assert "Which scarf? 1 scarf Enter: 1, more: 1 other" in out
    assert "(of Ann)" in out
    assert "How many? 10 to 40 Enter: 10" in out
    assert "yes or no (Enter: no)" in out
    assert "Ann is ready with 25 of Bob's" in out


def test_skip_stops_at_the_next_menu(play, fork):
    out = play("skip", ruleset=fork(QUESTIONS)).out
    assert "Ready?" not in out
    assert "What does Ann do?" in out


def test_odds_past_the_limit_are_an_estimate(play, monkeypatch):
    monkeypatch.setattr("brickrules._render.text.move_odds._PATHS_WHEN_ASKED", 1)
    out = squeezed(play("odds").out.split("> odds")[1])
    assert "an estimate, to within 3%" in out
    assert 45 <= int(out.split("hit ")[1].split("%")[0]) <= 55


def test_an_authors_text_stays_text(play, fork):
    ruleset = fork("change: {rest: {label: '[red]<b>rest 龍[/x]'}}")
    assert "2 [red]<b>rest 龍[/x]" in play(None, ruleset=ruleset).out


def test_a_saved_game_keeps_its_own_scenario_and_settings(play):
    play(None)
    for option in (["crowd"], ["--seed", 1], ["--set", "aim=1"]):
        assert play(None, *option, ruleset="game.jsonl").status == 2


def test_the_computers_pick_is_made_afresh_after_a_step(play, fork):
    step = "first(every child) chooses pick in every child prefer pick.rests"
    out = squeezed(
        play("gm bob.rests = 2", ruleset=fork(f"change: {{game: {{setup: {step}}}}}")).out
    )
    assert out.index("1 Ann") < out.index("game master") < out.index("1 Bob")


def test_a_label_that_fails_does_not_stop_the_game(play, fork):
    ruleset = fork("change: {rest: {label: 'rest {1 / thrower.rests}'}}")
    status, out, _ = play("2", "--set", "aim=0", ruleset=ruleset)
    assert status == 0
    assert "2 rest (Ann)" in out
    assert "Ann rests 1" in out


def test_a_turn_that_never_ends_is_stopped_and_told_short(play, fork, monkeypatch):
    monkeypatch.setattr("brickdsl.limits.TRACE_EVENTS", 1000)
    ruleset = fork("""change: {rest: {do: 'while true: say "again"'}}""")
    status, out, _ = play("rest|why", ruleset=ruleset)
    assert status == 1
    assert "past the limit" in out
    assert out.count("again") < 500


@pytest.mark.parametrize("name", ["D'Arcy", "राजा", "Mr. 5", "2nd Lt", "🙂"])
def test_the_game_master_can_use_any_name(play, fork, name):
    ruleset = fork(f'change: {{duel: {{sides: {{red: ["{name} = kid"]}}}}}}')
    assert f"{name} rests 2" in play(f"gm {name}.rests = 2", ruleset=ruleset).out
    assert "rests 0 → 2" in str(brickrules.replay("game.jsonl"))


def test_nobody_is_asked_to_choose_among_identical_things(play, fork):
    ruleset = fork(
        "change:\n  duel: {sides: {red: [Ann = kid + 3 scarf]}}\n"
        "  rest: {do: 'thrower chooses x in thrower.items asking \"Which scarf?\"'}"
    )
    out = play("rest", "--set", "aim=0", ruleset=ruleset).out
    assert "Which scarf?" not in out
    assert "Round 2" in out
