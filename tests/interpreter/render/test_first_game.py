"""What the commands tell the author of a small game that has abilities and little else."""

import html
import io
import re

import pytest

import brickrules
from brickdsl.diagnostics import RulesError

GAME = """
kinds:
  boat: {section: boats, fields: {speed: d6}, state: {ahead: 0}}
  effect: {section: effects, bearer: boat}
boats:
  raft: {}
  tub:
    abilities:
      splash:
        text: Twice a game, soak a rival.
        target: enemy where abs(target.ahead - boat.ahead) <= 40
        uses: 2
        do: create wet in target
      dash: {text: Go far., uses: once every 3 turns, do: self.ahead += roll d4}
effects:
  wet: {lasts: 1 turn, rules: {slow: speed -= 2, afloat: speed at least 0}}
tables:
  river:
    given: {boat: boat}
    roll: d2
    rows: {1: {text: You are wet., do: create wet in boat}, 2: Calm water.}
actions:
  drift: {given: {boat: boat}, offered: moves, prefer: 1, do: "boat.ahead += 1\\nriver(boat)"}
  row: {given: {boat: boat}, offered: moves, do: boat.ahead += roll speed(boat)}
contests:
  race:
    given: {a: boat, b: boat}
    round: [a.ahead += 1]
    outcomes: {first: a.ahead >= 2}
scenarios:
  cup: {sides: {red: [Tom = tub], blue: [Bo = raft]}}
stats:
  speed: {given: {boat: boat}, base: boat.speed}
game:
  turn: "for boat in side.items: boat chooses from moves(boat)"
  over: any(boat.ahead >= 9 for boat in every boat)
  winner: first(boat.side for boat in every boat where boat.ahead >= 9)
"""
GUIDE = "  how-to-play: {winning: First to nine wins.}\n"


@pytest.fixture
def run(cli, tmp_path, monkeypatch):
    """Runs a command on the game, and gives its output on one line."""
    monkeypatch.chdir(tmp_path)

    def run(command, *arguments, text=GAME):
        (tmp_path / "race.yaml").write_text(text)
        outcome = cli(command, "race.yaml", *arguments)
        assert outcome.status == 0, outcome.err
        return " ".join(outcome.out.split())

    return run


def words_of(page):
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", page)).split())


def test_check_counts_only_the_authors_rules(run):
    assert "3 entries, 4 rules" in run("check")


def test_simulate_says_why_moves_were_never_made(run):
    said = run("simulate", "--games", 2, "--workers", 1, "--seed", 1)
    assert "scores 0. Give row a prefer." in said
    assert "this game has none. Give dash and splash a prefer." in said


def test_the_rulebook_command_says_what_will_read_badly(run):
    failing = "examples: {wrong: {cast: {a: tub}, then: [a.ahead == 1]}}"
    said = run("rulebook", "-o", "book.html", text=GAME + failing)
    assert "failing: wrong" in said
    assert "how-to-play:" in said
    assert run("rulebook", "-o", "book.html", text=GAME + GUIDE).endswith("print it.")


def test_the_quick_reference_of_a_small_game_has_all_of_it(run, tmp_path):
    run("rulebook", "-o", "book.html", text=GAME + GUIDE)
    page = (tmp_path / "book.html").read_text()
    book, _, quick = page.partition('id="quick"')
    assert "Use an ability" in book
    for words in ("for each boat", "Use an ability", "First to nine", "2: Calm water.", "Go far."):
        assert words in words_of(quick)
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(re.findall(r'id="([^"]+)"', page))


def test_cards_print_no_code_and_nothing_twice(run, tmp_path):
    run("cards", "-o", "cards.html")
    cards = words_of((tmp_path / "cards.html").read_text())
    assert "Twice a game, soak a rival. (Enemy.)" in cards
    assert "Go far. (Once every 3 turns.)" in cards
    assert "-2 to speed" in cards
    assert "bearer" not in cards


def test_a_rule_on_a_field_is_given_the_stat_to_paste(rules):
    stat = "stats:\n  speed: {given: {boat: boat}, base: boat.speed}\n"
    with pytest.raises(RulesError) as raised:
        rules(GAME.replace(stat, "").replace("speed(boat)", "boat.speed"))
    assert raised.value.diagnostics[0].mend.replace("\n    ", "\n").endswith(stat.rstrip())


def test_odds_gives_the_step_that_offers_abilities(run):
    step = run("odds", "race", "tub", "raft").partition("such as: ")[2]
    text = GAME.replace("round: [", f"round: [{step}, ")
    assert "left out" not in run("odds", "race", "tub", "raft", text=text)


def test_odds_of_one_action_keeps_to_it(run):
    assert run("odds", "dash", "tub").count("on average") == 1
    assert "splash" not in run("odds", "row", "tub")


def test_a_trace_shows_who_gets_what_a_row_only_mentions(run):
    assert "raft gets wet" in run("explain", "river", "raft", "--dice", 1)


def test_a_roll_that_is_lowered_is_no_total(rules):
    trace = str(brickrules.explain(rules(GAME), "row", "raft + wet", dice=[1]))
    assert "rolls 1 (which counts as 0)" in trace


def test_play_names_the_move_the_wait_and_whose_effect_ends(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("dash\ndrift\nsplash\nrow\nquit\n"))
    said = run("play", "--as", "all", "--seed", 1)
    for words in ("dash: back in 2 turns", "dash: back in 1 turn", "Wet ends for Bo"):
        assert words in said
    assert "Bo chooses: drift" in said
    assert "Tom chooses" not in said
