from fractions import Fraction

import pytest

from brickdsl import types
from brickdsl.declarations import Marker
from brickdsl.values import Point, Pool


def test_identity(quest, fork):
    assert (quest.name, quest.title, quest.aliases) == ("quest", "A Small Quest", ("q",))
    mine = fork("credit: And me.")
    assert [(layer.name, layer.depth) for layer in mine.layers] == [("quest", 0), ("mine", 1)]
    assert (mine.title, mine.aliases, mine.credit) == ("mine", (), "Made for these tests.\nAnd me.")


def test_a_kind_takes_what_it_is_like(quest):
    weapon = quest.kinds["weapon"]
    assert weapon.lineage == ("weapon", "item")
    assert (weapon.fields["weight"].type, weapon.fields["weight"].default) == (types.NUMBER, 2)
    assert weapon.fields["reach"].type.choices == ("short", "long")
    assert (weapon.rules, weapon.bearer) == (("item.load",), {"creature"})
    assert weapon.live.text == "self.holder == self.bearer"
    assert quest.kinds["creature"].holds == {"item", "weapon"}


def test_a_kind_adds_to_the_choices_that_it_inherits(fork):
    decls = fork("kinds: {gun: {like: weapon, fields: {reach: {enum: {add: far}}}}}")
    assert decls.kinds["gun"].fields["reach"].type.choices == ("short", "long", "far")


def test_the_kinds_that_come_unasked(quest, read):
    assert {id: s.default for id, s in quest.kinds["game"].state.items()} == {
        "night": False,
        "round": 0,
    }
    assert "side" in quest.kinds
    assert list(read("name: bare")[0].kinds) == ["game"]


def test_an_entry_takes_what_it_is_like(quest):
    warg = quest.entries["warg"]
    assert warg.lineage == ("warg", "wolf")
    assert warg.fields == {"bite": Pool(1, 6), "move": 12, "tongues": ("common",)}
    assert {name: origin.owner for name, origin in warg.origins.items()} == {
        "bite": "wolf",
        "move": "wolf",
        "tongues": "creature",
    }
    assert (warg.tags, warg.rules) == (("undead", "wild"), ("wolf.lope",))
    assert quest.entries["big-axe"].title == "big axe"


def test_a_rule_of_the_same_name_replaces_the_inherited_one(fork):
    decls = fork("creatures: {cub: {like: wolf, rules: {lope: speed += 1}}}")
    assert decls.entries["cub"].rules == ("cub.lope",)


def test_without_drops_rules_and_tags_wherever_they_came_from(fork):
    decls = fork("""
creatures:
  ghost: {like: warg, without: [lope, wild, tireless]}
  wraith: {like: ghost, tags: wild}
weapons:
  feather: {like: axe, without: load}
""")
    ghost, wraith = decls.entries["ghost"], decls.entries["wraith"]
    assert (ghost.rules, ghost.tags) == ((), ("undead",))
    assert ghost.without == {"wolf.lope", "wild", "undead.tireless"}
    assert wraith.without == {"wolf.lope", "undead.tireless"}
    assert decls.entries["feather"].without == {"item.load"}


def test_a_child_replaces_a_list_or_edits_it(fork):
    decls = fork("""
creatures:
  thane: {like: dwarf, with: {add: big-axe}, tongues: {add: [runes], remove: common}}
  miner: {like: dwarf, with: []}
  clerk: {like: dwarf}
""")
    held = {id: [r.entry for r in decls.entries[id].holding] for id in ("thane", "miner", "clerk")}
    assert held == {"thane": ["axe", "big-axe"], "miner": [], "clerk": ["axe"]}
    assert decls.entries["thane"].fields["tongues"] == ("runes",)


