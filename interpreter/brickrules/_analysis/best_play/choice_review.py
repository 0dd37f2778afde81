"""Compares one side's `prefer` with its best play, question by question."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace

from brickrules._analysis.best_play.contestants import Contestants
from brickrules._analysis.best_play.game_explorer import GameExplorer
from brickrules._analysis.best_play.game_graph import FIRST
from brickrules._analysis.best_play.game_values import SolvedGame
from brickrules._analysis.best_play.situations import facts_now, telling
from brickrules._runtime.choices import Choice
from brickrules._world.world import World

_MOST_QUESTIONS = 8
_MOST_DIFFERENCES = 10
# So many of a question's commonest situations are looked at, to say when each answer is best.
_SITUATIONS_READ = 300
_MOST_ANSWERS, _MOST_EXAMPLES = 4, 3
# Shares that are closer than this are taken as equal.
_NOISE = 1e-12


@dataclass(frozen=True)
class Situation:
    """One moment of choice. The shares are the chooser's, with best play from then on."""

    role: str
    question: str
    situation: tuple[str, ...]
    best: str
    best_share: float
    prefer: str
    prefer_share: float
    # How often it comes up in a contest, on average.
    times: float

    @property
    def loss(self) -> float:
        return self.times * (self.best_share - self.prefer_share)


@dataclass(frozen=True)
class BestAnswer:
    """`frequency` is its share of the times that a question is asked and the answer matters."""

    answer: str
    frequency: float
    examples: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class QuestionReview:
    """How often best play meets a question, and what it answers."""

    role: str
    question: str
    times: float
    answers: tuple[BestAnswer, ...]


class ChoiceReviewer:
    def __init__(
        self, world: World, contestants: Contestants, explorer: GameExplorer, solved: SolvedGame
    ) -> None:
        self._world, self._contestants = world, contestants
        self._explorer, self._solved, self._graph = explorer, solved, explorer.graph
        self._seen: dict[int, tuple[dict[str, str], str, str]] = {}

    def review(
        self, mover: int, at_best: Mapping[int, float], by_prefer: Mapping[int, float]
    ) -> tuple[list[QuestionReview], list[Situation]]:
        """Takes the visits to each node when the side plays its best, and when it follows `prefer`.

        The differences are those where `prefer` loses most: the loss, times how often it happens.
        """
        graph, choices = self._graph, self._explorer.choices
        losses = {
            node: times * loss
            for node, times in by_prefer.items()
            if graph.movers[node] == mover and (loss := self._loss(node, graph.preferred[node]))
        }
        worst = sorted(losses, key=lambda node: -losses[node])[:_SITUATIONS_READ]
        asked = defaultdict[str, list[int]](list)
        for node in sorted(at_best, key=lambda node: -at_best[node]):
            if graph.movers[node] == mover:
                asked[choices[node].question].append(node)
        commonest = sorted(asked, key=lambda text: -sum(at_best[node] for node in asked[text]))
        shown, role = commonest[:_MOST_QUESTIONS], self._contestants.roles[mover]
        reviews, when = [], dict[int, tuple[str, ...]]()
        for text in dict.fromkeys([*shown, *(choices[node].question for node in worst)]):
            read = asked[text][:_SITUATIONS_READ]
            nodes = [*read, *(node for node in worst if choices[node].question == text)]
            when |= zip(nodes, telling([self._look(node)[0] for node in nodes]), strict=True)
            if text in shown:
                times = sum(at_best[node] for node in asked[text])
                answers = self._answers(read, at_best, when)
                reviews.append(QuestionReview(role, text, times, answers))
        return reviews, _merged([self._situation(n, when[n], by_prefer[n]) for n in worst])

    def _share(self, node: int, target: int) -> tuple[float, float]:
        """The least and the most that an option is worth to the side that chooses."""
        low, high = self._solved.at_worst.share(target), self._solved.at_best.share(target)
        return (low, high) if self._graph.movers[node] == FIRST else (1 - high, 1 - low)

    def _loss(self, node: int, target: int) -> float:
        """How much an option surely loses against the best one."""
        loss = self._share(node, self._solved.policy[node])[0] - self._share(node, target)[1]
        return loss if loss > _NOISE else 0

    def _answers(
        self, nodes: list[int], visits: Mapping[int, float], when: Mapping[int, tuple[str, ...]]
    ) -> tuple[BestAnswer, ...]:
        times, examples = Counter[str](), defaultdict[str, list[tuple[str, ...]]](list)
        for node in nodes:
            options = self._explorer.choices[node].options
            # Only a certain win has its rivals left out.
            is_sure = len(options) == 1
            if is_sure or any(self._loss(node, target) for target in options.values()):
                answer = self._look(node)[1]
                times[answer] += visits[node]  # type: ignore[assignment]
                examples[answer].append(when[node])
        return tuple(
            BestAnswer(
                answer,
                part / (times.total() or 1),
                tuple(dict.fromkeys(filter(None, examples[answer])))[:_MOST_EXAMPLES],
            )
            for answer, part in times.most_common(_MOST_ANSWERS)
        )

    def _look(self, node: int) -> tuple[dict[str, str], str, str]:
        """The facts at a choice, and the labels of its best option and of the preferred one."""
        point, target = self._explorer.choices[node], self._solved.policy[node]
        best = next(k for k in (point.preferred, *point.options) if point.options[k] == target)

        def look(choice: Choice) -> None:
            labels = [choice.label(choice.option(place)) for place in (best, point.preferred)]
            self._seen[node] = facts_now(self._world, self._contestants), labels[0], labels[1]

        if node not in self._seen:
            self._explorer.revisit(node, look)
        return self._seen[node]

    def _situation(self, node: int, when: tuple[str, ...], times: float) -> Situation:
        _, best, prefer = self._look(node)
        return Situation(
            self._contestants.roles[self._graph.movers[node]],
            *(self._explorer.choices[node].question, when),
            *(best, self._share(node, self._solved.policy[node])[0]),
            *(prefer, self._share(node, self._graph.preferred[node])[1]),
            times,
        )


def _merged(situations: list[Situation]) -> list[Situation]:
    """Adds up those that read the same, and keeps the ones where `prefer` loses most."""
    times = defaultdict[Situation, float](float)
    for one in situations:
        times[replace(one, times=0)] += one.times
    merged = [replace(one, times=total) for one, total in times.items()]
    return sorted(merged, key=lambda one: -one.loss)[:_MOST_DIFFERENCES]
