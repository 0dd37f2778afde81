"""Tokens in, a tree out."""

from __future__ import annotations

import contextlib
import functools
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar, cast

from lark import Lark, Transformer, UnexpectedToken, v_args
from lark.lexer import Lexer

from brickdsl import limits
from brickdsl.code import Code
from brickdsl.diagnostics import refusal
from brickdsl.syntax import tree as s
from brickdsl.syntax.lexer import Token, tokenize
from brickdsl.syntax.syntax_errors import describe_syntax_error

N = TypeVar("N", bound=s.Node)
Part = s.Node | Token | None


def parse_expression(code: Code) -> s.Expression:
    return cast(s.Expression, parse_tokens("_AS_EXPRESSION", _tokens_of(code)))


def parse_head(code: Code) -> s.Head:
    return cast(s.Head, parse_tokens("_AS_RULE", _tokens_of(code)))


def parse_template(code: Code, start: int = 0, end: int | None = None) -> s.Template:
    """Text in which each `{ }` holds an expression."""
    end = len(code.text) if end is None else end
    parts: list[str | s.Expression] = []
    depth, at = 0, start
    for brace in _BRACE.finditer(code.text, start, end):
        if brace[0] == "{":
            depth += 1
            if depth == 1:
                parts.append(_FOLD.sub(" ", code.text[at : brace.start()]))
                at = brace.end()
            elif depth > limits.BLOCK_DEPTH:
                message = f"this text is past the limit of {limits.BLOCK_DEPTH} nested braces"
                raise refusal(message, code.locate(*brace.span()), "name its parts with let")
        elif depth:
            depth -= 1
            if not depth:
                tokens = _tokens_of(code, at, brace.start())
                parts.append(parse_tokens("_AS_EXPRESSION", tokens))
                at = brace.end()
    if depth:
        raise refusal("this { has no } after it", code.locate(at - 1, at), "add the }")
    parts.append(_FOLD.sub(" ", code.text[at:end]))
    whole = Token("TEXT", "", code, start, end)
    holes = [part for part in parts if isinstance(part, s.Node)]
    return placed(s.Template([part for part in parts if part]), whole, *holes, whole)


def parse_tokens(mode: str, tokens: list[Token]) -> Any:
    first = tokens[0]
    stream = [Token(mode, "", first.code, first.start, first.start), *tokens]
    parser = _parser().parse_interactive()
    at = -1
    try:
        for token in stream:
            parser.feed_token(token)  # type: ignore[arg-type]
            at += 1
        return parser.feed_eof()  # type: ignore[no-untyped-call]
    except UnexpectedToken:
        raise describe_syntax_error(tokens, at, _accepts(stream[: at + 1]), mode) from None


def placed(node: N, *parts: Part) -> N:
    """Gives a node the stretch of text that its parts cover."""
    present = [part for part in parts if part is not None]
    node.code, node.start, node.end = present[0].code, present[0].start, present[-1].end
    node.depth = 1 + max([part.depth for part in present])
    if node.depth > limits.EXPRESSION_DEPTH:
        message = f"this is past the limit of {limits.EXPRESSION_DEPTH} levels in one expression"
        raise refusal(message, node.span, "name its parts with let, or as stats")
    return node


_BRACE = re.compile(r"[{}]")
_FOLD = re.compile(r"\s*\n\s*")


def _tokens_of(code: Code, start: int = 0, end: int | None = None) -> list[Token]:
    if tokens := tokenize(code, start, end):
        return tokens
    raise refusal("this is empty", code.locate(max(0, start - 1), start), "write a value here")


def _accepts(tokens: list[Token]) -> set[str]:
    """The terminals that may follow. Finding them tries each one, so no tree is built."""
    parser = _parser(builds_trees=False).parse_interactive()
    for token in tokens:
        parser.feed_token(token)  # type: ignore[arg-type]
    return set(parser.accepts())  # type: ignore[no-untyped-call]


class _FedByHand(Lexer):
    def __init__(self, _: object) -> None:
        pass

    def lex(self, *_: object) -> Iterator[Any]:
        return iter(())


def build_parser(**options: Any) -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", lexer=_FedByHand, **options)


@functools.cache
def _parser(builds_trees: bool = True) -> Lark:
    # Lark's tables take longer to work out than a game takes to check. They are kept beside the
    # bytecode, where only those who could change our code can write; never in the shared
    # temporary folder, since Lark unpickles them.
    tables = (
        Path(__file__).with_name("__pycache__") / f"grammar.{sys.implementation.cache_tag}.lark"
    )
    with contextlib.suppress(OSError):
        tables.parent.mkdir(exist_ok=True)
    return build_parser(transformer=_TreeBuilder() if builds_trees else None, cache=str(tables))