def test_state_that_entries_and_tags_declare(fork):
    decls = fork("""
tags:
  brave: {state: {nerve: 3}}
  timid: {state: {nerve: 1}}
creatures:
  imp: {state: {pips: 2, rage: 5, prey: creature, goal: c4}, tags: timid}
  elf: {state: {rage: 1}, tags: brave}
""")
    state = decls.kinds["creature"].state
    assert (state["rage"].default, state["nerve"].default) == (0, 3)
    assert state["prey"].type == types.thing_of(frozenset({"creature"}))
    assert decls.entries["imp"].state == {
        "goal": Point(3, 4),
        "nerve": 1,
        "pips": 2,
        "prey": None,
        "rage": 5,
    }
    assert decls.entries["elf"].state == {"rage": 1}
    assert "rage" not in decls.kinds["weapon"].state


@pytest.mark.parametrize(
    ("declared", "value"),
    [
        ("{type: boolean, default: yes}", True),
        ("{type: boolean, default: 'No'}", False),
        ("{type: number, default: '5'}", 5),
        ("{type: number, default: +1}", 1),
        ("{type: integer, default: 010}", 10),
        ("{type: number, minimum: 0.1, multipleOf: 0.1, default: 0.3}", Fraction(3, 10)),
        ("{type: number, maximum: 1/3, default: 1/3}", Fraction(1, 3)),
        ("{type: dice, default: D6}", Pool(1, 6)),
        ("{type: text, default: no}", "no"),
        ("{enum: [on, off], default: off}", "off"),
        ("{enum: [4, 6], default: 6}", 6),
        ("{type: array, items: {type: integer}, default: [1, 2]}", (1, 2)),
        ("{type: list of dice, default: d4}", (Pool(1, 4),)),
        ("{default: '0'}", 0),
        ("{default: [1, d4]}", (1, Pool(1, 4))),
    ],
)
def test_a_value_is_read_by_its_declared_type(fork, declared, value):
    found = fork(f"settings:\n  mine: {declared}").settings["mine"].default
    assert (found, type(found)) == (value, type(value))


def test_roles(fork):
    roles = (
        fork("""
stats:
  luck:
    given:
      who: weapon or creature
      foe: optional creature
      kit: list of item
      die: {type: integer, default: 1}
      hand: {enum: [left, right], default: left}
      bid: {enum: [1, 2]}
    base: []
""")
        .stats["luck"]
        .roles
    )
    who, foe, kit, die, hand, bid = roles
    assert (who.type.kinds, who.optional, foe.optional) == ({"weapon", "creature"}, False, True)
    assert kit.type.member.kinds == {"item", "weapon"}
    assert (die.type, die.optional, die.default.text) == (types.NUMBER, True, "1")
    assert (hand.type.choices, hand.default.text) == (("left", "right"), '"left"')
    assert (bid.type, bid.options.text) == (types.NUMBER, "[1, 2]")


def test_rules_beside_an_action_are_free(quest):
    assert quest.rules["fight.no-sleepwalking"].owner is None
    assert quest.rules["undead.tireless"].owner == "undead"


def test_code_is_the_text_as_written_and_knows_its_place(fork):
    decls = fork("""stats:
  one: {base: 01}
  none-yet: {base: [a, b]}
actions:
  rest:
    do:
      let a = true
      say "zzz"
""")
    assert [stat.base.text for stat in decls.stats.values()][:2] == ["[a, b]", "01"]
    steps = decls.actions["rest"].do
    assert steps.text == 'let a = true\nsay "zzz"'
    assert str(steps.locate(13, 16)) == "mine.yaml:9:7"


def test_one_item_stands_for_a_list(fork):
    decls = fork("""
creatures:
  imp:
    tags: wild, undead
    rules:
      early: {rule: after fight, as: foe, do: say "1"}
      late: {rule: after fight, do: say "2", follows: early}
examples:
  it: {dice: 4, choose: yes, then: true, applies: warg.lope}
  more:
    dice: 4, 3
""")
    assert decls.entries["imp"].tags == ("undead", "wild")
    assert [ref.id for ref in decls.rules["imp.early"].roles] == ["foe"]
    assert [ref.id for ref in decls.rules["imp.late"].follows] == ["imp.early"]
    it = decls.examples["it"]
    assert (it.dice, it.choose, it.then[0].text) == ((4,), ("yes",), "true")
    assert (it.applies[0].id, decls.examples["more"].dice) == ("wolf.lope", (4, 3))


