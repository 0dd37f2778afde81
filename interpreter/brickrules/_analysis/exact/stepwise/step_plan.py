"""Splits a block of statements into steps, and finds the variables that are live after each.

A path's variables are one tuple, with `None` for those that nothing reads again. Paths that differ
only in such variables are then equal.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from brickdsl.checked import Checked
from brickdsl.syntax import tree as s
from brickdsl.types import UNKNOWN
from brickrules._analysis.exact.stepwise.code_facts import (
    BECOMES,
    CodeFacts,
    Reach,
    fact_finder,
    parts_of,
    uniform_draw,
    variables_read,
    variables_set,
)
from brickrules._analysis.exact.stepwise.list_uses import EVERYTHING, ListUses, shortener
from brickrules._codegen.step_pieces import Piece
from brickrules._codegen.steps_site import StepsSite

# How a path goes on from a step. The last two end it: it never finishes, or it is too rare and
# unbounded to follow.
GO_ON, STOP, RETURN, NEVER_ENDS, UNFOLLOWED = range(5)

# Besides the author's variables: the value that is returned, and the things that callers refer to.
RETURNED, HELD = s.Variable("returned ", UNKNOWN), s.Variable("held ", UNKNOWN)

Variables = frozenset[s.Variable]
Getter = Callable[[tuple[Any, ...]], tuple[Any, ...]]


@dataclass(eq=False)
class Step:
    node: s.Node
    facts: CodeFacts
    reads: Variables
    # The variables that it may set, and those that it always does.
    sets: Variables = frozenset()
    defines: Variables = frozenset()
    uses_symmetry: bool = False
    # The rest is filled in by `Planner._link`.
    inputs: Variables = frozenset()
    # From a path's variables and a last `None`: the same with only the inputs left.
    only_inputs: Getter = field(init=False)
    # For each way to go on: from the variables before, those after and `None`, the new variables.
    merge: Sequence[Getter] = field(init=False)
    outputs: Variables = frozenset()


@dataclass(eq=False, kw_only=True)
class Atom(Step):
    """Code that is compiled and run again for each path through it."""

    piece: Piece
    # Where each of the piece's inputs and outputs is among a path's variables.
    takes: Getter = field(init=False)
    gives: list[tuple[int, Callable[[Any], Any] | None]] = field(init=False)
    # Whether every thing that it refers to, while it draws or calls, is in a variable.
    is_transparent: bool = True
    # Whether the only ties that it can break are those of one choice or ranking.
    has_one_tie: bool = False
    # What the rules ask of the faces, if it is one `roll each`.
    faces_use: Any = EVERYTHING


@dataclass(eq=False, kw_only=True)
class Branching(Step):
    """`test` sets `verdict`."""

    test: Atom
    verdict: s.Variable
    then: list[Step]
    otherwise: list[Step]


@dataclass(eq=False, kw_only=True)
class ForLoop(Step):
    """`source` sets `members`, and `body` runs with each of them as `member`."""

    source: Atom
    members: s.Variable
    member: s.Variable
    body: list[Step]
    is_member_read: bool = True


@dataclass(eq=False, kw_only=True)
class WhileLoop(Step):
    """`body` begins with the loop's condition, which stops it."""

    body: list[Step]


@dataclass(eq=False)
class Plan:
    site: StepsSite
    steps: list[Step]
    places: dict[s.Variable, int]
    facts: CodeFacts
    uses_symmetry: bool


