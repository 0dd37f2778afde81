"""Formatting that the terminal and the pages share. It gives plain strings and data."""
