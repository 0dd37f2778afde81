"""Reads the order of play out of the steps that run a game."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from brickdsl.checked import Checked
from brickdsl.code import Code
from brickdsl.language import syntax as s
from brickdsl.model import Action, Book, Declaration, Stat

# Deeper steps are told only on the way to a choice. The rest is in the rules themselves.
_DEPTH = 2
_DEEPEST = 12
_SIMPLE = re.compile(r"[\w\s-]{1,50}")


@dataclass
class Step:
    """An action; or else a question, or a menu whose `steps` are its options."""

    action: Action | None = None
    question: str = ""
    # How often it happens, or when.
    note: str = ""
    is_menu: bool = False
    steps: list[Step] = field(default_factory=list)


@dataclass
class Stage:
    """`code` is as it was written, for where its steps have no words."""

    title: str
    code: str
    steps: list[Step]
    stats: list[Stat] = field(default_factory=list)


def order_of_play(checked: Checked) -> list[Stage]:
    game, stages = checked.book.game, []
    for title, code in (("Before the first round", game.setup), ("Each side's turn", game.turn)):
        if code:
            stages.append(Stage(title, code.text, _Reader(checked).read(nodes_of(checked, code))))
    if game.over:
        names = (name for node in nodes_of(checked, game.over) for name in mentions(node))
        stats = [checked.book.stats.get(name) for name in dict.fromkeys(names)]
        code_text = f"over: {game.over.text}" + (
            f"\nwinner: {game.winner.text}" if game.winner else ""
        )
        stages.append(Stage("The end", code_text, [], [s for s in stats if s and s.text]))
    return stages


def nodes_of(checked: Checked, code: Code | None) -> list[s.Node]:
    body = checked.pieces[code].body if code else []
    return list(body) if isinstance(body, list) else [body]


def mentions(node: s.Node) -> Iterator[str]:
    """The stats, actions, menus and settings that it names, in order."""
    for part in node.walk():
        if isinstance(part, s.Call):
            yield part.word.id
        elif isinstance(part, s.Name) and part.meaning in ("stat", "setting"):
            yield part.id


def is_plumbing(declared: Declaration, book: Book) -> bool:
    """In a ruleset that cites its rulebook, a stat or action that cites none is machinery."""
    if not isinstance(declared, Stat | Action) or declared.source or declared.changed_by:
        return False
    if isinstance(declared, Action) and declared.offered:
        return False
    peers = [a for a in book.actions.values() if a.layer == declared.layer]
    return 2 * sum(bool(action.source) for action in peers) > len(peers)


class _Reader:
    def __init__(self, checked: Checked) -> None:
        self._checked, self._book = checked, checked.book
        self._opened: set[str] = set()

    def read(self, nodes: list[s.Node], depth: int = 0, note: str = "") -> list[Step]:
        return [step for node in nodes for step in self._steps(node, depth, note)]

    def _steps(self, node: s.Node, depth: int, note: str) -> list[Step]:
        match node:
            case s.Menu():
                return [self._menu(node.call.word.id, depth, note)]
            case s.Call(meaning="action"):
                return self._action(self._book.actions[node.word.id], depth, note)
            case s.Choose(question=s.Template(parts=[str(question)])):
                return [Step(question=question, note=note)]
            case s.Can():
                return []
            case s.For(selection, body):
                return self.read([*body], depth, f"for each {_spaced(selection.word.id)}")
            case s.While(condition, body):
                return self.read([condition, *body], depth, "again and again")
            case s.Branch(_, condition, body):
                asked = self.read([condition], depth, note) if condition else []
                return asked + self.read([*body], depth, note or _when(condition))
        return self.read(list(node.children()), depth, note)

    def _action(self, action: Action, depth: int, note: str, is_option: bool = False) -> list[Step]:
        is_told = is_option or (action.do is not None and not is_plumbing(action, self._book))
        inside: list[Step] = []
        if action.id not in self._opened and depth < _DEEPEST:
            self._opened.add(action.id)
            inside = self.read([*self._checked.actions[action.id].steps], depth + 1)
        if is_option or depth >= _DEPTH - 1:
            inside = [step for step in inside if _has_menu(step)]
        if not is_told:
            return [step for step in inside if _has_menu(step)]
        return [Step(action, note=note, steps=inside)]

    def _menu(self, name: str, depth: int, note: str) -> Step:
        menu = Step(note=note, is_menu=True)
        if name not in self._opened:
            self._opened.add(name)
            offered = [self._book.actions[action] for action in self._checked.menus[name]]
            for action in sorted(offered, key=lambda action: (action.source, action.id)):
                menu.steps += self._action(action, depth, "", is_option=True)
        return menu


def _has_menu(step: Step) -> bool:
    return bool(step.steps) if step.is_menu else any(map(_has_menu, step.steps))


def _when(condition: s.Expression | None) -> str:
    if condition is None:
        return "otherwise"
    is_simple = _SIMPLE.fullmatch(condition.written)
    return f"if {_spaced(condition.written)}" if is_simple else "if need be"


def _spaced(name: str) -> str:
    return re.sub(r"(?<=\w)-(?=\w)", " ", name)
