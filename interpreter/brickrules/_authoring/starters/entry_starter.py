"""A starter for an entry of any kind, made from the kind's own fields and their help."""

from __future__ import annotations

import contextlib
import math
import re
from collections import Counter
from dataclasses import replace
from typing import Any

from brickdsl import declarations as d
from brickdsl.diagnostics import RulesError, listing
from brickdsl.resolve.typed_values import empty_value
from brickrules._analysis.balance import roster_of
from brickrules._authoring import recipe_search
from brickrules._authoring import yaml_writer as y
from brickrules._authoring.append_declarations import Sections
from brickrules._authoring.declarations_to_yaml import (
    fields_as_written,
    mapping_lines,
    recipe_text,
    rule_lines,
    type_text,
)
from brickrules._authoring.dry_run import DryRun, example_code, new_example
from brickrules._authoring.starters.starter import Starter, SuggestedCommand
from brickrules._queries.explain import explain
from brickrules._ruleset.load import Ruleset, declarations_of

_STATS_ASSERTED = 3


class EntryStarter(Starter):
    def __init__(
        self, ruleset: Ruleset, id: str, kind: d.Kind, like: d.Entry | None, copy: d.Entry | None
    ) -> None:
        super().__init__(ruleset, id)
        self.kind, self.like, self.copy = kind, like, copy

    def sections(self) -> Sections:
        body = [*self._heading(), *self._fields(), *self._tags(), *self._extras(), *self._rules()]
        return {self.kind.section or "": y.under(self.id, body)}

    def _heading(self) -> y.Lines:
        text, parent = "Say here what it is, for players.", self.like
        if self.copy:
            text = self.copy.text or text
            parent = self.decls.entries.get(self.copy.like)
        lines = y.folded("text", text)
        if parent:
            lines += y.comment(f"It has all that {parent.id} has, unless it says otherwise here.")
            lines.append(f"like: {parent.id}")
        return lines

    def _fields(self) -> y.Lines:
        lines, source = [], self.like or self.copy
        for name, field in fields_as_written(self.decls, self.kind).items():
            is_given = source is not None and name in source.fields
            held = source.fields[name] if source and is_given else _sample_value(field, self.decls)
            line = [f"{name}: {y.flow_value(held)}"]
            if is_given and self.like:
                line = y.commented_out(line)
            lines += y.with_comment(line[0], y.help_for(field))
        if self.like and lines:
            lines[:0] = y.comment("To change a value, delete the # in front of its name.")
        return ["", *lines] if lines else []

    def _tags(self) -> y.Lines:
        decls = self.decls
        peers = [entry for entry in decls.entries.values() if entry.kind == self.kind.id]
        usual = [tag for tag, _ in Counter(tag for e in peers for tag in e.tags).most_common(4)]
        if not usual:
            return []
        about = f"Labels that bring rules with them, such as {listing(sorted(usual), 'or')}."
        if self.like and self.like.tags:
            about += f" It inherits {listing(self.like.tags)}."
        return ["", *y.comment(about), f"tags: {y.flow_value(self.copy.tags if self.copy else ())}"]

    def _extras(self) -> y.Lines:
        if not self.copy:
            return []
        source = self.copy
        parent = self.decls.entries.get(source.like)
        holding = y.block_list("with", map(recipe_text, source.holding))
        return [
            *y.folded("symbol", source.symbol),
            *(holding or ["with: []"] * bool(parent and parent.holding)),
            *mapping_lines("state", self.decls.as_written.entries[source.id].state),
            *y.folded("lasts", source.lasts.span.text if source.lasts else ""),
            *mapping_lines(
                "given",
                {
                    p.id: "optional " * (p.type.base == "thing" and not p.is_required)
                    + type_text(p)
                    for p in source.parameters.values()
                },
            ),
            *y.flow_list("without", sorted(source.without - (parent.without if parent else set()))),
        ]

    def _rules(self) -> y.Lines:
        source = self.like or self.copy
        rules = [self.decls.rules[id] for id in source.rules] if source else []
        rules = [rule for rule in rules if not rule.generated]
        copied = [rule for rule in rules if self.copy and rule.owner == self.copy.id]
        lines = [""]
        for rule in rules:
            if rule not in copied and not rule.quiet:
                said = rule.text or rule.keys_as_written.get("rule", "")
                lines += y.comment(f"It inherits {rule.id}: {said}")
        if copied:
            own = []
            for key, is_ability in (("rules", False), ("abilities", True)):
                some = [rule for rule in copied if bool(rule.ability) == is_ability]
                named = (y.under(rule.id.partition(".")[2], rule_lines(rule)) for rule in some)
                own += y.under(key, [line for lines in named for line in lines])
            # Point references between the copied rules at the copies.
            ids = re.compile(rf"(?<![\w.-])({'|'.join(re.escape(r.id) for r in copied)})(?![\w-])")
            own = [ids.sub(lambda id: f"{self.id}.{id[0].partition('.')[2]}", line) for line in own]
            return lines + own
        stats = main_stats(self.ruleset, {self.kind.id, *self.kind.bearer})
        if stats:
            stat = stats[0]
            body = [*y.folded("text", f"It adds 1 to {stat.title}."), f"rule: {stat.id} += 1"]
            sample = y.under("rules", y.under("knack", body))
            about = "Its special rules, each under a name of your choosing."
            if source:
                about += " To try this one, delete the # in front of its four lines."
            lines += y.comment(about) + (y.commented_out(sample) if source else sample)
        return (lines if len(lines) > 1 else []) + self._sample_ability()

    def _sample_ability(self) -> y.Lines:
        """It only says something, since what hurts or heals differs from game to game."""
        game = self.decls.game.abilities
        if not game or game.roles[0].type.kinds.isdisjoint({self.kind.id, *self.kind.bearer}):
            return []
        target = next(iter(game.targets), "self") + " within 4" * bool(game.distance)
        body = [
            "text: Say here what it does, for players.",
            f"target: {target}",
            "uses: once per game",
            f'do: say "{{{game.roles[0].id}}} points at {{target}}"',
        ]
        about = "What its player may choose to do. To try this one, delete the # in front of its"
        about += " lines. After do go its steps, such as any of the game's actions."
        sample = y.under("abilities", y.under("trick", body))
        return ["", *y.comment(about), *y.commented_out(sample)]

    def example(self, extended: Ruleset) -> d.Example:
        decls = declarations_of(extended)
        entry = decls.entries[self.id]
        example = new_example(decls, self.example_id)
        # An objective's values name things in a scenario, which this example does not have.
        recipe = None if self.kind.victory else recipe_search.simplest(extended, entry)
        subject = decls.entries.get(recipe.entry, entry) if recipe else entry
        if recipe:
            example.cast = {subject.id: recipe}
        else:
            example.given = example_code(f"let {entry.id} = create {entry.id}")
        dry_run = DryRun(extended, example)
        asked = [f"{stat.id}({subject.id})" for stat in main_stats(extended, {subject.kind})]
        if subject is entry and not asked:
            asked = [f"{entry.id}.{name}" for name in entry.fields]
        facts = [f"{subject.id} has {entry.id}"] * (subject is not entry)
        assertions = []
        for expression in asked:
            with contextlib.suppress(RulesError):
                assertions.append(dry_run.assertion_for(expression))
        # The stat with the most rules comes first, then those that are not 0.
        assertions[1:] = sorted(assertions[1:], key=lambda fact: fact.endswith("== 0"))
        facts += assertions[:_STATS_ASSERTED]
        then = dry_run.true_conditions(facts) or (example_code(f"{subject.id} is {subject.kind}"),)
        return replace(example, then=then, dice=tuple(dry_run.decisions.rolled))

    def commands(self, extended: Ruleset) -> list[SuggestedCommand]:
        decls = declarations_of(extended)
        entry = decls.entries[self.id]
        simplest = recipe_search.simplest(extended, entry) or d.Recipe(self.id, entry.span)
        commands: list[SuggestedCommand] = [("show", recipe_text(simplest))]
        if self.copy:
            # Try the copy in the recipes that use its original.
            entry = replace(entry, lineage=(entry.id, *self.copy.lineage))
        contestant = recipe_search.contestant(extended, entry)
        contest = recipe_search.contest_of(extended)
        if contestant and contest:
            opponent = _opponent(decls, contest, contestant, entry)
            pair = recipe_text(contestant), recipe_text(opponent)
            commands += _explain_suggestion(extended, contest, pair)
            commands.append(("odds", contest.id, *pair))
        return commands


