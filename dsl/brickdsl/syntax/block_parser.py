"""Parses lines of statements into blocks by their indentation, and recovers from bad lines."""

from __future__ import annotations

import contextlib
import re
from dataclasses import dataclass, field
from typing import Any

from brickdsl import limits
from brickdsl.code import Code
from brickdsl.diagnostics import SUGGESTION_LIMIT, Diagnostic, RulesError
from brickdsl.syntax import tree as s
from brickdsl.syntax.lexer import Token, tokenize
from brickdsl.syntax.parser import parse_tokens

_Header = s.Branch | s.For | s.While
_CLOSERS = ("CLOSE", "CLOSE_LIST")
# Finds the x in `let x`, `for x`, `chooses x`, and in mistypings such as `lett x =`, `fr x in`.
_DEFINITION = re.compile(
    r"\b(?:let|for|chooses) +([\w-]+)|(?<![\w.-])([\w-]++)(?= *=(?!=)| in\b| or none\b)"
)


@dataclass
class _Line:
    """One statement, with its continuation lines. `under` are the lines of its block."""

    indent: int
    node: Any
    under: list[_Line] = field(default_factory=list)


def parse_block(code: Code) -> tuple[s.Block, list[Diagnostic]]:
    """The statements and the syntax errors. A `BadLine` stands for each line with an error."""
    parser = _BlockParser(code)
    return parser.block(parser.nested(parser.lines()), 0), parser.errors


class _BlockParser:
    def __init__(self, code: Code) -> None:
        self.code, self.tokens = code, tokenize(code)
        self.errors: list[Diagnostic] = []

    def lines(self) -> list[_Line]:
        lines, at = [], 0
        while at < len(self.tokens) and len(self.errors) <= SUGGESTION_LIMIT:
            tokens = self.tokens[at : self._end_of_line(at)]
            indent = self._indent(tokens[0])
            try:
                node = parse_tokens("_AS_STATEMENT", tokens)
            except RulesError as error:
                self.errors += error.diagnostics
                node = self._bad_line(tokens[0].start, tokens[-1].end)
                tokens = self._without_block(tokens)
            lines.append(_Line(indent, node))
            at += len(tokens)
        return lines

    def _indent(self, token: Token) -> int:
        return token.start - self.code.text.rfind("\n", 0, token.start) - 1

    def _breaks(self, one: Token, other: Token) -> bool:
        return self.code.text.find("\n", one.end, other.start) >= 0

    def _end_of_line(self, first: int) -> int:
        """A line that is indented further continues the statement, unless it follows a colon."""
        tokens, indent = self.tokens, self._indent(self.tokens[first])
        for at in range(first + 1, len(tokens)):
            previous, token = tokens[at - 1], tokens[at]
            if self._breaks(previous, token):
                continues = self._indent(token) > indent or token.type in _CLOSERS
                if previous.text.rstrip().endswith(":") or not continues:
                    return at
        return len(tokens)

    def _without_block(self, tokens: list[Token]) -> list[Token]:
        """Cuts off lines that only seemed to continue a bad line, as after a forgotten colon."""
        breaks = [at for at in range(1, len(tokens)) if self._breaks(tokens[at - 1], tokens[at])]
        for at in breaks[: limits.BLOCK_DEPTH]:
            colon = Token("_COLON", ":", self.code, tokens[at - 1].end, tokens[at - 1].end)
            for first in (tokens[:at], [*tokens[:at], colon]):
                with contextlib.suppress(RulesError):
                    parse_tokens("_AS_STATEMENT", first)
                    parse_tokens("_AS_STATEMENT", tokens[at : self._end_within(tokens, at)])
                    return tokens[:at]
        return tokens

    def _end_within(self, tokens: list[Token], at: int) -> int:
        offset = self.tokens.index(tokens[0])
        return self._end_of_line(offset + at) - offset

    def _bad_line(self, start: int, end: int) -> s.BadLine:
        words = []
        for match in _DEFINITION.finditer(self.code.text[start:end]):
            first, last = match.span(match.lastindex or 0)
            word = s.Word(match[match.lastindex or 0])
            words.append(word.copy(code=self.code, start=start + first, end=start + last))
        return s.BadLine(tuple(words), ()).copy(code=self.code, start=start, end=end)

    def _error(self, code: str, message: str, node: s.Node | Token, mend: str) -> None:
        span = self.code.locate(node.start, node.end)
        self.errors.append(Diagnostic(message, span, mend, code=code))

    def nested(self, lines: list[_Line]) -> list[_Line]:
        """Moves each line under its header. Returns the outermost lines."""
        top: list[_Line] = []
        # The open blocks, outermost first, each with its indentation.
        blocks = [(lines[0].indent, top)] if lines else []
        for previous, line in zip([None, *lines], lines, strict=False):
            if previous and line.indent > previous.indent and _takes_a_block(previous.node):
                blocks.append((line.indent, previous.under))
            elif line.indent != blocks[-1][0]:
                self._dedent(blocks, line)
            blocks[-1][1].append(line)
        return top

    def _dedent(self, blocks: list[tuple[int, list[_Line]]], line: _Line) -> None:
        inner = blocks[-1]
        while len(blocks) > 1 and line.indent < blocks[-1][0]:
            inner = blocks.pop()
        indent, outer = blocks[-1]
        if line.indent == indent:
            return
        node = line.node
        if not isinstance(node, s.BadLine):
            first = tokenize(self.code, node.start, node.end)[0]
            mend = "indent it exactly as far as the other steps of its block"
            self._error("bad-indentation", "this step lines up with no block above it", first, mend)
        # It could belong to either block, so what it defines is made known to both.
        outer.append(_Line(indent, self._bad_line(node.start, node.end)))
        is_else = isinstance(node, s.Branch) and node.keyword != "if"
        blocks += [inner, (line.indent, outer if is_else else inner[1])]

    def block(self, lines: list[_Line], depth: int) -> s.Block:
        """Also joins each `if` with the `else` branches that follow it."""
        block: list[s.Statement] = []
        for line in lines:
            node = self._with_body(line, depth)
            if not isinstance(node, s.Branch):
                block.append(node)
                continue
            last = block[-1] if block else None
            if node.keyword != "if" and isinstance(last, s.If) and last.branches[-1].condition:
                block[-1] = last.copy(branches=(*last.branches, node))
                continue
            if node.keyword != "if" and not isinstance(last, s.BadLine):
                message = f"this {node.keyword} follows no if"
                self._error("else-without-if", message, node, "line it up with its if")
            block.append(s.If((node,)).copy(code=self.code, start=node.start, end=node.end))
        return tuple(block)

    def _with_body(self, line: _Line, depth: int) -> Any:
        node = line.node
        if not isinstance(node, _Header | s.BadLine):
            return node
        under = [_Line(line.indent, node.body[0], line.under)] if node.body else line.under
        if not under and isinstance(node, _Header):
            self._error("empty-block", "no steps are under this", node, "indent its steps under it")
        elif under and depth >= limits.BLOCK_DEPTH:
            message = f"this is past the limit of {limits.BLOCK_DEPTH} nested blocks"
            self._error("past-limit", message, node, "move the inner steps to an action")
            under = []
        return node.copy(body=self.block(under, depth + 1))


def _takes_a_block(node: s.Node) -> bool:
    """True of `if x:` and of `for a in b: if x:`, but not of `if x: stop`."""
    while isinstance(node, _Header) and node.body:
        node = node.body[0]
    return isinstance(node, _Header | s.BadLine)
