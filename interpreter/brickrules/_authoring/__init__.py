"""Helps to write rulesets: checks, starters, forks and what they change."""
