"""The order of a fork's parents never decides a value in silence."""

import itertools

import pytest

import brickrules
from brickdsl.source import Bundle
from brickrules._ruleset.load import bundle_at, declarations_of

BASE = """\
settings: {bonus: 1, steps: {default: [1]}}
kinds: {unit: {section: units, fields: {might: 3}}}
tags: {big: {}}
units: {pawn: {tags: [big], rules: {knack: power += bonus}}}
stats: {power: {given: {unit: unit}, base: unit.might}}
"""
TEN = "remove: [pawn]\nunits: {pawn: {might: 10}}"
THIRTY = "remove: [pawn]\nunits: {pawn: {might: 30}}"


@pytest.fixture
def joined(tmp_path):
    def in_every_order(*parents, own=""):
        (tmp_path / "base.yaml").write_text(BASE)
        for name, text in zip("abc", parents, strict=False):
            (tmp_path / f"{name}.yaml").write_text(f"extends: base.yaml\n{text}")
        for order in itertools.permutations("abc"[: len(parents)]):
            (tmp_path / "both.yaml").write_text(f"extends: [{', '.join(order)}]\n{own}")
            yield tmp_path / "both.yaml"

    return in_every_order


@pytest.mark.parametrize(
    "parents",
    [
        (TEN, THIRTY),
        (TEN, THIRTY, TEN),
        (TEN, "change: {pawn: {might: 30}}"),
        (TEN, "remove: [pawn]"),
        ("remove: [bonus]\nsettings: {bonus: {default: 2}}", "settings: {bonus: 3}"),
        (
            "remove: [pawn.knack]\nchange: {pawn: {rules: {knack: power += 2}}}",
            "change: {pawn.knack: power += 3}",
        ),
        (
            "change: {pawn: {tags: {remove: big}}}",
            "change: {pawn: {tags: {remove: big, add: big}}}",
        ),
    ],
)
def test_it_is_a_conflict_that_names_both(joined, parents):
    for path in joined(*parents):
        with pytest.raises(brickrules.RulesError) as caught:
            brickrules.load(path)
        found = caught.value.diagnostics[0]
        files = {span.source.name[-6:] for span in (found.span, found.also[0][1])}
        assert found.code == "conflicting-changes"
        assert files in ({"a.yaml", "b.yaml"}, {"b.yaml", "c.yaml"})


@pytest.mark.parametrize(
    ("parents", "own", "might"),
    [
        ((TEN, TEN), "", 10),
        ((TEN, THIRTY), "change: {pawn: {might: 20}}", 20),
        ((TEN, THIRTY), "remove: [pawn]\nunits: {pawn: {}}", 3),
        ((TEN, "settings: {bonus: 3}"), "", 10),
    ],
)
def test_parents_that_agree_or_are_settled(joined, parents, own, might):
    for path in joined(*parents, own=own):
        assert declarations_of(brickrules.load(path)).entries["pawn"].fields["might"] == might


def test_two_additions_to_an_ordered_list_are_a_warning(joined):
    for path in joined("settings: {steps: {add: 2}}", "settings: {steps: {add: 3}}"):
        assert [one.code for one in brickrules.load(path).warnings] == ["order-of-parents"]


def test_rules_in_a_saved_game_keep_the_last_parent(joined):
    saved = (Bundle.from_json(bundle_at(path).to_json()) for path in joined(TEN, THIRTY))
    pawns = [declarations_of(brickrules.Ruleset(bundle)).entries["pawn"] for bundle in saved]
    assert [pawn.fields["might"] for pawn in pawns] == [30, 10]
