"""Rewrites a ruleset's files with some names changed, by walking them beside the file format."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from brickdsl.code import Code
from brickdsl.declarations import GAME
from brickdsl.diagnostics import Span, as_id
from brickdsl.resolve.context import OWN_NAMESPACES
from brickdsl.resolve.name_clashes.code_renamer import (
    Replacement,
    rename_in_code,
    rename_in_recipe,
    rule_targets,
)
from brickdsl.resolve.name_clashes.name_index import is_entry_section, pairs
from brickdsl.resolve.name_clashes.renames import Renames
from brickdsl.schema import file_format
from brickdsl.schema.schema_builders import Schema
from brickdsl.source.bundle import File, RulesetFiles
from brickdsl.source.yaml_nodes import Mapping, Scalar, Sequence, YamlNode, scalars

_ID = re.compile(r"[\w.-]+")
_MEMBER = re.compile(r"[^,\s](?:[^,]*[^,\s])?")
# Errs towards too many: every `let`, `for` and `chooses` name, every key, and every recruit's name.
_VARIABLE = re.compile(r"(?:let|for|chooses) +([\w-]+)|(?:^ {3,}|[{,] *)([\w-]+):|([\w-]+) =", re.M)
_TEMPLATE_KEYS = ("says", "label", "status", "reason")


def rename_in_yaml(part: RulesetFiles, renames: Renames) -> RulesetFiles:
    """Lines keep their numbers, so messages still point at the right ones."""
    found = (groups for file in part.files for groups in _VARIABLE.findall(file.text))
    variables = {"".join(groups).lower() for groups in found}
    # Walking a file is slow, so those that cannot hold a renamed name are passed over.
    names = (name.text.rpartition(".")[2] for name in renames.followed)
    mention = re.compile("|".join(re.escape(name).replace("\\-", r"[-_\s]+") for name in names))
    is_qualified = renames.lineage[-1].has_qualified_keys
    files = (
        _FileRenamer(renames, variables).renamed(file)
        if is_qualified or mention.search(file.text.lower())
        else file
        for file in part.files
    )
    return replace(part, files=tuple(files))


@dataclass(frozen=True)
class _Position:
    """The declaration that the walk is in, the key that it is under, and the roles in scope."""

    owner: str = ""
    key: str = ""
    roles: frozenset[str] = frozenset()


class _FileRenamer:
    def __init__(self, renames: Renames, variables: set[str]) -> None:
        self.renames, self.variables = renames, variables
        # An anchor brings a node more than once, so edits are kept by their place in the file.
        self.edits: dict[tuple[int, int], str] = {}

    def renamed(self, file: File) -> File:
        for top in file.tree().documents:
            if isinstance(top, Mapping):
                self._sections(top)
        pieces, at = [], 0
        for (start, end), new in sorted(self.edits.items()):
            pieces += [file.text[at:start], new]
            at = end
        return replace(file, text="".join([*pieces, file.text[at:]])) if pieces else file

    def _edit(self, span: Span, old: str, new: str) -> None:
        if new != old:
            self.edits[span.start, span.end] = new

    def _replace(self, node: Scalar, replacements: Iterable[Replacement]) -> None:
        code = Code(node.text, node.span)
        for start, end, new in replacements:
            self._edit(code.locate(start, end), node.text[start:end], new)

    def _each(self, node: Scalar, pattern: re.Pattern[str], rename: Callable[[str], str]) -> None:
        found = [(word, rename(as_id(word[0]))) for word in pattern.finditer(node.text)]
        self._replace(node, [(*word.span(), new) for word, new in found if new != as_id(word[0])])

    def _sections(self, top: Mapping) -> None:
        for key, node in top.values.items():
            if key == "change":
                self._patches(node)
            elif key in (GAME, "remove"):
                self._walk(node, file_format.FILE["properties"][key], _Position(GAME, key))
            elif key in file_format.SECTIONS:
                self._declarations(key, node, file_format.SECTIONS[key]["additionalProperties"])
            elif key in file_format.NEWER_SECTIONS and not self.renames.declares("sections", key):
                schema = file_format.NEWER_SECTIONS[key]["additionalProperties"]
                self._declarations(key, node, schema)
            elif is_entry_section(key):
                self._edit(top.keys[key], key, self.renames.name("sections", key))
                self._declarations(key, node, file_format.ENTRY)

    def _declarations(self, section: str, node: YamlNode, schema: Schema) -> None:
        for tag in scalars(node):
            self._each(tag, _MEMBER, self.renames.id)
        if isinstance(node, Mapping):
            space = section if section in OWN_NAMESPACES else "ids"
            for id, body in node.values.items():
                self._edit(node.keys[id], id, self.renames.name(space, id))
                self._declaration(id if space == "ids" else "", body, schema)

    def _declaration(self, id: str, body: YamlNode, schema: Schema) -> None:
        self._walk(body, schema, _Position(id, "", frozenset(self.renames.roles_of(id))))

    def _patches(self, node: YamlNode, section: str = "") -> None:
        if not isinstance(node, Mapping):
            return
        for key, body in node.values.items():
            id = as_id(key)
            is_section = key in file_format.SECTIONS or self.renames.declares("sections", key)
            is_group = (
                id not in self.renames.sorts or pairs(body).keys() <= self.renames.sorts.keys()
            )
            if is_section and is_group and not section:
                self._edit(node.keys[key], key, self.renames.name("sections", key))
                self._patches(body, key)
                continue
            prefix = f"{section}." if section in OWN_NAMESPACES else ""
            new, sort = self._patched(prefix + id)
            self._edit(node.keys[key], id, new.removeprefix(prefix))
            if schema := file_format.DECLARATIONS.get(sort, id == GAME and file_format.GAME):
                self._declaration(id.partition(".")[0], body, schema)

    def _patched(self, id: str) -> tuple[str, str]:
        """The new spelling and the sort of an id under `change` or `remove`."""
        renames = self.renames
        section, dot, rest = id.partition(".")
        if dot and section in OWN_NAMESPACES:
            return f"{section}.{renames.name(section, rest)}", OWN_NAMESPACES[section]
        if dot:
            return renames.rule_id(id), "rule"
        for section, sort in OWN_NAMESPACES.items() if id not in renames.sorts else ():
            if renames.declares(section, id):
                return renames.name(section, id), sort
        return renames.id(id), renames.sorts.get(id, "")

    def _walk(self, node: YamlNode, schema: Schema, at: _Position) -> None:
        form = schema["x-form"]
        if form == "record":
            self._record(node, schema, at)
        elif form == "table" and isinstance(node, Mapping):
            self._table(node, schema, at)
        elif form == "many":
            for listed in pairs(node).values() or [node]:
                for item in listed.items if isinstance(listed, Sequence) else [listed]:
                    self._walk(item, schema["items"], at)
        elif form in ("code", "steps"):
            self._code(node, at)
        elif form == "word" and isinstance(node, Scalar):
            self._word(node, schema.get("x-names", ""), at)
        elif form == "value" and at.key == "key":
            # A map's character stands for a side, one of the cast, a recipe, or `{side: recipe}`.
            for recipe in [*scalars(node), *pairs(node).values()]:
                if isinstance(recipe, Scalar) and not (
                    recipe is node and as_id(recipe.text) in at.roles
                ):
                    self._word(recipe, "entries", at)

    def _record(self, node: YamlNode, schema: Schema, at: _Position) -> None:
        short = schema.get("x-short")
        values = pairs(node) or ({short: node} if short else {})
        roles = {name for key in ("cast", "sides") for name in pairs(values.get(key))}
        for rule in scalars(values.get("rule")) if schema is file_format.RULE else ():
            roles.update(*map(self.renames.roles_of, rule_targets(rule.text)))
        if schema is file_format.ABILITY:
            roles.update(("target", *self.renames.roles_of(GAME)))
        roles.update(pairs(values.get("given")))
        for key, value in values.items():
            inner = _Position(at.owner, key, at.roles | roles)
            if key == "default" and schema is file_format.STATE:
                # `prey: creature` gives a type, not a starting value.
                if isinstance(value, Scalar) and value.plain and "enum" not in values:
                    self._word(value, "types", inner)
            elif key in schema["properties"]:
                self._walk(value, schema["properties"][key], inner)
            elif schema is file_format.ENTRY and isinstance(node, Mapping):
                self._entry_key(node, key, inner)

    def _entry_key(self, entry: Mapping, key: str, at: _Position) -> None:
        """It may be a field, one of the format's newer keys, a stat, or a section."""
        renames, value = self.renames, entry.values[key]
        if renames.declares("attributes", key) or renames.sorts.get(key) != "stat":
            self._edit(entry.keys[key], key, renames.name("attributes", key))
        else:
            self._edit(entry.keys[key], key, renames.id(key))
        if key in file_format.NEWER_ENTRY_KEYS and isinstance(value, Mapping):
            self._walk(value, file_format.NEWER_ENTRY_KEYS[key], at)
        elif renames.declares("sections", key) and not renames.declares("attributes", key):
            self._walk(value, file_format.ENTRY["properties"]["with"], at)

    def _table(self, node: Mapping, schema: Schema, at: _Position) -> None:
        for key, value in node.values.items():
            if key == "remove" and isinstance(value, Sequence):
                for name in scalars(value):
                    self._edit(name.span, name.text, self._table_key(name.text, at))
                continue
            self._edit(node.keys[key], key, self._table_key(key, at))
            # A rule beside an action has the roles of what it names, not those of that action.
            inner = replace(at, roles=frozenset()) if at.key == "rules" else at
            self._walk(value, schema["additionalProperties"], inner)

    def _table_key(self, key: str, at: _Position) -> str:
        if at.key in ("rules", "abilities", "fields", "state"):
            space = "rules" if at.key in ("rules", "abilities") else "attributes"
            return self.renames.member_key(space, at.owner, key)
        if at.key == "invariants":
            return self.renames.name("invariants", key)
        return self.renames.id(key) if at.key == "settings" else key

    def _code(self, node: YamlNode, at: _Position) -> None:
        if isinstance(node, Sequence):
            # Code that starts with a bracket, which YAML has read as a list.
            source, start, end = node.span
            node = Scalar(node.span, source.text[start:end])
        if isinstance(node, Scalar):
            form = "template" if at.key in _TEMPLATE_KEYS else at.key
            self._replace(
                node, rename_in_code(node.text, form, self.renames, at.roles, self.variables)
            )

    def _word(self, node: Scalar, names: str, at: _Position) -> None:
        """`names` is the schema's `x-names`: the sorts of id that the word may be."""
        renames = self.renames
        if at.key == "choose":
            self._answer(node, at)
        elif at.key == "section":
            self._edit(node.span, node.text, renames.name("sections", node.text))
        elif names == "armies entries" and renames.declares("armies", as_id(node.text)):
            self._each(node, _MEMBER, lambda id: renames.name("armies", id))
        elif names.endswith("entries"):
            self._replace(node, rename_in_recipe(node.text, renames))
        elif names == "types":
            self._each(node, _ID, lambda id: renames.id(id, "kind", "entry", "tag"))
        elif names in ("menus", "scenarios"):
            self._each(node, _MEMBER, lambda id: renames.name(names, id))
        elif names.startswith("rules"):
            self._each(node, _MEMBER, lambda id: renames.rule_id(id, at.owner))
        elif names == "moments":
            self._each(node, _ID, lambda id: renames.id(id, "action"))
        elif names == "everything":
            self._each(node, _MEMBER, lambda id: self._patched(id)[0])
        elif names not in ("", "roles"):
            self._each(node, _MEMBER, renames.id)

    def _answer(self, node: Scalar, at: _Position) -> None:
        """An example's answer may be an entry, an action, or an action and one of the cast."""
        first, _, rest = node.text.partition(" ")
        if first not in at.roles and (not rest or as_id(rest) in at.roles):
            self._replace(node, [(0, len(first), self.renames.id(first, "entry", "action"))])
