"""What some code may do and see, through all the stats, actions and rules that it can set off."""

from __future__ import annotations

import weakref
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum

from brickdsl.builtin_functions import FUNCTIONS
from brickdsl.checked import Checked
from brickdsl.syntax import tree as s

# In `reads`: what holds what, and which things exist.
STRUCTURE = "items"
# In `writes`: a thing may become another entry, which changes its fields and what it is.
BECOMES = "*"
# In `calls`: the conditions of `counts as` rules, and those that make rules live.
_TRAITS = "counts as"
_LINKS = ("items", "contents", "holder", "bearer", "side")


class Reach(IntEnum):
    """The things that code can see, given the things in its variables."""

    NOTHING = 0
    THOSE_THINGS = 1
    THEIR_TREES = 2
    EVERYTHING = 3


@dataclass
class CodeFacts:
    reach: Reach = Reach.NOTHING
    # Names of state. A number that is only added to is written, but not read.
    reads: set[str] = field(default_factory=set)
    writes: set[str] = field(default_factory=set)
    # The stats and actions that can run.
    calls: set[str] = field(default_factory=set)
    # The kinds that it may draw from a list, and those among which it may break a tie.
    draws: set[str] = field(default_factory=set)
    ties: set[str] = field(default_factory=set)
    rolls: bool = False
    rolls_each: bool = False
    asks_rolled: bool = False
    # It may score a move by trying it with fixed dice, which can tell any order from another.
    has_dry_runs: bool = False
    # It may create, destroy, move, rename or transform a thing.
    moves: bool = False
    # It compares numbers inside lists or dice, where Python takes one object to equal itself.
    compares_inside: bool = False

    @property
    def changes_state(self) -> bool:
        return self.moves or bool(self.writes)

    def sees(self, reach: Reach, *names: str) -> None:
        self.reach = max(self.reach, reach)
        self.reads.update(names)

    def add(self, other: CodeFacts) -> None:
        for name, value in vars(other).items():
            vars(self)[name] = (
                max(self.reach, value) if name == "reach" else vars(self)[name] | value
            )


def parts_of(node: s.Node) -> Iterator[s.Node]:
    """Like `walk`, without the text of `say` and of questions, which odds never work out."""
    if not isinstance(node, s.Say):
        yield node
        for child in node.children():
            if child is not getattr(node, "question", None):
                yield from parts_of(child)


def variables_read(nodes: Iterable[s.Node]) -> set[s.Variable]:
    """Those that are defined outside the nodes."""
    parts = [part for node in nodes for part in parts_of(node)]
    only_set = {
        part.target for part in parts if isinstance(part, s.Assign) and part.operator == "="
    }
    names = [part for part in parts if isinstance(part, s.Name) and part not in only_set]
    defined = {getattr(part, "chosen", None) for part in parts}
    defined |= {part.variable for part in parts if isinstance(part, s.Let | s.Selection)}
    return {name.variable for name in names if name.variable and name.variable not in defined}


def variables_set(nodes: Iterable[s.Node]) -> set[s.Variable]:
    targets = [p.target for node in nodes for p in parts_of(node) if isinstance(p, s.Assign)]
    return {name.variable for name in targets if isinstance(name, s.Name) and name.variable}


