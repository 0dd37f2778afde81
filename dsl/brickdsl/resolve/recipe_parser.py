"""Parses a recipe for a thing: `Olaf = viking(pips=1) + 2 axe + (pack + rope)`."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable
from dataclasses import replace
from typing import Any

from brickdsl import limits
from brickdsl.code import Code
from brickdsl.declarations import GAME, Attribute, Declarations, Kind, Recipe, Ref, Tag
from brickdsl.diagnostics import (
    SUGGESTION_LIMIT,
    Diagnostic,
    RulesError,
    Span,
    as_id,
    listing,
    refusal,
    respelling,
    suggest,
)
from brickdsl.english import with_article
from brickdsl.lru import LruCache
from brickdsl.resolve.context import ResolveContext
from brickdsl.resolve.typed_values import read_value
from brickdsl.source.yaml_nodes import Scalar
from brickdsl.types import POINT, list_of

_NAME = re.compile(r"""\s*(?:"([^"]*)"|'([^']*)'|“([^”]*)”|([^=+()]++))\s*+=""")
_COUNT = re.compile(r"\s*([0-9]+)(?:\s*[x×*]\s+|\s*[×*]|\s+|(?=\())")
_WORDS = re.compile(r"[^=+(),]*")
_VALUE = re.compile(r"""\s*(?:"[^"]*"|'[^']*'|\[[^\]]*\]|(?:[^,()]|\([^()]*\))*)""")
_STRAY = {
    ")": "it closes no bracket; take it out",
    ",": "join the parts with +",
    "=": "a name goes first, in quotes if it holds =, + or brackets",
}
# Recipes from earlier loads, each with its `_assumptions`. Sizes are in characters.
_RECIPES = LruCache[tuple[Recipe, list[Any]]](capacity=1_000_000)


def read_recipe(code: Code, decls: Declarations) -> Recipe:
    """Raises `RulesError`, with every id and value that is wrong."""
    return _Parser(code, decls, decls.broken).read()


def read_objective(code: Code, decls: Declarations) -> Recipe:
    """Like `read_recipe`, but a value that is a thing or a zone is left as a `Ref` to its name."""
    parser = _Parser(code, decls, decls.broken)
    parser.needs_values = parser.takes_names = True
    return parser.read()


def read_tag_values(code: Code, tag: Tag, decls: Declarations) -> dict[str, Any]:
    """The values in `tough(3)`, by the state that holds each. Raises `RulesError`."""
    return _Parser(code, decls, decls.broken).tag_values(tag)


class RecipeReader:
    """Reads the recipes in files, where a fault is reported and the reading goes on."""

    def __init__(self, context: ResolveContext, decls: Declarations) -> None:
        self.context, self.decls = context, decls
        self._read: dict[Scalar, Recipe | None] = {}

    def one(self, node: Scalar) -> Recipe | None:
        # Inheritance and anchors bring the same node many times.
        if node not in self._read:
            self._read[node] = self._parse(node)
        return self._read[node]

    def _parse(self, node: Scalar) -> Recipe | None:
        known = _RECIPES.get(node)
        if known and known[1] == _assumptions(known[0], self.decls):
            return known[0]
        helpful = self.context.report.errors < SUGGESTION_LIMIT
        parser = _Parser(Code(node.text, node.span), self.decls, self.context.broken, helpful)
        parser.needs_values = True
        try:
            recipe = parser.read()
        except RulesError as error:
            for fault in error.diagnostics:
                if fault not in parser.echoes:
                    self.context.report.add(fault)
            return None
        if not parser.used_a_title:
            size = 100 + len(node.text) + len(node.span.source.text) // 100
            _RECIPES.put(node, (recipe, _assumptions(recipe, self.decls)), size)
        return recipe

    def single(self, node: Scalar, what: str) -> Recipe | None:
        recipe = self.one(node)
        if recipe and recipe.count != 1:
            self.context.report.error(
                f"{what} is one thing",
                node.span,
                "take the count off the front",
                code="count-not-allowed",
            )
            return None
        return recipe

    def all(self, nodes: Iterable[Scalar]) -> tuple[Recipe, ...]:
        return tuple(recipe for node in nodes if (recipe := self.one(node)))


