"""What a newcomer meets when writing a first ability and a first scenario for a shipped game."""

import re

import pytest

import brickrules


def told(tmp_path, **files):
    for name, text in files.items():
        (tmp_path / f"{name}.yaml").write_text(text)
    with pytest.raises(brickrules.RulesError) as raised:
        brickrules.load(tmp_path)
    return "\n".join(map(str, raised.value.diagnostics))


def test_each_wrong_guess_gets_a_hint_that_leads_on(tmp_path):
    said = told(
        tmp_path,
        ruleset="""
extends: bnb
terrain: {lantern: {like: treasure}}
creatures:
  hag:
    rules:
      sticky: {as: anyone, rule: forbid walk when figure is enemy}
      near: {as: anyone, rule: "forbid walk when distance(self, figure) < 2"}
    abilities:
      astray: {target: enemy, do: "swap(self, target)"}
""",
        second="creatures: {hag: {move: 3}}",
    )
    assert "compare sides: x.side != self.side" in said
    assert re.search("choose .*grid-distance.* or walk-distance", said)
    assert "there is no action swap" in said
    assert "write that part under change:" in said
    assert "give this another, and write title: lantern" in said


def test_the_computer_does_not_put_an_enemy_carrier_at_the_exit(tmp_path):
    """Six figures would each be farther from the enemy, which counts towards surviving."""
    (tmp_path / "ruleset.yaml").write_text("""
extends: bnb
examples:
  ours:
    cast: {ann: fighter, a: orc, b: orc, c: orc, d: orc, e: orc, f: orc}
    sides: {red: ann, blue: [a, b, c, d, e, f]}
    map: |
      ......$.abc
      ......r.def
    key: {r: ann, a: a, b: b, c: c, d: d, e: e, f: f, $: treasure}
    objectives: ["carry-off(treasure, west, red)", "survive(8, blue)"]
    do: |
      judge-objectives(red)
      let earlier = objective-lead(blue)
      ann.at = point(1, 2)
    then: objective-lead(blue) < earlier
""")
    assert brickrules.run_examples(tmp_path, "ours").passed == ("ours",)
