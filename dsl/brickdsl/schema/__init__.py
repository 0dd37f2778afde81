"""The shape that files must have: as JSON Schema, for validation and for editors."""

from brickdsl.schema.editor_schema import editor_schema

__all__ = ["editor_schema"]
