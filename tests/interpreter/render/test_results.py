import re
from pathlib import Path

import pytest

import brickrules

FIXED = Path(__file__).parents[1] / "queries" / "fixed"


def markdown_of(result, folder):
    brickrules.save(result, folder / "page.md")
    return (folder / "page.md").read_text(encoding="utf-8")


def test_a_trace_quotes_each_rule_with_its_source(joust, page, read, tmp_path):
    tilt = brickrules.explain(joust, "tilt", "champion + lance", "squire", dice=[1])
    brickrules.save(tilt, page)
    assert sorted(read(page).texts(".wording")) == [
        "A champion tries harder against a squire. Grudges",
        "A lance adds 1. Tilting",
    ]
    assert "| point (lance) | A lance adds 1. | Tilting |" in markdown_of(tilt, tmp_path)


def test_a_trace_marks_the_rule_of_a_fork(gentle, page, read):
    brickrules.save(brickrules.explain(gentle, "aim", "squire"), page)
    assert read(page).texts(".fork") == ["The Gentle Joust"]


@pytest.mark.parametrize("ask", [brickrules.explain, brickrules.odds])
def test_a_page_says_what_was_set_by_hand(joust, page, read, tmp_path, ask):
    answer = ask(joust, "stamina", "squire", given="knight.blows = 1", settings={"vigor": 4})
    brickrules.save(answer, page)
    for text in (read(page).text, markdown_of(answer, tmp_path)):
        assert "knight.blows = 1" in text
        assert "vigor = 4" in text


def test_odds_are_bars_with_their_exact_fractions(joust, page, read, tmp_path):
    # Each lands a blow 1 time in 3, so the first wins (1/3) / (1 - 4/9) of the time.
    odds = brickrules.odds(joust, "match", "squire", "squire", settings={"vigor": 1})
    brickrules.save(odds, page)
    outcomes = read(page).find(".chart")[0]
    assert outcomes.texts("tr") == [
        "first: squire 60.0% 3/5",
        "second: squire 40.0% 2/5",
        "draw 0%",
    ]
    assert outcomes.find("i")[0].attributes["style"] == "--share: 0.6000"
    assert f"| first: squire | 60.0% | {'█' * 12} 3/5 |" in markdown_of(odds, tmp_path)


def test_an_estimate_says_so_and_gives_no_fraction(joust, page, read):
    brickrules.save(brickrules.odds(joust, "match", "squire", "squire", samples=50), page)
    assert "An estimate from 50 runs with seed 1" in read(page).one(".notice").text
    assert not read(page).find(".fraction")


@pytest.mark.parametrize("suffix", ["html", "md"])
def test_a_sweep_has_a_row_for_each_value(cli, joust_file, tmp_path, read, suffix):
    page = tmp_path / f"sweep.{suffix}"
    cli("odds", joust_file, "match", "squire", "squire", "--sweep", "vigor=1..3", "-o", page)
    if suffix == "html":
        rows = read(page).texts("tr")[1:]
    else:
        rows = [
            row.replace(" |", "") for row in re.findall(r"(?m)^\| (\d.*)", page.read_text("utf-8"))
        ]
    assert [row[0] for row in rows] == ["1", "2", "3"]
    assert rows[0].startswith("1 60.0% 40.0% 0%")


def test_the_heat_map_prints_each_share_and_darkens_with_it(joust, page, read, tmp_path):
    # Blows land 5/6 and 1/3 of the time: the champion takes 15/16 going first, 5/8 going second.
    balance = brickrules.balance(joust, "champion", "squire", settings={"vigor": 1}, workers=1)
    brickrules.save(balance, page)
    heat = read(page).one(".heat")
    assert heat.texts("tr")[1:] == ["1 champion · 78", "2 squire 22 ·"]
    assert (heat.texts(".shade-5"), heat.texts(".shade-1")) == (["78"], ["22"])
    assert "| 2 | squire | 22 | · |" in markdown_of(balance, tmp_path)
    shades = re.findall(r"\.shade-\d \{ background: #(\w{6})", page.read_text(encoding="utf-8"))
    grays = [0.3 * r + 0.59 * g + 0.11 * b for r, g, b in map(bytes.fromhex, shades)]
    assert len(grays) == 7
    assert all(grays[at] - grays[at + 1] > 10 for at in range(6))


def test_a_replay_has_its_turns_boards_and_rules(cli, joust_file, page, read, tmp_path):
    log = tmp_path / "game.jsonl"
    cli("simulate", joust_file, "--seed", 1, "--replay", 1, "--save", log, "--workers", 1)
    replay = brickrules.replay(log)
    brickrules.save(replay, page)
    told = read(page)
    assert [turn.find("summary")[0].text for turn in told.find(".turn")][:3] == [
        "Setup",
        "Round 1: red",
        "Round 1: blue",
    ]
    assert told.find(".board")[0].one(".side-1").attributes["transform"] == "translate(90 30)"
    assert told.one("#is-lance.point").text == "point (lance). A lance adds 1. § Tilting"
    assert f"Victory for {replay.winner}" in told.one(".notice").text
    assert "## Round 1: blue" in markdown_of(replay, tmp_path)


def test_house_rules_tell_what_changed_and_what_that_does(joust, gentle, page, read, tmp_path):
    differences = brickrules.diff(joust, gentle, workers=1)
    brickrules.save(differences, page)
    sheet = read(page)
    assert sheet.texts(".amendment") == [
        "vigor (setting): 2 → 3. The blows that a knight can take.",
        "champion (knight): skill 2 → 1.",
        "beginners luck. A squire adds 1.",
        "plume (champion). A champion wears a plume.",
    ]
    assert sheet.texts("h2")[:4] == ["Changed", "New", "Taken out", "What it does to the odds"]
    assert any(
        row.startswith("squire against champion") and "▲" in row for row in sheet.texts("tr")
    )
    assert sheet.texts("li") == ["a grudge"]
    assert "- **champion** (knight): skill 2 → 1.\n" in markdown_of(differences, tmp_path)


def test_house_rules_with_no_difference_say_so(page, read):
    brickrules.save(brickrules.diff(FIXED / "tug.yaml", FIXED / "tug.yaml", workers=1), page)
    assert "there is no difference" in read(page).text