@v_args(inline=True)
class _TreeBuilder(Transformer[Any, Any]):
    """One method for each alternative of the grammar."""

    def modifier(self, stat: s.Word, sign: Token, amount: s.Expression, when: Any) -> s.Head:
        return placed(s.Head(sign.text, [stat], [], amount, when), stat, amount, when)

    def counts_as(self, form: Token, name: s.Word, when: Any) -> s.Head:
        return placed(s.Head(form.text, [], [name], None, when), form, name, when)

    def hook(self, form: Token, actions: list[s.Word], when: Any) -> s.Head:
        return placed(s.Head(form.text, actions, [], None, when), form, *actions, when)

    def exception(self, form: Token, names: Any, _: Token, targets: Any, when: Any) -> s.Head:
        return placed(s.Head(form.text, targets, names, None, when), form, *targets, when)

    def words(self, *members: s.Node) -> list[s.Node]:
        return list(members)

    def word(self, name: Token) -> s.Word:
        return placed(s.Word(name.text), name)

    def id(self, owner: Token, rule: Token | None) -> s.Word:
        return placed(s.Word(f"{owner.text}.{rule.text}" if rule else owner.text), owner, rule)

    def branch(self, keyword: Token, condition: Any, step: s.Step | None) -> s.Step:
        return placed(s.Branch(keyword.text, condition, _block(step)), keyword, condition)

    def last_branch(self, keyword: Token, step: s.Step | None) -> s.Step:
        return placed(s.Branch("else", None, _block(step)), keyword)

    def for_loop(self, keyword: Token, selection: s.Selection, step: s.Step | None) -> s.Step:
        return placed(s.For(selection, _block(step)), keyword, selection)

    def while_loop(self, keyword: Token, condition: s.Expression, step: s.Step | None) -> s.Step:
        return placed(s.While(condition, _block(step)), keyword, condition)

    def let(self, keyword: Token, name: s.Word, _: Token, value: s.Expression) -> s.Step:
        return placed(s.Let(name, value), keyword, value)

    def assign(self, target: s.Expression, sign: Token, value: s.Expression) -> s.Step:
        return placed(s.Assign(target, sign.text, value), target, value)

    def do(self, value: s.Expression) -> s.Step:
        return placed(s.Do(value), value)

    def choose(self, chooser: s.Expression, name: s.Word, or_none: Any, *rest: Any) -> s.Step:
        *selected, question = rest
        selection = self.selection(name, *selected)
        step = s.Choose(chooser, selection, or_none is not None, question)
        return placed(step, chooser, selection, question)

    def put(self, keyword: Token, thing: s.Expression, _: Token, holder: s.Expression) -> s.Step:
        return placed(s.Put(thing, holder), keyword, thing, holder)

    def destroy(self, keyword: Token, thing: s.Expression) -> s.Step:
        return placed(s.Destroy(thing), keyword, thing)

    def say(self, keyword: Token, text: s.Template) -> s.Step:
        return placed(s.Say(text), keyword, text)

    def leave(self, keyword: Token, value: s.Expression | None = None) -> s.Step:
        return placed(s.Leave(keyword.text, value), keyword, value)

    def whether(self, chooser: s.Expression, question: s.Template, prefer: Any) -> s.Node:
        return placed(s.Whether(chooser, question, prefer), chooser, question, prefer)

    def menu(self, chooser: s.Expression, call: s.Call) -> s.Node:
        return placed(s.MenuChoice(chooser, call), chooser, call)

    def create(self, keyword: Token, name: s.Word, _: Token | None, holder: Any) -> s.Node:
        return placed(s.Create(name, holder), keyword, name, holder)

    def each(self, value: s.Expression, _: Token, selection: s.Selection) -> s.Node:
        return placed(s.Each(value, selection), value, selection)

    def selection(self, name: s.Word, _: Token, source: Any, where: Any, prefer: Any) -> Any:
        return placed(s.Selection(name, source, where, prefer), name, source, where, prefer)

    def conditional(self, value: Any, _if: Token, test: Any, _else: Token, other: Any) -> s.Node:
        return placed(s.Conditional(value, test, other), value, test, other)

    def binary(self, left: s.Expression, sign: Token, right: s.Expression) -> s.Node:
        return placed(s.Binary(left, sign.text, right), left, right)

    def unary(self, sign: Token, operand: s.Expression) -> s.Node:
        return placed(s.Unary(sign.text, operand), sign, operand)

    def is_(self, subject: s.Expression, verb: Token, name: s.Word) -> s.Node:
        return placed(s.Is(subject, verb.text != "is", name), subject, name)

    def has(self, subject: s.Expression, name: s.Word) -> s.Node:
        return placed(s.Has(subject, name), subject, name)

    def roll(self, keyword: Token, dice: s.Expression) -> s.Node:
        return placed(s.Roll(dice, keyword.text != "roll"), keyword, dice)

    def attribute(self, target: s.Expression, name: s.Word) -> s.Node:
        return placed(s.FieldAccess(target, name), target, name)

    def constant(self, token: Token) -> s.Node:
        return placed(s.Constant(token.value), token)

    def name(self, token: Token) -> s.Node:
        return placed(s.Name(token.text), token)

    def text(self, token: Token) -> s.Node:
        template = parse_template(token.code, token.start + 1, token.end - 1)
        template.start, template.end = token.start, token.end
        return template

    def can(self, keyword: Token, call: s.Call) -> s.Node:
        return placed(s.Can(call), keyword, call)

    def every(self, keyword: Token, name: s.Word) -> s.Node:
        return placed(s.Every(name), keyword, name)

    def group(self, opening: Token, inner: s.Expression, closing: Token) -> s.Node:
        return placed(inner, opening, inner, closing)

    def list_of(self, opening: Token, members: Any, closing: Token) -> s.Node:
        members = members or []
        if len(members) == 1 and isinstance(members[0], s.Each) and not _is_bracketed(members[0]):
            return placed(members[0], opening, members[0], closing)
        return placed(s.ListOf(members), opening, *members, closing)

    def call(self, name: s.Word, _: Token, arguments: Any, closing: Token) -> s.Node:
        return placed(s.Call(name, arguments or []), name, *arguments or [], closing)

    def argument(self, role: Token | None, _: Token | None, value: s.Expression) -> s.Node:
        argument = placed(s.Argument(self.word(role) if role else None, value), role, value)
        argument.depth = value.depth
        return argument


def _is_bracketed(each: s.Each) -> bool:
    return each.end > each.selection.end and each.code.text[each.end - 1] == "]"


def _block(step: s.Step | None) -> s.Block:
    return [step] if step else []
