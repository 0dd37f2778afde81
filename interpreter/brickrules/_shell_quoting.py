"""Quotes the arguments of the commands that messages suggest."""

import re


def shell_quoted(word: object) -> str:
    """Uses double quotes, which every shell understands, on Windows too."""
    return str(word) if re.fullmatch(r"[\w@%+=:,./\\-]+", str(word)) else f'"{word}"'
