"""Who plays for which outcome."""

from __future__ import annotations

from brickdsl.declarations import Contest
from brickdsl.diagnostics import refusal
from brickrules._analysis.best_play.game_graph import CHANCE, FIRST, LOSS, SECOND, TIE, WIN
from brickrules._analysis.trial import Trial, winning_outcomes
from brickrules._runtime.choices import Choice
from brickrules._runtime.things import Thing, holders


class Contestants:
    """The contest's first two roles that are things. There may be only one."""

    def __init__(self, trial: Trial) -> None:
        contest = trial.asked
        if not isinstance(contest, Contest):
            mend = "name a contest, since only a contest can be won"
            message = f"{contest.id} is not a contest, so it has no best play"
            raise refusal(message, mend=mend, code="unsuitable-contest")
        filled = zip(contest.roles, trial.roles, strict=True)
        roles = [(role.id, value) for role, value in filled if isinstance(value, Thing)]
        outcomes = winning_outcomes(contest)
        if not roles or not outcomes:
            raise refusal(
                f"{contest.id} does not say who is trying to win",
                contest.span,
                "give it two roles that are things, and the outcomes first and second",
                code="unsuitable-contest",
            )
        movers = (FIRST, SECOND)
        self.roles = {mover: role for mover, (role, _) in zip(movers, roles, strict=False)}
        self.things = {mover: thing for mover, (_, thing) in zip(movers, roles, strict=False)}
        self._movers = {thing: mover for mover, thing in self.things.items()}
        self._payoffs = dict(zip(outcomes, (WIN, LOSS), strict=False))
        # The names of the choosers that play for neither.
        self.bystanders: dict[str, None] = {}

    def payoff(self, outcome: str) -> int:
        return self._payoffs.get(outcome, TIE)

    def mover_of(self, choice: Choice) -> int:
        """A contestant chooses for itself, for what it holds, and for the rest of its side."""
        chooser = choice.chooser
        if mover := self._movers.get(chooser):
            return mover
        for holder in holders(chooser):
            if mover := self._movers.get(holder):
                return mover
        side = _side(chooser)
        allies = [mover for mover, thing in self.things.items() if side and _side(thing) is side]
        if len(allies) == 1:
            return allies[0]
        self.bystanders[chooser.name] = None
        return CHANCE


def _side(thing: Thing) -> Thing | None:
    return thing.remains[2] if thing.gone else thing.side
