"""Makes the whole of a ruleset into one page for players."""

from __future__ import annotations

from pathlib import Path

from brickdsl.diagnostics import RulesError
from brickdsl.files import Bundle
from brickrules._authoring.changes import changes_between
from brickrules._pages.house_rules import Amendment, amendments_of
from brickrules._pages.rendering import render
from brickrules._pages.rulebook.articles import Editor
from brickrules._pages.rulebook.catalog import catalog_of, members_of
from brickrules._pages.rulebook.quick import quick_reference
from brickrules._pages.rulebook.scenes import examples_of, scenarios_of
from brickrules._pages.rulebook.turns import order_of_play
from brickrules._pages.writing import Destination, suffix_of
from brickrules._reports.disk import write_file
from brickrules._reports.ruleset import Ruleset, Target, book_of, load


def rulebook(ruleset: Target, *, output: Destination) -> None:
    """Writes a ruleset or a fork, with all that it inherits, as one .html page."""
    suffix_of(Path(output), [".html"])
    rules = load(ruleset)
    book, checked = book_of(rules), rules._program.checked
    examples = examples_of(rules)
    editor = Editor(checked, [worked for group in examples.values() for worked in group])
    play, chapters, catalog = order_of_play(checked), editor.chapters(), catalog_of(rules)
    page = render(
        "rulebook.html",
        title=book.title,
        ruleset=book.title,
        book=book,
        house_rules=_house_rules(rules),
        editor=editor,
        play=play,
        chapters=chapters,
        catalog=catalog,
        members=members_of(catalog),
        scenarios=scenarios_of(rules),
        examples=examples,
        quick=quick_reference(checked, play, catalog, chapters),
    )
    write_file(Path(output), page)


def _house_rules(ruleset: Ruleset) -> dict[str, list[Amendment]]:
    """How it differs from the first game that it is built on."""
    base, *forks = ruleset._bundle.parts
    try:
        before = Ruleset(Bundle((base,))) if forks else None
    except RulesError:
        # The base is sound only once the fork has completed it.
        before = None
    if before is None:
        return {}
    changes = changes_between(before._program.checked, ruleset._program.checked)
    return amendments_of(changes, book_of(before), book_of(ruleset))
