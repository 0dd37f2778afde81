"""Splits a block of statements into steps, each as large as it can be without hiding a roll."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from brickdsl.checked import Checked
from brickdsl.syntax import tree as s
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
from brickrules._analysis.exact.stepwise.list_uses import EVERYTHING, ListUses
from brickrules._analysis.exact.stepwise.liveness import Liveness
from brickrules._analysis.exact.stepwise.steps import (
    Atom,
    Branching,
    ForLoop,
    Plan,
    Step,
    WhileLoop,
    by_name,
)
from brickrules._analysis.exact.stepwise.tail_calls import as_a_loop
from brickrules._codegen.step_pieces import Piece
from brickrules._codegen.steps_site import StepsSite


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
        self._about = ""

    def plan(self, site: StepsSite, always: bool = False) -> Plan | None:
        """None if the code leaves nothing to chance, so that it can simply be run."""
        each = self._comprehensions.get(site)
        code = (each,) if each else site.block
        facts = self._facts(*code)
        if not (self._needs_solving(facts) or always):
            return None
        self._about = site.about
        looping = None if self._whole.asks_rolled or each else as_a_loop(site, self._checked)
        steps = self._comprehension(each, site) if each else self._block(looping or site.block)
        places = Liveness(site, steps, self._uses, self._tracked).places
        return Plan(site, steps, places, facts, any(step.uses_symmetry for step in steps))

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
                site = StepsSite((), by_name(variables_read([part])), (found,), self._about)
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