class FactFinder:
    """Errs on the safe side: it counts the rules of every entry, whether in play or not."""

    def __init__(self, checked: Checked) -> None:
        self._checked = weakref.proxy(checked)
        kinds = checked.decls.kinds.values()
        self._state = {name for kind in kinds for name in kind.state}
        self._unique = {
            n for kind in kinds for n, one in kind.state.items() if "uniqueItems" in one.schema
        }
        self._bounded = {
            n for kind in kinds for n, one in kind.state.items() if one.schema.keys() - {"type"}
        }
        self._conditional = {name for one in checked.traits.values() for name in one.conditional}
        self._direct: dict[str, CodeFacts] = {}
        self._closed: dict[str, CodeFacts] = {}

    def of(self, *nodes: s.Node) -> CodeFacts:
        return self._with_calls(self._own_facts(nodes))

    def of_one(self, node: s.Node) -> CodeFacts:
        """Of a node without the nodes below it."""
        self._note(node, facts := CodeFacts())
        return self._with_calls(facts)

    def _with_calls(self, facts: CodeFacts) -> CodeFacts:
        for name in [*facts.calls]:
            facts.add(self.of_procedure(name))
        return facts

    def of_procedure(self, name: str) -> CodeFacts:
        if name not in self._closed:
            facts, seen = CodeFacts(calls={name}), set[str]()
            while waiting := facts.calls - seen:
                seen |= waiting
                for other in waiting:
                    facts.add(self._direct_facts(other))
            self._closed[name] = facts
        return self._closed[name]

    def code_of(self, name: str) -> list[s.Node]:
        """All the code of a stat or action, with that of the rules on it."""
        checked: Checked = self._checked
        found: list[s.Node | None] = []
        hooks = checked.hooks_on.get(name, [])
        if name == _TRAITS:
            hooks = [hook for some in checked.hooks.values() for hook in some if not hook.target]
            lives = [kind.live for kind in checked.decls.kinds.values() if kind.live]
            found += [checked.other_code[live].expression for live in lives]
        elif stat := checked.stats.get(name):
            found += [stat.base, *stat.signature.defaults.values()]
        else:
            action = checked.actions[name]
            found += [*action.steps, *action.signature.defaults.values()]
            if action.declared.offered:
                found += action.signature.options.values()
                found += action.signature.shortlists.values()
                declared = action.declared
                score = checked.decls.game.evaluation if declared.scored_by else declared.prefer
                for code in filter(None, [score, declared.consider]):
                    found.append(checked.other_code[code].expression)
        for hook in hooks:
            found += [hook.condition, hook.amount, *hook.steps]
        return [node for node in found if node]

    def _direct_facts(self, name: str) -> CodeFacts:
        if name not in self._direct:
            facts = self._direct[name] = self._own_facts(self.code_of(name))
            action = self._checked.decls.actions.get(name)
            if action and action.scored_by:
                facts.calls.add(action.scored_by)
                facts.has_dry_runs = True
            for hook in self._checked.hooks_on.get(name, ()):
                is_aura = hook.me and not hook.roles
                facts.sees(Reach.EVERYTHING if is_aura else Reach.THEIR_TREES, STRUCTURE)
                facts.reads.update(hook.names)
                facts.calls.add(_TRAITS)
                # Two `=` modifiers are compared with each other.
                facts.compares_inside |= hook.form == "=" and _is_numbers(hook.amount)
        return self._direct[name]

    def _own_facts(self, nodes: Iterable[s.Node]) -> CodeFacts:
        facts = CodeFacts()
        for node in nodes:
            added_to = set()
            for part in parts_of(node):
                if part in added_to:
                    facts.sees(Reach.THOSE_THINGS)
                else:
                    self._note(part, facts)
                if isinstance(part, s.Assign) and self._only_adds(part):
                    added_to.add(part.target)
        return facts

    def _only_adds(self, node: s.Assign) -> bool:
        target = node.target
        is_free = isinstance(target, s.FieldAccess) and target.word.id not in self._bounded
        return is_free and node.operator in ("+=", "-=") and target.type.base == "number"

    def _note(self, node: s.Node, facts: CodeFacts) -> None:
        match node:
            case s.Name(meaning="stat"):
                facts.calls.add(node.id)
            case s.Name(meaning="of self"):
                facts.sees(Reach.THEIR_TREES, STRUCTURE)
            case s.Name(meaning="game") | s.Every():
                facts.sees(Reach.EVERYTHING, STRUCTURE)
                if isinstance(node, s.Every):
                    self._note_trait(node.word.id, facts)
            case s.FieldAccess(target, s.Word(name)) if target.type.base != "point":
                if name in _LINKS:
                    facts.sees(Reach.THEIR_TREES, STRUCTURE)
                elif node.type.innermost.base == "thing":
                    facts.sees(Reach.EVERYTHING, name)
                elif name in self._state or name in ("at", "name"):
                    facts.sees(Reach.THOSE_THINGS, name)
                else:
                    facts.reads.add(name)
            case s.Is():
                self._note_trait(node.word.id, facts)
            case s.Has():
                facts.sees(Reach.THEIR_TREES, STRUCTURE)
                self._note_trait(node.word.id, facts)
            case s.Template(parts):
                if any(_kinds(part) for part in parts if isinstance(part, s.Typed)):
                    facts.sees(Reach.THOSE_THINGS, "name")
            case s.Can(call):
                facts.calls.add(call.word.id)
            case s.MenuChoice(_, call):
                facts.sees(Reach.EVERYTHING, STRUCTURE)
                facts.calls.update(self._checked.menus[call.word.id])
                facts.ties.update(self._checked.decls.kinds)
            case s.Call():
                self._note_call(node, facts)
            case s.Binary(left, "in" | "not in" | "==" | "!=" | "-" as sign, right):
                is_inside = _is_numbers(right) and (sign != "-" or right.type.base == "list")
                facts.compares_inside |= is_inside and not (_is_fixed(left) or _is_fixed(right))
            case s.Roll(dice, each):
                facts.rolls, facts.rolls_each = True, facts.rolls_each or each
                facts.draws |= _kinds(dice)
            case s.Rolled():
                facts.asks_rolled = True
                facts.sees(Reach.THOSE_THINGS)
            case s.Choose(_, selection) | (s.Selection(prefer=s.Node()) as selection):
                if kinds := _kinds(selection.source):
                    facts.sees(Reach.THEIR_TREES, STRUCTURE)
                    facts.ties |= kinds
            case s.Assign(target, _, value):
                if isinstance(target, s.FieldAccess):
                    facts.writes.add(target.word.id)
                    facts.compares_inside |= target.word.id in self._unique
                    facts.moves |= target.word.id in ("at", "name")
                if node.operator == "-=" and target.type.base == "list":
                    facts.compares_inside |= _is_numbers(value) and not _is_fixed(value)
            case s.Put() | s.Destroy() | s.Become() | s.Create():
                facts.sees(Reach.EVERYTHING)
                facts.moves = True
                if isinstance(node, s.Become):
                    facts.writes.add(BECOMES)
                if isinstance(node, s.Create) and node.count:
                    facts.rolls |= node.count.type.base == "dice"

    def _note_trait(self, name: str, facts: CodeFacts) -> None:
        facts.reads.add(name)
        if name in self._conditional:
            facts.calls.add(_TRAITS)
        if name in self._conditional or name in self._state:
            facts.sees(Reach.THOSE_THINGS)

    def _note_call(self, call: s.Call, facts: CodeFacts) -> None:
        name = call.word.id
        if any(isinstance(v, s.FieldAccess) and v.word.id == "at" for v in call.filled):
            facts.sees(Reach.THOSE_THINGS, "at")
        if call.meaning != "function":
            facts.calls.add(name)
        elif name not in FUNCTIONS:
            return  # It names a menu.
        elif FUNCTIONS[name].python.partition(".")[0] not in ("builtins", "math", "library"):
            facts.sees(Reach.EVERYTHING, STRUCTURE, "at")
        elif name == "remove-one":
            facts.compares_inside |= _is_numbers(call) and not _is_fixed(call.filled[-1])
        elif uniform_draw(call):
            facts.draws |= _kinds(call)


