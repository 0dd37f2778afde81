"""`odds --best`: the chances when each side makes every choice to win, and what `prefer` loses."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import asdict, dataclass
from fractions import Fraction
from typing import Any

from brickdsl import limits
from brickdsl.diagnostics import RulesError, refusal
from brickrules._analysis.best_play.choice_review import ChoiceReviewer, QuestionReview, Situation
from brickrules._analysis.best_play.contestants import Contestants
from brickrules._analysis.best_play.game_explorer import BestPlayShortcuts, GameExplorer
from brickrules._analysis.best_play.game_graph import FIRST, TIE, WIN, GameGraph
from brickrules._analysis.best_play.game_values import MOST_WORK, SolvedGame, solve_game
from brickrules._analysis.best_play.policy_flow import PolicyFlow, exact_ends
from brickrules._analysis.exact.tie_tracker import RestartSolver, TieTracker
from brickrules._analysis.exact_budget import BudgetExceeded
from brickrules._analysis.tally import Tally
from brickrules._analysis.trial import Trial
from brickrules._analysis.workers import Progress

# An answer with a wider bound than this says too little to be given.
_WIDEST_BOUND = 0.1
# Chances that are not exact are given to twelve places.
_PLACES = 10**12


@dataclass(frozen=True)
class SideAtBest:
    """A share is the chance of winning, and half that of a draw or of never ending.

    `by_prefer` is its share if it follows `prefer` while the other side makes the most of that.
    """

    role: str
    share: float
    by_prefer: float
    gives_away: float
    # How far out `by_prefer` and `gives_away` may be.
    bound: float


@dataclass(frozen=True)
class BestPlay:
    """`bound` is how far out a side's share may be, for certain. It is 0 if that is exact."""

    bound: float
    sides: tuple[SideAtBest, ...]
    questions: tuple[QuestionReview, ...]
    # Where `prefer` loses most, worst first.
    differences: tuple[Situation, ...]
    # The names of the choosers that play for neither side, and so follow `prefer`.
    bystanders: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        plain: dict[str, Any] = _with_lists(asdict(self))
        return plain


def _with_lists(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_lists(member) for key, member in value.items()}
    return [_with_lists(member) for member in value] if isinstance(value, tuple) else value


def solve_best(
    trial: Trial,
    progress: Progress | None = None,
    shortcuts: BestPlayShortcuts = BestPlayShortcuts(),  # noqa: B008
    most_paths: int = limits.BEST_PLAY_PATHS,
    most_work: int = MOST_WORK,
) -> tuple[Tally, BestPlay]:
    contestants = Contestants(trial)
    explorer = _explore(trial, contestants, shortcuts, most_paths, progress)
    graph = explorer.graph
    solved = solve_game(graph, {}, progress, most_work)
    flow = PolicyFlow(graph, solved.policy)
    tally, bound = _tally(explorer, solved, flow)
    if bound > _WIDEST_BOUND:
        span = f"from {float(solved.low):.0%} to {float(solved.high):.0%}"
        raise _out_of_reach(f"too many lines of play: the first side's share is anywhere {span}")
    reviewer = ChoiceReviewer(trial.world, contestants, explorer, solved)
    sides, questions, differences = [], list[QuestionReview](), list[Situation]()
    for mover, role in contestants.roles.items():
        fixed = {node: to for node, to in graph.preferred.items() if graph.movers[node] == mover}
        by_prefer, visits = solved, flow.visits
        if solved.at_worst.has_unexplored or any(len(graph.edges[node]) > 1 for node in fixed):
            by_prefer = solve_game(graph, fixed, progress, most_work)
            visits = PolicyFlow(graph, by_prefer.policy).visits
        share, lesser = _share(solved, mover), _share(by_prefer, mover)
        doubt = float(by_prefer.high - by_prefer.low + solved.high - solved.low) / 2
        lost = float(max(share - lesser, Fraction()))
        sides.append(SideAtBest(role, float(share), float(lesser), lost, doubt))
        reviews, situations = reviewer.review(mover, flow.visits, visits)
        questions += reviews
        differences += situations
    differences.sort(key=lambda one: -one.loss)
    bystanders = tuple(contestants.bystanders)
    return tally, BestPlay(bound, tuple(sides), tuple(questions), tuple(differences), bystanders)


def _explore(
    trial: Trial,
    contestants: Contestants,
    shortcuts: BestPlayShortcuts,
    most_paths: int,
    progress: Progress | None,
) -> GameExplorer:
    ties = TieTracker()
    while True:
        ties.abridged.clear()
        explorer = GameExplorer(trial, contestants, ties, shortcuts, most_paths)
        try:
            with trial.world.running(undo=False), ties.watching(), suppress(RestartSolver):
                explorer.explore(progress)
                return explorer
        except BudgetExceeded as limit:
            raise _out_of_reach(str(limit)) from None


def _out_of_reach(reason: str) -> RulesError:
    mend = "try a smaller contest, with fewer hits, dice or options; or leave out --best"
    return refusal(f"best play is out of reach, with {reason}", mend=mend, code="past-limit")


def _share(solved: SolvedGame, mover: int) -> Fraction:
    middle = (solved.low + solved.high) / 2
    return middle if mover == FIRST else 1 - middle


def _tally(explorer: GameExplorer, solved: SolvedGame, flow: PolicyFlow) -> tuple[Tally, float]:
    """Plays the policy out on its Markov chain, and checks the result against the game's value."""
    graph, chances = explorer.graph, None
    if solved.low == solved.high:
        with suppress(BudgetExceeded):
            chances = exact_ends(graph, solved.policy)
    is_rounded = chances is None
    if chances is None:
        chances = {node: Fraction(int(c * _PLACES), _PLACES) for node, c in flow.ends.items()}
    tally = Tally({end: chances[node] for end, node in explorer.ends.items() if chances.get(node)})
    ended = sum(tally.ends.values(), Fraction())
    if is_rounded:
        never = max(0, round((1 - sum(flow.ends.values()) - flow.unsettled) * _PLACES))
        tally.left_out = max(1 - ended - Fraction(never, _PLACES), Fraction())
    else:
        tally.left_out = sum(chances.values(), Fraction()) - ended
    share = _share_of_ends(graph, chances)
    bound = max(abs(share - solved.low), abs(share - solved.high)) + tally.left_out / 2
    if not bound and not is_rounded:
        return tally, 0.0
    is_cut = solved.at_worst.has_unexplored and solved.low != solved.high
    tally.reason = "more lines of play than can be followed" if is_cut else "very long fractions"
    tally.bound = max(float(bound), 1 / _PLACES)
    return tally, tally.bound


def _share_of_ends(graph: GameGraph, chances: dict[int, Fraction]) -> Fraction:
    gains = [(graph.payoffs.get(node, TIE) - TIE) * chance for node, chance in chances.items()]
    return (TIE + sum(gains, Fraction())) / WIN
