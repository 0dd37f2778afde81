"""Compiles checked trees to Python functions, each when it is first needed.

The generated source holds only this package's own words, numbered names and whole numbers. An
author's names and text stay in tables, so a rule can reach nothing but game values.
"""
