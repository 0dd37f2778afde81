"""Draws the chances of a contest or an action."""

from __future__ import annotations

from fractions import Fraction

from rich.console import Console
from rich.padding import Padding
from rich.table import Table

from brickrules._analysis.odds import ROUNDS, Distribution, Odds
from brickrules._analysis.sampling import MOST_ROUNDS
from brickrules._analysis.sweeps import Sweep
from brickrules._analysis.unused_rules import how_to_offer
from brickrules._render.terminal.bar_charts import print_bars
from brickrules._render.terminal.best_play_report import print_best_play
from brickrules._render.terminal.console import echo, styled
from brickrules._render.text.best_play_text import exactness
from brickrules._render.text.chart_data import Bar, bars_of, outcome_label, sweep_cells
from brickrules._render.text.percentages import decimal
from brickrules._runtime.value_text import words

_LONGEST_FRACTION = 60


def print_odds(out: Console, odds: Odds) -> None:
    _print_question(out, odds)
    if odds.best:
        echo(out, f"\n{exactness([odds])}", "" if odds.exact else "yellow")
    else:
        _print_exactness(out, odds)
    bars = [
        _outcome(outcome_label(odds, name), chance, odds) for name, chance in odds.outcomes.items()
    ]
    if odds.never_ending:
        bars.append(_outcome("never ending", odds.never_ending, odds)._replace(style="yellow"))
    if bars:
        out.print()
        print_bars(out, bars, full=Fraction(1))
    if odds.never_ending and odds.samples:
        echo(out, f"  A run that lasts {MOST_ROUNDS:,} rounds counts as never ending.", "dim")
    for label, distribution in odds.distributions.items():
        _print_distribution(out, label, distribution, odds)
    if not bars and not odds.distributions:
        echo(out, "\nNo state of theirs hangs on the dice. Ask about something with --of.")
    if odds.best:
        print_best_play(out, odds.best)
    _print_never_applied(out, [odds])


def _print_question(out: Console, odds: Odds, swept: str = "") -> None:
    echo(out, f"{odds._ruleset.title}: {odds._asked.title}", "bold")
    roles = Table.grid(padding=(0, 2))
    roles.add_column(style="dim")
    roles.add_column(overflow="fold")
    for role, typed in (*odds._roles.items(), *odds._overrides.without(swept).rows()):
        roles.add_row(styled(role), styled(typed))
    if roles.rows:
        out.print(Padding(roles, (0, 0, 0, 2), expand=False))


def _print_exactness(out: Console, odds: Odds) -> None:
    if odds.exact:
        return
    if not odds.samples:
        rest = f"exact but for a remainder of {odds.margin:.0e}"
        echo(out, f"\nIt has {odds._reason}, so this is {rest}.", "yellow")
        return
    runs = f"{odds.samples:,} {'run' if odds.samples == 1 else 'runs'}"
    why = f" It has {odds._reason}, so it cannot be worked out exactly." if odds._reason else ""
    why += f" The likely cause: {odds._blame}." if odds._blame else ""
    if odds._blame and odds._blame.sort == "state":
        why += " If it can rise or fall without end, keep it in bounds with min or max."
    within = f"each chance is within {odds.margin * 100:.1f} points, 19 times in 20"
    echo(out, f"\nAn estimate from {runs} with seed {odds.seed}: {within}.{why}", "yellow")


def _outcome(name: str, chance: Fraction, odds: Odds) -> Bar:
    if not odds.exact or chance in (0, 1):
        return Bar(name, chance)
    is_short = chance.denominator < 10 ** (_LONGEST_FRACTION // 2)
    return Bar(name, chance, str(chance) if is_short else "exact fraction in --json")


def _print_distribution(out: Console, label: str, distribution: Distribution, odds: Odds) -> None:
    chances, mean = distribution.chances, distribution.mean
    if not chances:
        return
    heading = styled(f"\n{label}", "bold")
    if mean is not None:
        heading += styled(f", {decimal(mean)} on average", "not bold")
    out.print(heading)
    if all(isinstance(value, bool) for value in chances):
        answers = [("yes", chances.get(True, Fraction())), ("no", chances.get(False, Fraction()))]
        print_bars(out, [_outcome(*answer, odds) for answer in answers], full=Fraction(1))
    else:
        print_bars(out, bars_of(distribution, is_rounds=label == ROUNDS and bool(odds.outcomes)))


def _print_never_applied(out: Console, answers: list[Odds]) -> None:
    rules = [r for r in answers[0]._unused if all(r.id in one.never_applied for one in answers)]
    if left_out := answers[0]._left_out:
        lead = styled("\nAbilities left out, since this contest does not offer them: ")
        out.print(lead + styled(", ".join(left_out), "yellow"))
        echo(out, how_to_offer(answers[0]._ruleset._program.checked, answers[0]._asked), "dim")
        rules = [rule for rule in rules if rule.id not in left_out]
    hooks = answers[0]._ruleset._program.checked.hooks
    names = [rule.id + (" (not simulated)" * (not hooks.get(rule.id))) for rule in rules]
    if names:
        lead = styled("\nRules of theirs that never applied: ")
        out.print(lead + styled(", ").join(styled(name, "yellow") for name in names))


def print_odds_sweep(out: Console, sweep: Sweep[Odds]) -> None:
    """A column for each outcome, each mean, and the chance of each thing that is true or false."""
    answers = list(sweep.answers)
    if not answers:
        return
    _print_question(out, answers[0], sweep.setting)
    rows = [sweep_cells(odds) for odds in answers]
    columns = list(dict.fromkeys(column for row in rows for column in row))
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column(styled(sweep.setting), overflow="fold")
    for column in columns:
        table.add_column(styled(column), justify="right", overflow="fold")
    for value, row in zip(sweep.values, rows, strict=False):
        table.add_row(styled(words(value)), *[styled(row.get(column, "")) for column in columns])
    out.print()
    out.print(table)
    if answers[0].best:
        echo(out, f"\n{exactness(answers)}")
    elif estimates := [odds for odds in answers if not odds.exact]:
        within = f"within {max(odds.margin for odds in estimates) * 100:.1f} points, 19 times in 20"
        seeds = [f" with seed {odds.seed}" for odds in estimates if odds.samples]
        echo(out, f"\n~ An estimate{''.join(seeds[:1])}, {within}.", "yellow")
    _print_never_applied(out, answers)
