"""The shape that files must have: as JSON Schema, for validation and for editors."""

from brickdsl.schema.editor import editor_schema

__all__ = ["editor_schema"]
