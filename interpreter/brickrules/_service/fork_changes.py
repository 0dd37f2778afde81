"""Requests that compare a fork with what it extends."""

from __future__ import annotations

from dataclasses import asdict
from fractions import Fraction

from brickrules._authoring.diff import diff
from brickrules._authoring.ruleset_changes import changes_between
from brickrules._ruleset.load import comparable, parent_of
from brickrules._runtime.value_text import flat
from brickrules._service.chances import chance_json
from brickrules._service.workspace import Json, ServiceCall


def changes(call: ServiceCall) -> list[Json]:
    ruleset = call.workspace.ruleset
    parent = comparable(parent_of(ruleset), ruleset)
    found = changes_between(parent._program.checked, ruleset._program.checked)
    return [asdict(change) | {"text": flat(change.text)} for change in found]


def effects(call: ServiceCall) -> Json:
    """The matchups that moved, the newcomers' mean chances, and the examples that now differ."""
    ruleset = call.workspace.ruleset
    found = diff(parent_of(ruleset), ruleset, workers=1, progress=call.progress)
    newcomers: dict[str, list[Fraction]] = {}
    moved = []
    for one in found.matchups:
        if one.before is None and one.after is not None:
            newcomers.setdefault(one.first, []).append(one.after)
        elif one.before is not None and one.after is not None:
            chances = {"before": chance_json(one.before), "after": chance_json(one.after)}
            moved.append({"first": one.first, "second": one.second, **chances})
    means = {label: sum(wins, Fraction()) / len(wins) for label, wins in newcomers.items()}
    return {
        "compared": found.compared,
        "exact": all(one.exact for one in found.matchups),
        "moved": moved,
        "newcomers": [{"label": label, **chance_json(mean)} for label, mean in means.items()],
        "examples": [asdict(example) for example in found.examples],
    }
