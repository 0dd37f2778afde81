"""Turns answers and rulesets into pages to keep or print, through the templates beside it."""
