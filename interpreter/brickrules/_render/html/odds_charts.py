"""Builds the template context for pages of odds, sweeps and balance."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from brickdsl.declarations import Rule
from brickrules._analysis.balance import STRONG, WEAK, Balance
from brickrules._analysis.odds import ROUNDS, Odds
from brickrules._analysis.sweeps import Sweep
from brickrules._render.text.best_play_text import best_play_sections, exactness
from brickrules._render.text.chart_data import Bar, bars_of, outcome_label, sweep_cells
from brickrules._render.text.percentages import decimal, matrix_percent
from brickrules._ruleset.load import declarations_of

_LONGEST_FRACTION = 10**40
_SHADES = 7


class Chart(NamedTuple):
    """`full` is the chance that fills the width."""

    title: str
    bars: list[Bar]
    full: Fraction = Fraction(1)
    mean: str = ""


def odds_page(odds: Odds) -> dict[str, Any]:
    sections = best_play_sections(odds.best) if odds.best else []
    return {**_odds_heading([odds]), "charts": list(_charts(odds)), "sections": sections}


def sweep_page(sweep: Sweep[Odds]) -> dict[str, Any]:
    answers = list(sweep.answers)
    rows = [sweep_cells(odds) for odds in answers]
    return {
        **_odds_heading(answers, sweep.setting),
        "setting": sweep.setting,
        "columns": list(dict.fromkeys(column for row in rows for column in row)),
        "labels": {name: outcome_label(answers[0], name) for row in rows for name in row},
        "rows": list(zip(sweep.values, answers, rows, strict=False)),
    }


def _odds_heading(answers: list[Odds], swept: str = "") -> dict[str, Any]:
    first, estimates = answers[0], [odds for odds in answers if not odds.exact]
    unused: list[Rule] = [r for r in first._unused if all(r in odds._unused for odds in answers)]
    return {
        "title": f"Odds: {first._asked.title}",
        "ruleset": first._ruleset.title,
        "about": first._asked.text,
        "roles": [*first._roles.items(), *first._overrides.without(swept).rows()],
        "best_play": exactness(answers) if first.best else "",
        "estimate": max(estimates, key=lambda odds: odds.margin, default=None),
        "unused": [rule for rule in unused if rule.id not in first._left_out],
        "left_out": first._left_out,
    }


def _charts(odds: Odds) -> Iterator[Chart]:
    def bar(label: str, chance: Fraction) -> Bar:
        is_shown = odds.exact and 1 < chance.denominator < _LONGEST_FRACTION
        return Bar(label, chance, str(chance) if is_shown else "")

    bars = [bar(outcome_label(odds, name), chance) for name, chance in odds.outcomes.items()]
    bars += [bar("never ending", odds.never_ending)] if odds.never_ending else []
    if bars:
        yield Chart("outcomes", bars)
    for label, distribution in odds.distributions.items():
        chances, mean = distribution.chances, distribution.mean
        if chances and all(isinstance(value, bool) for value in chances):
            answers = {"yes": chances.get(True), "no": chances.get(False)}
            yield Chart(label, [bar(word, share or Fraction()) for word, share in answers.items()])
        elif chances:
            bars = bars_of(distribution, is_rounds=label == ROUNDS and bool(odds.outcomes))
            full = max(one.chance for one in bars)
            yield Chart(label, bars, full, "" if mean is None else decimal(mean))


class HeatCell(NamedTuple):
    """`shade` runs from 0, for a sure loss, to 6."""

    share: Fraction
    figure: int
    shade: int


def balance_page(balance: Balance) -> dict[str, Any]:
    contest = declarations_of(balance._ruleset).contests[balance.contest]
    estimates = [matchup for matchup in balance.matchups if not matchup.exact]
    return {
        "title": f"Balance: {contest.title}",
        "ruleset": balance._ruleset.title,
        "about": contest.text,
        "balance": balance,
        "overrides": balance._overrides,
        "cells": [[None if s is None else _heat_cell(s) for s in row] for row in balance.matrix],
        "shades": _SHADES,
        "estimates": estimates,
        "strong": STRONG,
        "weak": WEAK,
    }


def _heat_cell(share: Fraction) -> HeatCell:
    return HeatCell(share, matrix_percent(share), min(_SHADES - 1, int(share * _SHADES)))
