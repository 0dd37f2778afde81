import codecs
import json

import pytest
import yaml

from brickdsl import limits
from brickdsl.diagnostics import RulesError, Source
from brickdsl.source.decoding import decode
from brickdsl.source.yaml_nodes import Mapping, Sequence, Unreadable
from brickdsl.source.yaml_reader import check_size, read_tree

CLEAN = "title: Café – €5\nteams:\n  giants:\n    do: |\n      one\n\n        two\n"
MEANS = {"title": "Café – €5", "teams": {"giants": {"do": "one\n\n  two\n"}}}


@pytest.fixture(autouse=True, params=["C", "Python"])
def parser(request, monkeypatch):
    if request.param == "Python":
        monkeypatch.delattr(yaml, "CBaseLoader")


def tree(text, **options):
    return read_tree(Source("a.yaml", text), **options)


def plain(node):
    if isinstance(node, Mapping):
        return {key: plain(value) for key, value in node.values.items()}
    if isinstance(node, Sequence):
        return [plain(item) for item in node.items]
    return ... if isinstance(node, Unreadable) else node.text


def read(text):
    found = tree(text)
    assert found.faults == []
    return plain(found.documents[0])


SAVED = {
    "utf-8": CLEAN.encode(),
    "utf-8 with a mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16, big end first": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "utf-16 with no mark": CLEAN.encode("utf-16-le"),
    "utf-32": CLEAN.encode("utf-32"),
    "windows-1252": CLEAN.encode("cp1252"),
    "two encodings": CLEAN.encode().replace("€".encode(), b"\x80"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "trailing blanks": CLEAN.replace("\n", " \t \n").encode(),
    "document marks": f"---\n{CLEAN}...\n".encode(),
    "an end-of-file mark": CLEAN.encode() + b"\x1a",
    "json": json.dumps(MEANS).encode(),
    "json with tabs": json.dumps(MEANS, indent="\t", ensure_ascii=False).encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(how):
    assert read(decode(SAVED[how])) == MEANS


def test_json_may_escape_an_emoji():
    assert read(json.dumps({"title": "🐉"})) == {"title": "🐉"}


def test_nothing_is_guessed_from_how_a_value_looks():
    written = ["on", "no", "010", "2:1", "2024-13-45", "0x_", "1e3", "="]
    assert read("".join(f"- {text}\n" for text in written)) == written


def test_anchors_and_merges():
    text = "a: &a {x: 1, y: 2}\nb: &b {y: 3, z: 4}\nc: {x: 0, <<: [*a, *b]}\nd: *a"
    assert read(text)["c"] == {"x": "0", "y": "2", "z": "4"}
    assert read(text)["d"] == {"x": "1", "y": "2"}


def test_an_anchor_cannot_hold_itself():
    [fault] = tree("a: &a [*a]").faults
    assert str(fault.span) == "a.yaml:1:8"


@pytest.mark.parametrize(
    ("written", "line", "column"),
    [
        ("x + 1", 2, 7),
        ("'x + 1'", 2, 8),
        ('"x + 1"', 2, 8),
        ("&same x + 1", 2, 13),
        ("|  # x\n\n  x + 1", 4, 3),
        (">-\n    x\n    + 1", 3, 5),
    ],
)
def test_a_value_starts_at_its_first_character(written, line, column):
    span = tree(f"title: 龍🐉\nrule: {written}").documents[0].values["rule"].span
    assert (span.line, span.column) == (line, column)
    assert span.source.text[span.start : span.end].split() == ["x", "+", "1"]


def test_reading_goes_on_past_an_entry_with_a_slip():
    found = tree("s:\n  a:\n    text: x: y\n  b: {n: 1}\n  c:\n    n: [1\nt: 2\n")
    assert [fault.span.line for fault in found.faults] == [3, 6]
    assert plain(found.documents[0]) == {"s": {"a": ..., "b": {"n": "1"}, "c": ...}, "t": "2"}


def test_nesting_up_to_the_limit():
    assert tree("[" * 50 + "]" * 50).faults == []


@pytest.mark.parametrize(
    "text",
    [
        "[" * 51 + "]" * 51,
        "a: " + "[" * 100_000,
        "- " * 100_000,
        "- &a " + "[" * 30 + "]" * 30 + "\n- " + "[" * 30 + "*a" + "]" * 30,
    ],
    ids=["just over", "brackets", "dashes", "through an alias"],
)
def test_nesting_past_the_limit(text):
    found = tree(text)
    assert not found.whole
    assert "more than 50 deep" in found.faults[-1].message


def test_aliases_count_as_all_that_they_repeat():
    lines = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    found = tree("\n".join(["a0: &a0 [x]", *lines]))
    assert f"{limits.YAML_NODES:,} values" in found.faults[0].message
    # The list on line n holds 2 * 9 ** (n - 1) values and more, so line 7 passes the million.
    assert found.faults[0].span.line == 7


def test_too_many_values_are_counted_across_files():
    sources = [Source("a.yaml", "[1, 2, 3]"), Source("b.yaml", "[4, 5, 6]")]
    check_size(sources, room=8)
    with pytest.raises(RulesError, match=r"b\.yaml:1:8"):
        check_size(sources, room=7)
