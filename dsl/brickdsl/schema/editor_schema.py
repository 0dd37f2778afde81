"""The format's schema for editors, filled in with one ruleset's sections, fields and ids.

Ids are offered but never required, since the file being edited may declare new ones.
"""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Any

from brickdsl.declarations import GAME, Attribute, Declarations, Kind
from brickdsl.diagnostics import listing
from brickdsl.schema import file_format
from brickdsl.schema.literals import TRUTHS, type_of
from brickdsl.schema.number_patterns import number_pattern
from brickdsl.schema.schema_builders import SCALAR, Schema, many, table
from brickdsl.source.bundle import FORMAT
from brickdsl.types import NUMBER

_TYPES = ("number", "integer", "boolean", "text", "dice", "point", "thing")
_TRUTH = f"^({'|'.join(f'{word}|{word.title()}|{word.upper()}' for word in TRUTHS)})$"
_DICE = r"^[-+−–0-9a-zD./()<>= ]+$"
_SUBSCHEMAS = ("items", "additionalProperties")


def editor_schema(decls: Declarations | None = None) -> dict[str, Any]:
    """JSON Schema (draft 7, which editors know best) for any one file of a ruleset."""
    schema: Schema = _with_floats(_EditorSchemaWriter(decls and decls.as_written).schema())
    return schema


def _with_floats(part: Any) -> Any:
    """JSON has no fractions."""
    if isinstance(part, dict):
        return {key: _with_floats(value) for key, value in part.items()}
    if isinstance(part, list):
        return [_with_floats(member) for member in part]
    return float(part) if isinstance(part, Fraction) else part