class _Parser:
    def __init__(
        self, code: Code, decls: Declarations, broken: Container[str], helpful: bool = True
    ) -> None:
        self.code, self.text, self.decls = code, code.text, decls
        self.broken, self.helpful = broken, helpful
        self.at = 0
        self.needs_values = self.takes_names = False
        self.used_a_title = False
        self.faults: list[Diagnostic] = []
        # Faults that only repeat one already reported in a declaration.
        self.echoes: list[Diagnostic] = []
        source, start, _ = code.span
        self._verbatim = source.text.startswith(code.text, start)

    def read(self) -> Recipe:
        if len(self.text) > limits.TEXT_LENGTH:
            message = f"a recipe can have at most {limits.TEXT_LENGTH:,} characters"
            raise refusal(
                message,
                self.code.span,
                "write a count before a name in place of repeating it",
                code="past-limit",
            )
        try:
            return self._whole()
        except RulesError:
            # A title may hold any sign, so the whole text may be one.
            lacks_values = any(fault.code == "missing-value" for fault in self.faults)
            if not lacks_values and (titled := self._titled(self.text)):
                return Recipe(titled, self.code.span, text=self.text.strip())
            raise

    def _whole(self) -> Recipe:
        recipe = self._recipe(0)
        if self._next():
            mend = _STRAY.get(self._next(), "put + between the parts")
            raise self._syntax_error(f'"{self._next()}" cannot stand here in a recipe', mend)
        if self.faults:
            raise RulesError(self.faults)
        if _size(recipe) > limits.THINGS:
            raise refusal(
                f"this makes more than the limit of {limits.THINGS:,} things",
                recipe.span,
                code="past-limit",
            )
        return recipe

    def _recipe(self, depth: int) -> Recipe:
        self._next()
        start, name = self.at, ""
        if found := _NAME.match(self.text, self.at):
            name, self.at = "".join(filter(None, found.groups())).strip(), found.end()
        head = self._part(depth)
        parts = list(head.parts)
        while self._take("+"):
            parts.append(self._part(depth))
        text = self.text[start : self.at].strip()
        span = self._span(start, start + len(text))
        return Recipe(
            head.entry, span, name or head.name, head.count, head.state, tuple(parts), text
        )

    def _part(self, depth: int) -> Recipe:
        self._next()
        start, count = self.at, self._count()
        if self._take("("):
            opened = self.at - 1
            if depth >= limits.HOLDING_DEPTH:
                raise self._syntax_error(
                    f"brackets go more than {limits.HOLDING_DEPTH} deep, which is the limit"
                )
            inner = self._recipe(depth + 1)
            self._close(opened)
            return replace(inner, count=count * inner.count)
        words, span = self._words()
        if not words:
            raise self._syntax_error(
                "the recipe needs an entry's name here", "write it like a + b + 2 c"
            )
        id, kind = self._entry(words, span)
        entry = self.decls.entries.get(id)
        given = entry.parameters if entry else {}
        state = self._state(id, kind, given) if self._take("(") else ()
        # A keyword may stand alone with no values, to be shown.
        if state or self.text.strip() != words or self.needs_values:
            self._check_given(id, given, dict(state), span)
        text = self.text[start : self.at].strip()
        return Recipe(id, self._span(start, start + len(text)), "", count, state, (), text)

    def _count(self) -> int:
        found = _COUNT.match(self.text, self.at)
        if not found:
            return 1
        self.at = found.end()
        if len(found[1]) > 9 or not 1 <= int(found[1]) <= limits.RECIPE_COUNT:
            message = f"a count must be from 1 to {limits.RECIPE_COUNT:,}"
            raise refusal(message, self._span(*found.span(1)), code="bad-count")
        return int(found[1])

    def _entry(self, words: str, span: Span) -> tuple[str, Kind | None]:
        decls = self.decls
        id = words if words in decls.entries else as_id(words)
        if id not in decls.entries and id not in decls.kinds:
            id = self._titled(words) or id
        if id in decls.entries:
            return id, decls.kinds[decls.entries[id].kind]
        kind = decls.kinds.get(id)
        if kind and not kind.section and id != GAME:
            return id, kind
        fault = self._unknown(id, words, span)
        self.faults.append(fault)
        if id in self.broken:
            self.echoes.append(fault)
        return id, None

    def _titled(self, words: str) -> str | None:
        self.used_a_title = True
        wanted = words.strip().casefold()
        entries = self.decls.entries.values() if self.helpful else ()
        return next((entry.id for entry in entries if entry.title.casefold() == wanted), None)

    def _unknown(self, id: str, words: str, span: Span) -> Diagnostic:
        decls = self.decls
        if id in decls.removed:
            also = (("it is removed here", decls.removed[id]),)
            mend = "change or remove this too, or keep it"
            return Diagnostic(
                f"{id} has been removed, but this still uses it",
                span,
                mend,
                also=also,
                code="removed-name",
            )
        if not self.helpful:
            return Diagnostic(f"there is no entry called {words}", span, code="unknown-name")
        if id in decls.kinds or id in decls.tags:
            sort = "kind" if id in decls.kinds else "tag"
            fitting = [e.id for e in decls.entries.values() if id in (e.kind, *e.tags)]
            mend = f"name one of them: {listing(sorted(fitting), 'or', most=8)}" if fitting else ""
            return Diagnostic(
                f"{id} is {with_article(sort)}, and a recipe needs an entry",
                span,
                mend,
                code="wrong-sort-of-name",
            )
        pieces = words.lower().split()
        if len(pieces) > 1 and all(piece in decls.entries for piece in pieces):
            mend = f"did you mean {' + '.join(pieces)}?"
        else:
            mend = suggest(words, decls.entries)
        return Diagnostic(
            f"there is no entry called {words}",
            span,
            mend,
            code="unknown-name",
            fix=respelling(words, span, mend),
        )

    def tag_values(self, tag: Tag) -> dict[str, Any]:
        _, span = self._words()
        values = dict(self._state(tag.id, None, tag.parameters) if self._take("(") else ())
        self._check_given(tag.id, tag.parameters, values, span)
        if self.faults:
            raise RulesError(self.faults)
        return {state: value for state, value in values.items() if state in tag.parameters}

    def _check_given(
        self, id: str, given: dict[str, Attribute], state: dict[str, Any], span: Span
    ) -> None:
        missing = [
            value.id for key, value in given.items() if value.is_required and key not in state
        ]
        if missing and not self.faults:
            example = ", ".join("3" if v.type.base == "number" else v.id for v in given.values())
            message, mend = f"{id} needs its {listing(missing)}", f"write it like {id}({example})"
            self.faults.append(Diagnostic(message, span, mend, code="missing-value"))

    def _state(
        self, id: str, kind: Kind | None, given: dict[str, Attribute]
    ) -> tuple[tuple[str, Any], ...]:
        opened = self.at - 1
        state: dict[str, Any] = {}
        while self._next() not in (")", ""):
            before = self.at
            words, span = self._words()
            name = next((k for k, value in given.items() if value.id == as_id(words)), as_id(words))
            unfilled = [key for key in given if key not in state]
            if unfilled and self._next() != "=":
                name, self.at = unfilled[0], before
            elif not name or not self._take("="):
                mend = "write state as (name=value); to add a part, put + before the bracket"
                if words.isdigit() and not given:
                    mend = f"for a number in brackets, declare {id} with given: {{n: integer}}"
                raise self._syntax_error(
                    "the brackets after an entry give its starting state", mend
                )
            start = self.at
            self._match(_VALUE)
            value = self.text[start : self.at]
            start += len(value) - len(value.lstrip())
            code = Code(value.strip(), self._span(start, start + len(value.strip())))
            try:
                if name in state:
                    raise refusal(
                        f"{name} is given twice", span, "keep one of them", code="duplicate-key"
                    )
                wanted = given.get(name)
                if wanted and self.takes_names and _is_named(wanted):
                    state[name] = Ref(code.text.strip("\"'"), code.span)
                elif wanted:
                    state[name] = read_value(
                        code, wanted.type, wanted.schema, wanted.id, self.decls.dice_by_name
                    )
                else:
                    state[name] = kind and _state_value(id, kind, name, span, code, self.decls)
            except RulesError as error:
                self.faults += error.diagnostics
            if not self._take(","):
                break
        self._close(opened)
        return tuple(sorted(state.items()))

    def _close(self, opened: int) -> None:
        if not self._take(")"):
            mend = "add the closing bracket"
            if self.code.span.source.text.startswith(",", self.code.span.end):
                mend = "a comma has cut the recipe short: put the whole of it in quotes"
            raise refusal(
                "this bracket is never closed",
                self._span(opened, opened + 1),
                mend,
                code="unclosed-bracket",
            )

    def _words(self) -> tuple[str, Span]:
        self._next()
        start = self.at
        words = self._match(_WORDS).strip()
        return words, self._span(start, start + len(words))

    def _match(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self.text, self.at)
        assert found, "these patterns all match nothing too"
        self.at = found.end()
        return found[0]

    def _next(self) -> str:
        while (sign := self.text[self.at : self.at + 1]).isspace():
            self.at += 1
        return sign

    def _take(self, sign: str) -> bool:
        taken = self._next() == sign
        self.at += taken
        return taken

    def _span(self, start: int, end: int) -> Span:
        source, offset, _ = self.code.span
        return (
            Span(source, offset + start, offset + end)
            if self._verbatim
            else self.code.locate(start, end)
        )

    def _syntax_error(self, message: str, mend: str = "") -> RulesError:
        return refusal(message, self._span(self.at, self.at + 1), mend, code="recipe-syntax")


