"""What a player must find on the shipped games' cards, sheets and rulebooks."""

import pytest

import brickrules
from brickdsl.values import Point
from brickrules._render.html.board_tokens import board_tokens
from brickrules._ruleset.load import declarations_of
from brickrules._session.views import ThingView, View


@pytest.fixture
def card_texts(page, read):
    def texts(ruleset, *subjects, **options):
        brickrules.cards(ruleset, *subjects, output=page, **options)
        return [card.text for card in read(page).find(".card")]

    return texts


@pytest.fixture
def sheet(page, read):
    def made(before, after):
        brickrules.save(brickrules.diff(before, after, odds=False), page)
        return read(page).one("main")

    return made


def test_a_rider_moves_as_his_horse_does_and_it_has_a_card(shipped, card_texts):
    rider, horse = card_texts(shipped("bnb"), "Gawen = fighter + sword + (horse + barding)")
    # A horse moves 12, less 1 for barding. On foot he moves 8, less 1 for the sword.
    assert "move 11" in rider
    assert "On foot, move 7" in rider
    assert horse.startswith("Gawen's horse")


@pytest.mark.parametrize(
    ("game", "recipe", "wanted"),
    [
        ("bnb", "poncy-don + musket", "hits 3, range 6 to 18; reloads on 5 or more"),
        ("bnb", "rogue + sword + (backpack + dagger)", "max range 6"),
        ("bnb", "wolf", "combat rating 2 rating if shot at 0"),
        ("bnb", "viking + axe + shield + horned-helmet", "Berserk, +2 to combat rating"),
        ("bnb", "viking + big-axe + horned-helmet", "hits 2 reach 3"),
        ("bnb-magic", "wizard + sleep + helmet", "range 6, cast on 6 or more"),
        ("p3b4-ideas", "bot + wheel + laser(color=red)", "color: red"),
    ],
)
def test_one_card_has_the_numbers(shipped, card_texts, game, recipe, wanted):
    (card,) = card_texts(shipped(game), recipe)
    assert wanted in card


def test_a_card_counts_a_bonus_to_reloading(shipped, card_texts):
    assert "reloads on 2 or more" in card_texts(shipped("bnb"), "pirate + pistol")[0]


def test_a_card_says_which_rules_are_counted(shipped, card_texts):
    (yeti,) = card_texts(shipped("bnb"), "yeti")
    counted, others = yeti.partition("Already in these numbers")[2].split("Not in these numbers")
    assert "Claws" in counted
    assert "Hug, +1 to combat rating. Against a neighbor it adds 1 more." in others


def test_bookkeeping_stays_off_cards(shipped, card_texts):
    text = " ".join(card_texts(shipped("bnb"), "fish", "orc + axe", "wizard + big-axe"))
    for leak in ("kitten", "odd bodied", "plain chested", "No bows", "for a fighter, not"):
        assert leak not in text


def test_a_rule_is_printed_only_while_its_setting_is_on(shipped, card_texts):
    for is_on in (True, False):
        (hero,) = card_texts(shipped("b3"), "hero + gun", settings={"push-takes-hat": is_on})
        assert ("Pushed hat" in hero) == is_on


LINES = """
kinds: {unit: {section: units, card: {double: 2 * might(self)}}}
stats: {might: {given: {unit: unit}, base: 3}}
units: {ant: {}}
"""


def test_a_card_line_is_checked_but_a_fork_may_remove_what_it_reads(tmp_path, rules, card_texts):
    with pytest.raises(brickrules.RulesError, match="did you mean might"):
        rules(LINES.replace("might(self)", "migth(self)"))
    (tmp_path / "game.yaml").write_text(LINES)
    (tmp_path / "fork.yaml").write_text("extends: game\nremove: might")
    assert "double 6" in card_texts(tmp_path / "game.yaml")[0]
    assert "double" not in card_texts(tmp_path / "fork.yaml")[0]


def test_the_magic_sheet_has_default_numbers_forces_and_maps(shipped, sheet):
    printed = sheet(shipped("bnb"), shipped("bnb-magic"))
    (sleep,) = [text for text in printed.texts("p") if text.startswith("sleep")]
    assert "range 6" in sleep
    assert len(printed.find(".board")) == 2
    assert "Merrow" in printed.find(".scenario")[0].text
    for leak in ("false", "forbids", "stalk", "What it does to the odds"):
        assert leak not in printed.text


def test_a_scenario_is_printed_with_its_own_rules_and_victory(joust, joust_file, tmp_path, sheet):
    fork = tmp_path / "fork.yaml"
    fork.write_text(f"""
extends: {joust_file}
scenarios:
  rain:
    sides: {{red: [squire], blue: [squire]}}
    rules: {{mud: {{text: Everyone slips., rule: aim -= 1}}}}
    victory: {{is soaked: false}}
""")
    printed = sheet(joust, fork)
    assert printed.one(".scenario").texts("p")[1:3] == [
        "A side wins when it is soaked.",
        "mud. Everyone slips.",
    ]
    assert printed.text.count("Everyone slips.") == 1


def test_the_ideas_sheet_names_the_elements(shipped, sheet):
    assert "White parts are ice" in sheet(shipped("p3b4"), shipped("p3b4-ideas")).text


def test_old_text_is_not_given_as_current_when_steps_change(joust, joust_file, tmp_path, sheet):
    fork = tmp_path / "fork.yaml"
    fork.write_text(f"extends: {joust_file}\nchange: {{tilt: {{do: foe.blows += 2}}}}")
    text = sheet(joust, fork).text
    assert "It now works differently, as shown below. It was: A total of 5 lands a blow." in text
    assert "+ foe.blows += 2" in text


@pytest.mark.parametrize(
    ("game", "term", "shortcut"), [("b3", "hit score", "advance"), ("p3b4", "crippled", "refit")]
)
def test_a_rulebook_opens_with_how_to_play(shipped, page, read, game, term, shortcut):
    brickrules.rulebook(shipped(game), output=page)
    book = read(page).one("main")
    assert book.texts("h2")[:2] == ["How to play", "Terms"]
    assert book.one("#how-to-play").texts("h3")[:3] == ["the aim", "setting up", "a turn"]
    assert "rolls 3" in book.one("#how-to-play").one(".trace").text
    assert f"{term}." in book.one("#terms").texts("b")
    folded = [*book.find(".fine-print"), book.one("#machinery")]
    assert any(fold.find(f"#is-{shortcut}") for fold in folded)
    assert shortcut not in book.one("#play").text.lower()


def test_how_to_play_follows_a_fork(rules):
    fork = rules("extends: p3b4\nchange: {draw-limit: {base: 9}, return-limit: {base: 1 + 1}}")
    turn = declarations_of(fork).game.how_to_play["a-turn"].text
    assert "Take up to 9 outer parts" in turn
    assert "up to the return limit" in turn


def test_everyone_on_one_point_is_drawn():
    at = Point(2, 2)
    ada, bo = ThingView("Ada", "A", 0, at), ThingView("Bo", "B", 0, at, down=True)
    tokens = list(board_tokens(View(3, 3, {at: ada}, (ThingView("red", items=(bo, ada)),), ())))
    assert [token.figure.name for token in tokens] == ["Bo", "Ada"]
    assert tokens[0].x != tokens[1].x


def test_two_horses_are_told_apart(shipped):
    sides = brickrules.start(shipped("bnb"), "open-field", seed=1).view("knights")["sides"]
    assert {"Gawen's horse", "Isolde's horse"} <= {one["name"] for one in sides[0]["items"]}
