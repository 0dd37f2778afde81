"""Turns a run of `explain` into an example, whose `then` says what changed."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from brickdsl.checked import Checked
from brickdsl.declarations import GAME, Action, Example, Stat
from brickdsl.diagnostics import Report, RulesError, refusal
from brickdsl.resolve.valid_names import check_name, plain_name
from brickrules._authoring.append_declarations import PendingAddition
from brickrules._authoring.declarations_to_yaml import example_lines
from brickrules._authoring.dry_run import (
    DryRun,
    example_code,
    expression_for,
    new_example,
    rule_refs,
    unique_name,
)
from brickrules._queries.examples import run_example
from brickrules._queries.explain import Explanation
from brickrules._ruleset.load import Ruleset, declarations_of
from brickrules._ruleset.requests import read_settings, set_up_request
from brickrules._runtime.decisions import ScriptedDecisions, SeededDecisions
from brickrules._runtime.things import Thing, contents
from brickrules._trace.line_layout import all_lines
from brickrules._world.builder import WorldBuilder

_WORD = re.compile(r"[a-z][a-z0-9-]*")


@dataclass(frozen=True)
class SavedExample:
    """`ruleset` is what to type to test it."""

    id: str
    file: str
    ruleset: str
    lines: list[str]


def save_example(run: Explanation, typed: str, name: str) -> SavedExample:
    """`typed` is the run's ruleset, as the user wrote it."""
    id = example_id(run, name)
    addition = PendingAddition(run._ruleset, typed, id, "examples.yaml")
    lines = passing_example(run, id, lambda lines: addition.try_with({"examples": lines}))
    addition.save()
    return SavedExample(id, addition.shown, addition.ruleset, lines)


def example_id(run: Explanation, name: str) -> str:
    decls, id = declarations_of(run._ruleset), plain_name(name.removesuffix(".yaml"))
    if not id:
        raise refusal(
            f"{name or 'nothing'} cannot name an example",
            mend="use letters from a to z",
            code="invalid-name",
        )
    if id in decls.examples:
        message = f"there is already an example called {id}"
        raise refusal(message, decls.examples[id].span, "choose another name", code="duplicate-id")
    return id


def passing_example(
    run: Explanation, id: str, load_with: Callable[[list[str]], Ruleset]
) -> list[str]:
    """The run as the YAML lines of an example. `load_with` adds them, so that it can be tested."""
    decls = declarations_of(run._ruleset)
    example = new_example(decls, id, dice=run.dice, choose=run._answers)
    example.settings = read_settings(decls, run._request.settings)
    try:
        lines = example_lines(_example_from_run(example, run))
        extended = load_with(lines)
        if problems := run_example(extended, declarations_of(extended).examples[id]).problems:
            raise RulesError(problems)
    except RulesError as error:
        message = f"this run cannot be saved as an example: {error.diagnostics[0].message}"
        raise refusal(
            message,
            mend="nothing was written; write the example by hand",
            code="cannot-save-example",
        ) from None
    return lines


def _example_from_run(example: Example, run: Explanation) -> Example:
    ruleset, asked, request = run._ruleset, run._asked, run._request
    decisions = ScriptedDecisions(run.dice, example.choose, SeededDecisions(0))
    builder, _ = set_up_request(ruleset, asked, replace(request, given=()), decisions)
    mentioned = set(_WORD.findall("\n".join(request.given)))
    cast = _cast_names(builder, mentioned)
    example.cast = {name: builder.recipes[thing] for name, thing in cast.items()}
    names = cast | {k: v for k, v in builder.names.items() if _is_named_in_a_recipe(k, v, builder)}
    lets = {
        name: expression_for(held, names)
        for name, held in builder.names.items()
        if name in mentioned and name not in names
    }
    if request.given:
        steps = [f"let {name} = {value}" for name, value in lets.items()]
        example.given = example_code("\n".join([*steps, *request.given]))
    arguments: list[str] = []
    for position, role in enumerate(asked.roles):
        if (held := builder.names[role.id]) is not None:
            is_named = role.id in lets and not any(held is thing for thing in cast.values())
            label = "" if position == len(arguments) and not role.optional else f"{role.id} = "
            arguments.append(label + (role.id if is_named else expression_for(held, names)))
    call = f"{asked.id}({', '.join(arguments)})"
    example.text = run._lines[0].text if run._lines else ""
    outcome = unique_name("outcome", [*names, *mentioned])
    if isinstance(asked, Action):
        example.do = example_code(f"let {outcome} = {call}" if asked.result else call)
    dry_run = DryRun(ruleset, example)
    tracker = _ChangeTracker(dry_run, [*cast, GAME])
    dry_run.perform()
    if isinstance(asked, Stat):
        facts = [dry_run.assertion_for(call)]
    else:
        facts = [dry_run.assertion_for(outcome)] if asked.result else []
        facts += tracker.facts()
    then = dry_run.true_conditions(facts)
    # The rules of a whole kind apply nearly everywhere, and are not worth naming.
    kinds, applied = declarations_of(ruleset).kinds, dry_run.world.applied()
    shown = [x.rule for x in all_lines(run._lines) if x.rule and x.sort not in ("miss", "refusal")]
    applies = [r.id for r in shown if r.id in applied and not r.quiet and r.owner not in kinds]
    example.applies, example.refused = rule_refs(dict.fromkeys(applies)), rule_refs(run.refused)
    return replace(example, then=then)