class _EditorSchemaWriter:
    def __init__(self, decls: Declarations | None) -> None:
        self.decls = decls
        self.names = _names(decls) if decls else {"types": list(_TYPES)}
        self.definitions: dict[str, Schema] = {}

    def schema(self) -> Schema:
        top = self._convert(file_format.FILE, patch=False)
        top["properties"]["tags"]["type"] = ["object", "array", "null"]
        known_format = file_format.IDENTITY["format"] | {"maximum": FORMAT}
        top["properties"]["format"] = self._convert(known_format, patch=False)
        top["properties"]["$schema"] = {"description": "Where this schema is.", "type": "string"}
        top["properties"]["$released"] = {"description": "A shipped ruleset's first names."}
        quoting = {file_format.QUOTE_NUMBERS: file_format.QUOTE_NUMBERS_FLAG}
        for section, newer in (file_format.NEWER_SECTIONS | quoting).items():
            top["properties"][section] = self._convert(newer, patch=False)
        top["patternProperties"] = {"^(x-|_|\\.)": {"description": "A place to keep anchors."}}
        if self.decls:
            self._add_declarations(self.decls, top)
        return {
            "$schema": "http://json-schema.org/draft-07/schema#",
            **top,
            "title": f"A file of {self.decls.title}" if self.decls else "A Brickrules file",
            "definitions": self.definitions,
        }

    def _add_declarations(self, decls: Declarations, top: Schema) -> None:
        properties = top["properties"]
        kinds = {kind.section: kind for kind in decls.kinds.values() if kind.section}
        for section, kind in kinds.items():
            about = kind.text or f"Each {kind.title}, under its id."
            properties[section] = self._convert(table(self._entry(kind), about), patch=False)
        properties["settings"]["properties"] = {
            id: self._setting(setting) for id, setting in decls.settings.items()
        }
        properties["change"]["properties"] = self._patches(decls)
        # A file that declares or changes a kind may add fields and choices. Other files must keep
        # to the ones that the ruleset has.
        patches_a_kind = {"anyOf": [{"required": [id]} for id in [*decls.kinds, "kinds"]]}
        top["if"] = {
            "anyOf": [
                {"required": ["kinds"]},
                {"required": ["change"], "properties": {"change": patches_a_kind}},
            ]
        }
        strict = {kind.id: self._strict(kind, patch=False) for kind in kinds.values()}
        patch = {kind.id: self._strict(kind, patch=True) for kind in kinds.values()}
        sections = {name: {"additionalProperties": strict[k.id]} for name, k in kinds.items()}
        groups = {name: {"additionalProperties": patch[k.id]} for name, k in kinds.items()}
        entries = {
            id: patch[entry.kind]
            for id, entry in decls.entries.items()
            if entry.kind in patch and id not in kinds and id not in file_format.SECTIONS
        }
        groups = {name: group for name, group in groups.items() if name not in decls.entries}
        top["else"] = {"properties": sections | {"change": {"properties": groups | entries}}}

    def _setting(self, setting: Attribute) -> Schema:
        """Accepts either a new value for the setting or a whole declaration of it."""
        schema = self._convert(_value(setting, strict=True), patch=False)
        schema["type"] = list(dict.fromkeys([*schema.get("type", SCALAR), "object"]))
        if setting.type.base == "list":
            del schema["additionalProperties"]
        return schema

    def _entry(self, kind: Kind) -> Schema:
        fields = {id: _value(field, strict=False) for id, field in kind.fields.items()}
        like = file_format.ENTRY["properties"]["like"] | {"x-names": f"{kind.id}-entries"}
        starts = {
            id: {"description": state.text or state.title} for id, state in kind.state.items()
        }
        state = file_format.ENTRY["properties"]["state"] | {"properties": starts}
        properties = file_format.NEWER_ENTRY_KEYS | fields | file_format.ENTRY["properties"]
        properties |= {"like": like, "state": state}
        return file_format.ENTRY | {"title": f"{kind.id} entry", "properties": properties}

    def _strict(self, kind: Kind, patch: bool) -> Schema:
        assert self.decls
        # A stat may be given as a plain number, and a section's name may stand for `with`.
        shorthands = [*self.decls.stats, *(k.section or "with" for k in self.decls.kinds.values())]
        keys = [*file_format.ENTRY["properties"], *file_format.NEWER_ENTRY_KEYS, *shorthands]
        properties: Schema = {key: {} for key in keys}
        for id, field in kind.fields.items():
            properties[id] = self._convert(_value(field, strict=True), patch)
        name = f"{kind.id}-fields{'-patch' * patch}"
        self.definitions[name] = {
            "allOf": [{"properties": properties, "additionalProperties": False}]
        }
        return {"$ref": f"#/definitions/{name}"}

    def _patches(self, decls: Declarations) -> dict[str, Schema]:
        entries = {id: self._entry(kind) for id, kind in decls.kinds.items() if kind.section}
        patches = {GAME: self._convert(file_format.GAME, patch=True)}
        # The ids that all sections share come last, since they win over the others.
        for section in ("examples", "scenarios", "armies", *file_format.SECTIONS):
            declarations = getattr(decls, section)
            schema = file_format.SECTIONS[section]["additionalProperties"]
            is_shared = section not in ("examples", "scenarios", "armies")
            for id, declaration in declarations.items():
                if id != GAME and (is_shared or id not in patches):
                    patches[id] = self._described(schema, declaration.text or declaration.title)
        for id, declared in decls.tables.items():
            patches[id] = self._described(file_format.TABLE, declared.text or declared.title)
        for id, die in decls.dice.items():
            patches[id] = self._described(file_format.DIE, die.text or die.title)
        for id, entry in decls.entries.items():
            patches[id] = self._described(entries[entry.kind], entry.text or entry.title)
        # These may also be a section's name, with patches filed under it.
        groups = {name: one["additionalProperties"] for name, one in file_format.SECTIONS.items()}
        groups |= {kind.section: entries[id] for id, kind in decls.kinds.items() if kind.section}
        for name, member in groups.items():
            if name in patches:
                patches[name] = {"anyOf": [patches[name], {"type": "object"}]}
            else:
                patches[name] = self._convert(table(member, f"Patches to {name}."), patch=True)
        return patches

    def _described(self, schema: Schema, description: str) -> Schema:
        return self._convert(schema | {"description": description}, patch=True)

    def _convert(self, schema: Schema, patch: bool) -> Schema:
        """Plain JSON Schema. In a patch nothing is required, and null takes a key away."""
        if schema.get("x-form") != "record" or schema is file_format.FILE:
            return self._inline(schema, patch)
        name = "-".join([*schema["title"].split(), *(["patch"] if patch else [])])
        if name not in self.definitions:
            self.definitions[name] = self._inline(schema | {"description": ""}, patch)
        link = {"$ref": f"#/definitions/{name}"}
        described = schema.get("description")
        return {"description": described, "allOf": [link]} if described else link

    def _inline(self, schema: Schema, patch: bool) -> Schema:
        plain = {
            key: part for key, part in schema.items() if not key.startswith("x-") and part != ""
        }
        for key in _SUBSCHEMAS:
            if isinstance(plain.get(key), dict):
                plain[key] = self._convert(plain[key], patch)
        if "properties" in plain:
            parts = plain["properties"].items()
            plain["properties"] = {key: self._convert(part, patch) for key, part in parts}
        if short := schema.get("x-short"):
            # A bare value must be what the key that it stands for takes.
            bare = self._convert(schema["properties"][short], patch=False)
            plain |= {"if": {"type": ["object", "null"]}, "else": bare}
        if patch and schema.get("x-form") == "table":
            names = {"type": "array", "items": {"type": SCALAR}}
            removal = {"anyOf": [names, plain["additionalProperties"]]}
            plain["patternProperties"] = {"^remove$": removal}
        if schema.get("x-form") == "many" and "type" in plain["items"]:
            # A lone member needs no brackets.
            plain |= {"if": {"type": ["object", "array", "null"]}, "else": plain["items"]}
        if schema.get("x-form") == "literal":
            plain |= _as_typed(plain)
        sorts = schema.get("x-names") or schema.get("items", {}).get("x-names", "")
        if schema.get("x-form") != "table":
            offers = [self._offer(sort) for sort in sorts.split() if self.names.get(sort)]
            if "x-offers" in schema:
                offers.append({"enum": schema["x-offers"]})
            if offers:
                plain["anyOf"] = [*offers, {}]
        if "required" in plain and not patch:
            plain["type"] = [name for name in plain["type"] if name != "null"]
        if patch:
            for key in plain.pop("required", ()):
                plain["properties"][key] |= {"not": {"type": "null"}}
            return _or_null(plain)
        return plain

    def _offer(self, sort: str) -> Schema:
        self.definitions[f"ids-of-{sort}"] = {"enum": self.names[sort]}
        return {"$ref": f"#/definitions/ids-of-{sort}"}


