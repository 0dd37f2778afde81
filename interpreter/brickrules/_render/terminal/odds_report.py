"""Draws the chances of a contest or an action."""

from __future__ import annotations

import math
from fractions import Fraction
from typing import Any

from rich.console import Console
from rich.padding import Padding
from rich.table import Table

from brickrules._analysis.odds import ROUNDS, Distribution, Odds
from brickrules._analysis.sampling import MOST_ROUNDS
from brickrules._analysis.sweeps import Sweep
from brickrules._analysis.tally import gathered
from brickrules._render.terminal.bar_charts import Bar, percent, print_bars
from brickrules._render.terminal.console import text
from brickrules._runtime.library import plural
from brickrules._runtime.value_text import words

_MOST_BARS = 16
_LONGEST_FRACTION = 60


def print_odds(out: Console, odds: Odds) -> None:
    _print_heading(out, odds)
    _print_exactness(out, odds)
    bars = [_outcome(name, chance, odds) for name, chance in odds.outcomes.items()]
    if odds.never_ending:
        bars.append(_outcome("never ending", odds.never_ending, odds)._replace(style="yellow"))
    if bars:
        out.print()
        print_bars(out, bars, full=Fraction(1))
    if odds.never_ending and not odds.exact:
        out.print(text(f"  A run that lasts {MOST_ROUNDS:,} rounds counts as never ending.", "dim"))
    for label, distribution in odds.distributions.items():
        _print_distribution(out, label, distribution, odds)
    if not bars and not odds.distributions:
        out.print(text("\nNo state of theirs hangs on the dice. Ask about something with --of."))
    _print_unused(out, [odds])


def _print_heading(out: Console, odds: Odds, swept: str = "") -> None:
    out.print(text(f"{odds._ruleset.title}: {odds._asked.title}", "bold"))
    roles = Table.grid(padding=(0, 2))
    roles.add_column(style="dim")
    roles.add_column(overflow="fold")
    for role, typed in odds._roles.items():
        roles.add_row(text(role), text(typed))
    for steps in odds._request.given:
        roles.add_row("given", text(steps))
    for name, value in odds._request.settings.items():
        if name != swept:
            roles.add_row("set", text(f"{name} = {value}"))
    if roles.rows:
        out.print(Padding(roles, (0, 0, 0, 2), expand=False))


def _print_exactness(out: Console, odds: Odds) -> None:
    if odds.exact:
        return
    runs = f"{odds.samples:,} {'run' if odds.samples == 1 else 'runs'}"
    why = f" It has {odds._reason}, so it cannot be worked out exactly." if odds._reason else ""
    within = f"each chance is within {odds.margin * 100:.1f} points, 19 times in 20"
    out.print(text(f"\nAn estimate from {runs} with seed {odds.seed}: {within}.{why}", "yellow"))


def _outcome(name: str, chance: Fraction, odds: Odds) -> Bar:
    if not odds.exact or chance in (0, 1):
        return Bar(name, chance)
    is_short = chance.denominator < 10 ** (_LONGEST_FRACTION // 2)
    return Bar(name, chance, str(chance) if is_short else "exact fraction in --json")


def _print_distribution(out: Console, label: str, distribution: Distribution, odds: Odds) -> None:
    chances, mean = distribution.chances, distribution.mean
    if not chances:
        return
    heading = text(f"\n{label}", "bold")
    if mean is not None:
        heading += text(f", {decimal(mean)} on average", "not bold")
    out.print(heading)
    if all(isinstance(value, bool) for value in chances):
        answers = [("yes", chances.get(True, Fraction())), ("no", chances.get(False, Fraction()))]
        print_bars(out, [_outcome(*answer, odds) for answer in answers], full=Fraction(1))
    else:
        print_bars(out, bars_of(distribution, is_rounds=label == ROUNDS and bool(odds.outcomes)))


def bars_of(distribution: Distribution, is_rounds: bool) -> list[Bar]:
    chances, beyond = distribution.chances, distribution.beyond
    values = list(chances)
    are_whole = all(type(value) is int for value in values)
    if len(values) <= _MOST_BARS:
        bars = [Bar(words(value), chance) for value, chance in chances.items()]
    elif are_whole:
        bars = _binned(chances)
    else:
        likeliest = set(sorted(values, key=chances.__getitem__, reverse=True)[: _MOST_BARS - 1])
        bars = [Bar(words(value), chances[value]) for value in values if value in likeliest]
        rest = sum((chances[value] for value in values if value not in likeliest), Fraction())
        bars.append(Bar(plural(len(values) - len(likeliest), "other"), rest, style="dim"))
    return [*bars, Bar(f"{values[-1] + 1}+", beyond, style="dim")] if is_rounds and beyond else bars


def _binned(chances: dict[Any, Fraction]) -> list[Bar]:
    least, most = min(chances), max(chances)
    step = math.ceil((most - least + 1) / _MOST_BARS)
    bins = gathered((value - (value - least) % step, chance) for value, chance in chances.items())
    return [
        Bar(f"{low} to {high}" if low < (high := min(low + step - 1, most)) else str(low), chance)
        for low, chance in bins.items()
    ]


def decimal(number: Fraction) -> str:
    return f"{float(number):,.2f}".rstrip("0").rstrip(".")


def _print_unused(out: Console, answers: list[Odds]) -> None:
    rules = [r for r in answers[0]._unused if all(r.id in one.never_applied for one in answers)]
    hooks = answers[0]._ruleset._program.checked.hooks
    names = [rule.id + (" (not simulated)" * (not hooks.get(rule.id))) for rule in rules]
    if names:
        lead = text("\nRules of theirs that never applied: ")
        out.print(lead + text(", ").join(text(name, "yellow") for name in names))


def print_odds_sweep(out: Console, sweep: Sweep[Odds]) -> None:
    """A column for each outcome, each mean, and the chance of each thing that is true or false."""
    answers = list(sweep.answers)
    if not answers:
        return
    _print_heading(out, answers[0], sweep.setting)
    rows = [sweep_cells(odds) for odds in answers]
    columns = list(dict.fromkeys(column for row in rows for column in row))
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column(text(sweep.setting), overflow="fold")
    for column in columns:
        table.add_column(text(column), justify="right", overflow="fold")
    for value, row in zip(sweep.values, rows, strict=False):
        table.add_row(text(words(value)), *[text(row.get(column, "")) for column in columns])
    out.print()
    out.print(table)
    if estimates := [odds for odds in answers if not odds.exact]:
        within = f"within {max(odds.margin for odds in estimates) * 100:.1f} points, 19 times in 20"
        out.print(text(f"\n~ An estimate with seed {estimates[0].seed}, {within}.", "yellow"))
    _print_unused(out, answers)


def sweep_cells(odds: Odds) -> dict[str, str]:
    cells = {name: percent(chance) for name, chance in odds.outcomes.items()}
    if odds.never_ending:
        cells["never ending"] = percent(odds.never_ending)
    for label, distribution in odds.distributions.items():
        chances = distribution.chances
        if distribution.mean is not None:
            cells[f"mean {label}"] = f"{float(distribution.mean):,.2f}"
        elif chances and all(isinstance(value, bool) for value in chances):
            cells[label] = percent(chances.get(True, Fraction()))
        elif chances and label != ROUNDS:
            likeliest = max(chances, key=chances.__getitem__)
            cells[f"likeliest {label}"] = f"{words(likeliest)} ({percent(chances[likeliest])})"
    return cells if odds.exact else {column: f"~{cell}" for column, cell in cells.items()}
