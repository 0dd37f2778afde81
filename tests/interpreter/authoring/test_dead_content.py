"""What loads and runs, but does nothing or not what it seems to."""

import pytest

import brickrules

BASE = """\
kinds:
  unit: {section: units, fields: {might: 3}, state: {hp: 5}}
  gear: {section: gear, bearer: unit, fields: {cost: 1}}
game: {}
units:
  pawn: {}
  hound: {rules: {bite: power += 1}}
gear:
  horn: {rules: {blare: {rule: power += 1, stacks: false}}}
stats:
  power: {given: {unit: unit, foe: optional unit}, base: unit.might}
  price: {given: {item: gear}, base: item.cost}
  hostile: {given: {a: unit, b: unit}, base: a.side != b.side}
actions:
  hurt: {text: It loses hit points., given: {unit: unit, n: number}, do: unit.hp -= n}
  act: {given: {unit: unit}, do: unit chooses from deeds(unit)}
  rest: {given: {unit: unit}, offered: deeds, prefer: 0, do: unit.hp += 1}
"""


@pytest.fixture
def codes(folder, fork_of):
    (folder / "base.yaml").write_text(BASE)

    def of(text):
        found = brickrules.check(fork_of(text, parent="base.yaml"))
        assert found.ok, found.diagnostics
        return [one.code for one in found.diagnostics]

    return of


def trigger(section, condition, more=""):
    rule = f"{{rule: 'after hurt when {condition}', do: say \"ow\"{more}}}"
    return f"{section}: {{x: {{rules: {{r: {rule}}}}}}}"


def before(one, other, more="", section="gear"):
    a, b = (f"{{rules: {{r: {{rule: before hurt, do: {do}}}}}}}" for do in (one, other + more))
    return f"{section}: {{a: {a}, b: {b}}}"


def total(expression):
    return f"stats: {{total: {{given: {{u: unit, g: gear}}, base: '{expression}'}}}}"


def howl(more):
    return f"actions: {{howl: {{given: {{unit: unit}}, offered: deeds, do: unit.hp = 1{more}}}}}"


FEUD = "units: {x: {rules: {feud: power += foe.might}}}"
DEAD = [
    ("unread-field", "change: {unit: {fields: {fury: 0}}}"),
    ("unread-field", "change: {unit: {fields: {lore: {type: text, default: old, quiet: true}}}}"),
    ("rule-never-applies", trigger("units", "unit.side != self.side")),
    ("rule-never-applies", trigger("units", "n > 1 and unit != self")),
    ("rule-never-applies", trigger("units", "unit is not x")),
    ("rule-never-applies", trigger("units", "hostile(self, unit)")),
    ("rule-never-applies", trigger("gear", "unit != bearer")),
    ("rule-never-applies", trigger("gear", "not unit.side == self.side")),
    ("never-picked", howl("")),
    ("never-picked", howl(", prefer: -1")),
    ("outdated-text", "change: {hurt: {do: unit.hp = 0}}"),
    ("needless-without", "units: {x: {like: hound, without: [bite], rules: {bite: power += 2}}}"),
    ("order-by-id", before("n -= 1", "n *= 2")),
    ("order-by-id", before("n = 1", "n += 2")),
    ("override-stacks", "gear: {x: {like: horn, rules: {blare: {rule: power += 2, stacks: no}}}}"),
    ("mixed-kinds", total("sum(price(x) for x in [u, g])")),
    ("mixed-kinds", total("sum(x.cost for x in [u, g])")),
    ("mixed-kinds", total("sum(price(x) for x in [u, g] where x is not horn)")),
    ("mixed-kinds", total("price(u if u.hp > 1 else g)")),
    ("unfilled-role", FEUD),
]


@pytest.mark.parametrize(("code", "text"), DEAD)
def test_it_warns_unless_it_is_marked_as_meant(codes, code, text):
    assert codes(text) == [code]
    assert f"# brickrules: allow {code}" in brickrules.check("fork.yaml").diagnostics[0].mend
    assert codes(f"{text}  # brickrules: allow {code}") == []
    assert codes(f"{text}  # brickrules: allow something-else") == [code]


@pytest.mark.parametrize(
    "text",
    [
        "change: {unit: {fields: {lore: {type: text, default: ''}}}, pawn: {lore: brave}}",
        "# brickrules: allow unread-field\nchange:\n  unit:\n    fields:\n      fury: 0",
        trigger("units", "unit.side != self.side", ", as: anyone"),
        trigger("units", "unit != self or n > 1"),
        howl(", prefer: 1"),
        howl(", prefer: unit.hp - 3"),
        howl(", consider: false"),
        "change: {hurt: {do: unit.hp = 0, text: It falls.}}",
        "units: {x: {like: hound, without: [bite]}}",
        before("n -= 1", "n = n + 2"),
        before("n -= 1", "n *= 2", ", follows: a.r"),
        before("n -= 1", "n *= 2", section="units"),
        total("sum(price(x) for x in [u, g] where x is gear)"),
        total("sum(price(x) for x in [u, g] where x is not unit)"),
        total("sum(0 if x is unit else x.cost for x in [u, g])"),
        total("any(x is horn and price(x) > 1 for x in [u, g])"),
        f"{FEUD}\n{total('power(u, foe = u)')}",
    ],
)
def test_it_is_quiet(codes, text):
    assert codes(text) == []


def test_a_data_file_in_the_folder_is_named(folder):
    (folder / "units.csv").write_text("id,strength\n")
    (found,) = (one for one in brickrules.check(folder).diagnostics if one.code == "skipped-file")
    assert found.message.startswith("units.csv is skipped")
    (folder / "notes.yaml").write_text("# brickrules: allow skipped-file\nx-notes: 1\n")
    assert "skipped-file" not in [one.code for one in brickrules.check(folder).diagnostics]


@pytest.mark.parametrize(
    ("word", "encoding"), [("малый", "cp1251"), ("bête", "mac-roman"), ("ドラゴン", "shift-jis")]
)
def test_a_file_that_is_not_unicode_is_quoted_as_it_was_read(folder, word, encoding):
    text = f"extends: brawl.yaml\ntitle: {word}\n"
    (folder / "old.yaml").write_bytes(text.encode(encoding))
    (found,) = brickrules.load("old.yaml").warnings
    assert found.code == "not-unicode"
    assert found.span.line == 2
    assert f'"{word.encode(encoding).decode("cp1252", "replace")}"' in found.message
    for unicode in ("utf-8", "utf-8-sig", "utf-16"):
        (folder / "old.yaml").write_bytes(text.encode(unicode))
        assert brickrules.load("old.yaml").warnings == ()
