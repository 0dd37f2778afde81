"""Renders results in a terminal, with rich."""
