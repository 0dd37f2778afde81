"""Answers `explain`, `show`, `list` and `test`, as data for the renderers."""
