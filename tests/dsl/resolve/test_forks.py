import itertools

import pytest


def held(entry):
    return [recipe.entry for recipe in entry.holding]


def test_a_changed_parent_reaches_its_children(fork):
    decls = fork("change: {wolf: {move: 7}}")
    warg = decls.entries["warg"]
    assert warg.fields["move"] == 7
    origin = warg.origins["move"]
    assert (origin.owner, origin.layer.name, origin.span.line) == ("wolf", "mine", 2)
    assert warg.origins["bite"].layer.name == "quest"
    assert (decls.entries["wolf"].fork.name, warg.fork) == ("mine", None)


def test_a_rule_is_patched_by_its_id(fork):
    decls = fork("change: {dwarf.stout: {rule: speed at least 5, text: Five studs.}}")
    rule = decls.rules["dwarf.stout"]
    assert (rule.rule.text, rule.layer.name, rule.fork.name) == (
        "speed at least 5",
        "quest",
        "mine",
    )
    assert decls.rules["wolf.lope"].fork is None


def test_everything_patches_the_same_way(fork):
    decls = fork("""
settings:
  horns: 3
change:
  gore: yes
  weather: {enum: {add: snow}, default: snow}
  creature:
    fields: {cost: 1, move: {default: 5}}
    state: {fear: 0}
  wild: {rules: {shy: speed -= 1}}
  speed: {round: down, given: {foe: optional creature}}
  fight: {says: A fight}
  duel: {outcomes: {second: a.pips > 5}}
  game: {roster: {add: warg}, state: {rain: no}}
  pack: {recruits: {add: dwarf, remove: 2  Wolf}}
  ambush: {rounds: 9, sides: {red: {add: wolf}}}
  examples.wolves-lope: {dice: 1}
""")
    assert {id: s.default for id, s in decls.settings.items()} == {
        "gore": True,
        "horns": 3,
        "weather": "snow",
    }
    assert decls.settings["horns"].fork.name == "mine"
    assert (
        decls.entries["wolf"].fields["cost"],
        decls.kinds["creature"].fields["move"].default,
    ) == (
        1,
        5,
    )
    assert (decls.tags["wild"].rules, decls.rules["wild.shy"].layer.name) == (("wild.shy",), "mine")
    assert decls.rules["wild.shy"].changed_by == ()
    assert [role.id for role in decls.stats["speed"].roles] == ["figure", "foe"]
    assert (decls.stats["speed"].rounding, decls.actions["fight"].says.text) == ("down", "A fight")
    assert list(decls.contests["duel"].outcomes) == ["first", "second"]
    assert [recipe.text for recipe in decls.game.roster] == ["dwarf + axe", "wolf", "warg"]
    assert list(decls.kinds["game"].state) == ["night", "rain", "round"]
    sides = {id: [r.entry for r in a.recruits] for id, a in decls.scenarios["ambush"].sides.items()}
    assert sides == {"red": ["dwarf", "wolf"], "blue": ["warg", "dwarf"]}
    assert decls.examples["wolves-lope"].dice == (1,)


def test_patches_may_be_filed_under_their_sections(fork):
    decls = fork("change: {creatures: {dwarf: {move: 7}}, scenarios: {ambush: {rounds: 2}}}")
    assert (decls.entries["dwarf"].fields["move"], decls.scenarios["ambush"].rounds) == (7, 2)


def test_an_army_gains_a_recruit_for_one_scenario(fork):
    decls = fork("change: {ambush: {sides: {blue: {add: dwarf}}}}")
    assert len(decls.scenarios["ambush"].sides["blue"].recruits) == 3
    assert len(decls.armies["pack"].recruits) == 2


def test_a_patch_redraws_a_map_and_rekeys_a_character(fork):
    decls = fork(
        "change: {ambush: {map: r.o, key: {o: {blue: wolf}}}}",
        extends="a",
        a="change: {ambush: {map: r..o, key: {o: {red: dwarf}}}}",
    )
    marker = decls.scenarios["ambush"].map.key["o"]
    assert (marker.side, marker.recipe.entry) == ("blue", "wolf")


def test_null_takes_a_key_away(fork):
    decls = fork("change: {item: {live: null}, wolf: {move: ~}}")
    assert (decls.kinds["weapon"].live, decls.entries["warg"].fields["move"]) == (None, 8)


def test_a_list_keeps_its_other_members(fork):
    decls = fork("change: {dwarf: {with: {add: big-axe}}, warg: {tags: {remove: wild}}}")
    assert held(decls.entries["dwarf"]) == ["axe", "big-axe"]
    assert (decls.entries["warg"].tags, decls.entries["warg"].without) == (("undead",), {"wild"})
    assert decls.entries["wolf"].tags == ("wild",)


