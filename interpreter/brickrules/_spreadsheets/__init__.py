"""Exports a section of a ruleset to a spreadsheet, and imports one into a fork's YAML."""
