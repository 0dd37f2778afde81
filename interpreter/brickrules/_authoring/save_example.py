"""Turns a run of `explain` into an example, whose `then` says what changed."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from brickdsl.checked import Checked
from brickdsl.declarations import GAME, Action, Example, Rule, Stat
from brickdsl.diagnostics import Report, RulesError, refusal
from brickdsl.resolve.valid_names import check_name, plain_name
from brickrules._authoring.append_declarations import Addition
from brickrules._authoring.declarations_to_yaml import example_lines
from brickrules._authoring.dry_run import DryRun, code, literal, new_example, refs, unused
from brickrules._queries.examples import run_example
from brickrules._queries.explain import Explanation
from brickrules._ruleset.load import declarations_of
from brickrules._ruleset.requests import read_settings, stage
from brickrules._runtime.decisions import ScriptedDecisions, SeededDecisions
from brickrules._runtime.things import Thing, contents
from brickrules._trace.lines import Line
from brickrules._world.builder import WorldBuilder

_WORD = re.compile(r"[a-z][a-z0-9-]*")


@dataclass(frozen=True)
class Saved:
    """`ruleset` is what to type to test it."""

    id: str
    file: str
    ruleset: str
    lines: list[str]


def save_example(run: Explanation, typed: str, name: str) -> Saved:
    """`typed` is the run's ruleset, as the user wrote it."""
    ruleset, id = run._ruleset, plain_name(name.removesuffix(".yaml"))
    decls = declarations_of(ruleset)
    if not id:
        raise refusal(f"{name or 'nothing'} cannot name an example", mend="use letters from a to z")
    if id in decls.examples:
        message = f"there is already an example called {id}"
        raise refusal(message, decls.examples[id].span, "choose another name")
    addition = Addition(ruleset, typed, id, "examples.yaml")
    example = new_example(decls, id, dice=run.dice, choose=run._answers)
    example.settings = read_settings(decls, run._request.settings)
    try:
        lines = example_lines(_written(example, run))
        extended = addition.tried({"examples": lines})
        if problems := run_example(extended, declarations_of(extended).examples[id]).problems:
            raise RulesError(problems)
    except RulesError as error:
        message = f"this run cannot be saved as an example: {error.diagnostics[0].message}"
        raise refusal(message, mend="nothing was written; write the example by hand") from None
    addition.save()
    return Saved(id, addition.shown, addition.ruleset, lines)


def _written(example: Example, run: Explanation) -> Example:
    ruleset, asked, request = run._ruleset, run._asked, run._request
    decisions = ScriptedDecisions(run.dice, example.choose, SeededDecisions(0))
    builder, _ = stage(ruleset, asked, replace(request, given=()), decisions)
    mentioned = set(_WORD.findall("\n".join(request.given)))
    cast = _cast_names(builder, mentioned)
    example.cast = {name: builder.recipes[thing] for name, thing in cast.items()}
    names = {
        k: held for k, held in builder.names.items() if _is_named_in_a_recipe(k, held, builder)
    }
    names = cast | names
    lets = {
        name: literal(held, names)
        for name, held in builder.names.items()
        if name in mentioned and name not in names
    }
    if request.given:
        steps = [f"let {name} = {value}" for name, value in lets.items()]
        example.given = code("\n".join([*steps, *request.given]))
    arguments: list[str] = []
    for position, role in enumerate(asked.roles):
        if (held := builder.names[role.id]) is not None:
            is_named = role.id in lets and not any(held is thing for thing in cast.values())
            label = "" if position == len(arguments) and not role.optional else f"{role.id} = "
            arguments.append(label + (role.id if is_named else literal(held, names)))
    call = f"{asked.id}({', '.join(arguments)})"
    example.text = run._lines[0].text if run._lines else ""
    outcome = unused("outcome", [*names, *mentioned])
    if isinstance(asked, Action):
        example.do = code(f"let {outcome} = {call}" if asked.result else call)
    dry_run = DryRun(ruleset, example)
    watch = _ChangeTracker(dry_run, [*cast, GAME])
    dry_run.perform()
    if isinstance(asked, Stat):
        facts = [dry_run.pinned(call)]
    else:
        facts = [dry_run.pinned(outcome)] if asked.result else []
        facts += watch.facts()
    then = dry_run.true_of(facts)
    # The rules of a whole kind apply nearly everywhere, and are not worth naming.
    kinds, applied = declarations_of(ruleset).kinds, dry_run.world.applied()
    applies = [r.id for r in _rules_shown(run._lines) if r.id in applied and r.owner not in kinds]
    return replace(
        example, then=then, applies=refs(dict.fromkeys(applies)), refused=refs(run.refused)
    )


