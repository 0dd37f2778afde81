"""Parses an expression, a rule's own line, a text template or one line of statements."""

from __future__ import annotations

import functools
import re
from collections.abc import Callable
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, TypeVar, cast

from brickdsl import disk_cache, limits
from brickdsl.code import Code
from brickdsl.diagnostics import refusal
from brickdsl.syntax import tree as s
from brickdsl.syntax.dice_words import mark_dice_words
from brickdsl.syntax.lexer import Token, tokenize
from brickdsl.syntax.syntax_errors import describe_syntax_error

if TYPE_CHECKING:
    from lark import Lark

    from brickdsl.syntax.lark_grammar import LalrDriver

N = TypeVar("N", bound=s.Node)
Part = s.Node | Token | None


def parse_expression(code: Code) -> s.Expression:
    tokens = _tokens_of(code)
    if tokens[0].type == "LET":
        return _with_lets(tokens)
    return cast(s.Expression, parse_tokens("_AS_EXPRESSION", tokens))


def _with_lets(tokens: list[Token]) -> s.Expression:
    """Lines of `let x = value`, then an expression. Each becomes `first(... for x in [value])`."""
    text = tokens[0].code.text
    margin = tokens[0].start - text.rfind("\n", 0, tokens[0].start)
    lines: list[list[Token]] = [[]]
    for token in tokens:
        column = token.start - text.rfind("\n", 0, token.start)
        if lines[-1] and lines[-1][0].type == "LET" and column <= margin and token.type != "CLOSE":
            lines.append([])
        lines[-1].append(token)
    if lines[-1][0].type == "LET":
        mend = "write | after the colon, each let on a line of its own, and the value on the last"
        raise lines[-1][0].error("let-without-value", "no value follows this let", mend)
    body: s.Expression = parse_tokens("_AS_EXPRESSION", lines.pop())
    for line in reversed(lines):
        let: s.Let = parse_tokens("_AS_STATEMENT", line)
        source = placed(s.ListOf((let.value,)), let.value)
        each = placed(
            s.Each(body, placed(s.Selection(let.word, source, None, None), let)), let, body
        )
        call = s.Call(placed(s.Word("first"), line[0]), (placed(s.Argument(None, each), each),))
        body = placed(call, each)
    return body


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
                raise refusal(
                    message,
                    code.locate(*brace.span()),
                    "name its parts with let",
                    code="past-limit",
                )
        elif depth:
            depth -= 1
            if not depth:
                tokens = _tokens_of(code, at, brace.start())
                parts.append(parse_tokens("_AS_EXPRESSION", tokens))
                at = brace.end()
    if depth:
        raise refusal(
            "this { has no } after it", code.locate(at - 1, at), "add the }", code="unclosed-brace"
        )
    parts.append(_FOLD.sub(" ", code.text[at:end]))
    whole = Token("TEXT", "", code, start, end)
    holes = [part for part in parts if isinstance(part, s.Node)]
    return placed(s.Template(tuple(filter(None, parts))), whole, *holes, whole)


def parse_tokens(mode: str, tokens: list[Token]) -> Any:
    """`mode` is the terminal that selects one of the grammar's start rules."""
    for token in tokens:
        if token.type == "ERROR":
            raise token.value
    tokens = mark_dice_words(tokens)
    first = tokens[0]
    stream = [Token(mode, "", first.code, first.start, first.start), *tokens]
    tree, refused = _driver().parse(stream)
    if refused is not None:
        raise describe_syntax_error(tokens, refused - 1, _accepts(stream[:refused]), mode)
    return tree


def placed(node: N, *parts: Part) -> N:
    """Finishes a new node, which covers the text from the first of `parts` to the last."""
    present = [part for part in parts if part is not None]
    first, depth = present[0], 1 + max([part.depth for part in present])
    place = {"code": first.code, "start": first.start, "end": present[-1].end, "depth": depth}
    object.__setattr__(node, "__dict__", node.__dict__ | place)
    if node.depth > limits.EXPRESSION_DEPTH:
        message = f"this is past the limit of {limits.EXPRESSION_DEPTH} levels in one expression"
        raise refusal(message, node.span, "name its parts with let, or as stats", code="past-limit")
    return node


_BRACE = re.compile(r"[{}]")
_FOLD = re.compile(r"\s*\n\s*")


