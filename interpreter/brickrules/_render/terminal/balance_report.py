"""Draws a roster's matrix and ranking."""

from __future__ import annotations

from fractions import Fraction

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from brickrules._analysis.balance import STRONG, WEAK, Balance, Standing
from brickrules._analysis.unused_rules import how_to_offer
from brickrules._render.terminal.bar_charts import fitted
from brickrules._render.terminal.console import echo, print_lines, styled
from brickrules._render.text.percentages import matrix_percent, percent

# Red to blue, which people who confuse red with green can tell apart too.
_SHADES = (
    "bright_white on red3",
    "black on light_salmon1",
    "black on grey85",
    "black on light_sky_blue1",
    "bright_white on dodger_blue3",
)
_SHORTEST_NAME = 16
_BAR = 16


def print_balance(out: Console, balance: Balance) -> None:
    ranking = balance.ranking
    if not ranking:
        echo(out, "Interrupted before any pair had met in both orders.", "yellow")
        return
    contest = balance._ruleset._program.checked.decls.contests[balance.contest]
    heading = styled(f"{balance._ruleset.title}: {contest.title}", "bold")
    out.print(heading + styled(f", {len(ranking)} against one another", "not bold"))
    print_lines(out, balance._overrides.lines())
    newcomers = [at for at, one in enumerate(ranking) if one.recipe in balance.newcomers]
    if not newcomers:
        _print_matrix(out, balance)
    _print_ranking(out, balance, newcomers[0] if len(newcomers) == 1 else None)
    if len(newcomers) > 1:
        _print_matrix(out, balance)
    for standing in map(ranking.__getitem__, newcomers):
        verdict = f", which is very {standing.outlier}" if standing.outlier else ""
        place = f" ranks {standing.rank} of {len(ranking)}, with {percent(standing.score)}"
        out.print(styled(f"\n{standing.name}", "bold") + styled(f"{place}{verdict}.", "not bold"))
    _print_notes(out, balance)
    if balance.interrupted:
        echo(out, "Interrupted: the scores count only the matchups that were done.", "yellow")


def _matrix_cell(share: Fraction | None, width: int) -> Text:
    if share is None:
        return styled("·".rjust(width), "dim")
    # Two digits keep a large roster on one screen.
    figure = str(matrix_percent(share)) if share < 1 else "**"
    return styled(figure.rjust(width), _SHADES[min(4, int(share * 5))])


def _print_matrix(out: Console, balance: Balance) -> None:
    """Columns are numbered as the rows are. Those that do not fit go in a further block."""
    count = len(balance.ranking)
    digits = len(str(count))
    step = max(3, digits + 1)
    in_a_block = min(count, max(1, (out.width - digits - 1 - _SHORTEST_NAME) // step))
    longest = max(cell_len(standing.name) for standing in balance.ranking)
    width = max(_SHORTEST_NAME // 2, min(longest, out.width - digits - 1 - in_a_block * step))
    echo(out, "\nThe row's share against the column, in percent", "bold")
    for start in range(0, count, in_a_block):
        columns = range(start, min(count, start + in_a_block))
        numbers = "".join(str(column + 1).rjust(step) for column in columns)
        out.print(styled(" " * (digits + 1 + width) + numbers, "dim"), soft_wrap=True)
        for at, (standing, row) in enumerate(zip(balance.ranking, balance.matrix, strict=True)):
            number = styled("") + styled(f"{at + 1:>{digits}} ", "dim")
            cells = styled("").join(_matrix_cell(row[column], step) for column in columns)
            out.print(number + fitted(standing.name, width) + cells, soft_wrap=True)


def _print_ranking(out: Console, balance: Balance, newcomer: int | None) -> None:
    """With one newcomer, a further column has its share against each of the others."""
    ranking = balance.ranking
    digits = len(str(len(ranking)))
    room = out.width - digits - _BAR - 22 - 8 * (newcomer is not None)
    width = max(_SHORTEST_NAME // 2, min(room, max(cell_len(one.name) for one in ranking)))
    title = "Ranking, by mean share"
    if newcomer is not None:
        title += ", with the newcomer's share against each"
    echo(out, f"\n{title}", "bold")
    for at, standing in enumerate(ranking):
        style = "bold" if standing.recipe in balance.newcomers else ""
        row = styled("") + styled(f"{standing.rank:>{digits}} ", "dim")
        row += fitted(standing.name, width, style) + styled(
            f" {percent(standing.score):>6} ", style
        )
        row += styled("█" * round(_BAR * standing.score), "cyan")
        gap = styled(" " * (_BAR - round(_BAR * standing.score)))
        if newcomer is not None:
            share = balance.matrix[newcomer][at]
            cell = "new" if at == newcomer else "" if share is None else percent(share)
            shade = style if share is None else _SHADES[min(4, int(share * 5))]
            row, gap = row + gap + styled(" ") + styled(f"{cell:>6} ", shade), styled("")
        out.print(row + gap + _flag(standing) if standing.outlier else row, soft_wrap=True)


def _flag(standing: Standing) -> Text:
    return styled(f" very {standing.outlier}", "bold yellow")


def _print_notes(out: Console, balance: Balance) -> None:
    notes = [
        "Each pair meets in both orders, and a draw counts as half.",
        f"Whoever goes first takes {percent(balance.first_mover or Fraction())}.",
    ]
    if any(standing.outlier for standing in balance.ranking):
        notes.append(f"Outliers score {STRONG * 100}% or more, or {WEAK * 100}% or less.")
    if not balance.newcomers and any(share == 1 for row in balance.matrix for share in row):
        notes.append("** is a sure win.")
    echo(out, "\n" + " ".join(notes), "dim")
    if left_out := ", ".join(balance._left_out):
        echo(
            out, f"Abilities left out, since this contest does not offer them: {left_out}", "yellow"
        )
        checked = balance._ruleset._program.checked
        echo(out, how_to_offer(checked, checked.decls.contests[balance.contest]), "dim")
    if estimates := [matchup for matchup in balance.matchups if not matchup.exact]:
        count = f"{len(estimates)} of the {len(balance.matchups)} matchups"
        within = f"within {max(one.margin for one in estimates) * 100:.1f} points, 19 times in 20"
        note = f"{count} are estimates with seed {balance.seed}, {within}. --json says which."
        echo(out, note, "yellow")
