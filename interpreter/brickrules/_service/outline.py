"""Requests that open a ruleset, check it, and list what is in it."""

from __future__ import annotations

from brickdsl.declarations import Attribute, Declaration, Declarations, Entry
from brickdsl.diagnostics import refusal
from brickrules._analysis.balance import roster_of
from brickrules._authoring import yaml_writer as y
from brickrules._authoring.shared_parents import folder_name
from brickrules._queries.id_reference import reference_for
from brickrules._queries.show import sections_of
from brickrules._ruleset.load import builtin_rulesets
from brickrules._ruleset.requests import find_id
from brickrules._runtime.value_text import flat
from brickrules._service.entry_form import field_json, main_contest
from brickrules._service.entry_text import origin_of, written_at
from brickrules._service.positions import place_of, problem_json
from brickrules._service.workspace import Analysis, Json, ServiceCall


def games(call: ServiceCall) -> list[Json]:
    return [
        {
            "id": game.name,
            "title": game.title,
            "text": flat(game.text),
            "isFork": bool(game.extends),
        }
        for game in builtin_rulesets().listing()
    ]


def new_fork(call: ServiceCall) -> Json:
    """The name and files of empty house rules for `game`, with this `title`, and any `name`."""
    title, game = flat(call.params["title"]), call.params["game"]
    name = folder_name(call.params.get("name", title))
    lines = [
        *y.comment("House rules hold only what differs from the game that they extend."),
        f"name: {name}",
        *y.folded("title", title),
        f"extends: {y.scalar(game)}",
    ]
    return {"name": name, "files": {"ruleset.yaml": "\n".join(lines) + "\n"}}


def set_files(call: ServiceCall) -> None:
    """`files` has the text of each file that has changed, or null for one that is gone."""
    for name, text in call.params["files"].items():
        call.workspace.set_text(name, text)


def check(call: ServiceCall) -> Json:
    """The problems, and an outline. While there are errors, the outline is the last sound one."""
    analysis = call.workspace.analysis
    shown = call.workspace.last_sound or analysis
    return {
        "ok": analysis.ruleset is not None,
        "problems": [problem_json(found) for found in analysis.diagnostics],
        "outline": _outline(shown),
    }


def lint(call: ServiceCall) -> list[Json]:
    """All that `brickrules check` finds. It is slower than `check`, since it builds every army."""
    from brickrules._authoring.check import check as check_fully

    return [problem_json(found) for found in check_fully(call.workspace.ruleset).diagnostics]


def source(call: ServiceCall) -> str:
    """The text of a `file` of a ruleset that this one extends."""
    for analysis in (call.workspace.analysis, call.workspace.last_sound):
        for part in analysis.bundle.parts if analysis and analysis.bundle else ():
            for file in part.files:
                if file.shown == call.params["file"]:
                    return file.text
    raise refusal(f"these rules have no file {call.params['file']}", code="unknown-name")


def reference(call: ServiceCall) -> Json:
    """What `show` says of an `id` in a `section` that does not hold entries."""
    checked = call.workspace.checked_with()
    members = {one.id: one for one in sections_of(checked.decls).get(call.params["section"], ())}
    declared = members[find_id(call.params["id"], members, "declaration", checked.decls)]
    described, setting = reference_for(checked, declared), None
    if isinstance(declared, Attribute):
        written = written_at(call.workspace, ["settings", declared.id])
        setting = field_json(declared, declared.default, written)
    return {
        **_summary(declared, checked.decls),
        "sort": described.sort,
        "usage": described.usage,
        "parts": [line.to_json() for line in described.parts],
        "code": described.code,
        "place": place_of(declared.span),
        "setting": setting,
    }


def _outline(analysis: Analysis) -> Json | None:
    if analysis.checked is None or analysis.bundle is None:
        return None
    decls = analysis.checked.decls
    kinds = {kind.section: kind for kind in decls.kinds.values() if kind.section}
    # The sections whose entries take part in contests come first, then those that they hold.
    contest = main_contest(decls)
    contestants = contest.roles[0].type.kinds if contest else frozenset()
    sections = [
        {
            "id": name,
            "kind": kinds[name].id if name in kinds else None,
            "noun": kinds[name].title if name in kinds else None,
            "members": [_summary(declared, decls) for declared in members],
        }
        for name, members in sections_of(decls).items()
        if members or name in kinds
    ]
    sections.sort(
        key=lambda s: (s["kind"] not in contestants, -len(s["members"] or ()) if s["kind"] else 1)
    )
    return {
        "name": decls.name,
        "title": decls.title,
        "parents": [layer.title for layer in decls.layers[:-1]],
        "parentFiles": [file.shown for part in analysis.bundle.parts[:-1] for file in part.files],
        "sections": sections,
        "holds": {id: sorted(kind.holds) for id, kind in decls.kinds.items()},
        "roster": [flat(recipe.text) for recipe in roster_of(decls, contest)] if contest else [],
        "contestants": sorted(contestants),
        "hasGame": decls.game.turn is not None,
    }


def _summary(declared: Declaration, decls: Declarations) -> Json:
    return {
        "id": declared.id,
        "title": declared.title,
        "text": flat(declared.text),
        "origin": origin_of(declared, decls),
        "tags": declared.tags if isinstance(declared, Entry) else (),
    }
