"""Requests for pages to print. Each gives a whole HTML document."""

from __future__ import annotations

from brickrules._authoring.diff import diff
from brickrules._render.html.cards import cards_html
from brickrules._render.html.house_rules import differences_page
from brickrules._render.html.rulebook import rulebook_html
from brickrules._render.html.templating import render
from brickrules._ruleset.load import parent_of
from brickrules._service.workspace import ServiceCall


def cards(call: ServiceCall) -> str:
    """`subjects` are recipes, sections, armies or scenarios."""
    paper = call.params.get("paper", "a4")
    return cards_html(call.workspace.ruleset, *call.params["subjects"], paper=paper)[0]


def rulebook(call: ServiceCall) -> str:
    return rulebook_html(call.workspace.ruleset)


def sheet(call: ServiceCall) -> str:
    """`withOdds` adds the matchups that moved, which can take a while."""
    ruleset, odds = call.workspace.ruleset, call.params.get("withOdds", False)
    found = diff(parent_of(ruleset), ruleset, workers=1, progress=call.progress, odds=odds)
    return render("differences.html", **differences_page(found))
