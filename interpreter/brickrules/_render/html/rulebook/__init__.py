"""Makes the whole of a ruleset into one page for players."""

from __future__ import annotations

from brickdsl.diagnostics import RulesError, listing
from brickdsl.source import Bundle
from brickrules._atomic_write import write_file
from brickrules._authoring.ruleset_changes import changes_between
from brickrules._render.html.amendments import Amendment, amendments_of
from brickrules._render.html.picture_styles import PictureStyles
from brickrules._render.html.rulebook.articles import ArticleWriter
from brickrules._render.html.rulebook.catalog import catalog_of, entries_by_trait
from brickrules._render.html.rulebook.order_of_play import order_of_play
from brickrules._render.html.rulebook.quick_reference import quick_reference
from brickrules._render.html.templating import render
from brickrules._render.html.worked_examples import WorkedExample, examples_of, scenarios_of
from brickrules._render.output_format import Destination, suffix_of
from brickrules._ruleset.load import Ruleset, Target, comparable, declarations_of, load
from brickrules._user_paths import user_path


def rulebook(ruleset: Target, *, output: Destination) -> None:
    """Writes a ruleset or a fork, with all that it inherits, as one .html page."""
    write_rulebook(ruleset, output)


def write_rulebook(ruleset: Target, output: Destination) -> list[str]:
    """Returns advice on what will read badly in it."""
    suffix_of(user_path(output), [".html"])
    rules = load(ruleset)
    examples, game, advice = examples_of(rules), declarations_of(rules).game, []
    write_file(user_path(output), rulebook_html(rules, examples))
    worked = (one for group in examples.values() for one in group)
    if failed := [one.example.id for one in worked if one.status == "failed"]:
        names = listing(failed, most=5)
        advice.append(f"It marks these examples as failing: {names}. brickrules test says why.")
    if game.over and not game.how_to_play:
        advice.append(
            "It does not say in words how the game is won. Add that under game:, as in\n"
            "  how-to-play: {winning: The last side standing wins.}"
        )
    return advice


def rulebook_html(rules: Ruleset, examples: dict[str, list[WorkedExample]] | None = None) -> str:
    decls, checked = declarations_of(rules), rules._program.checked
    examples = examples or examples_of(rules)
    writer = ArticleWriter(checked, [worked for group in examples.values() for worked in group])
    play, chapters, catalog = order_of_play(checked), writer.chapters(), catalog_of(rules)
    pictures = PictureStyles(rules)
    return render(
        "rulebook.html",
        title=decls.title,
        ruleset=decls.title,
        decls=decls,
        house_rules=_house_rules(rules),
        writer=writer,
        picture_of={entry: pictures.class_of(entry) for entry in decls.entries.values()},
        pictures=pictures,
        play=play,
        chapters=chapters,
        catalog=catalog,
        members=entries_by_trait(catalog),
        scenarios=scenarios_of(rules, decls.scenarios),
        examples=examples,
        worked={one.example.id: one for group in examples.values() for one in group},
        quick=quick_reference(checked, play, catalog, chapters, writer),
    )


def _house_rules(ruleset: Ruleset) -> dict[str, list[Amendment]]:
    """How it differs from the first game that it is built on."""
    base, *forks = ruleset._bundle.parts
    try:
        before = comparable(Ruleset(Bundle((base,))), ruleset) if forks else None
    except RulesError:
        # The base does not load without the fork.
        before = None
    if before is None:
        return {}
    changes = changes_between(before._program.checked, ruleset._program.checked)
    return amendments_of(changes, before._program.checked, ruleset)
