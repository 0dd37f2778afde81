"""Commented starters for entries, rules, armies and scenarios, each with an example that passes."""

from brickrules._authoring.starters.write_starter import Started, start

__all__ = ["Started", "start"]
