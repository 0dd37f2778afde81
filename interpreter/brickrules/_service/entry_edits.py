"""Turns what is done in a form into the new text of a file. The caller decides whether to keep it.

An entry of the ruleset's own is edited where it is declared, and a parent's under `change`.
"""

from __future__ import annotations

from typing import Any

from brickdsl.declarations import Attribute, Declarations, Entry
from brickdsl.diagnostics import refusal
from brickdsl.resolve.valid_names import plain_name
from brickdsl.syntax.keywords import RESERVED
from brickrules._queries.id_reference import declarations
from brickrules._ruleset.load import declarations_of
from brickrules._ruleset.requests import find_id, read_one, split_outside_brackets
from brickrules._runtime.value_text import flat, spaced
from brickrules._service.entry_form import find_entry, held_text, keyword_values
from brickrules._service.entry_text import FileEdit, entry_path
from brickrules._service.workspace import Json, ServiceCall


def new_entry(call: ServiceCall) -> Json:
    """Adds an entry with this `title` to a `section`, `like` another if one is given."""
    decls, params = call.workspace.decls, call.params
    title, like = flat(params["title"]), params.get("like")
    kinds = {kind.section: kind for kind in decls.kinds.values() if kind.section}
    kind = kinds[section := find_id(params["section"], kinds, "section", decls)]
    id = free_id(title, kind.id, {*declarations(decls), *decls.broken, *decls.removed})
    body: Json = {"like": like} if like else {}
    if title != spaced(id):
        body["title"] = title
    if not like:
        body |= {name: _first_value(f) for name, f in kind.fields.items() if f.default is None}
    edit = FileEdit(call.workspace, [section, id])
    edit.set([], body)
    return edit.to_json() | {"id": id}


def free_id(title: str, fallback: str, taken: set[str]) -> str:
    """An id made from a title, which may be in any script."""
    stem = plain_name(title)[:50].strip("-")
    stem = stem if stem[:1].isalpha() else f"{fallback}-{stem}".strip("-")
    candidates = (stem, *(f"{stem}-{n}" for n in range(2, len(taken) + 4)))
    return next(id for id in candidates if id not in taken and id not in RESERVED)


def edit_entry(call: ServiceCall) -> Json:
    """`how` is `set` or `reset` for a `key`, or `add` or `remove` for a member of one.

    With `values`, the keyword `value` gets new `values` in its brackets.
    """
    entry, checked = find_entry(call)
    decls, params = checked.decls, call.params
    edit = FileEdit(call.workspace, entry_path(call.workspace, entry, decls))
    key, value = params["key"], params.get("value", "")
    parent = decls.entries.get(entry.like)
    if params["how"] == "add" and (keyword := decls.tags.get(value) or decls.entries.get(value)):
        value += f"({keyword_values(keyword, {})})" * bool(keyword.parameters)
    match params["how"], key:
        case "values", "tags":
            given = f"{value}({params['values']})"
            change_list(edit, key, given, is_added=True, inherits=_is_change(edit))
        case "add" | "remove" | "values", "with":
            _change_holding(call, edit, entry, value)
        case "set", _ if value.strip():
            edit.set([key], _typed(value, decls.kinds[entry.kind].fields.get(key)))
        case "set", "picture" if _is_change(edit) and entry.picture and not edit.get(key):
            edit.set([key], None)
        case "set" | "reset", _:
            edit.remove(key)
        case "add", "tags" if _name(value) in members_of(edit.get("without")):
            change_list(edit, "without", value, is_added=False, inherits=_is_change(edit))
        case "remove", "tags" if parent and value in parent.tags:
            change_list(edit, "without", value, is_added=True, inherits=_is_change(edit))
        case "add" | "remove" as how, "tags":
            change_list(edit, key, value, how == "add", inherits=_is_change(edit))
        case "remove", "rules" | "abilities":
            _remove_rule(edit, key, value, entry, decls)
        case _:
            raise refusal(f"{key} cannot be edited in that way", code="cannot-edit")
    return edit.to_json()


