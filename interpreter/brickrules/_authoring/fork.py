"""Starts a fork: a folder with the settings listed, and the schema that editors complete from."""

from __future__ import annotations

import json
import os
from pathlib import Path

from brickdsl.declarations import Declarations
from brickdsl.diagnostics import refusal
from brickdsl.resolve.valid_names import plain_name
from brickdsl.schema import editor_schema
from brickdsl.source.folders import FileReader, real_path
from brickrules._atomic_write import create_files, write_file
from brickrules._authoring import yaml_writer as y
from brickrules._authoring.append_declarations import SCHEMA_FILE, SCHEMA_LINE, path_to
from brickrules._authoring.declarations_to_yaml import fields_as_written
from brickrules._authoring.recipe_search import entries_in
from brickrules._ruleset.load import Ruleset, declarations_of
from brickrules._user_paths import user_path


def write_fork(ruleset: Ruleset, folder: Path) -> list[Path]:
    """Returns the paths of the files that it wrote."""
    folder = user_path(folder)
    _check_destination(ruleset, folder)
    decls = declarations_of(ruleset)
    files = {
        folder / "ruleset.yaml": _ruleset_text(decls, path_to(ruleset, folder), folder),
        folder / SCHEMA_FILE: schema_text(ruleset),
    }
    create_files({path: text.encode() for path, text in files.items()})
    return list(files)


def schema_text(ruleset: Ruleset | None) -> str:
    return json.dumps(editor_schema(declarations_of(ruleset) if ruleset else None), indent=1) + "\n"


def write_schema(ruleset: Ruleset | None, path: Path) -> None:
    """Overwrites a file only if it is an earlier schema."""
    path = user_path(path)
    shown, data = path.as_posix(), schema_text(ruleset).encode()
    if not path.name.lower().endswith(".schema.json") and ruleset and _is_inside(ruleset, path):
        mend = f"call it {SCHEMA_FILE}; any name that ends in .schema.json will do"
        raise refusal(
            f"{shown} would be read as a part of the ruleset", mend=mend, code="inside-ruleset"
        )
    if not os.path.lexists(path):
        create_files({path: data})
    elif _is_schema(path):
        write_file(path, data, shown)
    else:
        mend = f"name a new file, such as {SCHEMA_FILE}"
        raise refusal(
            f"{shown} is already there, and is not a ruleset's schema",
            mend=mend,
            code="file-exists",
        )


def _is_schema(path: Path) -> bool:
    try:
        return path.is_file() and "extends" in json.loads(path.read_bytes())["properties"]
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return False


def _is_inside(ruleset: Ruleset, path: Path) -> bool:
    return any(real_path(path).is_relative_to(read) for read in ruleset._bundle.paths)


def _check_destination(ruleset: Ruleset, folder: Path) -> None:
    shown, mend = folder.as_posix(), "name a folder that does not exist yet"
    if os.path.lexists(folder):
        if not os.path.isdir(folder):  # noqa: PTH112 (never raises)
            raise refusal(
                f"{shown} is already there, and is not a folder", mend=mend, code="file-exists"
            )
        if os.path.lexists(folder / SCHEMA_FILE) or FileReader().walk(
            real_path(folder), shown, None
        ):
            raise refusal(
                f"the folder {shown} already holds a ruleset's files", mend=mend, code="file-exists"
            )
    if _is_inside(ruleset, folder):
        mend = "put it beside that folder, not in it"
        raise refusal(
            f"{shown} is inside the ruleset that it would extend", mend=mend, code="inside-ruleset"
        )


def _ruleset_text(decls: Declarations, parent: str, folder: Path) -> str:
    name = plain_name(real_path(folder).name) or "house-rules"
    about = (
        f"House rules for {decls.title}. They hold only what differs, and so inherit the game's"
        " later fixes. Every .yaml file in this folder is a part of them."
    )
    lines = [
        SCHEMA_LINE,
        *y.comment(about),
        *y.comment("To switch a line on, delete the # that touches it, and keep the spaces."),
        "",
        f"name: {name}",
        *y.folded("title", f"{decls.title}: {name.replace('-', ' ')}"),
        f"extends: {y.scalar(parent)}",
    ]
    if decls.settings:
        lines += ["", *y.comment("The game's settings, as they stand."), "settings:"]
    for id, setting in decls.settings.items():
        line = f"{id}: {y.flow_value(setting.default)}"
        lines += [""] * (lines[-1] != "settings:")
        lines += y.indented([*y.comment(y.help_for(setting)), *y.commented_out([line])])
    lines += ["", *y.comment("Change anything by its id. Give only what is to be different.")]
    lines += ["change:", *y.indented(y.commented_out(_sample_change(decls)))]
    lines += ["", *y.comment("The ids of anything to take out, with commas between."), "remove: []"]
    return "\n".join(lines) + "\n"


def _sample_change(decls: Declarations) -> y.Lines:
    """A sample patch that adds 1 to a field, if possible of an entry on the roster."""
    known = [
        id for recipe in decls.game.roster for id in (recipe.entry, *sorted(entries_in(recipe)))
    ]
    for entry in filter(None, map(decls.entries.get, [*known, *decls.entries])):
        for name, field in fields_as_written(decls, decls.kinds[entry.kind]).items():
            held = entry.fields[name]
            is_free = field.schema.keys() <= {"type", "minimum", "maximum"}
            if type(held) is int and is_free and held + 1 <= field.schema.get("maximum", held + 1):
                return y.under(entry.id, [f"{name}: {held + 1}"])
    return []
