"""The thinking player: it picks an option by playing the game on from each, and knows no game."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from brickdsl import limits
from brickdsl.diagnostics import refusal
from brickdsl.values import Point
from brickrules._players.advice import Advice, OptionResult
from brickrules._players.playouts import Playouts, Policy
from brickrules._players.rollout_search import compare_options
from brickrules._players.tree_search import TreeSearch
from brickrules._runtime.choices import Choice, Move
from brickrules._session.game_runner import GameRunner

# With no effort given, a decision gets this much of `Playouts.work`, in at most so many playouts.
_USUAL_WORK, _USUAL_PLAYOUTS = 60_000, 3_000
# How many options are compared in a game of chance, unless a menu has more actions.
_MOST_OPTIONS = 6
# Games with no dice tend to have simple rules, so the same time buys more work.
_TREE_WORK = 2


def check_effort(effort: int | None) -> None:
    if effort is not None and not 1 <= effort <= limits.EFFORT:
        message = f"the effort must be from 1 to {limits.EFFORT:,}, not {effort}"
        raise refusal(message, mend="it counts playouts for each decision", code="bad-count")


def thinking_players(
    sides: Iterable[str], effort: int | None
) -> dict[str, Callable[[GameRunner, Choice], int]]:
    """For `GameRunner.players`."""
    check_effort(effort)
    return dict.fromkeys(
        sides, lambda runner, choice: advise(runner, choice, effort).findings[0].place
    )


def advise(runner: GameRunner, choice: Choice, effort: int | None = None) -> Advice:
    """For the choice that the runner stands at. `effort` is a number of playouts."""
    playouts = Playouts(runner, choice.side)

    def spent(count: int) -> float:
        if effort:
            return count / effort
        return max(count / _USUAL_PLAYOUTS, playouts.work / _USUAL_WORK)

    def policy(asked: Choice) -> int:
        return _usual_pick(asked, playouts)

    with playouts.running():
        # Playouts move the world on, so whatever reads the choice itself comes first.
        options, now = _worth_trying(choice, playouts), playouts.game.world.state.snapshot()
        if len(options) < 2:
            return Advice([OptionResult(options[0], 0, 0, 0)])
        if not playouts.has_evaluation or not _rolls_soon(playouts, policy):
            search = TreeSearch(playouts, lambda asked: _by_score(asked, playouts), policy)
            if advice := search.search(lambda count: spent(count) < (1 if effort else _TREE_WORK)):
                return advice
        playouts.game.world.state.restore(now)
        turns = len(runner.game.sides) if playouts.has_evaluation else None
        openings = {place: _Opening(place, playouts) for place in options}
        return compare_options(
            playouts, options, lambda place: openings[place].policy(), turns, spent
        )


def _rolls_soon(playouts: Playouts, policy: Policy) -> bool:
    for turns in (2, 8):
        playouts.play(0, policy, turns)
        if playouts.has_rolled:
            return True
    return False


def _usual_pick(choice: Choice, playouts: Playouts) -> int:
    """The pick of `prefer`, or a random one where it has no opinion."""
    scores = choice.scores
    if scores.count(scores[0]) == len(scores):
        return playouts.random.randrange(len(scores))
    return choice.best()


def _by_score(choice: Choice, playouts: Playouts) -> list[int]:
    places, scores = list(range(len(choice.shortlist))), choice.scores
    playouts.random.shuffle(places)
    return sorted(places, key=lambda place: -scores[place])


def _worth_trying(choice: Choice, playouts: Playouts) -> list[int]:
    """`prefer`'s pick first. Each action of a menu gets a place before any gets a second."""
    best, scores = choice.best(), choice.scores
    ranked = sorted(range(len(scores)), key=lambda place: (place != best, -scores[place]))
    if choice.sort != "menu":
        return list(dict.fromkeys([best, *_best_points(choice, playouts)[:2], *ranked]))[
            :_MOST_OPTIONS
        ]
    by_action: dict[str, list[int]] = {}
    points = _best_points(choice, playouts)[:2]
    for place in (best, *points, *ranked):
        move: Move = choice.options[place]
        by_action.setdefault(move.action, []).append(place)
    firsts = [places[0] for places in by_action.values()]
    chosen = dict.fromkeys([*firsts, *points])
    return list(dict.fromkeys([*chosen, *ranked]))[: max(_MOST_OPTIONS, len(chosen))]


def _best_points(choice: Choice, playouts: Playouts) -> list[int]:
    """The points where the chooser would raise the evaluation above `prefer`'s pick, best first.

    It is only a guess that the chooser will move there. Playouts decide.
    """
    chooser, state = choice.chooser, playouts.game.world.state
    places = [n for n, option in enumerate(choice.options) if _point_of(option)]
    if not (places and playouts.has_evaluation and chooser.at):
        return []
    home, best = chooser.at, choice.best()

    def value(place: int) -> float:
        state.move(chooser, _point_of(choice.options[place]) or home)
        playouts.game.world.budget.refuel()
        return playouts.evaluate()

    try:
        usual = value(best)
        if all(value(place) == usual for place in places[:: max(1, len(places) // 5)]):
            return []
        playouts.work += len(places) * 4
        values = {place: value(place) for place in places}
    finally:
        state.move(chooser, home)
    return sorted((n for n in places if values[n] > usual), key=lambda place: -values[place])


def _point_of(option: object) -> Point | None:
    """The option if it is a point, or the point of a move that has only its mover besides."""
    if isinstance(option, Move) and len(option.arguments) == 2:
        option = option.arguments[1]
    return option if isinstance(option, Point) else None


class _Opening:
    """One option, with the point to go with it if the very next choice is of a point."""

    def __init__(self, place: int, playouts: Playouts) -> None:
        self._place, self._playouts = place, playouts
        self._next: list[int] | None = None

    def policy(self) -> Policy:
        playouts, asked = self._playouts, 0

        def pick(choice: Choice) -> int:
            nonlocal asked
            asked += 1
            if asked == 1:
                return self._place
            if asked == 2 and not playouts.has_rolled and choice.side is playouts.side:
                if self._next is None:
                    self._next = _best_points(choice, playouts)
                if self._next:
                    return self._next[0]
            return _usual_pick(choice, playouts)

        return pick
