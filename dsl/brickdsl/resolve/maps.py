"""Parses a board that is drawn in text, and its key."""

from __future__ import annotations

from collections.abc import Collection

from brickdsl import limits
from brickdsl.declarations import Map, Marker, Ref
from brickdsl.diagnostics import SUGGESTION_LIMIT, Span, as_id, nearest, respelling
from brickdsl.resolve.recipe_parser import RecipeReader
from brickdsl.schema.decoder import split
from brickdsl.schema.records import Record
from brickdsl.source.yaml_nodes import Mapping, Scalar, Sequence, Unreadable, YamlNode, scalars

_OPEN = "."
_DRAW_IT = "write map: | and then each row on a line of its own"


class MapParser:
    def __init__(self, recipes: RecipeReader) -> None:
        self.recipes = recipes
        self.context, self.report = recipes.context, recipes.context.report

    def read(
        self,
        body: Record,
        sides: Collection[str],
        names: Collection[str],
        zones: Collection[str] = (),
    ) -> Map | None:
        """`zones` are the characters that need not be in the key."""
        node, key = body.values.get("map"), body.table("key")
        if node is None:
            if key.values and not body.faulty:
                self.report.error(
                    "there is a key, but no map", body.keys["key"], _DRAW_IT, code="key-without-map"
                )
            return None
        lines = self._lines(node)
        if not lines:
            return None
        rows = [line.text for line in lines]
        if all(not row[1::2].strip() for row in rows):
            # Spaces between the columns make a drawing look square.
            rows = [row[::2] for row in rows]
        markers = {mark: self._marker(mark, key, sides, names) for mark in key.values}
        fits = self._fits(lines, rows) and self._keyed(
            lines, rows, key, dict.fromkeys(zones) | markers
        )
        found = {mark: marker for mark, marker in markers.items() if marker}
        return Map(tuple(rows), found, node.span) if fits and len(found) == len(markers) else None

    def _lines(self, node: YamlNode) -> list[Scalar]:
        lines = []
        if isinstance(node, Sequence) and scalars(node) == node.items:
            lines = scalars(node)
        elif isinstance(node, Scalar) and not node.empty:
            source, start, end = node.span
            # Without a |, YAML runs the rows together.
            text = source.text[start:end] if node.plain else node.text
            lines = split(Scalar(node.span, text), r"\S[^\n]*")
        if not lines and not isinstance(node, Unreadable):
            self.report.error("a map is rows of text", node.span, _DRAW_IT, code="wrong-shape")
        return lines

    def _fits(self, lines: list[Scalar], rows: list[str]) -> bool:
        side = limits.BOARD_SIDE
        if len(rows) > side or max(map(len, rows)) > side:
            message = f"this map is larger than the limit of {side} by {side}"
            self.report.error(message, lines[0].span, code="past-limit")
            return False
        widths = [len(row) for row in rows]
        usual = max(widths, key=widths.count)
        for line, width in zip(lines, widths, strict=True):
            if width != usual:
                message = f"this row is {width} wide, and the map is {usual}"
                self.report.error(
                    message, line.span, f"fill open ground with {_OPEN}", code="uneven-map"
                )
                return False
        return True

    def _keyed(
        self, lines: list[Scalar], rows: list[str], key: Record, markers: dict[str, Marker | None]
    ) -> bool:
        drawn = "".join(rows)
        missing = [mark for mark in dict.fromkeys(drawn) if mark != _OPEN and mark not in markers]
        for mark in missing:
            message, mend = f"{mark} is not in the map's key", f'add "{mark}": under key, in quotes'
            if mark.isspace():
                message, mend = "a map cannot have gaps", f"fill open ground with {_OPEN}"
            self.report.error(message, _place(lines, mark), mend, code="unknown-map-symbol")
        for mark, marker in markers.items():
            if (
                marker
                and mark not in drawn
                and self.context.knows_of(key.keys[mark], lines[0].span)
            ):
                self.report.warning(
                    f"{mark} is not on the map",
                    key.keys[mark],
                    "draw it, or take it out",
                    code="unused-map-symbol",
                )
            elif marker and marker.name and drawn.count(mark) > 1:
                message = (
                    f"{mark} stands for {marker.name}, who cannot be in {drawn.count(mark)} places"
                )
                self.report.error(message, _place(lines, mark), "draw it once", code="placed-twice")
        return not missing

    def _marker(
        self, mark: str, key: Record, sides: Collection[str], names: Collection[str]
    ) -> Marker | None:
        node, span = key.values[mark], key.keys[mark]
        if len(mark) != 1 or mark == _OPEN:
            message = (
                f"{_OPEN} is always open ground" if mark == _OPEN else "a key names one character"
            )
            self.report.error(message, span, "choose another character", code="bad-map-key")
        elif isinstance(node, Mapping) and len(node.values) == 1:
            [(name, inner)] = node.values.items()
            side = self.context.find(
                Ref(name, node.keys[name]), "side", sides, "" if sides else "name it under sides"
            )
            if isinstance(inner, Scalar):
                recipe = self.recipes.single(inner, "each point of a map")
                return Marker(span, side=side, recipe=recipe) if side and recipe else None
            self.report.error(f"{name} needs one recipe", inner.span, code="bad-map-key")
        elif isinstance(node, Scalar) and not node.empty:
            return self._named(node, span, sides, names)
        elif not isinstance(node, Unreadable):
            mend = "write a side, a name, a recipe, or {side: recipe}"
            self.report.error(f"{mark} must stand for one thing", span, mend, code="bad-map-key")
        return None

    def _named(
        self, node: Scalar, span: Span, sides: Collection[str], names: Collection[str]
    ) -> Marker | None:
        text, decls = node.text.strip(), self.recipes.decls
        if as_id(text) in sides:
            return Marker(span, side=as_id(text))
        spellings = {as_id(name): name for name in names}
        if text in names or as_id(text) in spellings:
            return Marker(span, name=text if text in names else spellings[as_id(text)])
        known = as_id(text) in decls.entries or as_id(text) in decls.kinds or "+" in text
        if (
            not known
            and self.report.errors < SUGGESTION_LIMIT
            and (match := nearest(text, [*sides, *spellings]))
        ):
            message = f"there is no side, name or entry called {text}"
            mend = f"did you mean {spellings.get(match, match)}?"
            fix = respelling(text, node.span, mend)
            self.report.error(message, node.span, mend, code="unknown-name", fix=fix)
            return None
        recipe = self.recipes.single(node, "each point of a map")
        return Marker(span, recipe=recipe) if recipe else None


def _place(lines: list[Scalar], mark: str) -> Span:
    line = next(line for line in lines if mark in line.text)
    at = line.span.start + line.text.index(mark)
    return Span(line.span.source, at, at + 1)
