"""A name that a released game gains takes nothing from a fork that already declares it."""

import json
import random
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

import brickrules
from brickdsl.resolve.name_clashes import rename_clashing_names
from brickdsl.resolve.name_clashes.name_index import name_index
from brickdsl.source.bundle import Bundle, File, RulesetFiles
from brickrules._queries.examples import run_example
from brickrules._ruleset.load import builtin_rulesets, bundle_at, declarations_of

HERE = Path(__file__).parent
MOAT = bundle_at(HERE / "moat.yaml")
SHIPPED = builtin_rulesets().names()
PROMISED = yaml.load((HERE / "1/promises.yaml").read_text("utf-8"), yaml.CSafeLoader)["rulesets"]


def gained(bundle):
    """Leaves out a rule with an older rule's name, which may override it and so cannot move."""
    *parents, own = [*map(name_index, bundle.parts)]
    if own.released is None:
        return []
    older = own.released.union(*(parent.names for parent in parents))
    taken = {text.partition(".")[2] for space, text in older if space == "rules"}
    names = own.names.keys() - older - {("ids", "side")}
    return sorted(n for n in names if n.space != "rules" or n.text.partition(".")[2] not in taken)


def fork_declaring(bundle, names):
    """A fork that gives each name a meaning of its own, and has an example that shows it."""
    fork = {section: {} for section in ("settings", "actions", "armies", "scenarios", "change")}
    fork["kinds"] = {"our-kind": {"section": "our-things", "state": {}}}
    fork["our-things"] = {"our-thing": {}}
    then = ["true"]
    fork["examples"] = {"our-example": {"given": "let ours = create our-thing", "then": then}}
    for number, (space, name) in enumerate(names):
        if space == "ids":
            fork["settings"][name] = {"default": 77}
            then.append(f"{name} == 77")
        elif space == "attributes":
            fork["kinds"]["our-kind"]["state"][name] = "ours"
            then.append(f'ours.{name} == "ours"')
        elif space == "sections":
            fork["kinds"][f"our-kind-{number}"] = {"section": name}
            fork[name] = {f"our-entry-{number}": {}}
            then.append(f"count(every our-entry-{number}) == 0")
        elif space == "menus":
            fork["actions"][f"our-move-{number}"] = {"offered": name}
            fork["actions"][f"our-turn-{number}"] = {"do": f"game chooses from {name}()"}
        elif space == "rules":
            owner, name = name.split(".")
            fork["change"].setdefault(owner, {"rules": {}})["rules"][name] = {"text": "Ours."}
        elif space == "invariants":
            fork.setdefault("game", {"invariants": {}})["invariants"][name] = "true"
        else:
            body = {"armies": {"recruits": []}, "scenarios": {"sides": {"us": []}}}.get(space, {})
            fork[space][name] = {"text": "Ours.", **body}
    own = RulesetFiles(
        "ours", (File("ours.json", json.dumps(fork), "ours.json"),), (len(bundle.parts) - 1,)
    )
    return brickrules.Ruleset(Bundle((*bundle.parts, own)))


def failures(ruleset):
    examples = declarations_of(ruleset).examples.values()
    found = {one.title: run_example(ruleset, one).problems for one in examples}
    return {title: str(problems[0]) for title, problems in found.items() if problems}


def assert_both_keep_their_meanings(bundle, names):
    game, fork = brickrules.Ruleset(bundle), fork_declaring(bundle, names)
    before, after = declarations_of(game), declarations_of(fork)
    assert [w.message for w in fork.warnings] == [w.message for w in game.warnings]
    for sort in ("entries", "stats", "actions", "rules", "armies", "scenarios", "examples"):
        theirs = [one for one in getattr(after, sort).values() if one.layer.name != "ours"]
        assert sorted(one.title for one in theirs) == sorted(
            one.title for one in getattr(before, sort).values()
        )
    assert not any(
        rule.changed_by and rule.fork.name == "ours"
        for rule in after.rules.values()
        if rule.layer.name != "ours"
    )
    for space, name in names:
        if space in ("armies", "scenarios", "examples"):
            assert getattr(after, space)[name].text == "Ours."
        elif space == "menus":
            assert len(fork._program.checked.menus[name]) == 1
    if (failed := failures(fork)) and len(bundle.parts) > 1:
        # A shipped fork may itself change the outcome of its game's examples.
        failed = failed.keys() - failures(game).keys()
    assert not failed


def declarable(names):
    """Leaves out the rules of new things, which no older fork can have added to."""
    return [
        (space, name)
        for space, name in names
        if space != "rules" or ("ids", name.partition(".")[0]) not in names
    ]


