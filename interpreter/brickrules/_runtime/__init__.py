"""Runs a checked ruleset: things and their state, compiled rules, the door, and the trace."""
