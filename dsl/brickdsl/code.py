"""A piece of the language as it stands in a file."""

from __future__ import annotations

from dataclasses import dataclass

from brickdsl.diagnostics import Source, Span


@dataclass(frozen=True, eq=False)
class Code:
    """`text` is the YAML value. `span` covers it in the file, from its first character."""

    text: str
    span: Span

    @classmethod
    def typed(cls, text: str, where: str) -> Code:
        """Code that came from the command line or the keyboard."""
        return cls(text, Span(Source(where, text), 0, len(text)))

    def locate(self, start: int, end: int) -> Span:
        """Where `text[start:end]` is in the file.

        Folding, indentation and quoting all move characters, but none reorders those that are
        not spaces, so these are matched one by one.
        """
        source, at, limit = self.span
        first = None
        for index, character in enumerate(self.text[: max(end, start + 1)]):
            if character.isspace():
                continue
            found = source.text.find(character, at, limit)
            if found < 0:
                continue
            if first is None and index >= start:
                first = found
            at = found + 1
        return Span(source, at, at + 1) if first is None else Span(source, first, at)