def main_stats(ruleset: Ruleset, kinds: set[str]) -> list[d.Stat]:
    """The numbers that a card shows for one thing, those with the most rules on them first."""
    checked = ruleset._program.checked
    stats = [
        stat
        for stat in checked.decls.stats.values()
        if stat.roles
        and not stat.quiet
        and not kinds.isdisjoint(stat.roles[0].type.kinds)
        and all(role.optional for role in stat.roles[1:])
        and checked.stats[stat.id].type.base in ("number", "dice")
    ]
    return sorted(stats, key=lambda stat: -len(checked.hooks_on.get(stat.id, ())))


def _opponent(
    decls: d.Declarations, contest: d.Contest, contestant: d.Recipe, entry: d.Entry
) -> d.Recipe:
    """The member of the roster that is most like it."""
    own = recipe_search.entries_in(contestant) | {*entry.lineage}
    others = [other for other in roster_of(decls, contest) if other.entry != entry.id]
    return min(others or [contestant], key=lambda other: len(own ^ recipe_search.entries_in(other)))


def _explain_suggestion(
    ruleset: Ruleset, contest: d.Contest, pair: tuple[str, str]
) -> list[SuggestedCommand]:
    """An `explain` command for the contest's outermost action that accepts the two recipes."""
    decls = declarations_of(ruleset)
    waiting, seen = [*contest.round], set()
    actions = []
    for steps in waiting:
        for name in re.findall(r"[a-z][\w-]*(?=\()", steps.text):
            if name in decls.actions and name not in seen:
                seen.add(name)
                actions.append(action := decls.actions[name])
                waiting += [action.do] if action.do else []
    for action in sorted(actions, key=lambda action: not action.says):
        try:
            if not explain(ruleset, action.id, *pair, seed=0).refused:
                return [("explain", action.id, *pair)]
        except RulesError:
            continue
    return []


def _sample_value(field: d.Attribute, decls: d.Declarations) -> Any:
    """Its default, else the value that most entries give, else the least that it allows."""
    if field.default is not None:
        return field.default
    peers = [e for e in decls.entries.values() if decls.kinds[e.kind].fields.get(field.id) is field]
    if peers:
        return Counter(entry.fields[field.id] for entry in peers).most_common(1)[0][0]
    schema = field.schema
    if "enum" in schema:
        return schema["enum"][0]
    if field.type.base in ("number", "dice"):
        step = schema.get("multipleOf", 1)
        least = max(schema.get("minimum", -math.inf), schema.get("exclusiveMinimum", -math.inf) + 1)
        most = min(schema.get("maximum", math.inf), schema.get("exclusiveMaximum", math.inf) - 1)
        return min(most, math.ceil(max(least, 1) / step) * step)
    if field.type.base == "text":
        return "x" * schema.get("minLength", 0)
    return empty_value(field.type)