class Planner:
    """`whole` are the facts of all the code behind the question."""

    def __init__(
        self, checked: Checked, whole: CodeFacts, uses: ListUses | None, tracked: frozenset[str]
    ) -> None:
        self._finder, self._whole, self._uses, self._tracked = (
            fact_finder(checked),
            whole,
            uses,
            tracked,
        )
        self._checked = checked
        # The comprehension that each site stands for, if it is not a block of the author's.
        self._comprehensions: dict[StepsSite, s.Each] = {}
        self._places: dict[s.Variable, int] = {}
        self._about = ""

    def plan(self, site: StepsSite, always: bool = False) -> Plan | None:
        """None if the code leaves nothing to chance, so that it can simply be run."""
        each = self._comprehensions.get(site)
        code = (each,) if each else site.block
        facts = self._facts(*code)
        if not (self._needs_solving(facts) or always):
            return None
        self._about = site.about
        steps = self._comprehension(each, site) if each else self._block(site.block)
        variables = [RETURNED, HELD, *site.inputs, *site.outputs, *_variables_in(steps)]
        self._places = {variable: at for at, variable in enumerate(dict.fromkeys(variables))}
        kept = frozenset(site.outputs)
        self._link_all(steps, kept, frozenset(), kept | {RETURNED})
        return Plan(site, steps, self._places, facts, any(step.uses_symmetry for step in steps))

    def _facts(self, *nodes: s.Node) -> CodeFacts:
        facts, whole = self._finder.of(*nodes), self._whole
        if BECOMES in whole.writes and facts.reads:
            facts.sees(Reach.THOSE_THINGS)
        if whole.asks_rolled and facts.rolls:
            # It adds to the log of faces, which is part of the state.
            facts.sees(Reach.THOSE_THINGS)
            facts.writes.add("rolled ")
        return facts

    def _needs_solving(self, facts: CodeFacts) -> bool:
        return facts.rolls or bool(facts.ties & self._tracked)

    def _uses_symmetry(self, facts: CodeFacts) -> bool:
        is_changing = facts.rolls and facts.changes_state and bool(self._tracked)
        return is_changing or bool((facts.ties | facts.draws) & self._tracked)

    def _common(self, *nodes: s.Node) -> dict[str, Any]:
        facts = self._facts(*nodes)
        return {
            "node": nodes[0],
            "facts": facts,
            "reads": frozenset(variables_read(nodes)),
            "sets": frozenset(variables_set(nodes)),
            "uses_symmetry": self._uses_symmetry(facts),
        }

    def _block(self, block: s.Block) -> list[Step]:
        steps: list[Step] = []
        for node in block:
            if isinstance(node, s.For) and self._only_source_needs_solving(node):
                # The list is solved, and then the whole loop is simply run.
                listed = _listed(node.selection)
                members = _temporary("members", listed)
                source = s.Name("members").copy(
                    **_place_of(listed), variable=members, type=listed.type
                )
                plain = node.selection.copy(source=source, where=None, prefer=None)
                steps += [self._atom(_let(members, listed)), self._atom(node.copy(selection=plain))]
            elif not isinstance(node, s.Say):
                steps.append(self._statement(node))
        return steps

    def _only_source_needs_solving(self, loop: s.For) -> bool:
        code = [*loop.body, *filter(None, [loop.selection.where])]
        return self._needs_solving(self._facts(loop)) and not self._needs_solving(
            self._facts(*code)
        )

    def _statement(self, node: s.Statement) -> Step:
        if self._needs_solving(self._facts(node)):
            match node:
                case s.If(branches):
                    return self._branches(branches)
                case s.For(selection, body):
                    return self._for(node, selection, self._block(body), body)
                case s.While(condition, body):
                    stop = self._atom(s.Leave("stop", None).copy(**_place_of(node)))
                    first = self._branch(condition, [], [stop])
                    return WhileLoop(**self._common(node), body=[first, *self._block(body)])
        return self._atom(node)

    def _branches(self, branches: Sequence[s.Branch]) -> Step:
        first, rest = branches[0], branches[1:]
        assert first.condition
        otherwise: list[Step] = []
        if rest:
            otherwise = [self._branches(rest)] if rest[0].condition else self._block(rest[0].body)
        return self._branch(first.condition, self._block(first.body), otherwise)

    def _branch(self, condition: s.Expression, then: list[Step], otherwise: list[Step]) -> Step:
        verdict = _temporary("verdict", condition)
        test = self._atom(_let(verdict, condition))
        return Branching(
            **self._around([test], then, otherwise, node=condition),
            test=test, verdict=verdict, then=then, otherwise=otherwise,
        )  # fmt: skip

    def _around(self, *blocks: list[Step], node: s.Node, own: Any = ()) -> dict[str, Any]:
        """What a step has that is made of these blocks, and defines the variables `own`."""
        steps, facts = [step for block in blocks for step in block], CodeFacts()
        for step in steps:
            facts.add(step.facts)
        inner = {*own, *[v for step in steps for v in step.defines if not _is_assigned(step)]}
        return {
            "node": node,
            "facts": facts,
            "reads": frozenset().union(*[step.reads for step in steps]) - inner,
            "sets": frozenset().union(*[step.sets for step in steps]) - inner,
            "uses_symmetry": self._uses_symmetry(facts),
        }

    def _for(
        self, node: s.Node, selection: s.Selection, body: list[Step], code: Sequence[s.Node]
    ) -> Step:
        member, where = selection.variable, selection.where
        assert member
        is_lazy = isinstance(node, s.Each) or self._can_filter_as_it_goes(where, code)
        if where and is_lazy and not selection.prefer:
            body, selection = [self._branch(where, body, [])], selection.copy(where=None)
        listed = _listed(selection)
        members = _temporary("members", listed)
        source = self._atom(_let(members, listed))
        return ForLoop(
            **self._around([source], body, node=node, own=[member]),
            source=source, members=members, member=member, body=body,
        )  # fmt: skip

    def _can_filter_as_it_goes(self, where: s.Expression | None, body: Sequence[s.Node]) -> bool:
        """A `where` is tested on all members first. If it rolls, it is better tested one by one."""
        if where is None:
            return False
        test, steps = self._facts(where), self._facts(*body)
        is_blind = test.reach == Reach.NOTHING or not (
            steps.moves or test.reads & steps.writes or (test.ties and steps.writes)
        )
        is_apart = variables_read([where]).isdisjoint(variables_set(body))
        return test.rolls and not test.changes_state and is_blind and is_apart

    def _comprehension(self, each: s.Each, site: StepsSite) -> list[Step]:
        """A list that rolls as it is built becomes a loop that adds to it."""
        [found], place = site.outputs, _place_of(each)
        target = s.Name(found.name).copy(**place, variable=found, type=each.type)
        value = s.ListOf((each.value,)).copy(**place, type=each.type)
        add = s.Assign(target, "+=", value).copy(**place)
        start = self._atom(_let(found, s.ListOf(()).copy(**place, type=each.type)))
        if self._uses:
            self._uses.uses[found] = self._uses.uses.get(each, EVERYTHING)
        return [start, self._for(each, each.selection, [self._atom(add)], [add])]

    def _atom(self, node: s.Statement) -> Atom:
        common, defines = self._common(node), frozenset(_defined_by(node))
        common["sets"] |= defines
        atom = Atom(**common, defines=defines, piece=Piece(node, self._about))
        if not self._needs_solving(atom.facts):
            return atom
        parts = list(parts_of(node))
        inside: set[s.Node] = set()
        for part in parts:
            if part in inside:
                continue
            if isinstance(part, s.Each) and self._finder.of(part).rolls and self._is_loop(part):
                found = _temporary("found", part)
                site = StepsSite((), _in_order(variables_read([part])), (found,), self._about)
                self._comprehensions[site], atom.piece.solved[part] = part, site
                inside.update(part.walk())
            elif not self._whole.asks_rolled and (members := uniform_draw(part)):
                atom.piece.draws[part] = members
        rolls = [
            part for part in parts if isinstance(part, s.Roll) and part.each and part not in inside
        ]
        if self._uses and len(rolls) == 1 and not any(_is_action(part) for part in parts):
            atom.faces_use = self._uses.uses.get(rolls[0], EVERYTHING)
        if atom.uses_symmetry:
            self._note_references(atom, parts)
        return atom

    def _is_loop(self, each: s.Each) -> bool:
        """Not if only its source rolls, or if it is the ranked filter that `_for` has made."""
        selection = each.selection
        is_filter = isinstance(each.value, s.Name) and each.value.variable == selection.variable
        if selection.prefer and is_filter:
            return False
        return self._finder.of(each.value, *filter(None, [selection.where])).rolls

    def _note_references(self, atom: Atom, parts: list[s.Node]) -> None:
        tracked, finder = self._tracked, self._finder
        effects = [part for part in parts if isinstance(part, s.Typed) and _is_effect(part)]
        effects = [part for part in effects if not any(part in d.walk() for d in atom.piece.draws)]
        effects += [part for part in atom.piece.draws if isinstance(part, s.Typed)]
        # Things that are worked out on the way, other than inside the list that is drawn from.
        drawn = {part for one in effects if not _is_action(one) for part in one.walk()}
        loose = [
            part
            for part in parts
            if isinstance(part, s.Typed) and part.type.innermost.kinds & tracked
            if not isinstance(part, s.Name) or part.meaning != "variable"
            if part not in drawn and part not in effects
        ]
        has_menu = any(isinstance(part, s.MenuChoice) for part in parts)
        is_alone = len(effects) < 2 or not any(
            one.type.innermost.kinds & tracked for one in effects
        )
        is_hidden = has_menu or any(map(self._fills_own_roles, effects))
        atom.is_transparent = is_alone and not is_hidden and not (effects and loose)
        ties = [part for part in parts if finder.of_one(part).ties]
        choice = atom.node.selection if isinstance(atom.node, s.Choose) else None
        ties = [part for part in ties if part is not choice]
        atom.has_one_tie = (
            not effects and len(ties) == 1 and isinstance(ties[0], s.Choose | s.Selection)
        )

    def _fills_own_roles(self, call: s.Node) -> bool:
        """Whether an action may come by a thing, as a role or result, that its caller has not."""
        if not (isinstance(call, s.Call) and call.meaning == "action"):
            return False
        signature = self._checked.actions[call.word.id].signature
        hooks = self._checked.hooks_on.get(call.word.id, [])
        own = {*signature.defaults, *filter(None, [hook.result for hook in hooks])}
        own |= variables_set(step for hook in hooks for step in hook.steps) & {*signature.variables}
        return any(variable.type.innermost.kinds & self._tracked for variable in own)

    def _link_all(
        self, steps: list[Step], live: Variables, at_stop: Variables, at_return: Variables
    ) -> Variables:
        """The arguments are the variables that are live after the steps, by the way they end."""
        for step in reversed(steps):
            live = self._link(step, live, at_stop, at_return)
        return live

    def _link(
        self, step: Step, live: Variables, at_stop: Variables, at_return: Variables
    ) -> Variables:
        """Returns the variables that are live before the step."""
        exits = _exits(step)
        after = [
            live,
            at_stop if STOP in exits else frozenset(),
            at_return if RETURN in exits else frozenset(),
        ]
        before = frozenset().union(*after) - step.defines - {RETURNED} | step.reads
        sets = step.sets | {RETURNED}
        step.inputs = step.reads | (before & step.sets)
        if step.uses_symmetry:
            step.inputs |= {HELD, *[v for v in before if self._may_refer(v)]}
        step.outputs = frozenset().union(*after) & sets
        places = self._places
        width = len(places)
        step.only_inputs = _getter([at if v in step.inputs else width for v, at in places.items()])
        step.merge = [
            _getter(
                [
                    2 * width if v not in kept else at + width * (v in sets)
                    for v, at in places.items()
                ]
            )
            for kept in (*after, frozenset(), frozenset())
        ]
        # Inside it, the things that are referred to from outside stay in their variables.
        held = {HELD, *filter(self._may_refer, frozenset().union(*after))} & step.inputs
        inner = [kept & sets | (held if step.uses_symmetry else set()) for kept in after]
        self._link_inside(step, *inner)
        return before | step.inputs

    def _link_inside(
        self, step: Step, live: Variables, at_stop: Variables, at_return: Variables
    ) -> None:
        match step:
            case Atom(piece=piece):
                piece.inputs = _in_order(step.inputs - {HELD})
                piece.outputs = _in_order(step.outputs - {RETURNED})
                step.takes = _getter([self._places[variable] for variable in piece.inputs])
                step.gives = [(self._places[v], self._shortener(v)) for v in piece.outputs]
            case Branching():
                needed = self._link_all(step.then, live, at_stop, at_return)
                needed |= self._link_all(step.otherwise, live, at_stop, at_return)
                self._link(step.test, needed | {step.verdict}, at_stop, at_return)
            case ForLoop():
                top = live | step.inputs
                step.is_member_read = step.member in self._link_all(step.body, top, live, at_return)
                self._link(step.source, top | {step.members}, at_stop, at_return)
            case WhileLoop():
                self._link_all(step.body, live | step.inputs, live, at_return)

    def _may_refer(self, variable: s.Variable) -> bool:
        type = variable.type.innermost
        return (
            bool(type.kinds & self._tracked)
            or type.base in ("unknown", "none")
            or (variable.widens and type.base == "thing")
        )

    def _shortener(self, variable: s.Variable) -> Callable[[Any], Any] | None:
        if self._uses is None or variable.type.base != "list" or variable not in self._uses.uses:
            return None
        return shortener(self._uses.uses[variable])