@pytest.mark.parametrize("name", SHIPPED)
def test_a_fork_may_declare_all_that_a_shipped_ruleset_has_gained(name):
    bundle = bundle_at(name)
    assert rename_clashing_names(bundle) == bundle, (
        "a shipped fork already declares a name that its game has gained: choose another"
    )
    if names := gained(bundle):
        assert_both_keep_their_meanings(bundle, declarable(names))


@pytest.mark.parametrize("name", declarable(gained(MOAT)), ids="-".join)
def test_a_fork_may_declare_any_one_gained_name(name):
    assert_both_keep_their_meanings(MOAT, [name])


@pytest.mark.parametrize("game", ["bnb", "b3", "p3b4"])
@pytest.mark.parametrize("of_rules", [False, True], ids=["ids", "rules"])
def test_a_game_survives_the_renaming_of_all_its_names(game, of_rules):
    """This finds any way of mentioning a name that the renaming does not know of."""
    [part] = bundle_at(game).parts
    names = sorted(name_index(part).names.keys() - {("ids", "side")})
    kept = ", ".join(text for space, text in names if space == "ids" and of_rules)
    released = File("released.yaml", f"$released: {{ids: [{kept}]}}", "released.yaml")
    files = [released if file.name.endswith("released.yaml") else file for file in part.files]
    bundle = Bundle((replace(part, files=tuple(files)),))
    assert_both_keep_their_meanings(bundle, [n for n in names if (n.space == "rules") == of_rules])


@pytest.mark.parametrize("name", PROMISED)
def test_the_released_names_are_those_of_the_release(name):
    ids = PROMISED[name]["ids"]
    released = name_index(bundle_at(name).parts[-1]).released
    for space in ("armies", "scenarios", "examples"):
        assert {text for where, text in released if where == space} == set(ids.get(space, ()))
    promised = {id for listed in ids.values() for id in listed}
    promised.update(*PROMISED[name]["roles"].values())
    assert {text for space, text in released if space == "ids"} <= promised


@pytest.mark.parametrize("name", ["bricks-and-basilisks", "basic-block-battles", "p3b4"])
def test_what_an_old_kind_gains_can_make_way(name, shipped):
    """Renaming goes by the name alone, so it cannot tell one kind's `cost` from another's."""
    ids = PROMISED[name]["ids"]
    old = {
        text
        for space, text in name_index(bundle_at(name).parts[0]).released
        if space == "attributes"
    }
    for kind in map(declarations_of(shipped(name)).kinds.get, ids["kinds"]):
        had = {*ids.get(f"{kind.id} fields", ()), *ids.get(f"{kind.id} state", ())}
        assert not {*kind.fields, *kind.state} & old - had, f"choose a new name, on {kind.id}"
        assert all(field.default is not None or id in had for id, field in kind.fields.items())


@pytest.fixture
def fork(tmp_path, rules, monkeypatch):
    """Loads a fork of the moat, beside other forks of it. All of their examples must pass."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(HERE / "moat.yaml", tmp_path)

    def fork(text, then="true", extends="moat", **others):
        for name, other in others.items():
            Path(f"{name}.yaml").write_text(f"extends: moat\n{other}", "utf-8")
        example = {"ours": {"cast": {"k": "knight", "e": "eel"}, "then": then}}
        ruleset = rules(f"extends: {extends}\n{text}\nexamples: {json.dumps(example)}")
        assert ruleset.warnings == ()
        assert failures(ruleset) == {}
        return ruleset

    return fork


@pytest.mark.parametrize(
    ("text", "then"),
    [
        ("change: {creature: {fields: {fins: 9}}}", ["e.fins == 9", "speed(e) == 6"]),
        ("change: {knight: {state: {soaked: true}}}", ["k is soaked", "speed(k) == 5"]),
        ("change: {game: {state: {tide: 4}}}", ["game.tide == 4", "speed(k) == 5"]),
        ("game: {state: {tide: high}}", ['game.tide == "high"']),
        ("change: {knight: {rules: {spur: speed += 2 when game.round > 5}}}", ["speed(k) == 5"]),
        ("change: {creature: {state: {swimmer: false}}}", ["e is not swimmer", "speed(e) == 6"]),
        ("tags: [soaked]\nchange: {knight: {tags: soaked}}", ["k is soaked", "speed(k) == 5"]),
        ("stats: {water: 7}", ["water == 7", "count(every water-in-moat) == 0"]),
        ("stats: {water: 7, water-in-moat: 8}", ["water + water-in-moat == 15"]),
        ("rules: {bully: forbid fight when enemy is eel}\ntags: [enemy]", ["not can fight(k, e)"]),
    ],
)
def test_a_fork_keeps_its_own_meaning(fork, text, then):
    fork(text, then)


def test_a_fork_that_declares_nothing_uses_and_patches_what_was_gained(fork):
    text = """
