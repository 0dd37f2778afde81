"""Reads lines of steps into blocks, by their indentation."""

from __future__ import annotations

from typing import NamedTuple

from brickdsl import limits
from brickdsl.code import Code
from brickdsl.diagnostics import SUGGESTION_LIMIT, Diagnostic, RulesError, refusal
from brickdsl.syntax import tree as s
from brickdsl.syntax.lexer import Token, tokenize
from brickdsl.syntax.parser import parse_tokens, placed

_Header = s.Branch | s.For | s.While
_CLOSERS = ("CLOSE", "CLOSE_LIST")


class _Line(NamedTuple):
    indent: int
    tokens: list[Token]


def parse_steps(code: Code) -> s.Block:
    """Raises one error for each line that does not parse."""
    lines = _logical_lines(code)
    steps: list[s.Step] = []
    faults: list[Diagnostic] = []
    for line in lines:
        try:
            steps.append(parse_tokens("_AS_STEP", line.tokens))
        except RulesError as error:
            faults += error.diagnostics
            if len(faults) > SUGGESTION_LIMIT:
                break
    if faults:
        raise RulesError(faults)
    return _join_branches(_nest(lines, steps), 0)


def _logical_lines(code: Code) -> list[_Line]:
    lines: list[_Line] = []
    previous = None
    for token in tokenize(code):
        newline = code.text.rfind("\n", previous.end if previous else 0, token.start)
        indent = token.start - newline - 1
        if previous is None:
            lines.append(_Line(indent, []))
        elif newline >= 0:
            continues = indent > lines[-1].indent or token.type in _CLOSERS
            if previous.type == "_COLON" or not continues:
                lines.append(_Line(indent, []))
        lines[-1].tokens.append(token)
        previous = token
    return lines


def _nest(lines: list[_Line], steps: list[s.Step]) -> s.Block:
    top: s.Block = []
    blocks = [(lines[0].indent, top)] if lines else []
    awaited: s.Block | None = None
    for line, step in zip(lines, steps, strict=True):
        if awaited is not None and line.indent > blocks[-1][0]:
            blocks.append((line.indent, awaited))
        while len(blocks) > 1 and line.indent < blocks[-1][0]:
            blocks.pop()
        if line.indent != blocks[-1][0]:
            mend = "indent it exactly as far as the other steps of its block"
            raise line.tokens[0].refusal("this step lines up with no block above it", mend)
        blocks[-1][1].append(step)
        while isinstance(step, _Header) and step.body:
            step = step.body[0]
        awaited = step.body if isinstance(step, _Header) else None
    return top


def _join_branches(block: s.Block, depth: int) -> s.Block:
    joined: s.Block = []
    for step in block:
        if isinstance(step, _Header):
            if not step.body:
                raise refusal("no steps are under this", step.span, "indent its steps under it")
            if depth >= limits.BLOCK_DEPTH:
                message = f"this is past the limit of {limits.BLOCK_DEPTH} nested blocks"
                raise refusal(message, step.span, "move the inner steps to an action")
            step.body = _join_branches(step.body, depth + 1)
        if not isinstance(step, s.Branch):
            joined.append(step)
        elif step.keyword == "if":
            joined.append(placed(s.If([step]), step))
        elif joined and isinstance(last := joined[-1], s.If) and last.branches[-1].condition:
            last.branches.append(step)
        else:
            raise refusal(f"this {step.keyword} follows no if", step.span, "line it up with its if")
    return joined
