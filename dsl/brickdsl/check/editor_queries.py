"""Answers an editor's questions about a position in code. The ruleset may have errors.

    checked = check_bundle(bundle, Report())
    names_at(checked, "mine.yaml", 12, 5)    # for completion
    symbol_at(checked, "mine.yaml", 12, 5)   # for hover and go-to-definition

The file's name, line and column are those of diagnostics, so lines and columns count from 1.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, assert_never

from brickdsl.builtin_functions import FUNCTIONS
from brickdsl.check.name_lookup import attribute_type
from brickdsl.check.rule_hooks import self_of
from brickdsl.check.scope import Scope
from brickdsl.check.scripts import check_example
from brickdsl.checked import Checked, Signature
from brickdsl.code import Code
from brickdsl.declarations import GAME, Declaration, Role
from brickdsl.diagnostics import Report, Span
from brickdsl.syntax import tree as s
from brickdsl.types import UNKNOWN, Type, thing_of

_NAME = re.compile(r"[\w-]*")


class Symbol(NamedTuple):
    name: str
    # variable, role, setting, stat, action, function, field, state, entry, tag, kind or rule.
    sort: str
    # Of its value or result. None if it has none, or if that depends on the arguments.
    type: Type | None
    # None for what the language itself defines.
    defined_at: Span | None


class _Site(NamedTuple):
    """Some code, with the variables that it starts with and its checked trees."""

    code: Code | None
    variables: Sequence[s.Variable]
    trees: Sequence[s.Node | None]


def names_at(checked: Checked, file: str, line: int, column: int) -> list[Symbol]:
    """The names that code can use there, innermost variable first. Empty outside code."""
    site, position = _site_at(checked, file, line, column)
    return [*_names(checked, site, position, column).values()] if site else []


def symbol_at(checked: Checked, file: str, line: int, column: int) -> Symbol | None:
    """What the name at the position refers to, if there is a name and it is known."""
    site, position = _site_at(checked, file, line, column)
    if site is None or site.code is None:
        return None
    declared = declared_symbols(checked)
    for node in (node for tree in site.trees if tree for node in tree.walk()):
        if isinstance(node, s.Name) and _covers(node.span, position) and node.variable:
            if node.meaning == "of self":
                return Symbol(node.id, "field", node.type, None)
            return _variable_symbol(node.variable)
        for word in node.children():
            if isinstance(word, s.Word) and _covers(word.span, position):
                return _word_symbol(checked, node, word, site, declared)
    # A name that is not a variable, or any name in code that did not parse.
    text = site.code.span.source.text
    before = _NAME.match(text[max(0, position - 200) : position][::-1])
    after = _NAME.match(text, position)
    name = before[0][::-1] + after[0] if before and after else ""
    return _names(checked, site, position, column).get(name) or declared.get(name)


def code_spans(checked: Checked, file: str) -> list[Span]:
    """Where the file has code, in order."""
    codes = [site.code for site in _sites(checked)]
    for example in checked.decls.examples.values():
        codes += [example.given, example.do, *example.then]
    spans = {code.span for code in codes if code and code.span.source.name == file}
    return sorted(spans, key=lambda span: span.start)


def _word_symbol(
    checked: Checked, parent: s.Node, word: s.Word, site: _Site, declared: dict[str, Symbol]
) -> Symbol | None:
    decls = checked.decls
    if isinstance(parent, s.Let | s.Selection) and parent.variable:
        return _variable_symbol(parent.variable)
    if isinstance(parent, s.BadLine):
        return Symbol(word.id, "variable", UNKNOWN, word.span)
    if isinstance(parent, s.FieldAccess):
        return _attribute_symbol(checked, parent.target.type, word)
    if isinstance(parent, s.Is | s.Has | s.Every) and word.id not in checked.kinds_of:
        return _attribute_symbol(checked, thing_of(frozenset(decls.kinds)), word)
    if isinstance(parent, s.Argument):
        nodes = (node for tree in site.trees if tree for node in tree.walk())
        call = next(n for n in nodes if isinstance(n, s.Call) and parent in n.arguments)
        callee = decls.stats.get(call.word.id) or decls.actions.get(call.word.id)
        role = next((r for r in callee.roles if r.id == word.id), None) if callee else None
        return Symbol(role.id, "role", role.type, role.span) if role else None
    return declared.get(word.id)


def _attribute_symbol(checked: Checked, owner: Type, word: s.Word) -> Symbol | None:
    scope = Scope(checked, Report())
    type = attribute_type(owner, word, scope)
    for found in scope.attributes(owner.kinds, word.id):
        is_field = any(found is kind.fields.get(word.id) for kind in checked.decls.kinds.values())
        return Symbol(word.id, "field" if is_field else "state", found.type, found.span)
    return None if type == UNKNOWN else Symbol(word.id, "field", type, None)


def _variable_symbol(variable: s.Variable) -> Symbol:
    origin = variable.origin
    if isinstance(origin, s.Word):
        return Symbol(variable.name, "variable", variable.type, origin.span)
    return Symbol(variable.name, "role" if origin else "variable", variable.type, origin)


def declared_symbols(checked: Checked) -> dict[str, Symbol]:
    decls = checked.decls
    found = [Symbol(n, "setting", d.type, d.span) for n, d in decls.settings.items()]
    found += [Symbol(n, "stat", d.type, d.declared.span) for n, d in checked.stats.items()]
    found += [Symbol(n, "action", d.result, d.span) for n, d in decls.actions.items()]
    for name, function in FUNCTIONS.items():
        gives = None if callable(function.gives) else function.gives
        found.append(Symbol(name, "function", gives, None))
    tables: dict[str, Mapping[str, Declaration]]
    tables = {"entry": decls.entries, "tag": decls.tags, "kind": decls.kinds, "rule": decls.rules}
    for sort, table in tables.items():
        found += [Symbol(name, sort, None, d.span) for name, d in table.items()]
    return _first_of_each_name(found)


def _first_of_each_name(symbols: list[Symbol]) -> dict[str, Symbol]:
    found: dict[str, Symbol] = {}
    for symbol in symbols:
        found.setdefault(symbol.name, symbol)
    return found


def _names(checked: Checked, site: _Site, position: int, column: int) -> dict[str, Symbol]:
    trees = [tree for tree in site.trees if tree]
    # The last use of a `let` name has its widest type.
    nodes = (node for tree in trees for node in tree.walk())
    widest = {node.variable: node.variable for node in nodes if isinstance(node, s.Name)}
    variables = [*site.variables, *_variables_in(trees, position, column)][::-1]
    found = [_variable_symbol(widest.get(variable) or variable) for variable in variables]
    found.append(Symbol(GAME, "variable", thing_of(frozenset({GAME})), None))
    found += [symbol for symbol in declared_symbols(checked).values() if symbol.sort != "rule"]
    return _first_of_each_name(found)


def _variables_in(nodes: Sequence[s.Node], position: int, column: int) -> Iterator[s.Variable]:
    """The variables that these sibling nodes have defined by `position`, outermost first."""
    started = [node for node in nodes if node.span.start <= position]
    for node in started:
        if node is started[-1] and _is_open(node, position, column):
            selection = getattr(node, "selection", None)
            if selection and selection.variable and _sees_selection(node, selection, position):
                yield selection.variable
            yield from _variables_in(node.children(), position, column)
        elif isinstance(node, s.Statement):
            yield from _defined_by(node)


def _is_open(node: s.Node, position: int, column: int) -> bool:
    """Whether the position is in the node, or is indented under a statement."""
    source = node.span.source
    end = max(part.span.end for part in node.walk())
    if position <= end or not isinstance(node, s.Statement | s.Branch):
        return position <= end
    return "\n" not in source.text[end:position] or column > node.span.column


def _sees_selection(parent: s.Node, selection: s.Selection, position: int) -> bool:
    if isinstance(parent, s.Choose):
        return selection.source.span.end < position <= selection.span.end
    return not selection.span.start <= position <= selection.source.span.end


def _defined_by(node: s.Statement) -> list[s.Variable]:
    """The variables that a statement leaves for the rest of its block."""
    match node:
        case s.Let():
            return [node.variable] if node.variable else []
        case s.Choose():
            return [node.chosen] if node.chosen else []
        case s.BadLine():
            return [s.Variable(word.id, UNKNOWN, word) for word in node.defines]
        case s.Assign() | s.Do() | s.Put() | s.Destroy() | s.Become() | s.Say() | s.Leave():
            return []
        case s.Become() | s.If() | s.For() | s.While():
            return []
        case _:
            assert_never(node)


def _covers(span: Span, position: int) -> bool:
    return span.start <= position <= span.end


def _site_at(checked: Checked, file: str, line: int, column: int) -> tuple[_Site | None, int]:
    """Also returns the index of the line and column in the text of the file."""
    position = -1

    def is_here(code: Code | None) -> bool:
        nonlocal position
        if code is None or code.span.source.name != file:
            return False
        if position < 0:
            *before, own = code.span.source.text.split("\n")[: max(line, 1)]
            position = sum(len(text) + 1 for text in before) + min(max(column - 1, 0), len(own))
        return _covers(code.span, position)

    for example in checked.decls.examples.values():
        codes = (example.given, example.do, *example.then)
        if any(map(is_here, codes)):
            done = check_example(checked, example, Report())
            for code, part in zip(codes, (done.given, done.do, *done.then), strict=True):
                if part and is_here(code):
                    return _Site(code, part.parameters, part.trees), position
    return next((site for site in _sites(checked) if is_here(site.code)), None), position


def _sites(checked: Checked) -> Iterator[_Site]:
    decls = checked.decls
    for code, part in checked.other_code.items():
        yield _Site(code, part.parameters, part.trees)
    for stat in checked.stats.values():
        yield _Site(stat.declared.base, stat.signature.variables, [stat.base])
        yield from _role_sites(stat.declared.roles, stat.signature)
    for action in checked.actions.values():
        yield _Site(action.declared.do, action.signature.variables, action.steps)
        yield from _role_sites(action.declared.roles, action.signature)
    for name, signature in checked.contests.items():
        yield from _role_sites(decls.contests[name].roles, signature)
    for rule in decls.rules.values():
        # A rule with several targets is shown with the roles of the first.
        for hook in checked.hooks.get(rule.id, ())[:1]:
            variables = [*filter(None, (hook.me, *hook.variables, hook.result))]
            head = hook.head.copy(amount=hook.amount, condition=hook.condition)
            yield _Site(rule.rule, variables, [head])
            yield _Site(rule.do, variables, hook.steps)
        me = [self_of(rule, Scope(checked, Report()))] if rule.owner else []
        yield from (_Site(code, me, []) for code in (rule.rule, rule.do))


def _role_sites(roles: tuple[Role, ...], signature: Signature) -> Iterator[_Site]:
    for place, (role, variable) in enumerate(zip(roles, signature.variables, strict=True)):
        earlier = signature.variables[:place]
        yield _Site(role.default, earlier, [signature.defaults.get(variable)])
        yield _Site(role.options, earlier, [signature.options.get(variable)])
        yield _Site(role.shortlist, earlier, [signature.shortlists.get(variable)])
