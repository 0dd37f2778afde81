"""A waiting question as plain data, and the answers that fit it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from brickdsl.declarations import Declarations
from brickdsl.diagnostics import as_id, listing, refusal, suggest
from brickdsl.dice_faces import ListDraw
from brickdsl.values import Pool
from brickrules._runtime.choices import Choice, Move
from brickrules._session.answers import sides_of, write_option
from brickrules._session.game_runner import GameRunner
from brickrules._session.option_points import point_of, point_to_click


class Option(NamedTuple):
    """`value` is what a saved game records: a thing as `name#number`, a move as a tuple.

    Points are written as on the board, such as `h3`.
    """

    number: int
    label: str
    value: Any
    # Where to click for it: the point that it picks, or else where the thing that it picks stands.
    point: str | None = None
    # For a move: its action's id, and each role that is a point or on the board, with that point.
    action: str | None = None
    points: tuple[tuple[str, str], ...] = ()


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
    # For dice with their own faces, and for a draw from a list: what each can show.
    faces: tuple[int | str, ...] = ()


def describe_question(runner: GameRunner) -> Question:
    asked = runner.question
    if isinstance(asked, Pool):
        labels = map(asked.label, range(1, asked.sides + 1)) if type(asked) is not Pool else ()
        side, faces = runner.turns[-1].side, tuple(dict.fromkeys(labels))
        return Question("roll", side, None, roll_prompt(asked), dice=str(asked), faces=faces)
    assert asked
    with runner.game.world.running(undo=False):
        decls = runner.game.world.decls
        options = tuple(_option(asked, number, decls) for number in range(len(asked.options)))
        side, best = runner.game.name_of(asked.side), options[asked.best()]
        return Question(asked.sort, side, asked.chooser.name, asked.ask(), options, best)


def _option(choice: Choice, number: int, decls: Declarations) -> Option:
    option = choice.options[number]
    point = point_to_click(choice, option)
    made = Option(
        number, choice.label(option), _frozen(write_option(option)), str(point) if point else None
    )
    if not isinstance(option, Move):
        return made
    roles = zip(decls.actions[option.action].roles, map(point_of, option.arguments), strict=True)
    points = tuple((role.id, str(at)) for role, at in roles if at)
    return made._replace(action=option.action, points=points)


def choice_prompt(choice: Choice) -> str:
    """The question, with who is asked unless that is the side itself or is said already."""
    text, name = choice.ask(), choice.chooser.name
    return text if choice.chooser is choice.side or name in text else f"{name}: {text}"


def roll_prompt(pool: Pool) -> str:
    return f"Draw from {pool}" if isinstance(pool, ListDraw) else f"Roll {pool}"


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
        if sides := sides_of(asked, faces):
            return sides
        mend = f"give a list of {asked.count}, each {asked.all_labels().removeprefix('a number ')}"
        raise refusal(f"{asked} cannot roll {reply!r}", mend=mend, code="bad-die")
    if type(reply) is int and 0 <= reply < len(asked.shortlist):
        return reply
    question = described()
    assert question
    if type(reply) is int and 0 <= reply < len(question.options):
        return reply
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
