"""Loads `grammar.lark`. Lark is slow to import, so this is imported only when text is parsed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from lark import Lark
from lark.lexer import Lexer


class _NoLexer(Lexer):
    """The parser is fed with our own tokens."""

    def __init__(self, _: object) -> None:
        pass

    def lex(self, *_: object) -> Iterator[Any]:
        return iter(())


def build_parser(**options: Any) -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", lexer=_NoLexer, **options)


class LalrDriver:
    """Runs Lark's LALR tables, about twice as fast as Lark's own loop does.

    Most reductions only pass a value up a level of precedence, as in `?sum: product`. This loop
    makes those without a callback.
    """

    def __init__(self, lark: Lark) -> None:
        tables: Any = lark.parse_interactive().parser_state.parse_conf
        self._tables: Any = tables
        # For each rule: its name, its length, and its callback if it needs one.
        self._rules = {
            id(rule): (str(rule.origin.name), len(rule.expansion), _passes_on(rule) or callback)
            for rule, callback in tables.callbacks.items()
        }

    def parse(self, tokens: Sequence[Any]) -> tuple[Any, int | None]:
        """The tree, or else the index of the token that does not fit. The end counts as one."""
        table, rules = self._tables.states, self._rules
        states, values = [self._tables.start_state], list[Any]()
        for at, terminal in enumerate([*(token.type for token in tokens), "$END"]):
            while (action := table[states[-1]].get(terminal)) and type(action[1]) is not int:
                name, size, callback = rules[id(action[1])]
                if callback is not True:
                    first = len(values) - size
                    values[first:] = [callback(values[first:])]
                    states[first + 1 :] = [0]
                states[-1] = table[states[-2]][name][1]
                if terminal == "$END" and states[-1] == self._tables.end_state:
                    return values[-1], None
            if action is None:
                return None, at
            states.append(action[1])
            values.append(tokens[at])
        raise AssertionError("the end of the text is never shifted")


def _passes_on(rule: Any) -> bool:
    """Whether a rule has the form `?a: b`."""
    options, symbols = rule.options, rule.expansion
    is_single = len(symbols) == 1 and not symbols[0].name.startswith("_")
    return bool(is_single and options.expand1 and not rule.alias and not any(options.empty_indices))
