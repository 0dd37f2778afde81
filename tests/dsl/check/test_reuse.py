"""A load that reuses earlier loads' work must equal a load that starts from nothing."""

import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

from brickdsl import lru
from brickdsl.check import checker
from brickdsl.code import Code
from brickdsl.diagnostics import Report, RulesError, Span
from brickdsl.pipeline import check_bundle
from brickdsl.source import Bundle, bundle, bundle_of
from brickdsl.syntax import parser
from brickrules._codegen.program import Program

OTHER = """
settings: {bonus: {default: 1}}
stats:
  pace: {given: {figure: creature}, base: speed(figure) + d6-1-bonus}
  burden: {given: {figure: creature}, base: sum(i.weight for i in figure.items)}
actions:
  rest:
    given: {figure: creature}
    says: "{figure} rests for {burden(figure)}"
    do: |
      let foe = none
      for other in every wild where other.move > horns: foe = other
      if foe is not none and weather == "dry" and can fight(figure, foe): fight(figure, foe)
      figure.pips *= roll pace(figure)
      if figure is undead or gore: create smoke
rules:
  mud: speed -= 1 when figure has axe
examples:
  tired: {cast: {one: dwarf(pips=2) + big axe, two: Grey One}, do: rest(one), then: gore}
change: {warg: {title: Grey One}}
"""
# Lines of a fork. Each changes something that the code of its parents depends on.
EDITS = [
    "# a comment",
    "change: {speed: {base: d6}}",
    "change: {speed: {type: dice}}",
    "change: {speed: {base: burden(figure)}}",
    "change: {speed: {given: {ground: number}}}",
    "change: {speed: {given: {ground: {type: number, default: horns}}}}",
    "change: {fight: {result: number}}",
    "change: {fight: {given: {foe: {type: weapon}}}}",
    "change: {fight: {do: foe.pips -= 1 %}}",
    "change: {creature: {state: {pips: {maximum: 1}}}}",
    "change: {creature: {state: {pips: {maximum: 9}}}}",
    "change: {creature: {state: {pips: {type: integer}}}}",
    "change: {creature: {fields: {speed: 1}}}",
    "change: {creature: {holds: [smoke]}}",
    "change: {item: {fields: {weight: {type: dice}}}}",
    "change: {item: {bearer: smoke}}",
    "change: {smoke: {section: smokes}}",
    "change: {warg: {title: Old One}}",
    "change: {wolf: {title: Grey One}}",
    "change: {axe: {tags: [wild]}}",
    "change: {wolf: {tags: {remove: wild}, rules: {lope: null}}}",
    "change: {dwarf: {rules: {stout: {rule: speed at least 5, text: Five.}}}}",
    "change: {mud: {rule: pace += 1}}",
    "change: {weather: {enum: [wet, icy], default: wet}}",
    "settings: {horns: 3}",
    "remove: [bonus]\nstats: {bonus: {base: d4}}",
    "remove: [bonus]\nstats: {bonus: {base: 'true'}}",
    "remove: [gore]\nsettings: {gore: {default: 2}}",
    "remove: [big-axe]\ncreatures: {big-axe: {}}",
    *(f"remove: [{id}]" for id in ("axe", "undead", "bonus", "burden", "fight", "big-axe")),
    "remove: [burden]\nstats: {burden: {}}",
    "weapons: {club: {reach: long, rules: {heavy: speed -= 2, odd: counts as undead}}}",
]


def plain(value, seen):
    """All that can be reached from a value, without the identities of its objects."""
    if isinstance(value, Span):
        return value.source.name, value.start, value.end
    if isinstance(value, Code):
        return value.text, plain(value.span, seen)
    if isinstance(value, dict):
        pairs = [(plain(k, seen), plain(v, seen)) for k, v in value.items()]
        return sorted(pairs, key=lambda pair: repr(pair[0]))
    if isinstance(value, set | frozenset):
        return sorted(value)
    if isinstance(value, list | tuple):
        return [plain(member, seen) for member in value]
    if not hasattr(value, "__dataclass_fields__"):
        return value
    if id(value) not in seen:
        seen[id(value)] = [plain(getattr(value, name), seen) for name in value.__dataclass_fields__]
    return seen[id(value)]


def outcome(builtin_rulesets, text):
    """The diagnostics, all that was checked, and the generated Python."""
    report = Report()
    try:
        checked = check_bundle(bundle_of(text, builtin_rulesets, name="mine.yaml"), report)
    except RulesError as error:
        return str(error)
    source = []
    if not report.errors:
        program = Program(checked)
        keys = [("stat", name, True) for name in checked.stats]
        keys += [("action", name, False) for name in checked.actions]
        source = [
            re.sub(r"memos\[\d+\]", "", line) for k in keys for line, _ in program.unit(k).lines
        ]
    return [str(found) for found in report.diagnostics], plain(checked, {}), source


@pytest.fixture
def parent(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("other.yaml").write_text(f"extends: quest{OTHER}", encoding="utf-8")
    return "extends: other.yaml\n"


@pytest.mark.parametrize("seed", range(2))
def test_a_load_after_edits_equals_a_fresh_load(builtin_rulesets, parent, seed):
    chance = random.Random(seed)
    picks = [chance.sample(EDITS, 2) if seed else [edit] for edit in EDITS]
    chance.shuffle(picks)
    assert outcome(builtin_rulesets, parent)[0] == []
    texts = [parent + "\n---\n".join(pick) for pick in picks]
    edited = []
    for text in texts:
        outcome(builtin_rulesets, chance.choice([parent, parent, *texts[:1]]))
        edited.append(outcome(builtin_rulesets, text))
    for text, found in zip(texts, edited, strict=True):
        lru.clear_memory_caches()
        assert found == outcome(builtin_rulesets, text), text


def test_what_an_edit_only_moves_is_not_parsed_again(builtin_rulesets, parent, monkeypatch):
    rule = "rules: {swift: speed += 2 when gore}"
    outcome(builtin_rulesets, parent + rule)
    read, read_tree = [], bundle.read_tree
    monkeypatch.setattr(bundle, "read_tree", lambda s, n: read.append(s.name) or read_tree(s, n))
    monkeypatch.setattr(parser, "_driver", None)
    monkeypatch.setattr(checker._Checker, "_action", None)
    assert outcome(builtin_rulesets, f"{parent}# moved down\n{rule}")[0] == []
    assert read == ["mine.yaml"]


def test_identical_files_in_two_rulesets_stay_in_their_own_layers():
    files = [{"name": "a.yaml", "text": "tags: [odd]"}]
    parts = [
        {"name": "one", "extends": [], "files": files},
        {"name": "two", "extends": [0], "files": files},
    ]
    report = Report()
    checked = check_bundle(Bundle.from_json({"format": 1, "rulesets": parts}), report)
    assert checked.decls.tags["odd"].layer.name == "one"
    assert "move this under change:" in report.diagnostics[0].mend


def test_a_cache_drops_what_was_used_longest_ago():
    cache = lru.LruCache(capacity=5)
    cache.put("a", 1, size=2)
    cache.put("b", 2, size=2)
    cache.get("a")
    cache.put("c", 3, size=2)
    cache.put("huge", 4, size=6)
    assert [cache.get(key) for key in ("a", "b", "c", "huge")] == [1, None, 3, None]


def test_lark_is_not_imported_until_something_is_parsed():
    code = "import sys, brickdsl.pipeline; sys.exit('lark' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
