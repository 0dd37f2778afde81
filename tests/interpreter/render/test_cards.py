import pytest

import brickrules


@pytest.fixture
def deal(page, read):
    def cards(ruleset, *subjects, **options):
        count = brickrules.cards(ruleset, *subjects, output=page, **options)
        found = read(page).find(".card")
        assert len(found) == count
        return found

    return cards


def titles(cards):
    return [card.one("h2").text for card in cards]


def test_a_card_has_stats_bonuses_rules_and_boxes(joust, deal):
    (card,) = deal(joust, "Bors = champion + lance")
    assert card.one(".tiles").text == "aim 3 stamina 2 skill 2"
    assert card.texts(".bonus") == ["Grudge, +1 to aim. A champion tries harder against a squire."]
    boxes = {row.text: len(row.find("input")) for row in card.find(".boxes")}
    assert boxes == {"stamina": 2, "lance: splinters": 3}
    assert "Plume. A champion wears a plume. (Not simulated.)" in card.texts("p")
    assert "Point (lance). A lance adds 1." in card.texts("p")
    assert "Nothing for players" not in card.text


def test_a_setting_changes_the_boxes(joust, deal):
    (card,) = deal(joust, "squire", settings={"vigor": 5})
    assert len(card.find("input")) == 5


def test_too_many_boxes_become_a_blank_to_fill_in(joust, deal):
    (card,) = deal(joust, "squire", settings={"vigor": 1_000_000})
    assert "stamina: ________ of 1000000" in card.texts("p")


@pytest.mark.parametrize(
    ("subjects", "expected"),
    [
        (["gear"], ["lance"]),
        (["Household"], ["Bors", "squire 1", "squire 2"]),
        (["armies.household", "hedge"], ["Bors", "squire 1", "squire 2", "hedge"]),
        (["2 squire + lance"], ["squire", "squire"]),
        (["lists"], ["champion", "<b>[red]=1+1 & Ünïcödé 龍"]),
        (["<b>[red]=1+1 & Ünïcödé 龍"], ["<b>[red]=1+1 & Ünïcödé 龍"]),
    ],
)
def test_what_a_subject_stands_for(joust, deal, subjects, expected):
    assert titles(deal(joust, *subjects)) == expected


def test_with_no_subject_every_entry_has_a_card(joust, deal):
    assert len(deal(joust)) == 5


def test_a_card_that_a_fork_changed_is_marked(gentle, deal):
    champion, lance = deal(gentle, "champion", "lance")
    assert "house rule" in champion.one("footer").text
    assert "house rule" not in lance.one("footer").text


def test_nine_go_on_a_page(joust, deal, page, read):
    deal(joust, "10 squire")
    assert [len(sheet.find(".card")) for sheet in read(page).find(".sheet")] == [9, 1]


def test_text_shrinks_before_it_takes_another_card(wordy, deal):
    (short,), (longer,) = (deal(wordy("A few words. " * times)) for times in (5, 100))
    assert short.attributes["style"] == "--size: 8.5pt"
    assert 6 <= float(longer.attributes["style"].removeprefix("--size: ").removesuffix("pt")) < 7.5


@pytest.mark.parametrize(
    "text",
    [" ".join(f"word{n}" for n in range(900)), "W" * 4000, "龍の巣" * 900],
    ids=["words", "one word", "no spaces"],
)
def test_long_text_continues_on_further_cards(wordy, deal, text):
    cards = deal(wordy(text))
    assert len(cards) > 1
    assert cards[-1].one("footer").text.endswith(f"{len(cards)} of {len(cards)}")
    printed = "".join(part for card in cards for part in card.texts(".about"))
    assert printed.replace(" ", "") == text.replace(" ", "")


def test_a_title_too_long_for_the_head_is_given_in_full_below(wordy, deal):
    title = "The Scroll of Very Many Names " * 8
    (card,) = deal(wordy("Short.", title))
    assert title.strip() in card.texts("p")


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["knigths"], 1, "did you mean knights?"),
        (["housewold"], 1, "did you mean household?"),
        (["zzz"], 1, "its sections are"),
        (["squire + lanse"], 1, "did you mean lance?"),
        (["lance + squire"], 1, "lance cannot hold squire"),
        (["--paper", "a5"], 2, "letter"),
    ],
)
def test_a_bad_request_writes_nothing(cli, joust_file, page, arguments, status, message):
    outcome = cli("cards", joust_file, *arguments, "--output", page)
    assert (outcome.status, page.exists()) == (status, False)
    assert message in outcome.err


def test_the_command_says_how_many_it_wrote(cli, joust_file, page):
    assert "Wrote 3 cards" in cli("cards", joust_file, "household", "-o", page).out


def test_a_ruleset_with_no_entries_has_no_cards(rules, page):
    with pytest.raises(brickrules.RulesError, match="nothing to put on a card"):
        brickrules.cards(rules("name: empty"), output=page)
