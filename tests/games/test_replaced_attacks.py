"""A fork may replace an attack. The turn's bookkeeping and the `spend` hook must still see it."""

import pytest

import brickrules

B3 = """
extends: b3
change:
  unit: {state: {shots: 0}}
rules:
  never-misses:
    text: Every attack wounds.
    rule: instead of attack
    do: wound(attacker, target, weapon)
  ammunition: {text: Shots are counted., rule: after spend, do: attacker.shots += 1}
examples:
  ours-two-shots:
    cast: {ada: soldier + big-gun, rex: hero}
    do: |
      double-attack(ada, rex)
    then: [ada.shots == 2, ada is attacked, "was-hit(ada, rex)", rex is dead]
  ours-a-hat:
    cast: {ada: soldier + gun, rex: hero}
    do: attack(ada, rex)
    then: [ada.shots == 1, ada is attacked, "was-hit(ada, rex)", rex is not dead]
  ours-a-blast:
    settings: {blast-replaces-hit: true}
    cast: {ada: soldier + bomb, pip: soldier}
    dice: [6, 6]
    do: lob(ada, pip)
    then: [ada.shots == 1]
"""

P3B4 = """
extends: p3b4
change:
  robot: {state: {shots: 0}}
rules:
  flat-damage: {text: A shot does 1., rule: instead of shoot, do: "deal(bot, target, 1)"}
  no-guards:
    text: Nobody intercepts.
    rule: instead of sortie
    do: bombard(foe.factory, side, raiders)
  ammunition: {text: Shots are counted., rule: after spend, do: bot.shots += 1}
examples:
  ours-a-shot:
    cast: {ant: bot + laser + wheel, bee: bot + wheel}
    do: fire(ant, [bee])
    then: [ant.shots == 1, bee.damage == 1]
  ours-one-sortie:
    cast: {ant: bot + laser + wheel, base: factory + 3 brick}
    do: sortie-phase(ant.side)
    then: [ant.shots == 1, ant.sorties == 1, size(base) == 2]
"""


@pytest.mark.parametrize("text", [B3, P3B4], ids=["b3", "p3b4"])
def test_the_books_are_kept(tmp_path, text):
    (tmp_path / "fork.yaml").write_text(text, encoding="utf-8")
    results = brickrules.run_examples(tmp_path / "fork.yaml")
    assert results.failed == ()
    assert sum(id.startswith("ours-") for id in results.passed) == text.count("  ours-")
