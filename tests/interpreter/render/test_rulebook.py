from collections import Counter
from pathlib import Path

import pytest

import brickrules
from brickrules._ruleset.load import declarations_of

FIXED = Path(__file__).parents[1] / "queries" / "fixed"
GENTLE = Path(__file__).parent / "gentle.yaml"


@pytest.fixture
def bind(page, read):
    def rulebook(ruleset):
        brickrules.rulebook(ruleset, output=page)
        return read(page)

    return rulebook


@pytest.mark.parametrize(
    "name",
    ["bnb", "b3", "p3b4-ideas", FIXED / "tug.yaml", GENTLE],
    ids=lambda name: Path(name).stem,
)
def test_a_rulebook_has_everything_once_and_every_link_leads_somewhere(
    read, shipped, shipped_rulebook, name
):
    rulebook, decls = read(shipped_rulebook(name)), declarations_of(shipped(name)).as_written
    elements = rulebook.find()
    ids = Counter(e.attributes["id"] for e in elements if "id" in e.attributes)
    assert max(ids.values()) == 1
    declared = (decls.entries, decls.tags, decls.rules, decls.stats, decls.actions, decls.settings)
    assert {f"is-{name}" for section in declared for name in section} <= ids.keys()
    assert {f"example-{name}" for name in decls.examples} <= ids.keys()
    assert {link.attributes["href"][1:] for link in rulebook.find("a")} <= ids.keys()
    assert not [element for element in elements if "src" in element.attributes]


def test_the_order_of_play_comes_from_the_turn(bind, joust):
    play = bind(joust).one("#play")
    assert play.texts("li") == [
        "salute. The knights greet the crowd.",
        "Choose one, for each knight: tilt. A total of 5 lands a blow.",
        "tilt. A total of 5 lands a blow.",
    ]
    assert play.text.endswith("It ends when a knight is down.")


def test_rules_are_filed_by_source_with_their_lines_folded_away(bind, joust):
    rules = bind(joust).one("#rules")
    assert rules.texts("h3") == ["Manners", "Tilting"]
    rule = rules.one("#is-tilt.rivals-only")
    assert rule.find("p")[0].text == "rivals only. Nobody tilts at their own side."
    assert rule.one("details").one("pre").text == "rule: forbid tilt when knight.side == foe.side"
    assert "open" not in rule.one("details").attributes


def test_a_rule_links_to_what_it_hooks_and_to_its_examples(bind, joust):
    rulebook = bind(joust)

    def links(name):
        return [link.attributes["href"] for link in rulebook.one(f"#is-{name}").find("a")]

    assert links("champion.grudge") == ["#is-aim", "#is-squire", "#example-a-grudge"]
    assert links("aim") == ["#is-champion.grudge", "#is-lance.point"]


def test_quiet_rules_are_fine_print(bind, joust):
    assert bind(joust).one(".fine-print").find("#is-champion.bookkeeping")


def test_a_rule_with_no_text_is_read_back(bind, rules):
    game = rules("""
        stats: {score: {given: {die: integer}, base: 0}}
        rules: {luck: score += 1 when die >= 5}
    """)
    luck = bind(game).one("#is-luck")
    assert luck.find("p")[0].text == "luck. +1 to score when the die is at least 5."


def test_a_table_has_the_numbers_that_differ(bind, joust):
    knights = bind(joust).one("#is-knight")
    assert knights.texts("tr")[:2] == ["aim skill", "champion 2 2"]
    assert "Each has stamina 2." in knights.text


def test_a_scenario_has_its_map(bind, joust):
    board = bind(joust).one("#scenario-lists").one(".board")
    places = [piece.attributes["transform"] for piece in board.find(".scenery")]
    assert sorted(places) == ["translate(50 10)", "translate(50 30)"]
    assert board.one(".side-0").one("title").text == "champion"


def test_an_example_has_its_trace(bind, joust):
    assert "bors scores 5" in bind(joust).one("#example-a-grudge").one(".trace").text


def test_a_fork_marks_its_changes_and_credits_both(bind, gentle):
    rulebook = bind(gentle)
    assert "champion (knight): skill 2 → 1." in rulebook.one("#changes").texts(".amendment")
    assert rulebook.one("#is-vigor").texts(".fork") == ["changed"]
    assert rulebook.one("#is-beginners-luck").texts(".fork") == ["new"]
    assert rulebook.one("#is-knight").texts(".forked") == ["◆ 1"]
    assert not rulebook.one("#is-tilt").find(".fork")
    example = rulebook.one("#example-a-grudge")
    assert "comes out differently" in example.text
    assert "just enough" not in example.text
    assert rulebook.one("header").texts(".small") == [
        "A game made up for these tests.",
        "The house rules are made up too.",
    ]


def test_a_game_with_no_words_shows_its_steps(bind):
    rulebook = bind(FIXED / "tug.yaml")
    assert "open" in rulebook.one("#is-heave").one("details").attributes
    assert "Each has ground 3." in rulebook.text


def test_an_empty_ruleset_has_a_title_page(bind, rules):
    assert bind(rules("name: empty")).one("h1").text == "empty"


def test_a_scenario_that_cannot_be_set_out_says_why(bind, tmp_path, joust_file):
    fork = tmp_path / "crowded.yaml"
    fork.write_text(
        f"extends: '{joust_file}'\nscenarios: {{odd: {{sides: {{a: [lance + squire], b: []}}}}}}"
    )
    assert "lance cannot hold squire" in bind(fork).one("#scenario-odd").one(".notice").text


def test_a_rulebook_is_only_html(cli, joust_file, tmp_path):
    status, _, err = cli("rulebook", joust_file, "--output", tmp_path / "rules.md")
    assert status == 1
    assert "end its name with .html" in err
