"""A starter for a rule: a bonus to the game's busiest stat, or a copy of another rule."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from dataclasses import replace

from brickdsl.checker import check_example
from brickdsl.diagnostics import Report, RulesError, refusal
from brickdsl.language import syntax as s
from brickdsl.model import Example, Recipe, Rule, Stat
from brickrules._authoring import fielding
from brickrules._authoring import yaml_text as y
from brickrules._authoring.adding import Sections
from brickrules._authoring.rehearsing import Rehearsal, code, new_example, refs, unused
from brickrules._authoring.starters.draft import Command, Draft
from brickrules._authoring.starters.entries import main_stats
from brickrules._authoring.transcribing import recipe_text, rule_lines
from brickrules._reports.examples import is_own, run_example
from brickrules._reports.ruleset import Ruleset, book_of

_MODELS_TRIED = 3
_FORMS = """\
# A rule takes one of these forms. Each may end in: when CONDITION
# - STAT += 1        or -=, *=, =, at least, at most
# - forbid ACTION
# - ignore RULE for STAT-OR-ACTION
# - after ACTION     or before, or instead of, with steps under do:"""


class BonusDraft(Draft):
    def __init__(self, ruleset: Ruleset, id: str) -> None:
        super().__init__(ruleset, id)
        self.stat, self.recipe = self._subject()

    def _subject(self) -> tuple[Stat, Recipe]:
        book = self.book
        bare = [Recipe(id, entry.span) for id, entry in book.entries.items()]
        own = [example for example in book.examples.values() if is_own(example, book)]
        tested = {recipe.entry for example in own for recipe in example.cast.values()}
        # One that the author's examples leave alone, if there is one, so that they still pass.
        for recipe in sorted((*book.game.roster, *bare), key=lambda found: found.entry in tested):
            stats = main_stats(self.ruleset, {fielding.kind_of(book, recipe).id})
            if stats and recipe.entry in book.entries and fielding.is_legal(self.ruleset, recipe):
                return stats[0], replace(recipe, name="", count=1)
        mend = "declare a stat for one of its entries first, or use --copy and a rule's id"
        raise refusal(f"{book.title} has no stat for a rule to change", mend=mend)

    def sections(self) -> Sections:
        stat, entry = self.stat, self.book.entries[self.recipe.entry]
        body = [
            *y.prose("text", f"Every {entry.title} adds 1 to {stat.title}."),
            *_FORMS.splitlines(),
            f"rule: {stat.id} += 1 when {stat.roles[0].id} is {entry.id}",
        ]
        return {"rules": y.under(self.id, body)}

    def example(self, extended: Ruleset) -> Example:
        name = self.recipe.entry
        example = new_example(book_of(extended), self.example_id, cast={name: self.recipe})
        rehearsal = Rehearsal(extended, example)
        then = rehearsal.true_of([rehearsal.pinned(f"{self.stat.id}({name})")])
        applies = refs(rehearsal.world.applied() & {self.id})
        return replace(example, then=then, applies=applies, dice=tuple(rehearsal.door.rolled))

    def commands(self, extended: Ruleset) -> list[Command]:
        return [("explain", self.stat.id, recipe_text(self.recipe)), ("show", self.stat.id)]


class CopyDraft(Draft):
    """The copy has the same owner as the original, so that `self` means the same."""

    def __init__(self, ruleset: Ruleset, id: str, original: Rule) -> None:
        super().__init__(ruleset, id)
        self.original = original
        self.full_id = f"{original.owner}.{id}" if original.owner else id
        if self.full_id in self.book.rules:
            raise refusal(f"there is already a rule {self.full_id}", mend="choose another name")

    def sections(self) -> Sections:
        original = self.original
        hooks = self.ruleset._program.checked.hooks[original.id]
        about = f"A copy of {original.id}, which applies too. To be rid of that, add a line"
        about = f"{about} with no indent: remove: [{original.id}]"
        exception: y.Lines = []
        if replaced := [hook.target for hook in hooks if hook.form == "instead of"]:
            about = f"A copy of {original.id}. Only one rule can stand in for an action, so"
            about += " the original is ignored."
            ignore = f"ignore {original.id} for {', '.join(replaced)}"
            name = unused(f"{self.id}-alone", self.book.rules)
            exception = y.under(name, ["quiet: true", *y.prose("rule", ignore)])
        copy = [*y.comment(about), *y.under(self.id, rule_lines(original))]
        if not original.owner:
            return {"rules": copy + exception}
        patch = {"change": y.under(original.owner, y.under("rules", copy))}
        return patch | ({"rules": exception} if exception else {})

    def example(self, extended: Ruleset) -> Example:
        """One that exercises the original, with what now comes of it."""
        book = book_of(extended)
        adapted = []
        for model in self._models():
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
        recipe = fielding.first_legal(
            extended, [*book.game.roster, *(Recipe(id, e.span) for id, e in book.entries.items())]
        )
        if recipe is None:
            return new_example(book, self.example_id, then=(code("game.round == 0"),))
        then = (code(f"{recipe.entry} is {fielding.kind_of(book, recipe).id}"),)
        return new_example(book, self.example_id, cast={recipe.entry: recipe}, then=then)

    def _models(self) -> Iterator[Example]:
        original = self.original

        def promise(example: Example) -> tuple[bool, bool]:
            named = {rule.id for rule in (*example.applies, *example.refused)}
            cast = set().union(*map(fielding.entries_in, example.cast.values()))
            return original.id not in named, original.owner not in cast

        for example in sorted(self.book.examples.values(), key=promise) if original.rule else ():
            result = run_example(self.ruleset, example)
            if original.id in result.applied and not result.problems:
                yield example

    def _adapted(self, extended: Ruleset, model: Example) -> Example:
        example = replace(model, id=self.example_id, text="", applies=refs([self.full_id]))
        if self.original.id in [rule.id for rule in model.refused]:
            return replace(example, applies=(), refused=refs([self.full_id]))
        rehearsal = Rehearsal(extended, example)
        rehearsal.perform()
        facts = []
        for piece in check_example(rehearsal.world.checked, model, Report()).then:
            match piece.body:
                case s.Binary(left, "==") as equation if not rehearsal.holds(equation.code.text):
                    facts.append(rehearsal.pinned(left.written))
                case s.Expression() as condition:
                    facts.append(condition.code.text)
        return replace(example, then=rehearsal.true_of(facts), dice=tuple(rehearsal.door.rolled))

    def commands(self, extended: Ruleset) -> list[Command]:
        return [("show", self.full_id)]
