import pytest

import brickrules
from brickrules._render.html.cards import cards_html
from brickrules._ruleset.load import declarations_of

GAME = """
settings: {wind: 1}
kinds: {unit: {section: units, fields: {reach: 4}, state: {hp-2: 0}}}
stats: {might: {given: {unit: unit}, base: 7}}
units:
  pike:
    text: It reaches {reach} in wind {wind}.
    rules:
      braced:
        text: Adds {amount} past {2nd}, at {reach}, to {might.1st}.
        rule: might += 2 when self.hp-2 > 3
  long-pike: {like: pike, reach: 9}
"""


@pytest.fixture
def fork(tmp_path):
    def load(patch, flag="quote-numbers: true", game=GAME):
        (tmp_path / "game.yaml").write_text(flag + game)
        (tmp_path / "fork.yaml").write_text(f"extends: game\n{patch}")
        return brickrules.load(tmp_path / "fork.yaml")

    return load


def braced(ruleset):
    return declarations_of(ruleset).rules["pike.braced"].text


def test_a_text_follows_a_fork_that_changes_its_numbers(fork):
    assert braced(fork("")) == "Adds 2 past 3, at 4, to 7."
    changed = fork("change: {pike: {reach: 5}, pike.braced: might += 6 when self.hp-2 > 1}")
    assert (braced(changed), changed.warnings) == ("Adds 6 past 1, at 5, to 7.", ())


def test_a_card_quotes_its_own_fields_and_settings(fork):
    page, _ = cards_html(fork(""), "pike", "long-pike", settings={"wind": 8})
    assert "It reaches 4 in wind 8." in page
    assert "at 9, to 7" in page


def test_braces_print_as_written_unless_their_own_ruleset_asks(fork):
    assert braced(fork("quote-numbers: true", flag="")).startswith("Adds {amount} past {2nd}")
    assert braced(fork("change: {pike.braced: {text: 'Adds {amount}.'}}")) == "Adds {amount}."


def test_a_fork_that_rewrites_the_rule_drops_the_text_and_is_warned(fork):
    changed = fork("change: {pike.braced: might += self.reach}")
    assert (braced(changed), [w.code for w in changed.warnings]) == ("", ["outdated-text"])


def test_a_changed_number_that_is_not_quoted_still_outdates_the_text(fork):
    game = GAME.replace("{2nd}", "three")
    changed = fork("change: {pike.braced: might += 2 when self.hp-2 > 5}", game=game)
    assert [warning.code for warning in changed.warnings] == ["outdated-text"]


def test_an_unknown_quote_gets_a_warning(rules):
    (warning,) = rules("quote-numbers: true" + GAME.replace("{amount}", "{amuont}")).warnings
    assert (warning.code, warning.mend) == ("unknown-quote", "did you mean amount?")


def test_an_older_section_keeps_the_name(rules):
    game = rules("kinds: {quote: {section: quote-numbers}}\nquote-numbers: {one: {text: '{x}'}}")
    assert declarations_of(game).entries["one"].text == "{x}"
