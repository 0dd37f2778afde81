"""Seeded trials of two promises: no file raises, and layout means nothing."""

import dataclasses
import random
import re

import pytest
import yaml

from brickdsl.diagnostics import Report, RulesError, Span
from brickdsl.resolve.resolver import resolve
from brickdsl.source import bundle_of, load_bundle

PIECES = ["", "[]", "{}", "null", "[a, [b]]", "{add: x}", "{remove: [wolf]}", "{a: {b: c}}", "''"]
PIECES += ["wolf", "creature", "game", "side", "d6", "-1", "*a", "&a", ":", "\t", '"', "|", "é("]
FORK = """extends: quest
remove: [warg.lope, dwarves-plod]
settings: {horns: 2, luck: {type: list of integer, default: [1]}}
tags: {shy: {state: {nerve: 1}, tags: wild}}
kinds: {spell: {section: spells, like: item, holds: smoke, equip: fight, fields: {cost: 1}}}
spells: {zap: {cost: 2, with: smoke, without: load, state: {uses: 2}, symbol: z}}
change:
  wolf: {tags: {add: shy}, tongues: {add: howl}, rules: {late: {rule: x, follows: lope}}}
  dwarf.stout: {text: Sturdy., as: foe}
  speed: {given: {hand: {enum: [left], default: left}}}
  game: {roster: {remove: wolf}}
  ambush: {sides: {blue: {add: dwarf}}, key: {b: {blue: wolf}}, settings: {gore: yes}}
  wolves-lope: {scenario: ambush, sides: {red: grey}, dice: 4}
"""


def base(builtin_rulesets):
    return "".join(file.text for file in load_bundle("quest", builtin_rulesets).parts[0].files)


def mangled(text, chance):
    for _ in range(chance.randint(1, 3)):
        pattern = chance.choice([r"[\w.-]+", r"(?<=: ).*", r"\{[^{}]*\}", r"(?s:.)", r".*\n"])
        spot = chance.choice(list(re.finditer(pattern, text)))
        other = chance.choice(re.findall(r"[\w.-]+", text))
        text = text[: spot.start()] + chance.choice([*PIECES, *[other] * 12]) + text[spot.end() :]
    return text


@pytest.mark.parametrize("seed", range(4))
def test_a_mangled_file_gets_messages_and_never_raises(builtin_rulesets, seed, trials=40):
    chance, texts, refused = random.Random(seed), [base(builtin_rulesets), FORK], 0
    for _ in range(trials):
        report = Report()
        try:
            resolve(bundle_of(mangled(chance.choice(texts), chance), builtin_rulesets), report)
            report.raise_errors()
        except RulesError as error:
            refused += 1
            assert re.match(r"\S+:\d+:\d+: ", str(error))
    assert refused > trials // 2


def meaning(value):
    if isinstance(value, Span):
        return None
    if dataclasses.is_dataclass(value):
        return [meaning(getattr(value, field.name)) for field in dataclasses.fields(value)]
    if isinstance(value, dict):
        return [(key, meaning(member)) for key, member in value.items()]
    return [meaning(member) for member in value] if isinstance(value, tuple) else value


@pytest.mark.parametrize("seed", range(4))
def test_how_entries_are_spread_over_files_means_nothing(builtin_rulesets, quest, tmp_path, seed):
    pieces = []
    for section, body in yaml.safe_load(base(builtin_rulesets)).items():
        members = [{id: one} for id, one in body.items()] if isinstance(body, dict) else [body]
        pieces += [{section: member} for member in members]
    random.Random(seed).shuffle(pieces)
    for place, piece in enumerate(pieces):
        (tmp_path / f"{place}.yaml").write_text(yaml.dump(piece, sort_keys=False))
    report = Report()
    assert meaning(resolve(load_bundle(tmp_path, builtin_rulesets), report)) == meaning(quest)
    assert report.diagnostics == []