def _names(decls: Declarations) -> dict[str, list[str]]:
    names = {
        section: list(getattr(decls, section)) for section in (*file_format.SECTIONS, "entries")
    }
    names["everything"] = sorted({id for ids in names.values() for id in ids} - {GAME})
    names["kinds"] = [id for id in decls.kinds if id != GAME]
    names["types"] = [*_TYPES, *names["kinds"]]
    roles = {role.id for stat in decls.stats.values() for role in stat.roles}
    roles |= {role.id for action in decls.actions.values() for role in action.roles}
    names["roles"] = ["anyone", *sorted(roles)]
    names["menus"] = sorted(
        {menu.id for action in decls.actions.values() for menu in action.offered}
    )
    for kind in decls.kinds.values():
        fitting = [id for id, entry in decls.entries.items() if entry.kind in kind.lineage]
        names[f"{kind.id}-entries"] = fitting
    return names


def _value(attribute: Attribute, strict: bool) -> Schema:
    """What may be written for a field or setting. Unless `strict`, only its type is checked."""
    is_list = attribute.type.base == "list"
    type = attribute.type.member if is_list else attribute.type
    declared = attribute.schema.get("items", {}) if is_list else attribute.schema
    schema: Schema = {"type": SCALAR}
    if type.base in ("number", "boolean"):
        bounds = {key: n for key, n in declared.items() if strict and key in file_format.BOUNDS}
        schema = _as_typed({"type": declared.get("type", type.base), **bounds})
    elif type.base == "dice":
        schema = {"type": ["number", "string"], **_matching(_DICE, "dice, such as d6 or 2d6 + 1")}
    elif type.base != "text":
        schema = {}
    if strict:
        schema |= {key: bound for key, bound in declared.items() if key in file_format.BOUNDS}
    if "enum" in declared:
        schema["x-offers"] = declared["enum"]
        if type.choices and TRUTHS.keys().isdisjoint(map(str.lower, type.choices)):
            schema["type"] = ["string", "number"]
        if strict and type.base == "number":
            spellings = {spelt for n in declared["enum"] for spelt in (str(n), str(float(n)))}
            allowed = {"enum": [*declared["enum"], *sorted(spellings)]}
            schema |= {"if": {"type": "null"}, "else": allowed}
        if strict and type.choices and NUMBER not in map(type_of, type.choices):
            schema["type"] = [name for name in schema["type"] if name != "number"]
        if strict and type.choices:
            pattern = f"^({'|'.join(map(_any_case, type.choices))})$"
            schema |= _matching(pattern, listing(type.choices, "or"))
    description = attribute.text or attribute.title
    if not is_list:
        return schema | {"description": description}
    lengths = {k: n for k, n in attribute.schema.items() if strict and k in file_format.LIST_BOUNDS}
    return many(schema, description) | lengths


def _as_typed(schema: Schema) -> Schema:
    """Also accepts `"5"` and `yes`, which an editor sees as text but we read by the type."""
    if "enum" in schema:
        return schema
    is_flag = schema["type"] == "boolean"
    wanted = "a number within its bounds" if schema.keys() & file_format.BOUNDS else "a number"
    text = (
        _matching(_TRUTH, "true or false") if is_flag else _matching(number_pattern(schema), wanted)
    )
    return schema | {"type": [schema["type"], "string"], **text}


def _matching(pattern: str, wanted: str) -> Schema:
    """A pattern for text, with a message that editors show when it does not match."""
    return {"pattern": pattern, "patternErrorMessage": f"This must be {wanted}."}


def _any_case(choice: str) -> str:
    def letter(found: re.Match[str]) -> str:
        sign = found[0]
        if sign.isascii() and sign.isalpha():
            return f"[{sign.lower()}{sign.upper()}]"
        return "[-_ ]" if sign in "-_ " else f"\\{sign}"

    return re.sub(r"[-_ A-Za-z\\^$.|?*+()[\]{}]", letter, choice)


def _or_null(schema: Schema) -> Schema:
    if "enum" in schema:
        return schema | {"enum": [*schema["enum"], None]}
    if "type" not in schema:
        return schema
    types = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    return schema | {"type": list(dict.fromkeys([*types, "null"]))}