def _tokens_of(code: Code, start: int = 0, end: int | None = None) -> list[Token]:
    if tokens := tokenize(code, start, end):
        return tokens
    raise refusal(
        "this is empty",
        code.locate(max(0, start - 1), start),
        "write a value here",
        code="empty-code",
    )


def _accepts(tokens: list[Token]) -> set[str]:
    """The terminals that may come next. Lark tries each one, so this parser builds no trees."""
    parser = _parser(builds_trees=False).parse_interactive()
    for token in tokens:
        parser.feed_token(token)  # type: ignore[arg-type]
    return set(parser.accepts())  # type: ignore[no-untyped-call]


@functools.cache
def _driver() -> LalrDriver:
    from brickdsl.syntax.lark_grammar import LalrDriver

    return LalrDriver(_parser())


@functools.cache
def _parser(builds_trees: bool = True) -> Lark:
    from brickdsl.syntax.lark_grammar import build_parser

    methods = [name for name in vars(_TreeBuilder) if not name.startswith("_")]
    builder = SimpleNamespace(**{name: _spread(getattr(_TreeBuilder(), name)) for name in methods})
    # Lark's tables are slow to build, so they are kept between runs.
    with disk_cache.cached_file("parser tables") as tables:
        return build_parser(transformer=builder if builds_trees else None, cache=tables or False)


def _spread(method: Callable[..., Any]) -> Callable[[list[Any]], Any]:
    return lambda children: method(*children)


