"""A waiting question as plain data, and the answers that fit it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from brickdsl.diagnostics import as_id, listing, refusal, suggest
from brickdsl.values import Pool
from brickrules._runtime.choices import Choice
from brickrules._session.answers import can_show, write_option
from brickrules._session.game_runner import GameRunner


class Option(NamedTuple):
    """`value` is what a saved game records: a thing as `name#number`, a move as a tuple."""

    number: int
    label: str
    value: Any


class Question(NamedTuple):
    """`type` is menu, option, whether or roll. A roll has `dice`, and no chooser or options."""

    type: str
    side: str | None
    chooser: str | None
    question: str
    options: tuple[Option, ...] = ()
    # The option that the computer would pick.
    preferred: Option | None = None
    dice: str | None = None


def describe_question(runner: GameRunner) -> Question:
    asked = runner.question
    if isinstance(asked, Pool):
        return Question("roll", runner.turns[-1].side, None, f"Roll {asked}", dice=str(asked))
    assert asked
    with runner.game.world.running(undo=False):
        options = tuple(
            Option(number, asked.label(option), _frozen(write_option(option)))
            for number, option in enumerate(asked.options)
        )
        side, best = runner.game.name_of(asked.side), options[asked.best()]
        return Question(asked.sort, side, asked.chooser.name, asked.ask(), options, best)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value


def read_reply(
    reply: object, asked: Choice | Pool, described: Callable[[], Question | None]
) -> int | Sequence[int] | None:
    """The place of the option that was meant, or the faces of a roll."""
    if reply is None:
        return None
    if isinstance(asked, Pool):
        faces: list[Any] = list(reply) if isinstance(reply, list | tuple) else [reply]
        if len(faces) == asked.count and all(can_show(asked, face) for face in faces):
            return faces
        mend = f"give a list of {asked.count}, each from 1 to {asked.sides}"
        raise refusal(f"{asked} cannot roll {reply!r}", mend=mend, code="bad-die")
    if type(reply) is int and 0 <= reply < len(asked.options):
        return reply
    question = described()
    assert question
    # An option that has been through JSON comes back as a list.
    fitting = [one for one in question.options if one == _frozen(reply)]
    if isinstance(reply, str):
        fitting = [one for one in question.options if as_id(one.label) == as_id(reply)]
    elif isinstance(reply, bool):
        fitting = [one for one in question.options if one.value is reply]
    if fitting:
        return (question.preferred if question.preferred in fitting else fitting[0]).number
    labels = list(dict.fromkeys(option.label for option in question.options))
    shown = reply.label if isinstance(reply, Option) else str(reply)
    mend = f"give one of pending.options: {listing(labels, 'or')}"
    message = f"{shown} is not an option when {question.chooser} is asked: {question.question}"
    raise refusal(
        message,
        mend=suggest(shown, labels, mend) if isinstance(reply, str) else mend,
        code="not-an-option",
    )