creatures: {pike: {like: eel, fins: 5, state: {soaked: true}, rules: {dart: speed += depth}}}
change: {knight.spur: {title: Spurs}, water: {title: The Moat}}"""
    ruleset = fork(text, ["enemy(k) == 1", "e is swimmer"])
    decls = declarations_of(ruleset)
    assert (decls.rules["knight.spur"].title, decls.entries["water"].title) == ("Spurs", "The Moat")
    assert brickrules.explain(ruleset, "speed", "pike").value == 4 + 5 + 3 - 1


def test_a_qualified_key_means_the_games_name(fork):
    ruleset = fork("creatures: {diver: {like: knight, state: {moat.soaked: true}}}")
    assert brickrules.explain(ruleset, "speed", "diver").value == 4 + 1 - 1


def test_a_fork_of_a_fork_means_the_nearer_one(fork):
    fork("change: {depth: {base: 8}}", ["depth == 8"], "older", older="stats: {depth: 7}")


def test_a_fork_that_uses_the_games_name_keeps_it_beside_one_that_declares_it(fork):
    others = {"older": "stats: {depth: 7}", "newer": "stats: {twice: depth * 2}"}
    fork("", ["depth == 7", "twice == 6"], "[older, newer]", **others)


@pytest.mark.parametrize("extends", ["[shipped, mine]", "[mine, shipped]"])
def test_one_parent_gains_what_the_other_has(fork, extends):
    shipped = "$released: {ids: twice}\nstats: {luck: 2, twice: luck * 2}"
    fork("", ["luck == 7", "twice == 4"], extends, shipped=shipped, mine="stats: {luck: 7}")


def test_a_gained_id_does_not_capture_a_patch_to_an_older_scenario(fork, tmp_path):
    game = tmp_path / "moat.yaml"
    game.write_text(
        game.read_text("utf-8").replace("  race:", "  joust:").replace(": race", ": joust")
    )
    ruleset = fork("change: {joust: {rounds: 3}}")
    assert declarations_of(ruleset).scenarios["joust"].rounds == 3


def test_a_fork_can_still_remove_and_replace_what_was_gained(fork):
    ruleset = fork("remove: [water]\nzones: {water: {title: Ours}}")
    assert declarations_of(ruleset).scenarios["crossing"].map.key["~"].recipe.entry == "water"


def test_redeclaring_a_released_id_is_still_an_error(fork):
    with pytest.raises(brickrules.RulesError) as refused:
        fork("creatures: {squire: {}}")
    [fault] = refused.value.diagnostics
    assert fault.message == "there is already a creature called squire"
    assert "move this under change:" in fault.mend


def test_a_rename_is_not_a_change_and_travels_with_saved_rules(fork):
    ruleset = fork("stats: {water: 7}", "water == 7")
    assert {change.id for change in brickrules.diff("moat.yaml", ruleset).changes} <= {
        "water",
        "ours",
    }
    saved = json.loads(json.dumps(ruleset._bundle.to_json()))
    assert failures(brickrules.Ruleset(Bundle.from_json(saved))) == {}


def test_renaming_survives_files_of_any_shape():
    """It runs before validation, so it meets every sort of mistake."""
    [game] = MOAT.parts
    fork = "stats: {water: 1, depth: 2, douse: 3}\nchange:\n  knight:\n    rules: {spur: x}\n"
    fork += "    state: {soaked: no, moat.fins: 1}\n  examples.eels:\n    then: [a]\nremove: [b]\n"
    values = ["", "[]", "{}", "[{a: [b]}]", "{a: {b: c}}", "'\"{'", "a.b.c", "(2 =", "null", "*a"]
    chance = random.Random(1)
    for _ in range(60):
        texts = [game.files[0].text.split("\n"), fork.split("\n")]
        for lines in (chance.choice(texts), texts[0]):
            at = chance.randrange(len(lines))
            lines[at] = f"{lines[at].partition(':')[0]}: {chance.choice(values)}"
        files = [
            (File(name, "\n".join(lines), name),) for name, lines in zip("ab", texts, strict=True)
        ]
        bundle = Bundle((RulesetFiles("moat", files[0]), RulesetFiles("ours", files[1], (0,))))
        with pytest.raises(brickrules.RulesError):
            brickrules.Ruleset(bundle)