def _is_named_in_a_recipe(name: str, held: Any, builder: WorldBuilder) -> bool:
    parts = (part for recipe in builder.recipes.values() for part in recipe.walk())
    return isinstance(held, Thing) and any(name == plain_name(part.name) for part in parts)


def _cast_names(builder: WorldBuilder, mentioned: set[str]) -> dict[str, Thing]:
    """Names the cast as the trace does, so that answers such as `fight orc` still match."""
    decls, cast = builder.world.decls, dict[str, Thing]()
    for thing, recipe in builder.recipes.items():
        name = plain_name(thing.name)
        if not check_name(name, recipe.span, "member of the cast", Report()):
            name = recipe.entry
        taken = {key for key in mentioned if builder.names.get(key, thing) is not thing}
        cast[unique_name(name, [*cast, *taken, *decls.stats, *decls.settings])] = thing
    return cast


class _ChangeTracker:
    """Records the state of some named things and their contents, to report later what changed."""

    def __init__(self, dry_run: DryRun, names: list[str]) -> None:
        self._dry_run = dry_run
        self._things = {name: dry_run.value(name) for name in names}
        self._contents = {name: _content_counts(thing) for name, thing in self._things.items()}
        sides = [thing.side for thing in self._things.values() if thing.side]
        held = [item for thing in self._things.values() for item in contents(thing)]
        self._before = {t: _state_values(t) for t in (*self._things.values(), *held, *sides)}

    def facts(self) -> list[str]:
        """Conditions for the visible changes (or else any), and for state that outcomes read."""
        decisive, shown = _notable_state(self._dry_run.world.checked)
        names, cast = self._dry_run.builder.names | self._things, self._things.values()
        notable, minor = list(self._holdings()), []
        unchanged = []
        for thing, before in self._before.items():
            for key, now in () if thing.gone else _state_values(thing).items():
                fact = self._fact(expression_for(thing, names), key, now)
                state = thing.prototype.kind.state.get(key)
                if now == before[key]:
                    unchanged += [fact] * (key in decisive and thing in cast)
                elif state is None or not state.quiet or key in decisive | shown:
                    notable.append(fact)
                else:
                    minor.append(fact)
        return (notable or minor) + unchanged

    def _fact(self, subject: str, key: str, now: Any) -> str:
        if isinstance(now, bool):
            return f"{subject} is {'' if now else 'not '}{key}"
        return self._dry_run.assertion_for(f"{subject}.{key}")

    def _holdings(self) -> Iterator[str]:
        x = unique_name("x", self._dry_run.builder.names)
        for name, thing in self._things.items():
            if thing.gone:
                yield f"{name} not in every {thing.prototype.id}"
                continue
            before, now = self._contents[name], _content_counts(thing)
            for entry in sorted(before.keys() | now.keys()):
                if before[entry] == now[entry]:
                    continue
                has = self._dry_run.assertion_for(f"{name} has {entry}")
                counted = f"count({x} for {x} in {name}.contents where {x} is {entry})"
                is_plain = has.startswith("not ") or (before[entry], now[entry]) == (0, 1)
                yield has if is_plain else self._dry_run.assertion_for(counted)


def _content_counts(thing: Thing) -> Counter[str]:
    return Counter(item.prototype.id for item in contents(thing))


def _state_values(thing: Thing) -> dict[str, Any]:
    return {name: thing.get(name) for name in thing.prototype.kind.state} | {"at": thing.at}


def _notable_state(checked: Checked) -> tuple[set[str], set[str]]:
    """The state that contests' outcomes read, and the state that statuses show."""
    decls = checked.decls
    outcomes = [c for contest in decls.contests.values() for c in contest.outcomes.values()]
    statuses = [kind.status for kind in decls.kinds.values() if kind.status]
    decisive, shown = (
        set(_WORD.findall(" ".join(c.text for c in cs))) for cs in (outcomes, statuses)
    )
    return decisive, shown.union(*(checked.reads.get(word, ()) for word in shown))
