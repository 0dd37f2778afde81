"""Reads the order of play out of the steps that run a game."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from brickdsl.checked import Checked
from brickdsl.code import Code
from brickdsl.declarations import Action, Stat
from brickdsl.syntax import tree as s
from brickrules._render.html.printed_facts import is_bookkeeping

_DEEPEST = 4
_SIMPLE = re.compile(r"[\w\s-]{1,50}")


@dataclass
class PlayStep:
    """An action; or else a question, or a menu whose `steps` are its options."""

    action: Action | None = None
    question: str = ""
    # How often it happens, or when.
    note: str = ""
    is_menu: bool = False
    # For a menu: whether it also offers abilities, which are printed beside their owners.
    has_abilities: bool = False
    steps: list[PlayStep] = field(default_factory=list)


@dataclass
class PlayPhase:
    """Setup, a turn or the ending. `code` is its source, shown if it has no steps to describe."""

    title: str
    code: str
    steps: list[PlayStep]
    stats: list[Stat] = field(default_factory=list)
    is_ending: bool = False


def order_of_play(checked: Checked) -> list[PlayPhase]:
    game, phases = checked.decls.game, []
    for title, code in (
        ("Before the first round", game.setup),
        ("Each side's turn", game.turn),
        ("After each round", game.round_end),
    ):
        # A call of an action with no steps, such as `end-round()`, only marks the moment.
        called = code and checked.decls.actions.get(code.text.strip().removesuffix("()"))
        if code and not (code is game.round_end and called and not called.do):
            steps = _TurnReader(checked).read(nodes_of(checked, code))
            # One action that only wraps the whole turn says no more than the heading does.
            is_wrapper = code is game.turn and len(steps) == 1 and len(steps[0].steps) > 1
            is_wrapper = is_wrapper and not steps[0].is_menu
            phases.append(PlayPhase(title, code.text, steps[0].steps if is_wrapper else steps))
    if game.over:
        names = (name for node in nodes_of(checked, game.over) for name in mentions(node))
        stats = [checked.decls.stats.get(name) for name in dict.fromkeys(names)]
        code_text = f"over: {game.over.text}" + (
            f"\nwinner: {game.winner.text}" if game.winner else ""
        )
        told = [stat for stat in stats if stat and stat.text]
        phases.append(PlayPhase("The end", code_text, [], told, is_ending=True))
    return phases


def in_order_of_play(checked: Checked, menus: bool) -> dict[str, int]:
    """Numbers the stats and actions that a turn reaches, in breadth-first order."""
    decls, found = checked.decls, dict[str, int]()
    rounds = (code for contest in decls.contests.values() for code in contest.round if menus)
    for code in (decls.game.turn, *rounds):
        waiting = [name for node in nodes_of(checked, code) for name in mentions(node)]
        for name in waiting:
            if name not in found:
                found[name] = len(found)
                waiting += checked.menus.get(name, ()) if menus else ()
                steps = checked.actions[name].steps if name in checked.actions else ()
                waiting += (name for step in steps for name in mentions(step))
    return found


def nodes_of(checked: Checked, code: Code | None) -> list[s.Node]:
    return [*checked.other_code[code].trees] if code else []


def mentions(node: s.Node) -> Iterator[str]:
    """The stats, actions, menus and settings that it names, in order."""
    for part in node.walk():
        if isinstance(part, s.Call):
            yield part.word.id
        elif isinstance(part, s.Name) and part.meaning in ("stat", "setting"):
            yield part.id


class _TurnReader:
    def __init__(self, checked: Checked) -> None:
        self._checked, self._decls = checked, checked.decls
        self._opened: set[str] = set()

    def read(self, nodes: list[s.Node], depth: int = 0, note: str = "") -> list[PlayStep]:
        return [step for node in nodes for step in self._steps(node, depth, note)]

    def _steps(self, node: s.Node, depth: int, note: str) -> list[PlayStep]:
        match node:
            case s.MenuChoice():
                return [self._menu(node.call.word.id, note)]
            case s.Call(meaning="action"):
                return self._action(self._decls.actions[node.word.id], depth, note)
            case s.Choose(question=s.Template(parts=[str(question)])):
                return [PlayStep(question=question, note=note)]
            case s.Can():
                return []
            case s.For(selection, body):
                return self.read([*body], depth, f"for each {_spaced(selection.word.id)}")
            case s.While(condition, body):
                return self.read([condition, *body], depth, "again and again")
            case s.Branch(_, condition, body):
                asked = self.read([condition], depth, note) if condition else []
                return asked + self.read([*body], depth, note or _when(condition))
        # Any other node has no words of its own, but the actions and choices inside it may.
        return self.read(node.children(), depth, note)

    def _action(self, action: Action, depth: int, note: str) -> list[PlayStep]:
        """A top-level action lists all its steps; a nested one only those that lead to a menu."""
        inside = self._inside(action, depth)
        if depth > 0:
            inside = [step for step in inside if _has_menu(step)]
        if action.do is None or action.quiet or (depth > 0 and is_bookkeeping(action, self._decls)):
            return inside
        return [PlayStep(action, note=note, steps=inside)]

    def _inside(self, action: Action, depth: int) -> list[PlayStep]:
        if action.id in self._opened or depth >= _DEEPEST:
            return []
        self._opened.add(action.id)
        return self.read([*self._checked.actions[action.id].steps], depth + 1)

    def _menu(self, name: str, note: str) -> PlayStep:
        """Options that more rules hook come first, since they are likelier to matter."""
        checked, menu = self._checked, PlayStep(note=note, is_menu=True)
        if name in self._opened:
            return menu
        self._opened.add(name)
        offered = [self._decls.actions[action] for action in checked.menus[name]]
        menu.has_abilities = any(action.generated for action in offered)
        offered = [action for action in offered if not (action.generated or action.quiet)]
        weights = Counter[str]()
        for action in offered:
            weights[action.source] += 1 + len(checked.hooks_on.get(action.id, ()))
        for action in sorted(offered, key=lambda a: (-weights[a.source], a.source, a.span.start)):
            nodes = (node for step in checked.actions[action.id].steps for node in step.walk())
            menus = [self._menu(n.call.word.id, "") for n in nodes if isinstance(n, s.MenuChoice)]
            menu.steps.append(PlayStep(action, steps=[inner for inner in menus if inner.steps]))
        menu.steps.sort(key=lambda step: (not step.steps, self._is_last_resort(step.action)))
        return menu

    def _is_last_resort(self, action: Action | None) -> bool:
        return bool(action and action.prefer and action.prefer.text.strip() == "0")


def _has_menu(step: PlayStep) -> bool:
    return bool(step.steps) if step.is_menu else any(map(_has_menu, step.steps))


def _when(condition: s.Expression | None) -> str:
    if condition is None:
        return "otherwise"
    is_simple = _SIMPLE.fullmatch(condition.written)
    return f"if {_spaced(condition.written)}" if is_simple else "if need be"


def _spaced(name: str) -> str:
    return re.sub(r"(?<=\w)-(?=\w)", " ", name)