class _TreeBuilder:
    """One method for each alternative of the grammar, which is called with its children."""

    def modifier(self, stat: s.Word, sign: Token, amount: s.Expression, when: Any) -> s.Head:
        return placed(s.Head(sign.text, (stat,), (), amount, when), stat, amount, when)

    def counts_as(self, form: Token, name: s.Word, when: Any) -> s.Head:
        return placed(s.Head(form.text, (), (name,), None, when), form, name, when)

    def hook(self, form: Token, actions: Any, when: Any) -> s.Head:
        return placed(s.Head(form.text, actions, (), None, when), form, *actions, when)

    def exception(self, form: Token, names: Any, _: Token, targets: Any, when: Any) -> s.Head:
        return placed(s.Head(form.text, targets, names, None, when), form, *targets, when)

    def words(self, *members: s.Node) -> tuple[s.Node, ...]:
        return members

    def word(self, name: Token) -> s.Word:
        return placed(s.Word(name.text), name)

    def id(self, owner: Token, rule: Token | None) -> s.Word:
        return placed(s.Word(f"{owner.text}.{rule.text}" if rule else owner.text), owner, rule)

    def branch(self, keyword: Token, condition: Any, inline: Any) -> s.Node:
        return placed(s.Branch(keyword.text, condition, _block(inline)), keyword, condition)

    def last_branch(self, keyword: Token, inline: Any) -> s.Node:
        return placed(s.Branch("else", None, _block(inline)), keyword)

    def for_loop(self, keyword: Token, selection: s.Selection, inline: Any) -> s.Node:
        return placed(s.For(selection, _block(inline)), keyword, selection)

    def while_loop(self, keyword: Token, condition: s.Expression, inline: Any) -> s.Node:
        return placed(s.While(condition, _block(inline)), keyword, condition)

    def let(self, keyword: Token, name: s.Word, _: Token, value: s.Expression) -> s.Node:
        return placed(s.Let(name, value), keyword, value)

    def assign(self, target: s.Expression, sign: Token, value: s.Expression) -> s.Node:
        return placed(s.Assign(target, sign.text, value), target, value)

    def do(self, value: s.Expression) -> s.Node:
        return placed(s.Do(value), value)

    def choose(self, chooser: s.Expression, up_to: Any, count: Any, *rest: Any) -> s.Node:
        name, or_none, *selected, question = rest
        if up_to and not count:
            raise up_to.error("missing-count", "up to needs a number", "write up to 2 x in list")
        selection = self.selection(name, *selected)
        choose = s.Choose(chooser, selection, bool(or_none or up_to), question, count)
        return placed(choose, chooser, selection, question)

    def become(self, thing: s.Expression, name: s.Word) -> s.Node:
        return placed(s.Become(thing, name), thing, name)

    def put(self, keyword: Token, thing: s.Expression, _: Token, holder: s.Expression) -> s.Node:
        return placed(s.Put(thing, holder), keyword, thing, holder)

    def destroy(self, keyword: Token, thing: s.Expression) -> s.Node:
        return placed(s.Destroy(thing), keyword, thing)

    def say(self, keyword: Token, text: s.Template) -> s.Node:
        return placed(s.Say(text), keyword, text)

    def leave(self, keyword: Token, value: s.Expression | None = None) -> s.Node:
        return placed(s.Leave(cast(Any, keyword.text), value), keyword, value)

    def whether(self, chooser: s.Expression, question: s.Template, prefer: Any) -> s.Node:
        return placed(s.Whether(chooser, question, prefer), chooser, question, prefer)

    def menu(self, chooser: s.Expression, call: s.Call) -> s.Node:
        return placed(s.MenuChoice(chooser, call), chooser, call)

    def create(self, keyword: Token, count: Any, name: s.Word, _: Any, *places: Any) -> s.Node:
        holder, neighbor = places
        return placed(s.Create(count, name, holder, neighbor), keyword, count, name, *places)

    def filter(self, members: s.Expression, where: Any, prefer: Any) -> s.Node:
        """`x in list where c` is short for `x for x in list where c`."""
        match members:
            case s.Binary(s.Name() as name, "in", source):
                word = placed(s.Word(name.id), name)
                selection = placed(s.Selection(word, source, where, prefer), members, where, prefer)
                return placed(s.Each(name, selection), selection)
        clause = "where" if where else "prefer"
        mend = f"name each member first: x in {members.written[:40]} {clause} ..."
        raise refusal(f"{clause} needs a name to test", members.span, mend, code="unnamed-member")

    def ranking(self, members: s.Expression, prefer: s.Expression) -> s.Node:
        return self.filter(members, None, prefer)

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

    def several_dice(self, number: Token, die: Token) -> s.Node:
        return placed(s.DiceWord(self.name(die), "times", self.constant(number), ()), number, die)

    def keep(self, dice: s.Expression, verb: Token, number: Any) -> s.Node:
        return placed(s.DiceWord(dice, verb.value, number, ()), dice, verb, number)

    def dice_word(self, dice: s.Expression, verb: Token, faces: Any) -> s.Node:
        return placed(s.DiceWord(dice, verb.value, None, faces or ()), dice, verb, *faces or ())

    def face(self, value: s.Expression, bound: Token | None) -> s.Node:
        return placed(s.FacePattern(bound.value if bound else "==", value), value, bound)

    def rolled(self, keyword: Token, faces: Any) -> s.Node:
        return placed(s.Rolled(faces, keyword.value), keyword, *faces)

    def attribute(self, target: s.Expression, name: s.Word) -> s.Node:
        return placed(s.FieldAccess(target, name), target, name)

    def constant(self, token: Token) -> s.Constant:
        return placed(s.Constant(token.value), token)

    def name(self, token: Token) -> s.Name:
        return placed(s.Name(token.text), token)

    def text(self, token: Token) -> s.Node:
        template = parse_template(token.code, token.start + 1, token.end - 1)
        return template.copy(start=token.start, end=token.end)

    def can(self, keyword: Token, call: s.Call) -> s.Node:
        return placed(s.Can(call), keyword, call)

    def every(self, keyword: Token, name: s.Word) -> s.Node:
        return placed(s.Every(name), keyword, name)

    def group(self, opening: Token, inner: s.Expression, closing: Token) -> s.Node:
        return placed(inner, opening, inner, closing)

    def list_of(self, opening: Token, members: Any, closing: Token) -> s.Node:
        members = members or ()
        if len(members) == 1 and isinstance(members[0], s.Each) and not _is_bracketed(members[0]):
            return placed(members[0], opening, members[0], closing)
        return placed(s.ListOf(members), opening, *members, closing)

    def call(self, name: s.Word, _: Token, arguments: Any, closing: Token) -> s.Node:
        return placed(s.Call(name, arguments or ()), name, *arguments or (), closing)

    def argument(self, role: Token | None, _: Token | None, value: s.Expression) -> s.Node:
        argument = placed(s.Argument(self.word(role) if role else None, value), role, value)
        return argument.copy(depth=value.depth)


def _is_bracketed(each: s.Each) -> bool:
    return each.end > each.selection.end and each.code.text[each.end - 1] == "]"


def _block(inline: s.Statement | None) -> s.Block:
    """The statement after the colon of a line such as `if x: stop`."""
    return (inline,) if inline else ()