def delete_entry(call: ServiceCall) -> Json:
    """Deletes an entry of the ruleset's own, or undoes its changes to a parent's."""
    entry, checked = find_entry(call)
    edit = FileEdit(call.workspace, entry_path(call.workspace, entry, checked.decls))
    edit.remove()
    return edit.to_json()


def set_setting(call: ServiceCall) -> Json:
    """With an empty `value`, the parent's value comes back."""
    decls = call.workspace.decls
    setting, value = decls.settings.get(call.params["id"]), call.params["value"]
    edit = FileEdit(call.workspace, ["settings", call.params["id"]])
    if value.strip():
        edit.set(["default"] * isinstance(edit.get(), dict), _typed(value, setting))
    elif setting is None or setting.layer != decls.layers[-1]:
        edit.remove()
    return edit.to_json()


def set_title(call: ServiceCall) -> Json:
    """With `replacing`, any other title is left as it is."""
    edit = FileEdit(call.workspace, ["title"])
    if call.params.get("replacing") in (None, edit.get()):
        edit.set([], flat(call.params["title"]))
    return edit.to_json()


def _typed(value: str, field: Attribute | None) -> Any:
    if field and field.type.base == "list":
        return members_of(value)
    return flat(value)


def _first_value(field: Attribute) -> Any:
    if choices := field.schema.get("enum"):
        return choices[0]
    blanks: Json = {"boolean": False, "text": "", "list": []}
    return blanks.get(field.type.base, field.schema.get("minimum", 1))


def _is_change(edit: FileEdit) -> bool:
    return edit.path[0] == "change"


def members_of(written: Any) -> list[str]:
    if isinstance(written, dict):
        return members_of(written.get("add"))
    if isinstance(written, str):
        return [member.strip() for member in split_outside_brackets(written) if member.strip()]
    return list(written or ())


def _name(member: str) -> str:
    return member.partition("(")[0].strip()


def change_list(edit: FileEdit, key: str, member: str, is_added: bool, inherits: bool) -> None:
    """A list that `inherits` is patched with `add` and `remove`, unless it is written out."""
    written = edit.get(key)
    if isinstance(written, dict) or (inherits and written is None):
        verb, opposite = ("add", "remove") if is_added else ("remove", "add")
        is_undone = _name(member) in map(_name, members_of(edit.get(key, opposite)))
        keys, is_added = [key, opposite if is_undone else verb], not is_undone
    else:
        keys = [key]
    members = [other for other in members_of(edit.get(*keys)) if _name(other) != _name(member)]
    members += [member] * is_added
    if members or (inherits and keys == [key]):
        edit.set(keys, members)
    else:
        edit.remove(*keys)


def _change_holding(call: ServiceCall, edit: FileEdit, entry: Entry, recipe: str) -> None:
    """Writes the whole list, since it may hold the same thing twice."""
    # A member with an error is missing from `holding`, so this waits for rules that have none.
    decls, how = declarations_of(call.workspace.ruleset), call.params["how"]
    held = [held_text(part, decls) for part in entry.holding]
    if how == "add":
        held.append(recipe)
    elif recipe in held and how == "remove":
        held.remove(recipe)
    elif recipe in held:
        given = f"{_name(recipe)}({call.params['values']})"
        held[held.index(recipe)] = held_text(read_one(given, decls), decls)
    # These are short ways to add to `with`, and are now in it.
    for kind in decls.kinds.values():
        if kind.section and kind.section not in decls.kinds[entry.kind].fields:
            edit.remove(kind.section)
    for member in members_of(edit.get("tags")):
        if _name(member) in decls.entries:
            change_list(edit, "tags", member, is_added=False, inherits=_is_change(edit))
    edit.set(["with"], held)


def _remove_rule(edit: FileEdit, key: str, id: str, entry: Entry, decls: Declarations) -> None:
    owner, _, name = id.partition(".")
    if owner != entry.id:
        change_list(edit, "without", id, is_added=True, inherits=_is_change(edit))
    elif not _is_change(edit) or (edit.get(key, name) and _is_own_rule(id, decls)):
        edit.remove(key, name)
    else:
        edit.set([key, name], None)


def _is_own_rule(id: str, decls: Declarations) -> bool:
    return id not in decls.rules or decls.rules[id].layer == decls.layers[-1]
