"""What an author wrote comes out as that text, wherever it goes."""

import csv
import io
import json
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

import brickrules
from brickrules._cli import main
from brickrules._render.html.templating import _as_markdown, fenced

NAME = "<b>[red]=1+1 & Ünïcödé 龍"


def shown_by_markdown(text):
    """The text that a reader sees. No tag, link or emphasis may have come from `NAME`."""
    pieces = []
    for token in MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text):
        assert token.type != "html_block"
        assert not {"html_inline", "link_open", "image"} & {c.type for c in token.children or ()}
        inline = "".join(child.content for child in token.children or ())
        pieces.append(token.content if token.type == "fence" else inline)
    return "\n".join(filter(None, pieces))


@pytest.fixture
def commands(cli, joust_file, tmp_path):
    log, fork = tmp_path / "game.jsonl", tmp_path / "fork.yaml"
    fork.write_text(f"extends: '{joust_file}'\nchange: {{stranger: {{skill: 3}}}}")

    def command(name):
        if name == "replay":
            cli("simulate", joust_file, "--seed", 1, "--replay", 1, "--save", log, "--workers", 1)
        return {
            "explain": ("explain", joust_file, "tilt", "stranger", "squire", "--dice", 4),
            "odds": ("odds", joust_file, "tilt", "stranger", "squire", "--of", "knight.name"),
            "balance": ("balance", joust_file, "--workers", 1),
            "replay": ("replay", log),
            "diff": ("diff", joust_file, fork),
            "cards": ("cards", joust_file),
            "rulebook": ("rulebook", joust_file),
            "show": ("show", joust_file, "stranger"),
        }[name]

    return command


@pytest.mark.parametrize("name", ["explain", "show", "balance", "replay"])
def test_escaping_in_the_terminal(cli, commands, name):
    assert NAME in cli(*commands(name)).out


@pytest.mark.parametrize(
    "name", ["explain", "odds", "balance", "replay", "diff", "cards", "rulebook"]
)
def test_escaping_in_html(cli, commands, page, read, name):
    assert cli(*commands(name), "--output", page).status == 0
    assert NAME in read(page).text
    assert "<b>[red]" not in page.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["explain", "odds", "balance", "replay", "diff"])
def test_escaping_in_markdown(cli, commands, tmp_path, name):
    cli(*commands(name), "--output", tmp_path / "page.md")
    assert NAME in shown_by_markdown((tmp_path / "page.md").read_text(encoding="utf-8"))


def test_escaping_in_plain_text(cli, commands, tmp_path):
    cli(*commands("explain"), "--output", tmp_path / "page.txt")
    assert NAME in (tmp_path / "page.txt").read_text(encoding="utf-8")


def test_escaping_in_svg(cli, commands, tmp_path):
    cli(*commands("explain"), "--output", tmp_path / "page.svg")
    drawn = ElementTree.parse(tmp_path / "page.svg").iter("{http://www.w3.org/2000/svg}text")
    assert next(drawn).text == f"{NAME} tilts at squire"


def test_escaping_in_csv(cli, commands, tmp_path):
    cli(*commands("balance"), "--output", tmp_path / "page.csv")
    with (tmp_path / "page.csv").open(encoding="utf-8-sig", newline="") as file:
        assert NAME in [row["name"] for row in csv.DictReader(file)]


def test_control_characters_leave_a_picture_well_formed(rules, tmp_path):
    game = rules("""
        actions: {ring: {title: "bell \\a \\e[31m \\uFFFF", do: say "ding"}}
    """)
    brickrules.save(brickrules.explain(game, "ring"), tmp_path / "page.svg")
    title = ElementTree.parse(tmp_path / "page.svg").find("{http://www.w3.org/2000/svg}title")
    assert title.text == "bell \ufffd \ufffd[31m \ufffd"


@pytest.mark.parametrize(
    "text",
    ["# a", "1. a", "2) a", "- a", "+ a", "---", "> a", "*a* _b_ ~~c~~ `d`", "![a](b)", "&amp; \\"],
)
def test_markdown_signs_stay_text(text):
    assert shown_by_markdown(_as_markdown(text)) == text


def test_a_bar_does_not_split_a_markdown_cell():
    assert shown_by_markdown(f"| {_as_markdown('a | b')} |\n|---|") == "a | b"


def test_backticks_do_not_end_a_markdown_trace():
    assert shown_by_markdown(fenced("a\n```\n<b>")) == "a\n```\n<b>\n"


@pytest.mark.parametrize("option", ["--csv", "--json"])
def test_output_for_programs_is_utf8_with_no_terminal_escapes(option, tmp_path, monkeypatch):
    game = tmp_path / "game.yaml"
    game.write_text(
        'extends: b3\nchange: {hero: {title: "\\e[31mŁoś 龍\\x9b\\a"}}\n', encoding="utf-8"
    )
    stdout = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr("sys.stdout", stdout)
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert main(["balance", str(game), "hero", "soldier", "--workers", "1", option]) == 0
    output = stdout.buffer.getvalue().decode("utf-8")
    assert "".join(output.splitlines()).isprintable()
    assert "Łoś 龍" in (output if option == "--csv" else str(json.loads(output)))