def test_empty_sections_and_several_documents(fork):
    decls = fork("creatures:\nstats:\n---\ntags: [shy]\ncreatures:\n  imp:\n---\n")
    assert decls.entries["imp"].fields["move"] == 8
    assert "shy" in decls.tags


def test_anchors_may_be_kept_in_a_section_of_their_own(fork):
    decls = fork("x-shared: &quick {move: 9}\ncreatures: {imp: {<<: *quick, bite: 1}}")
    assert decls.entries["imp"].fields["move"] == 9


def test_a_scenario(quest):
    ambush = quest.scenarios["ambush"]
    assert [(r.entry, r.count) for r in ambush.sides["blue"].recruits] == [("wolf", 2), ("warg", 1)]
    assert (list(ambush.sides), ambush.rounds) == (["red", "blue"], 100)
    assert ambush.map.rows == ("r..b", ".#bF")
    key = ambush.map.key
    assert key["r"] == Marker(key["r"].span, side="red")
    assert key["F"] == Marker(key["F"].span, name="Fang")
    assert key["#"].recipe.entry == "smoke"


@pytest.mark.parametrize(
    "drawn", ["|\n      g . .\n      . o .", "[g.., .o.]", "\n      g..\n      .o."]
)
def test_ways_to_draw_a_map(fork, drawn):
    example = fork(f"""
examples:
  it:
    cast: {{grey: wolf}}
    sides: {{red: grey}}
    key: {{g: grey, o: {{red: dwarf + axe}}}}
    map: {drawn}
""").examples["it"]
    assert example.map.rows == ("g..", ".o.")
    assert (example.map.key["g"].name, example.map.key["o"].side) == ("grey", "red")


def test_what_is_sound_is_kept_and_the_rest_is_broken(read):
    decls, diagnostics = read("""extends: quest
creatures:
  imp: {like: wlof, rules: {quick: speed += 1}}
  elf: {like: imp}
  ent: {move: slow}
stats:
  luck: {}
""")
    assert len(diagnostics) == 3
    assert decls.broken == {"imp", "imp.quick", "elf", "luck"}
    assert set(decls.entries) == {"axe", "big-axe", "dwarf", "ent", "warg", "wolf"}


def likes(depth):
    chain = "".join(f"  c{n + 1}: {{like: c{n}}}\n" for n in range(depth))
    return f"creatures:\n  c0: {{}}\n{chain}"


def test_like_up_to_its_limit(fork):
    assert len(fork(likes(32)).entries["c32"].lineage) == 33


def numbered(section, count, body):
    return f"{section}:\n" + "".join(f"  x{n}: {body}\n" for n in range(count))


def wide_map(width):
    return f"examples: {{it: {{map: '{'.' * width}'}}}}"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (likes(40), "like goes more than 32 deep at c33"),
        (numbered("creatures", 10_001, ""), "limit of 10,000 entries"),
        (numbered("rules", 20_001, "a"), "limit of 20,000 rules"),
        (numbered("kinds", 1_001, "{holds: thing}"), "limit of 1,000,000 values"),
        (wide_map(257), "limit of 256 by 256"),
    ],
    ids=["like", "entries", "rules", "inherited", "map"],
)
def test_past_a_limit_there_is_one_refusal(read, text, message):
    [found] = read(f"extends: quest\n{text}")[1]
    assert message in found.message
    assert found.span.source.name == "mine.yaml"


def test_checking_stops_when_nobody_would_read_on(read):
    diagnostics = read(f"extends: quest\n{numbered('creatures', 2_000, '{move: x}')}")[1]
    assert len(diagnostics) == 1_001
    assert diagnostics[0].message == "checking stopped after 1,000 errors"
