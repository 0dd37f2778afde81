"""Writes a link's changes into the open ruleset's own files, by the edits that forms make."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from brickdsl.checked import Checked
from brickdsl.diagnostics import RulesError, refusal
from brickdsl.schema.file_format import IDENTITY
from brickdsl.source.bundle import Bundle, File, RulesetFiles
from brickdsl.source.decoding import clean
from brickrules._authoring.ruleset_changes import changes_between
from brickrules._authoring.share_link import decode_link
from brickrules._authoring.yaml_edit import KeyPath, plain_data
from brickrules._ruleset.load import Ruleset, bundle_at
from brickrules._service.entry_edits import change_list, members_of
from brickrules._service.entry_text import FileEdit, find_written, written_at
from brickrules._service.workspace import Json, ServiceCall, Workspace


def merge_link(call: ServiceCall) -> Json:
    """Refuses unless the edited rules are just what the link's would be on top of the old ones."""
    own, sent = call.workspace, decode_link(call.params["link"]).packed
    files = tuple(File(path, clean(text), path) for path, text in sorted(sent.texts.items()))
    parts = bundle_at(own.ruleset).parts
    wanted = Ruleset(Bundle((*parts, RulesetFiles(sent.name, files, (len(parts) - 1,)))))
    merged = Workspace(own.load)
    merged.drafts = dict(own.drafts)
    try:
        for top in (plain_data(top) for file in files for top in file.tree().documents):
            _merge_document(merged, top or {})
        is_same = _mean_the_same(wanted._program.checked, merged.ruleset._program.checked)
    except RulesError:
        is_same = False
    if not is_same:
        mend = "open the link again and keep a copy, then copy its lines by hand"
        raise refusal(
            "these changes cannot be written into your files", mend=mend, code="cannot-edit"
        )
    return {"files": {k: text for k, text in merged.drafts.items() if text != own.drafts.get(k)}}


def _mean_the_same(one: Checked, other: Checked) -> bool:
    """A patch that removes a tag also lists it under `without`, so that is judged by its effect."""
    return all(
        {detail.what for detail in change.details} == {"without"}
        and change.how == "changed"
        and _traits(one, change.id) == _traits(other, change.id)
        for change in changes_between(one, other)
    )


def _traits(checked: Checked, id: str) -> object:
    traits = checked.traits[id]
    return set(traits.sure), set(traits.conditional), set(traits.rules)


def _merge_document(rules: Workspace, top: Json) -> None:
    for id in members_of(top.get("remove")):
        if path := _declared_at(rules, id):
            _patch(rules, path, None)
        else:
            _patch(rules, ["remove"], [*members_of(written_at(rules, ["remove"])), id])
    for key, value in top.items():
        if key == "settings":
            for id, given in (value or {}).items():
                is_declared = isinstance(written_at(rules, [key, id]), dict)
                _patch(rules, [key, id], {"default": given} if is_declared else given)
        elif key not in (*IDENTITY, "remove", "change") and value is not None:
            _patch(rules, [key], value)
    for id, patch in _patches(rules, top.get("change") or {}):
        _patch(rules, _declared_at(rules, id) or ["change", id], patch)


def _patches(rules: Workspace, change: Json) -> Iterator[tuple[str, Any]]:
    """Patches may be grouped under their sections."""
    sections = {kind.section for kind in rules.decls.kinds.values()}
    for id, patch in change.items():
        yield from patch.items() if id in sections and isinstance(patch, dict) else [(id, patch)]


def _declared_at(rules: Workspace, id: str) -> KeyPath | None:
    """Where the ruleset's own files declare an id such as `troll` or `troll.bite`."""
    bundle, (first, _, second) = rules.analysis.bundle, id.partition(".")
    tops = (
        (top for file in bundle.parts[-1].files for top in file.tree().documents) if bundle else ()
    )
    sections = [key for top in tops for key in plain_data(top) or () if key != "change"]
    paths = [[section, id] for section in sections] + [[first, second] if second else [id]]
    paths += [[s, first, key, second] for s in sections for key in ("rules", "abilities")]
    return next((path for path in paths if find_written(rules, path)), None)


def _patch(rules: Workspace, path: KeyPath, patch: Any) -> None:
    written, is_a_change = written_at(rules, path), path[0] == "change"
    is_list_patch = isinstance(patch, dict) and patch and set(patch) <= {"add", "remove"}
    if isinstance(patch, dict) and isinstance(written, dict) and not is_list_patch:
        for key, value in patch.items():
            _patch(rules, [*path, key], value)
        return
    edit = FileEdit(rules, path)
    if is_list_patch:
        edit.path.pop()
        for verb, members in patch.items():
            for member in members_of(members):
                change_list(edit, path[-1], member, verb == "add", inherits=is_a_change)
    elif patch is None and not is_a_change:
        edit.remove()
    else:
        edit.set([], patch)
    rules.set_text(edit.name, edit.text)