def uniform_draw(node: s.Node) -> s.Expression | None:
    """The list in `nth(list, roll dice(1, count(list)))`, which is the same as `roll list`."""
    taken = _arguments(node, "last")
    match _arguments(taken[0], "take") if taken else _arguments(node, "nth"):
        case [members, s.Roll(die, False)] if not s.has_effects(members):
            match _arguments(die, "dice"):
                case [s.Constant(1), sides] if counted := _arguments(sides, "count"):
                    return members if counted[0].written == members.written else None
    return None


def _arguments(node: s.Node | None, function: str) -> list[s.Expression]:
    if isinstance(node, s.Call) and (node.meaning, node.word.id) == ("function", function):
        return [argument.value for argument in node.arguments]
    return []


def _kinds(node: s.Typed) -> frozenset[str]:
    return node.type.innermost.kinds


def _is_numbers(node: s.Typed | None) -> bool:
    """Whether it is dice, or a list of numbers or dice."""
    if node is None or node.type.base == "number":
        return False
    return node.type.innermost.base in ("number", "dice", "unknown")


def _is_fixed(node: s.Node | None) -> bool:
    return isinstance(node, s.Constant) or (
        isinstance(node, s.ListOf) and all(map(_is_fixed, node.members))
    )


_FINDERS: weakref.WeakKeyDictionary[Checked, FactFinder] = weakref.WeakKeyDictionary()


def fact_finder(checked: Checked) -> FactFinder:
    return _FINDERS.get(checked) or _FINDERS.setdefault(checked, FactFinder(checked))