def blocks_of(step: Step) -> list[list[Step]]:
    match step:
        case Branching():
            return [[step.test], step.then, step.otherwise]
        case ForLoop():
            return [[step.source], step.body]
        case WhileLoop():
            return [step.body]
    return []


def _variables_in(steps: list[Step]) -> list[s.Variable]:
    found: list[s.Variable] = []
    for step in steps:
        found += _in_order(step.reads | step.sets)
        found += [step.member] if isinstance(step, ForLoop) else []
        found += [variable for block in blocks_of(step) for variable in _variables_in(block)]
    return found


def _exits(step: Step) -> set[int]:
    if isinstance(step, Atom):
        return {STOP if leave.keyword == "stop" else RETURN for leave in step.piece.exits()}
    found = {way for block in blocks_of(step) for inner in block for way in _exits(inner)}
    return found if isinstance(step, Branching) else found - {STOP}


def _listed(selection: s.Selection) -> s.Expression:
    """The members that a loop goes through."""
    member, place = selection.variable, _place_of(selection)
    if not (member and (selection.where or selection.prefer)):
        return selection.source
    name = s.Name(member.name).copy(**place, variable=member, type=member.type)
    return s.Each(name, selection).copy(**place, type=selection.source.type)


def _defined_by(node: s.Node) -> list[s.Variable]:
    variable = None
    match node:
        case s.Let():
            variable = node.variable
        case s.Choose():
            variable = node.chosen or node.selection.variable
        case s.Assign(s.Name() as target, "="):
            variable = target.variable
    return [variable] if variable else []


def _is_assigned(step: Step) -> bool:
    return isinstance(step.node, s.Assign)


def _is_action(node: s.Node) -> bool:
    return isinstance(node, s.MenuChoice) or (isinstance(node, s.Call) and node.meaning == "action")


def _is_effect(node: s.Node) -> bool:
    return _is_action(node) or isinstance(node, s.Roll | s.Create)


def _temporary(name: str, value: s.Expression) -> s.Variable:
    return s.Variable(name, value.type, s.Word(name))


def _let(variable: s.Variable, value: s.Expression) -> s.Let:
    return s.Let(s.Word(variable.name), value).copy(**_place_of(value), variable=variable)


def _place_of(node: s.Node) -> dict[str, Any]:
    return {"code": node.code, "start": node.start, "end": node.end, "depth": node.depth}


def _in_order(variables: Iterable[s.Variable]) -> tuple[s.Variable, ...]:
    return tuple(sorted(variables, key=lambda variable: variable.name))


def _getter(places: Sequence[int]) -> Getter:
    if len(places) > 1:
        return operator.itemgetter(*places)
    return lambda values: tuple([values[at] for at in places])
