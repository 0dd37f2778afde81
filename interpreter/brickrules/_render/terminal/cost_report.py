"""Draws prices, each with its range and the game's own."""

from __future__ import annotations

from rich.console import Console
from rich.table import Table

from brickrules._analysis.pricing.cost import Costs
from brickrules._render.terminal.console import echo, styled
from brickrules._render.text.price_text import price_method, price_rows


def print_costs(out: Console, costs: Costs) -> None:
    echo(out, f"{costs._ruleset.title}: prices", "bold")
    for name, text in costs._overrides.rows():
        echo(out, f"  {name}  {text}", "dim")
    for line in price_method(costs):
        echo(out, line)
    if not (rows := price_rows(costs)):
        return
    has_listed, room = any(row.listed for row in rows), max(6, min(30, out.width // 5))
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column(overflow="fold")
    for heading in ("price", "range"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column(no_wrap=True)
    if has_listed:
        table.add_column("the game's", no_wrap=True)
    for row in rows:
        low, high = round(row.low * room), round(row.high * room)
        cells = [styled(row.name), styled(row.cost, "bold"), styled(row.interval, "dim")]
        cells.append(styled("█" * low + "░" * (high - low), "cyan"))
        listed = styled(f"{row.listed:>3} ") + styled(row.verdict, "yellow")
        table.add_row(*cells, *[listed] * has_listed)
    out.print()
    out.print(table)
