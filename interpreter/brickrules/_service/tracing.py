"""Requests that run an action or the examples, and give their traces."""

from __future__ import annotations

import re

from brickdsl.declarations import Action, Contest, Declarations, Role, Stat
from brickdsl.dice_faces import read_label
from brickrules._authoring.save_example import example_id, passing_example
from brickrules._authoring.yaml_edit import value_at
from brickrules._queries.examples import is_own, run_example
from brickrules._queries.explain import Explanation, explain
from brickrules._ruleset.load import Ruleset, declarations_of
from brickrules._ruleset.requests import find_id
from brickrules._runtime.decisions import new_seed
from brickrules._runtime.value_text import flat
from brickrules._service.entry_text import FileEdit
from brickrules._service.positions import place_of, problem_json
from brickrules._service.workspace import Json, ServiceCall

_WORD = re.compile(r"[a-z][a-z0-9-]*")


def actions(call: ServiceCall) -> list[Json]:
    """Every action, stat and contest, with its roles. The likeliest to be wanted come first."""
    checked = call.workspace.checked_with()
    decls = checked.decls
    called = contest_depths(decls)
    abilities = {rule.ability.action for rule in decls.rules.values() if rule.ability}
    everything: list[Action | Stat | Contest] = [
        *decls.contests.values(),
        *sorted(decls.actions.values(), key=lambda one: _rank(one, called, decls)),
        *decls.stats.values(),
    ]
    return [
        {
            "id": one.id,
            "title": one.title,
            "text": flat(one.text),
            "sort": "ability" if one.id in abilities else type(one).__name__.lower(),
            "isMain": _is_main(one),
            "roles": [_role_json(role, place, decls) for place, role in enumerate(one.roles)],
        }
        for one in everything
        if not one.generated or one.id in abilities or one.id in decls.tables
    ]


def contest_depths(decls: Declarations) -> dict[str, int]:
    """The actions that a round of a contest leads to, each with how many calls away it is."""
    found: dict[str, int] = {}
    waiting = [(code.text, 0) for contest in decls.contests.values() for code in contest.round]
    for text, depth in waiting:
        words = set(_WORD.findall(text))
        for id, action in decls.actions.items():
            is_called = id in words or any(menu.id in words for menu in action.offered)
            if is_called and id not in found:
                found[id] = depth
                waiting.append((action.do.text if action.do else "", depth + 1))
    return found


def _is_main(one: Action | Stat | Contest) -> bool:
    if isinstance(one, Action):
        return bool(one.says or one.offered)
    return not isinstance(one, Stat) or not one.quiet


def _rank(action: Action, called: dict[str, int], decls: Declarations) -> tuple[int, ...]:
    kinds = {k for contest in decls.contests.values() for r in contest.roles for k in r.type.kinds}
    needed = [role for role in action.roles if not role.optional]
    is_between_two = len(needed) == 2 and all(role.type.kinds & kinds for role in needed)
    return not (action.says and is_between_two), action.generated, called.get(action.id, 99)


def _suggestion(role: Role, place: int, decls: Declarations) -> str:
    """Something that could fill the role. Roles in different places get different things."""
    kinds = role.type.innermost.kinds
    entries = [id for id, entry in decls.entries.items() if entry.kind in kinds]
    entries = [id for id in entries if {*role.traits} & {*decls.entries[id].lineage}] or entries
    recipes = [flat(recipe.text) for recipe in decls.game.roster if recipe.entry in entries]
    if found := recipes or entries or sorted(kinds):
        return found[place % len(found)]
    plain = {"boolean": "false", "number": "1", "dice": "d6", "point": "a1"}
    return next(iter(role.type.choices), plain.get(role.type.base, ""))


def _role_json(role: Role, place: int, decls: Declarations) -> Json:
    choices = ("true", "false") if role.type.base == "boolean" else role.type.choices
    return {
        "id": role.id,
        "text": flat(role.text),
        "optional": role.optional,
        "type": str(role.type),
        "kinds": sorted(role.type.innermost.kinds),
        "choices": choices,
        "suggestion": _suggestion(role, place, decls),
    }


def roles_of(params: Json) -> dict[str, object]:
    return {role: text for role, text in params.get("roles", {}).items() if text.strip()}


def _run(call: ServiceCall, everything: bool = False) -> Explanation:
    params = call.params
    faces = params.get("dice", "").replace(",", " ").split()
    return explain(
        call.workspace.ruleset,
        params["name"],
        roles=roles_of(params),
        dice=[read_label(face) for face in faces],
        seed=params.get("seed", new_seed()),
        given=[params["given"]] if params.get("given", "").strip() else (),
        everything=everything,
    )


def trace(call: ServiceCall) -> Json:
    """Runs the action or stat `name`. The `seed` rolls whatever `dice` does not give."""
    return _run(call, call.params.get("everything", False)).to_json()


def save_example(call: ServiceCall) -> Json:
    """Takes what `trace` takes, and a `title`."""
    run, workspace = _run(call), call.workspace
    id = example_id(run, call.params["title"])
    edit = FileEdit(workspace, ["examples", id])

    def load_with(lines: list[str]) -> Ruleset:
        edit.set([], value_at("\n".join(lines) + "\n", [id]))
        return workspace.ruleset_with({edit.name: edit.text})

    passing_example(run, id, load_with)
    return edit.to_json() | {"id": id}


def examples(call: ServiceCall) -> list[Json]:
    """Runs the ruleset's own examples, and with `inherited` its parents' too."""
    ruleset = call.workspace.ruleset
    decls, results = declarations_of(ruleset), list[Json]()
    wanted = [e for e in decls.examples.values() if call.params["inherited"] or is_own(e, decls)]
    for example in wanted:
        result = run_example(ruleset, example)
        results.append(
            {
                "id": example.id,
                "title": example.title,
                "text": flat(example.text),
                "status": result.status,
                "isOwn": is_own(example, decls),
                "place": place_of(example.span),
                "problems": [problem_json(problem) for problem in result.problems],
            }
        )
        call.progress(len(results), len(wanted))
    return results


def example_trace(call: ServiceCall) -> list[Json]:
    ruleset = call.workspace.ruleset
    decls = declarations_of(ruleset)
    example = decls.examples[find_id(call.params["id"], decls.examples, "example", decls)]
    return [line.to_json() for line in run_example(ruleset, example).lines]
