"""The `odds` command: the chances of a contest, action or stat, exact if the budget allows."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from brickdsl.declarations import Action, Contest, Rule, Stat, is_hidden_name
from brickdsl.diagnostics import RulesError, refusal
from brickdsl.dice_faces import SymbolFace
from brickdsl.values import Dice, Point
from brickrules._analysis.exact.solver import Solver
from brickrules._analysis.exact_budget import Blame, Budget, BudgetExceeded
from brickrules._analysis.sampling import SAMPLES, sample
from brickrules._analysis.tally import Tally
from brickrules._analysis.trial import Trial
from brickrules._analysis.unused_rules import abilities_left_out, special_rules
from brickrules._analysis.workers import Progress
from brickrules._queries.overrides import Overrides, read_overrides
from brickrules._ruleset.load import Ruleset, Target, declarations_of, load
from brickrules._ruleset.requests import Request, find_id, several, texts_by_role
from brickrules._runtime.value_text import as_json, words

if TYPE_CHECKING:
    from brickrules._analysis.best_play.best_play import BestPlay

ROUNDS = "rounds"


@runtime_checkable
class ProgressWithNotes(Protocol):
    """A progress display that can also say, at once, why the answer will be an estimate."""

    def announce(self, text: str) -> None: ...


@dataclass(frozen=True)
class Distribution:
    """`chances` has each value, lowest first. `mean` is None unless they are all numbers.

    `beyond` is the chance of a value above those listed: more rounds, or more explosions.
    """

    chances: dict[Any, Fraction]
    mean: Fraction | None
    beyond: Fraction = Fraction()

    def to_json(self) -> dict[str, Any]:
        return {
            "chances": [{"value": as_json(v), "chance": str(c)} for v, c in self.chances.items()],
            "mean": None if self.mean is None else str(self.mean),
            "beyond": str(self.beyond),
        }


@dataclass(frozen=True)
class Odds:
    """A contest's `outcomes` always include `draw`, and with `never_ending` they add up to 1."""

    exact: bool
    outcomes: dict[str, Fraction]
    never_ending: Fraction
    # By label: the rounds of a contest, then its forecasts or the expressions that were asked for.
    distributions: dict[str, Distribution]
    # The ids of the contestants' special rules that had no part in the answer.
    never_applied: tuple[str, ...]
    # For an estimate: its runs, its seed, and how far out a chance may be, 19 times in 20. If it
    # is not exact but has no samples, the margin is the chance that is left out.
    samples: int | None
    seed: int | None
    margin: float
    _ruleset: Ruleset = field(repr=False)
    _asked: Contest | Action | Stat = field(repr=False)
    # Each role that was filled, in words.
    _roles: dict[str, str] = field(repr=False)
    _unused: tuple[Rule, ...] = field(repr=False)
    # Why it is not exact, in words that complete "It has ...".
    _reason: str = field(repr=False)
    _why_estimated: str | None = field(repr=False)
    _overrides: Overrides = field(repr=False)
    _blame: Blame | None = field(default=None, repr=False)
    # What `prefer` gives away, if best play was asked for.
    best: BestPlay | None = None

    @property
    def _left_out(self) -> list[str]:
        return abilities_left_out(self._ruleset._program.checked, self._asked, self._unused)

    @property
    def _winners(self) -> dict[str, str]:
        """The recipes that the outcomes `first` and `second` are wins for."""
        if not {"first", "second"} <= self.outcomes.keys():
            return {}
        roles = [role.id for role in self._asked.roles if role.type.base == "thing"]
        pairs = zip(("first", "second"), roles, strict=False)
        return {outcome: self._roles[role] for outcome, role in pairs if role in self._roles}

    def to_json(self) -> dict[str, Any]:
        return {
            "ruleset": self._ruleset.name,
            **self._overrides.to_json(),
            **({"abilities_left_out": self._left_out} if self._left_out else {}),
            "exact": self.exact,
            "outcomes": {name: str(chance) for name, chance in self.outcomes.items()},
            "never_ending": str(self.never_ending),
            "distributions": {label: one.to_json() for label, one in self.distributions.items()},
            "never_applied": list(self.never_applied),
            "samples": self.samples,
            "seed": self.seed,
            "margin": self.margin,
            "reason": self._why_estimated,
            "blame": self._blame and self._blame.to_json(),
            **({"best": self.best.to_json()} if self.best else {}),
        }


