"""Loads a ruleset, and reads the recipes, values and settings that a user asks it about."""
