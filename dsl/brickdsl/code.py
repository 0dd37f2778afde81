"""The text of some code, and where each of its characters is in the file."""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property

from brickdsl.diagnostics import Source, Span


@dataclass(frozen=True, eq=False)
class Code:
    """`text` is the YAML value. `span` covers it in the file, from its first character."""

    text: str
    span: Span
    # True for code that `lower` wrote. `span` is then what the author wrote to bring it about.
    generated: bool = False

    @classmethod
    def typed(cls, text: str, where: str) -> Code:
        """Code that came from the command line or the keyboard."""
        return cls(text, Span(Source(where, text), 0, len(text)))

    def locate(self, start: int, end: int) -> Span:
        """Where `text[start:end]` is in the file."""
        if self.generated:
            return self.span
        indexes, places = self._places
        first, last = bisect_left(indexes, start), bisect_left(indexes, max(end, start + 1))
        after = places[last - 1] + 1 if last else self.span.start
        if first == last:
            return Span(self.span.source, after, after + 1)
        return Span(self.span.source, places[first], after)

    @cached_property
    def _places(self) -> tuple[list[int], list[int]]:
        """The index of each character of `text` that is not a space, and its place in the file.

        YAML's folding, indentation and quoting move characters but keep their order, so they can
        be matched one by one.
        """
        source, at, limit = self.span
        indexes, places = [], []
        for index, character in enumerate(self.text):
            if not character.isspace() and (found := source.text.find(character, at, limit)) >= 0:
                indexes.append(index)
                places.append(found)
                at = found + 1
        return indexes, places
