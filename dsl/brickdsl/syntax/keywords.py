"""The reserved words of the language."""

KEYWORDS = frozenset(
    {"and", "or", "not", "if", "else", "for", "in", "where", "prefer", "is", "has", "can", "every"}
    | {"true", "false", "none", "roll", "chooses", "asking"}
    | {"let", "while", "stop", "put", "destroy", "create", "return", "cancel", "say"}
    | {"when", "forbid", "ignore", "before", "after"}
)

# No id, role or `let` name may be one of these.
RESERVED = KEYWORDS | {"self", "holder", "bearer", "result", "game"}

# Every thing has these, so no field or state may take their names.
ATTRIBUTES = frozenset({"items", "contents", "holder", "bearer", "side", "at", "name"})
