"""Every output states the `--set` and `--given` that it was made with."""

import csv
import io
import json

import pytest

import brickrules

PAIR = "champion", "squire"
GIVEN = {
    "explain": ("tilt", *PAIR, "--dice", 6, "--given", "foe.blows = 1"),
    "show": ("champion", "--given", "self.blows = 1"),
    "odds": ("match", *PAIR, "--given", "b.blows = 1"),
}
REQUESTS = GIVEN | {
    "balance": (*PAIR, "--workers", 1),
    "simulate": ("--games", 2, "--workers", 1),
    "cards": PAIR,
}
PAGES = [(name, suffix) for name in ("explain", "odds", "balance") for suffix in ("md", "txt")]
PAGES += [(name, "html") for name in ("explain", "odds", "balance", "cards")] + [("explain", "svg")]


@pytest.fixture
def run(cli, joust_file):
    def command(name, *options):
        outcome = cli(name, joust_file, *REQUESTS[name], "--set", "Vigor=7", *options)
        assert outcome.status == 0, outcome.err
        return outcome.out

    return command


def assert_stated(name, output):
    assert "vigor = 7" in output
    assert name not in GIVEN or GIVEN[name][-1] in output


@pytest.mark.parametrize("name", sorted(REQUESTS.keys() - {"cards"}))
def test_the_terminal_and_json_state_them(run, name):
    assert_stated(name, run(name))
    found = json.loads(run(name, "--json"))
    assert found["settings"] == {"vigor": 7}
    assert found["given"] == ([GIVEN[name][-1]] if name in GIVEN else [])


@pytest.mark.parametrize(("name", "suffix"), PAGES)
def test_a_page_states_them(run, name, suffix, tmp_path):
    run(name, "--output", tmp_path / f"page.{suffix}")
    assert_stated(name, (tmp_path / f"page.{suffix}").read_text(encoding="utf-8"))


def test_each_card_states_them(run, page, read):
    run("cards", "--output", page)
    assert ["vigor = 7" in text for text in read(page).texts(".card")] == [True, True]


def test_csv_has_a_column_for_them(run):
    rows = csv.DictReader(io.StringIO(run("balance", "--csv")))
    assert [row["settings"] for row in rows] == ["vigor = 7"] * 2


def test_a_saved_game_states_them_when_replayed_or_resumed(run, cli, tmp_path, monkeypatch):
    saved = tmp_path / "game.jsonl"
    run("simulate", "--seed", 1, "--replay", 1, "--save", saved)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    outputs = [cli("replay", saved).out, cli("play", saved).out, str(brickrules.replay(saved))]
    for suffix in ("html", "md", "txt"):
        cli("replay", saved, "--output", tmp_path / f"page.{suffix}")
        outputs.append((tmp_path / f"page.{suffix}").read_text(encoding="utf-8"))
    assert ["vigor = 7" in output for output in outputs] == [True] * 6


def test_the_text_of_an_explanation_states_them(joust):
    tilt = brickrules.explain(joust, "tilt", *PAIR, dice=[6], settings={"vigor": 7})
    assert str(tilt).endswith("\nsetting: vigor = 7")


@pytest.mark.parametrize("name", ["odds", "simulate"])
def test_a_swept_setting_is_not_stated_as_fixed(cli, joust_file, name):
    outcome = cli(name, joust_file, *REQUESTS[name], "--sweep", "vigor=3,4")
    assert outcome.status == 0
    assert "vigor = " not in outcome.out
