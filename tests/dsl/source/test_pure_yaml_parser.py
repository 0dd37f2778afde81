"""A browser has no C parser for YAML, and must read the same values and faults without one."""

import random
from pathlib import Path

import pytest
import yaml

from brickdsl.diagnostics import Source
from brickdsl.source.decoding import clean
from brickdsl.source.yaml_nodes import Mapping, Scalar, Sequence
from brickdsl.source.yaml_reader import read_tree

pytestmark = pytest.mark.skipif(not hasattr(yaml, "CBaseLoader"), reason="no C parser here")

ROOT = Path(__file__).parents[3]
SAMPLE = """\
title: Who goes there?  # a comment
creatures:
  orc: &orc {text: Who goes there?, tags: [big, "green one"], at: 1:2}
  elf:
    <<: *orc
    text: >-
      Tall and
      thin.
    name: 'It''s é'
    says: two
      lines
actions:
  hit:
    do: |
      roll d6
        more
    list:
    - a
    - b: !!str "c\\n"
"""
TYPED = [
    *"\t\t\n\n  ::??,[]{}#&*!|>'\"%@`-\\é\x07\u2028\ufeff",
    ": ",
    "- ",
    "\n---\n",
    "\\ud800",
    "\\U99999999",
]


def plain(node):
    inside = None
    if isinstance(node, Scalar):
        inside = node.text, node.plain
    elif isinstance(node, Sequence):
        inside = [plain(item) for item in node.items]
    elif isinstance(node, Mapping):
        inside = [(key, plain(value)) for key, value in node.values.items()]
    return node.span[1:], inside


def reading(text):
    tree = read_tree(Source("game.yaml", clean(text)))
    faults = [fault.to_json() for fault in tree.faults]
    return faults, [] if faults else [plain(top) for top in tree.documents]


def both_readings(text):
    with pytest.MonkeyPatch.context() as patch:
        patch.delattr(yaml, "CBaseLoader")
        pure = reading(text)
    return pure, reading(text)


def mistyped(seed):
    chance, text = random.Random(seed), SAMPLE
    for _ in range(chance.choice([1, 1, 2, 3])):
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice([*TYPED, ""]) + text[at + chance.choice([0, 0, 1, 4]) :]
    return text


@pytest.mark.parametrize(
    ("text", "value"),
    [("a: {b: Who goes there?}", "Who goes there?"), ("a:\n  b:\tone\ttwo\t# note", "one\ttwo")],
)
def test_what_pyyamls_own_pure_parser_refuses(text, value, monkeypatch):
    monkeypatch.delattr(yaml, "CBaseLoader")
    tree = read_tree(Source("game.yaml", text))
    assert tree.documents[0].values["a"].values["b"].text == value


def test_a_shipped_games_files():
    paths = sorted(ROOT.glob("*/p3b4/*.yaml"))
    assert paths
    for path in paths:
        pure, native = both_readings(path.read_text("utf-8"))
        assert pure == native


def test_typing_mistakes():
    for seed in range(400):
        pure, native = both_readings(mistyped(seed))
        assert pure == native, mistyped(seed)
