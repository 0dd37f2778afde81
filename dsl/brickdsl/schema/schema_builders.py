"""The few forms that the file format is made of, each as JSON Schema.

`x-form` names the form, for the decoder. `x-short` is the key that a bare value stands for, and
`x-names` the sorts of id that the value may be. Editors offer those ids, and `name_clashes`
renames them.
"""

from __future__ import annotations

from typing import Any, TypeAlias

Schema: TypeAlias = dict[str, Any]

# An editor reads `1` and `true` as a number and a boolean even where we read them as text.
SCALAR = ["string", "number", "boolean"]


def _form(form: str, description: str, **keywords: Any) -> Schema:
    return {"x-form": form, **({"description": description} if description else {}), **keywords}


def text(description: str = "") -> Schema:
    return _form("text", description, type=[*SCALAR, "null"])


def code(description: str = "") -> Schema:
    return _form("code", description, type=[*SCALAR, "array"])


def steps(description: str = "") -> Schema:
    return _form("steps", description, type="string")


def word(description: str = "", names: str = "") -> Schema:
    """A short piece of text that must be there: an id, a type or a recipe."""
    return _form("word", description, type=SCALAR) | ({"x-names": names} if names else {})


def literal(description: str, **keywords: Any) -> Schema:
    return _form("literal", description, **keywords)


def flag(description: str) -> Schema:
    return literal(description, type="boolean")


def value(description: str = "") -> Schema:
    """A value whose type is declared elsewhere."""
    return _form("value", description)


def many(item: Schema, description: str = "", unique: bool = False) -> Schema:
    """A list, its one member, or an `add` and `remove` on the list that is inherited."""
    members = {"type": [*SCALAR, "array"], "items": item}
    schema = _form(
        "many",
        description,
        type=[*SCALAR, "array", "object", "null"],
        items=item,
        properties={
            "add": {"description": "Members to add to the inherited list.", **members},
            "remove": {"description": "Members to take out of the inherited list.", **members},
        },
        additionalProperties=False,
    )
    return schema | {"x-unique": unique}


def ids(description: str, names: str = "") -> Schema:
    return many(word(names=names), description, unique=True)


def table(member: Schema, description: str = "", names: str = "") -> Schema:
    """A mapping from names that the author chooses to values that each fit `member`."""
    schema = _form("table", description, type=["object", "null"], additionalProperties=member)
    return schema | ({"x-names": names} if names else {})


def record(
    noun: str,
    properties: dict[str, Schema],
    short: str = "",
    required: tuple[str, ...] = (),
    others: Schema | None = None,
) -> Schema:
    """A mapping with a fixed set of keys. With `short`, a bare value stands for that key's."""
    schema = _form(
        "record",
        "",
        title=noun,
        type=["object", "null", *([*SCALAR, "array"] if short else [])],
        properties=properties,
        additionalProperties=others or False,
    )
    return (
        schema
        | ({"x-short": short} if short else {})
        | ({"required": list(required)} if required else {})
    )
