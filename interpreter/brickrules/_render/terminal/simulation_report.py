"""Draws the results of many games."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rich.console import Console
from rich.table import Table

from brickdsl.declarations import Action, Declaration, Declarations
from brickdsl.diagnostics import listing
from brickrules._analysis import simulate
from brickrules._analysis.simulate import Simulation
from brickrules._analysis.sweeps import Sweep
from brickrules._render.terminal.console import echo, print_lines, styled
from brickrules._runtime.library import plural
from brickrules._runtime.value_text import words

_BAR = 24
_PROHIBITIONS_LISTED = 6
_REASONS_LISTED = 8


def print_simulation(out: Console, simulation: Simulation) -> None:
    if not _print_heading(out, simulation, plural(simulation.games, "game")):
        return
    totals, games = simulation._totals, simulation.games
    table = _table("", "games", "share", "95% between", "such as", "")
    rows = [(_player(simulation, side), won, "win", side) for side, won in simulation.wins.items()]
    others = [("draws", simulation.draws, "draw"), ("capped", simulation.capped, "capped")]
    for label, count, outcome, side in [*rows, *((*other, None) for other in others)]:
        low, high = simulate.interval(count, games)
        example = totals.examples.get((outcome, side))
        table.add_row(
            styled(label),
            str(count),
            f"{count / games:.1%}",
            f"{low:.0%} and {high:.0%}",
            styled(f"game {example}" if example else "", "dim"),
            styled("█" * round(_BAR * count / games), "cyan" if side else "dim"),
        )
    out.print(table)
    _print_reasons(out, simulation)
    _print_lengths(out, simulation)
    _print_moves(out, simulation)
    _print_unused(out, simulation)
    if simulation.interrupted:
        echo(out, f"\nInterrupted after {plural(games, 'game')}.", "yellow")
    command = simulate.command_to_replay(simulation._batch, "N")
    out.print(styled(f"\nTo see game N: {command}", "dim"), soft_wrap=True)


def _print_reasons(out: Console, simulation: Simulation) -> None:
    if reasons := simulate.reasons_json(simulation):
        echo(out, "\nWhy they ended:")
    for row in reasons[:_REASONS_LISTED]:
        count = f"{row['games']:>{len(str(simulation.games)) + 2}}"
        echo(out, f"{count}  {row['winner'] or 'no winner'}: {row['reason']}")
    if rest := reasons[_REASONS_LISTED:]:
        echo(out, f"  and {plural(len(rest), 'other way')} (see --json)", "dim")


def _print_lengths(out: Console, simulation: Simulation) -> None:
    totals, cap = simulation._totals, simulation._batch.setup.scenario.rounds
    rounds = simulate.lengths_json(totals.lengths)
    ends = [f"{n} (game {totals.first_of_length[n]})" for n in (rounds["min"], rounds["max"])]
    spread = f"from {ends[0]} to {ends[1]}"
    echo(out, f"\nRounds: {rounds['mean']:.1f} on average, {spread}. The cap is {cap}.")


def _print_moves(out: Console, simulation: Simulation) -> None:
    moves, actions = simulate.moves_made(simulation), simulation._batch.setup.decls.actions
    rates = [f"{name} {_rounded_rate(n / simulation.games)}" for name, n in moves.items() if n]
    if rates:
        out.print(styled("\nMoves in a game: ") + styled(", ".join(rates), "dim"))
    unmade = [actions[name] for name in moves if not moves[name]]
    _print_ids(out, "Moves never made", unmade)
    for advice in _advice_on(unmade, simulation._batch.setup.decls):
        echo(out, advice, "dim")


def _advice_on(unmade: list[Action], decls: Declarations) -> Iterator[str]:
    """For the ruleset's own moves that give the computer no score."""
    unscored = [a for a in unmade if a.layer == decls.layers[-1] and not (a.prefer or a.consider)]
    if plain := [action.id for action in unscored if not action.scored_by]:
        yield f"A move with no prefer scores 0. Give {listing(plain)} a prefer."
    if abilities := [action.id for action in unscored if action.scored_by]:
        how = "by what it does at once to the game's evaluation"
        how += "" if decls.game.evaluation else ", and this game has none"
        yield f"An ability with no prefer is scored {how}. Give {listing(abilities)} a prefer."