@pytest.mark.parametrize(
    "removal",
    [
        "remove: wolf.lope",
        "change: {wolf.lope: null}",
        "change: {wolf: {rules: {remove: [lope]}}}",
    ],
)
def test_a_removed_rule_leaves_the_children_too(fork, removal):
    decls = fork(removal)
    assert (decls.entries["warg"].rules, list(decls.removed)) == ((), ["wolf.lope"])
    assert list(decls.examples) == ["dwarves-plod"]


def test_an_inherited_rule_is_removed_from_one_child(fork):
    decls = fork("remove: warg.lope")
    assert (decls.entries["warg"].rules, decls.entries["wolf"].rules) == ((), ("wolf.lope",))


def test_a_rule_on_both_parent_and_child_can_be_removed(fork):
    decls = fork("remove: warg.lope", extends="a", a="change: {warg: {rules: {lope: speed += 3}}}")
    assert decls.entries["warg"].rules == ()


def test_a_removed_tag_comes_off_everything(fork):
    decls = fork("remove: wild")
    assert (decls.entries["warg"].tags, decls.tags["undead"].tags) == (("undead",), ())
    assert list(decls.examples) == ["wolves-lope"]


def test_a_removed_kind_takes_its_entries(fork):
    decls = fork("remove: weapon\nchange: {dwarf: {with: []}}")
    assert list(decls.removed) == ["axe", "big-axe", "weapon"]
    assert [recipe.entry for recipe in decls.game.roster] == ["wolf"]


def test_an_id_is_removed_and_declared_afresh(fork):
    decls = fork("remove: wolf\ncreatures: {wolf: {move: 1, rules: {lope: speed += 9}}}")
    assert (decls.entries["warg"].fields["move"], decls.removed) == (1, {})
    assert "wolves-lope" in decls.examples


def test_an_army_that_is_mended_is_not_dropped(fork):
    decls = fork("""
remove: warg
change:
  pack: {recruits: {remove: Fang = warg, add: Fang = wolf}}
""")
    assert list(decls.scenarios) == ["ambush"]


def test_a_cast_name_is_no_mention_of_the_id_that_it_shares(fork):
    example = "examples: {it: {cast: {warg: Warg = wolf}, then: warg.pips == 0}}"
    assert "it" in fork("remove: warg", extends="a", a=example).examples


def test_a_patch_that_changes_nothing_leaves_no_mark(read):
    decls, [warning] = read("extends: quest\nchange: {dwarf: {move: 6}}")
    dwarf = decls.entries["dwarf"]
    assert (warning.severity, dwarf.fork, dwarf.origins["move"].layer.name) == (
        "warning",
        None,
        "quest",
    )


SIBLINGS = {
    "a": "change: {dwarf: {move: 7, with: {add: big-axe}, tags: {add: wild}}}\nremove: warg",
    "b": "change: {dwarf: {move: 7, bite: 1, with: {remove: axe}}, warg: {move: 1}}",
    "c": "change: {dwarf: {tags: {add: [wild, undead]}, with: {remove: axe}}}\nremove: warg",
}


@pytest.mark.parametrize("order", [", ".join(names) for names in itertools.permutations("abc")])
def test_forks_of_one_game_combine_in_any_order(fork, order):
    decls = fork("", extends=f"[{order}]", **SIBLINGS)
    dwarf = decls.entries["dwarf"]
    assert (dwarf.fields["move"], dwarf.fields["bite"]) == (7, 1)
    assert (held(dwarf), dwarf.tags) == (["big-axe"], ("undead", "wild"))
    assert "warg" not in decls.entries
    assert [layer.depth for layer in decls.layers] == [0, 1, 1, 1, 2]


@pytest.mark.parametrize("move", [5, 7, 9])
def test_a_fork_settles_what_its_parents_dispute(fork, move):
    parents = {"a": "change: {dwarf: {move: 5}}", "b": "change: {dwarf: {move: 7}}"}
    decls = fork(f"change: {{dwarf: {{move: {move}}}}}", extends="[a, b]", **parents)
    assert decls.entries["dwarf"].fields["move"] == move


@pytest.mark.parametrize("order", ["[a, b]", "[b, a]"])
def test_replacing_a_list_disputes_adding_to_it(read, order):
    _, [conflict] = read(
        f"extends: {order}",
        a="extends: quest\nchange: {dwarf: {with: [big-axe]}}",
        b="extends: quest\nchange: {dwarf: {with: {add: axe}}}",
    )
    assert "in different ways" in conflict.message


def test_a_fork_of_a_fork_has_the_last_word(fork):
    decls = fork("settings: {horns: 2}", extends="[a, quest]", a="settings: {horns: 9}")
    assert decls.settings["horns"].default == 2
    assert [layer.name for layer in decls.settings["horns"].changed_by] == ["a", "mine"]