def _is_named_in_a_recipe(name: str, held: Any, builder: WorldBuilder) -> bool:
    waiting = list(builder.recipes.values())
    for recipe in waiting:
        waiting += recipe.parts
    return isinstance(held, Thing) and any(name == plain_name(r.name) for r in waiting)


def _cast_names(builder: WorldBuilder, mentioned: set[str]) -> dict[str, Thing]:
    """Their names in the trace, so that answers such as `fight orc` still fit."""
    decls, cast = builder.world.decls, dict[str, Thing]()
    for thing, recipe in builder.recipes.items():
        name = plain_name(thing.name)
        if not check_name(name, recipe.span, "member of the cast", Report()):
            name = recipe.entry
        taken = {key for key in mentioned if builder.names.get(key, thing) is not thing}
        cast[unused(name, [*cast, *taken, *decls.stats, *decls.settings])] = thing
    return cast


def _rules_shown(lines: Iterable[Line]) -> Iterator[Rule]:
    for line in lines:
        if line.rule and line.sort not in ("miss", "refusal") and not line.rule.quiet:
            yield line.rule
        yield from _rules_shown(line.children)


class _ChangeTracker:
    """Remembers how some named things and all they hold stand, to tell later what is different."""

    def __init__(self, dry_run: DryRun, names: list[str]) -> None:
        self._rehearsal = dry_run
        self._things = {name: dry_run.value(name) for name in names}
        self._contents = {name: _census(thing) for name, thing in self._things.items()}
        sides = [thing.side for thing in self._things.values() if thing.side]
        held = [item for thing in self._things.values() for item in contents(thing)]
        self._state = {thing: _state(thing) for thing in (*self._things.values(), *held, *sides)}

    def facts(self) -> list[str]:
        """What changed that a player would notice, or else any change; and who is still in it."""
        decisive, shown = _telling_state(self._rehearsal.world.checked)
        names, cast = self._rehearsal.builder.names | self._things, self._things.values()
        telling, minor = list(self._holdings()), []
        standing = []
        for thing, before in self._state.items():
            for key, now in () if thing.gone else _state(thing).items():
                fact = self._fact(literal(thing, names), key, now)
                state = thing.prototype.kind.state.get(key)
                if now == before[key]:
                    standing += [fact] * (key in decisive and thing in cast)
                elif state is None or not state.quiet or key in decisive | shown:
                    telling.append(fact)
                else:
                    minor.append(fact)
        return (telling or minor) + standing

    def _fact(self, subject: str, key: str, now: Any) -> str:
        if isinstance(now, bool):
            return f"{subject} is {'' if now else 'not '}{key}"
        return self._rehearsal.pinned(f"{subject}.{key}")

    def _holdings(self) -> Iterator[str]:
        x = unused("x", self._rehearsal.builder.names)
        for name, thing in self._things.items():
            if thing.gone:
                yield f"{name} not in every {thing.prototype.id}"
                continue
            before, now = self._contents[name], _census(thing)
            for entry in sorted(before.keys() | now.keys()):
                if before[entry] == now[entry]:
                    continue
                has = self._rehearsal.pinned(f"{name} has {entry}")
                counted = f"count({x} for {x} in {name}.contents where {x} is {entry})"
                is_plain = has.startswith("not ") or (before[entry], now[entry]) == (0, 1)
                yield has if is_plain else self._rehearsal.pinned(counted)


def _census(thing: Thing) -> Counter[str]:
    return Counter(item.prototype.id for item in contents(thing))


def _state(thing: Thing) -> dict[str, Any]:
    return {name: thing.get(name) for name in thing.prototype.kind.state} | {"at": thing.at}


def _telling_state(checked: Checked) -> tuple[set[str], set[str]]:
    """The state that decides a contest, and that which the board shows."""
    decls = checked.decls
    outcomes = [c for contest in decls.contests.values() for c in contest.outcomes.values()]
    statuses = [kind.status for kind in decls.kinds.values() if kind.status]
    decisive, shown = (
        set(_WORD.findall(" ".join(c.text for c in cs))) for cs in (outcomes, statuses)
    )
    return decisive, shown.union(*(checked.reads.get(word, ()) for word in shown))