def _print_unused(out: Console, simulation: Simulation) -> None:
    """Unused prohibitions are common, so they are listed apart, unless a fork wrote them."""
    checked = simulation._batch.setup.ruleset._program.checked
    rules = [checked.decls.rules[name] for name in simulation.never_applied]
    prohibitions = [r for r in rules if checked.hooks[r.id][0].form == "forbid" and not r.fork]
    _print_ids(out, "Rules in play that never applied", [r for r in rules if r not in prohibitions])
    if prohibitions:
        named = listing((rule.id for rule in prohibitions), most=_PROHIBITIONS_LISTED)
        more = " (see --json)" * (len(prohibitions) > _PROHIBITIONS_LISTED)
        echo(out, f"\nProhibitions that never refused anything: {named}{more}", "dim")


def _print_ids(out: Console, heading: str, declared: Sequence[Declaration]) -> None:
    """A fork's own come first."""
    names = [
        styled(f"{one.id} [{one.fork.name}]", "bold magenta")
        if one.fork
        else styled(one.id, "yellow")
        for one in sorted(declared, key=lambda one: one.fork is None)
    ]
    if names:
        out.print(styled(f"\n{heading}: ") + styled(", ").join(names))


def _rounded_rate(rate: float) -> str:
    return f"{rate:.1f}" if rate >= 0.1 else f"{rate:.1g}"


def print_simulation_sweep(out: Console, sweep: Sweep[Simulation]) -> None:
    first, last = sweep.answers[0], sweep.answers[-1]
    each = f"{plural(first.games, 'game')} for each {sweep.setting}"
    if not _print_heading(out, first, each, sweep.setting):
        return
    sides = list(dict.fromkeys(side for answer in sweep.answers for side in answer.wins))
    players = [_player(first, side) for side in sides]
    table = _table(sweep.setting, *players, "draws", "capped", "rounds")
    for value, answer in zip(sweep.values, sweep.answers, strict=False):
        if games := answer.games:
            rates = [_rate(answer.wins.get(side, 0), games) for side in sides]
            others = [f"{count / games:.0%}" for count in (answer.draws, answer.capped)]
            mean = simulate.lengths_json(answer._totals.lengths)["mean"]
            table.add_row(styled(words(value)), *rates, *others, f"{mean:.1f}")
    out.print(table)
    echo(out, "\nEach win rate has its 95% interval in brackets.", "dim")
    if last.interrupted:
        echo(out, f"Interrupted: the last row has {plural(last.games, 'game')}.", "yellow")
    setup = first._batch.setup
    batch = replace(
        first._batch, setup=replace(setup, settings={**setup.settings, sweep.setting: "VALUE"})
    )
    command = simulate.command_to_replay(batch, "N")
    out.print(styled(f"To see game N: {command}", "dim"), soft_wrap=True)


def _print_heading(out: Console, simulation: Simulation, games: str, swept: str = "") -> bool:
    """Returns False if no game was finished, so that there is no table to print."""
    if not simulation.games:
        echo(out, "Interrupted before any game was counted.", "yellow")
        return False
    setup = simulation._batch.setup
    heading = styled(f"{setup.decls.title}: {setup.scenario.title}", "bold")
    out.print(heading + styled(f", {games}, seed {simulation.seed}", "not bold"))
    print_lines(out, setup.overrides.without(swept).lines())
    out.print()
    return True


def _table(first: str, *others: str) -> Table:
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column(styled(first), overflow="fold")
    for heading in others:
        table.add_column(styled(heading), justify="right" if heading else "left", overflow="fold")
    return table


def _player(simulation: Simulation, side: str) -> str:
    if side in simulation._batch.thinking:
        return f"{side} (thinking)"
    return f"{side} (random)" if side in simulation._batch.at_random else side


def _rate(wins: int, games: int) -> str:
    low, high = simulate.interval(wins, games)
    return f"{wins / games:.0%} ({low * 100:.0f}-{high * 100:.0f})"
