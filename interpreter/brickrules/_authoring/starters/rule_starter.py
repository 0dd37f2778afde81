"""A starter for a rule: a bonus to the stat with the most rules, or a copy of another rule."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from dataclasses import replace

from brickdsl.check import check_example
from brickdsl.declarations import Example, Recipe, Rule, Stat
from brickdsl.diagnostics import Report, RulesError, refusal
from brickdsl.syntax import tree as s
from brickrules._authoring import recipe_search
from brickrules._authoring import yaml_writer as y
from brickrules._authoring.append_declarations import Sections
from brickrules._authoring.declarations_to_yaml import recipe_text, rule_lines
from brickrules._authoring.dry_run import DryRun, example_code, new_example, rule_refs, unique_name
from brickrules._authoring.starters.entry_starter import main_stats
from brickrules._authoring.starters.starter import Starter, SuggestedCommand
from brickrules._queries.examples import is_own, run_example
from brickrules._ruleset.load import Ruleset, declarations_of

_MODELS_TRIED = 3
_FORMS = """\
# A rule takes one of these forms. Each may end in: when CONDITION
# - STAT += 1        or -=, *=, =, at least, at most
# - forbid ACTION
# - ignore RULE for STAT-OR-ACTION
# - after ACTION     or before, or instead of, with steps under do:"""


class BonusStarter(Starter):
    def __init__(self, ruleset: Ruleset, id: str) -> None:
        super().__init__(ruleset, id)
        self.stat, self.recipe = self._subject()

    def _subject(self) -> tuple[Stat, Recipe]:
        decls = self.decls
        bare = [Recipe(id, entry.span) for id, entry in decls.entries.items()]
        own = [example for example in decls.examples.values() if is_own(example, decls)]
        tested = {recipe.entry for example in own for recipe in example.cast.values()}
        # Prefer an entry that the author's examples do not use, so that they still pass.
        for recipe in sorted((*decls.game.roster, *bare), key=lambda found: found.entry in tested):
            stats = main_stats(self.ruleset, {recipe_search.kind_of(decls, recipe).id})
            is_entry = recipe.entry in decls.entries
            if stats and is_entry and recipe_search.is_legal(self.ruleset, recipe):
                return stats[0], replace(recipe, name="", count=1)
        mend = "declare a stat for one of its entries first, or use --copy and a rule's id"
        raise refusal(f"{decls.title} has no stat for a rule to change", mend=mend, code="no-stats")

    def sections(self) -> Sections:
        stat, entry = self.stat, self.decls.entries[self.recipe.entry]
        body = [
            *y.folded("text", f"Every {entry.title} adds 1 to {stat.title}."),
            *_FORMS.splitlines(),
            f"rule: {stat.id} += 1 when {stat.roles[0].id} is {entry.id}",
        ]
        return {"rules": y.under(self.id, body)}

    def example(self, extended: Ruleset) -> Example:
        name = self.recipe.entry
        example = new_example(declarations_of(extended), self.example_id, cast={name: self.recipe})
        dry_run = DryRun(extended, example)
        example = dry_run.completed([dry_run.assertion_for(f"{self.stat.id}({name})")])
        return replace(example, applies=rule_refs(dry_run.world.applied() & {self.id}))

    def commands(self, extended: Ruleset) -> list[SuggestedCommand]:
        return [("explain", self.stat.id, recipe_text(self.recipe)), ("show", self.stat.id)]


class CopyStarter(Starter):
    """The copy has the same owner as the original, so that `self` means the same."""

    def __init__(self, ruleset: Ruleset, id: str, original: Rule) -> None:
        super().__init__(ruleset, id)
        self.original = original
        self.full_id = f"{original.owner}.{id}" if original.owner else id
        if self.full_id in self.decls.rules:
            raise refusal(
                f"there is already a rule {self.full_id}",
                mend="choose another name",
                code="duplicate-id",
            )

    def sections(self) -> Sections:
        original = self.original
        hooks = self.ruleset._program.checked.hooks.get(original.id, ())
        about = f"A copy of {original.id}, which applies too. To be rid of that, add a line"
        about = f"{about} with no indent: remove: [{original.id}]"
        exception: y.Lines = []
        if replaced := [hook.target for hook in hooks if hook.form == "instead of"]:
            about = f"A copy of {original.id}. Only one rule can stand in for an action, so"
            about += " the original is ignored."
            ignore = f"ignore {original.id} for {', '.join(replaced)}"
            name = unique_name(f"{self.id}-alone", self.decls.rules)
            exception = y.under(name, ["quiet: true", *y.folded("rule", ignore)])
        copy = [*y.comment(about), *y.under(self.id, rule_lines(original))]
        if not original.owner:
            return {"rules": copy + exception}
        key = "abilities" if original.ability else "rules"
        patch = {"change": y.under(original.owner, y.under(key, copy))}
        return patch | ({"rules": exception} if exception else {})

    def example(self, extended: Ruleset) -> Example:
        """Adapts an example that exercises the original rule, updating its expected values."""
        decls = declarations_of(extended)
        adapted = []
        for model in self._model_examples():
            with contextlib.suppress(RulesError):
                adapted.append(example := self._adapted(extended, model))
                if not run_example(extended, example).problems:
                    return example
            if len(adapted) == _MODELS_TRIED:
                break
        # The original may come first, and leave the copy nothing to do.
        for example in (replace(found, applies=()) for found in adapted):
            if example.then and not run_example(extended, example).problems:
                return example
        recipe = recipe_search.first_legal(
            extended, [*decls.game.roster, *(Recipe(id, e.span) for id, e in decls.entries.items())]
        )
        if recipe is None:
            return new_example(decls, self.example_id, then=(example_code("game.round == 0"),))
        then = (example_code(f"{recipe.entry} is {recipe_search.kind_of(decls, recipe).id}"),)
        return new_example(decls, self.example_id, cast={recipe.entry: recipe}, then=then)

    def _model_examples(self) -> Iterator[Example]:
        original = self.original

        def relevance(example: Example) -> tuple[bool, bool]:
            named = {rule.id for rule in (*example.applies, *example.refused)}
            cast = set().union(*map(recipe_search.entries_in, example.cast.values()))
            return original.id not in named, original.owner not in cast

        for example in sorted(self.decls.examples.values(), key=relevance) if original.rule else ():
            result = run_example(self.ruleset, example)
            if original.id in result.applied and not result.problems:
                yield example

    def _adapted(self, extended: Ruleset, model: Example) -> Example:
        example = replace(model, id=self.example_id, text="", applies=rule_refs([self.full_id]))
        if self.original.id in [rule.id for rule in model.refused]:
            return replace(example, applies=(), refused=rule_refs([self.full_id]))
        dry_run = DryRun(extended, example)
        dry_run.perform()
        facts = []
        for piece in check_example(dry_run.world.checked, model, Report()).then:
            match piece.expression:
                case s.Binary(left, "==") as equation if not dry_run.holds(equation.code.text):
                    facts.append(dry_run.assertion_for(left.written))
                case condition:
                    facts.append(condition.code.text)
        return dry_run.completed(facts)

    def commands(self, extended: Ruleset) -> list[SuggestedCommand]:
        return [("show", self.full_id)]
