"""Runs the examples and lays out the scenarios, to show the rules at work."""

from __future__ import annotations

from dataclasses import dataclass

from brickdsl.diagnostics import RulesError
from brickdsl.model import Book, Example, Scenario
from brickrules._pages.rendering import rules_in, walk
from brickrules._players.game import Game, Setup
from brickrules._players.views import View, Viewer
from brickrules._reports.examples import run_example
from brickrules._reports.lines import Line
from brickrules._reports.ruleset import Ruleset, book_of
from brickrules._runtime.door import SeededDoor
from brickrules._runtime.events import ActionEvent

_LONGEST_FEATURED = 16


@dataclass
class Worked:
    """`rules` are those that it is an example of. One that is featured starts unfolded."""

    example: Example
    status: str
    lines: list[Line]
    rules: list[str]
    is_featured: bool = False


@dataclass
class Layout:
    """Where a scenario cannot be set out, `problem` says why."""

    scenario: Scenario
    view: View | None
    problem: str = ""


def examples_of(ruleset: Ruleset) -> dict[str, list[Worked]]:
    """By the section of the rules that they show."""
    book = book_of(ruleset)
    groups: dict[str, list[Worked]] = {}
    for example in book.examples.values():
        result = run_example(ruleset, example)
        lines = result.lines
        named = [rule.id for rule in (*example.applies, *example.refused)]
        worked = Worked(example, result.status, lines, named if result.status == "passed" else [])
        done = [event.action.source for event in result.events if isinstance(event, ActionEvent)]
        sources = [example.source, *_sources(named, book), *done]
        sources += (rule.source for rule in rules_in(lines))
        groups.setdefault(next(filter(None, sources), ""), []).append(worked)
    for group in groups.values():
        best = max(group, key=_appeal)
        best.is_featured = best.status == "passed" and bool(best.lines)
    unfiled = "Other examples" if len(groups) > 1 else ""
    ordered = sorted(groups, key=lambda source: (not source, source.lower()))
    return {source or unfiled: groups[source] for source in ordered}


def _sources(rules: list[str], book: Book) -> list[str]:
    return [book.rules[name].source for name in rules if name in book.rules]


def _appeal(worked: Worked) -> tuple[bool, bool, bool, int]:
    size = sum(1 for _ in walk(worked.lines))
    fits = 0 < size <= _LONGEST_FEATURED
    return worked.status == "passed", fits, bool(worked.example.text), size if fits else -size


def scenarios_of(ruleset: Ruleset) -> list[Layout]:
    """The default comes first."""
    book = book_of(ruleset)
    layouts = []
    for name in sorted(book.scenarios, key=lambda name: name != book.game.scenario):
        try:
            game = Game(Setup(ruleset, name), SeededDoor(0))
            game.deploy()
            layouts.append(Layout(book.scenarios[name], Viewer(game).view()))
        except RulesError as error:
            layouts.append(Layout(book.scenarios[name], None, error.diagnostics[0].message))
    return layouts