def _is_named(value: Attribute) -> bool:
    return value.type.base == "thing" or value.type == list_of(POINT)


def _assumptions(recipe: Recipe, decls: Declarations) -> list[Any]:
    """Everything that the parser looked up to read a recipe that names its entries by id."""
    entry = decls.entries.get(recipe.entry)
    kind = decls.kinds.get(entry.kind if entry else recipe.entry)
    found: list[Any] = [entry is None, kind and kind.section]
    given = entry.parameters if entry else {}
    found += [(key, one.type, one.schema, one.is_required) for key, one in given.items()]
    for name, _ in recipe.state:
        state = kind.state.get(name) if kind and name not in kind.fields else None
        found.append(state and (state.type, state.schema))
    return [kind is None, *found, *[_assumptions(part, decls) for part in recipe.parts]]


def _state_value(
    id: str, kind: Kind, name: str, span: Span, code: Code, decls: Declarations
) -> Any:
    if name in kind.fields:
        mend = f"a recipe sets only state; for another {name}, make an entry that is like {id}"
        raise refusal(f"{name} is a field, not state", span, mend, code="field-given-as-state")
    if name not in kind.state:
        message, mend = (
            f"{with_article(kind.id)} has no state called {name}",
            suggest(name, kind.state),
        )
        raise refusal(message, span, mend, code="unknown-name", fix=respelling(name, span, mend))
    return read_value(
        code, kind.state[name].type, kind.state[name].schema, name, decls.dice_by_name
    )


def _size(recipe: Recipe) -> int:
    return recipe.count * (1 + sum(map(_size, recipe.parts)))