def odds(
    ruleset: Target,
    name: str,
    *arguments: object,
    roles: Mapping[str, object] = {},
    given: str | Sequence[str] = (),
    settings: Mapping[str, object] = {},
    of: str | Sequence[str] = (),
    samples: int | None = None,
    seed: int = 1,
    best: bool = False,
    progress: Progress | None = None,
) -> Odds:
    """The chances of a contest, action or stat, for recipes or values in the order of its roles.

    `of` are expressions to work out at the end. With `samples`, it estimates from that many runs.
    With `best`, each side of a contest makes every choice to win it, whatever `prefer` says.
    """
    rules = load(ruleset)
    decls = declarations_of(rules)
    known: dict[str, Contest | Action | Stat] = {**decls.stats, **decls.actions, **decls.contests}
    known = {id: one for id, one in known.items() if not is_hidden_name(id)}
    asked = known[find_id(name, known, "contest, action or stat", decls)]
    if samples is not None and samples < 1:
        raise refusal(
            f"an estimate needs at least 1 run, not {samples}",
            mend="give 1 or more",
            code="bad-count",
        )
    if samples and best:
        mend = "leave out --samples or --best"
        raise refusal("best play cannot be found by sampling", mend=mend, code="bad-option")
    request = Request(arguments, roles, several(given), settings)
    trial = Trial(rules, asked, request, several(of))
    described = {role: code.text for role, code in texts_by_role(asked, request).items()}
    special = special_rules(trial)
    best_play = None
    if best:
        from brickrules._analysis.best_play.best_play import solve_best

        tally, best_play = solve_best(trial, progress)
    elif samples:
        tally = sample(trial, samples, seed, progress)
    else:
        tally = solve_or_sample(trial, Budget(), SAMPLES, seed, progress)
    applied = trial.world.applied()
    unused = tuple(rule for rule in special if rule.id not in applied)
    return Odds(
        exact=tally.is_exact,
        outcomes={outcome: tally.outcome(outcome) for outcome in trial.outcomes},
        never_ending=tally.never_ending(),
        distributions=_distributions(trial, tally, has_rounds=not best),
        never_applied=tuple(rule.id for rule in unused),
        samples=tally.samples or None,
        seed=seed if tally.samples else None,
        margin=tally.margin,
        _ruleset=rules,
        _asked=asked,
        _roles=described,
        _unused=unused,
        _reason=tally.reason,
        _why_estimated=tally.why_estimated,
        _overrides=read_overrides(rules, settings, request.given),
        _blame=tally.blame,
        best=best_play,
    )


def solve_or_sample(
    trial: Trial,
    budget: Budget,
    samples: int,
    seed: int,
    progress: Progress | None = None,
    rounds: bool = True,
) -> Tally:
    """Exactly if the budget allows, and otherwise by sampling."""
    try:
        return Solver(trial, budget).solve(rounds, progress)
    except BudgetExceeded as limit:
        reason, blame = str(limit), limit.blame
    except RulesError as error:
        # Perhaps only a very unlikely path passes the limit. If not, a sample will hit it too.
        if error.diagnostics[0].code != "past-limit":
            raise
        reason, blame = "a run of luck that passes a limit of the rules", None
    if isinstance(progress, ProgressWithNotes):
        progress.announce(f"It has {reason}{f': {blame}' if blame else ''}. Estimating instead.")
    tally = sample(trial, samples, seed, progress)
    tally.reason, tally.blame = reason, blame
    return tally


def _distributions(trial: Trial, tally: Tally, has_rounds: bool) -> dict[str, Distribution]:
    found = {}
    if trial.phases and has_rounds:
        beyond = 1 - tally.never_ending() - sum(tally.rounds.values())
        found[ROUNDS] = Distribution(tally.rounds, tally.mean_rounds, beyond)
    for place, label in enumerate(trial.labels):
        chances = tally.distribution(place)
        if len(chances) > 1 or not trial.guessed:
            plain = {
                words(v) if isinstance(v, Dice | Point | SymbolFace) else v: c
                for v, c in chances.items()
            }
            key = f"{label} " if label in found else label
            beyond = sum(tally.ends.values(), Fraction()) - sum(chances.values())
            found[key] = Distribution(plain, tally.mean(place), beyond)
    return found
