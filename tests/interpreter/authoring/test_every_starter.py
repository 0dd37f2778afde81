"""Every starter of every built-in game. They are loaded many at a time, to stay quick."""

import pytest

import brickrules
from brickdsl.source.bundle import Bundle, File, RulesetFiles
from brickrules._authoring import yaml_writer
from brickrules._authoring.declarations_to_yaml import example_lines, recipe_text
from brickrules._authoring.starters.write_starter import starter_for
from brickrules._queries.examples import is_own
from brickrules._ruleset.load import builtin_rulesets, declarations_of

each_built_in = pytest.mark.parametrize("name", builtin_rulesets().names())


def extended(ruleset, documents):
    text = "\n---\n".join(
        "\n".join(line for key, lines in sections.items() for line in yaml_writer.under(key, lines))
        for sections in documents
    )
    parts = ruleset._bundle.parts
    own = RulesetFiles(
        "starters", (File("starters.yaml", text, "starters.yaml"),), (len(parts) - 1,)
    )
    return brickrules.Ruleset(Bundle((*parts, own)))


def proven(ruleset, requests):
    """The declarations with all these starters added, once `check` and `test` have passed."""
    drafts = [starter_for(ruleset, *request) for request in requests]
    sections = [starter.sections() for starter in drafts]
    drafted = extended(ruleset, sections)
    examples = [{"examples": example_lines(starter.example(drafted))} for starter in drafts]
    whole = extended(ruleset, sections + examples)
    faults = brickrules.check(whole).diagnostics
    assert [str(f) for f in faults if f.span.source.name == "starters.yaml"] == []
    ids = [starter.example_id for starter in drafts]
    assert set(brickrules.run_examples(whole, ids).passed) >= set(ids)
    decls = declarations_of(whole)
    assert all(e.then or e.applies or e.refused for e in map(decls.examples.get, ids))
    return decls


def own(section, decls):
    """Skips what a fork inherits, since its parent is tested too."""
    return {id: found for id, found in section.items() if is_own(found, decls)}


def essence(entry):
    rules = sorted(id.partition(".")[2] for id in entry.rules)
    holding = [recipe_text(recipe) for recipe in entry.holding]
    return entry.fields, entry.state, entry.tags, entry.without, entry.symbol, holding, rules


@each_built_in
def test_every_kind_and_every_entry(shipped, name):
    game = declarations_of(shipped(name))
    requests = [(id, f"new-{id}") for id, kind in game.kinds.items() if kind.section]
    requests += [(e.kind, f"copy-of-{id}", "", id) for id, e in own(game.entries, game).items()]
    requests += [(e.kind, f"heir-of-{id}", id) for id, e in own(game.entries, game).items()]
    decls = proven(shipped(name), requests)
    for id, entry in own(game.entries, game).items():
        assert essence(decls.entries[f"copy-of-{id}"]) == essence(entry)
        assert essence(decls.entries[f"heir-of-{id}"]) == essence(entry)
        assert id in decls.entries[f"heir-of-{id}"].lineage


@each_built_in
def test_a_rule_and_every_army_and_scenario(shipped, name):
    game = declarations_of(shipped(name))
    requests = [(sort, f"new-{sort}") for sort in ("rule", "army", "scenario")]
    requests += [("army", f"army-of-{id}", "", id) for id in own(game.armies, game)]
    requests += [("scenario", f"copy-of-{id}", "", id) for id in own(game.scenarios, game)]
    decls = proven(shipped(name), requests)

    def roll(army):
        return [recipe_text(recipe) for recipe in army.recruits], army.state

    for id, army in own(game.armies, game).items():
        assert roll(decls.armies[f"army-of-{id}"]) == roll(army)
    for id, scenario in own(game.scenarios, game).items():
        copy = decls.scenarios[f"copy-of-{id}"]
        assert list(map(roll, copy.sides.values())) == list(map(roll, scenario.sides.values()))
        assert (copy.rounds, copy.settings) == (scenario.rounds, scenario.settings)
        assert (copy.map and copy.map.rows) == (scenario.map and scenario.map.rows)


@each_built_in
def test_a_copy_of_every_rule(shipped, name):
    game = declarations_of(shipped(name))
    rules = [rule for rule in own(game.rules, game).values() if not rule.generated]
    drafts = [
        starter_for(shipped(name), "rule", f"copy-{n}", "", r.id) for n, r in enumerate(rules)
    ]
    copied = extended(shipped(name), [starter.sections() for starter in drafts])
    assert copied.warnings == ()
    decls = declarations_of(copied)
    for number, rule in enumerate(rules):
        copy = decls.rules[f"{rule.owner}.copy-{number}" if rule.owner else f"copy-{number}"]
        for key in ("rule", "target", "uses", "do"):
            written = [r.keys_as_written.get(key, "").split() for r in (copy, rule)]
            assert written[0] == written[1]


def test_a_copied_modifier_or_prohibition_has_an_example_that_exercises_it(shipped):
    ruleset = shipped("basic-block-battles")
    hooks = [hooks[0] for hooks in ruleset._program.checked.hooks.values() if hooks]
    for rule in {
        hook.form: hook.rule for hook in hooks if hook.form in ("+=", "-=", "forbid")
    }.values():
        example = proven(ruleset, [("rule", "twin", "", rule.id)]).examples["twin-works"]
        (exercised,) = example.applies + example.refused
        assert exercised.id == (f"{rule.owner}.twin" if rule.owner else "twin")
