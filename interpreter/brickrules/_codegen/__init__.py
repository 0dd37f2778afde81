"""Turns checked trees into Python functions, each when it is first wanted.

The source holds only this package's own words, numbered names and whole numbers. An author's
names and text stay in tables, so a rule can reach nothing but game values.
"""
