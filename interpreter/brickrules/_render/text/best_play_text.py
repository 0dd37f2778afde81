"""Puts what best play found into sentences, for the terminal and for pages."""

from __future__ import annotations

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from brickdsl.diagnostics import listing
from brickrules._analysis.odds import Odds
from brickrules._render.text.percentages import percent, whole_percent

if TYPE_CHECKING:
    from brickrules._analysis.best_play.best_play import BestPlay, SideAtBest
    from brickrules._analysis.best_play.choice_review import QuestionReview, Situation

_DIFFERENCES_SHOWN = 5
# A smaller loss or bound than this does not show in a percentage.
_VISIBLE = 0.0005


class Finding(NamedTuple):
    text: str
    details: Sequence[str] = ()


class FindingGroup(NamedTuple):
    title: str
    points: list[Finding]


def exactness(answers: Sequence[Odds]) -> str:
    lead, worst = "Each side makes every choice to win.", max(answers, key=lambda one: one.margin)
    if worst.exact:
        return f"{lead} These chances are exact."
    digits = max(1, -math.floor(math.log10(worst.margin * 100)))
    points = f"{math.ceil(worst.margin * 100 * 10**digits) / 10**digits:.{digits}f} points"
    return f"{lead} It has {worst._reason}, so each share is within {points}, for certain."


def best_play_sections(best: BestPlay) -> list[FindingGroup]:
    losses = [_loss(side) for side in best.sides]
    if best.bystanders:
        names = listing(best.bystanders)
        losses.append(Finding(f"Choices made by {names} are for neither side, and follow prefer."))
    answers = [_answers(question) for question in best.questions]
    differences = [_difference(one) for one in best.differences[:_DIFFERENCES_SHOWN]]
    groups = [
        FindingGroup("What prefer gives away, against best play", losses),
        FindingGroup("Where prefer loses most", differences),
        FindingGroup("The best answers", answers or [Finding("Neither side has a choice.")]),
    ]
    return [group for group in groups if group.points]


def _percent(share: float) -> str:
    return percent(Fraction(share))


def _loss(side: SideAtBest) -> Finding:
    doubt = f", give or take {side.bound * 100:.1f}" if side.bound >= _VISIBLE else ""
    if side.gives_away <= side.bound and not doubt:
        return Finding(f"{side.role}: nothing. Its share is {_percent(side.share)} either way.")
    points = f"{side.gives_away * 100:.1f}" if side.gives_away >= _VISIBLE else "under 0.1"
    shares = f"{_percent(side.share)} at best, and {_percent(side.by_prefer)} by prefer"
    return Finding(f"{side.role}: {points} points{doubt}. Its share is {shares}.")


def _times(times: float) -> str:
    if times >= 0.995:
        return "once a contest" if times < 1.05 else f"{times:,.1f} times a contest"
    return f"{times:.2f} times a contest" if times >= 0.005 else "seldom"


def _difference(one: Situation) -> Finding:
    best = f"{one.best} gives {_percent(one.best_share)}"
    prefer = f"prefer says {one.prefer}, for {_percent(one.prefer_share)}"
    when = [f"when {', '.join(one.situation)}"] if one.situation else []
    return Finding(f'{one.role}, "{one.question}" ({_times(one.times)}): {best}; {prefer}.', when)


def _answers(question: QuestionReview) -> Finding:
    lead = f'{question.role}, "{question.question}" ({_times(question.times)})'
    if len(question.answers) < 2:
        verdict = f"always {question.answers[0].answer}" if question.answers else "any will do"
        return Finding(f"{lead}: {verdict}.")
    parts = [f"{one.answer} {whole_percent(Fraction(one.frequency))}" for one in question.answers]
    examples = [
        f"{one.answer} when {', '.join(facts)}"
        for one in question.answers
        for facts in one.examples[: 2 if len(question.answers) == 2 else 1]
    ]
    ending = " For example:" if examples else ""
    return Finding(f"{lead}: {'; '.join(parts)} of the time.{ending}", examples)
