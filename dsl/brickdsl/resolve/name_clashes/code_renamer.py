"""Renames the names in rules, steps and recipes, telling each name's sort from its neighbours."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from brickdsl.diagnostics import as_id
from brickdsl.resolve.name_clashes.renames import Renames

# Replace the characters from a start to an end of some text.
Replacement = tuple[int, int, str]

_CODE_TOKEN = re.compile(r"#[^\n]*|\w+(?:-\w+)*|[=!<>+*-]=|\S")
_TEXT_END = re.compile(r'["{]')
_HOOKS = ("forbid", "ignore", "before", "after", "instead")
_RECIPE_TOKEN = re.compile(r"""\s*("[^"]*"|'[^']*'|[=+(),]|[^=+(),]*[^=+(),\s])""")
_COUNT = re.compile(r"[0-9]+(?:\s*[x×*]\s+|\s*[×*]|\s+|\s*x?$)")


class _Word(NamedTuple):
    text: str
    start: int
    end: int


def _words(text: str, is_template: bool) -> list[_Word]:
    """The words and signs of code, with those inside the `{ }` of quoted text."""
    words, at, in_text, depth = [], 0, is_template, 0
    while found := (_TEXT_END if in_text else _CODE_TOKEN).search(text, at):
        at, sign = found.end(), found[0]
        if sign == '"':
            in_text = not in_text or (is_template and not depth)
        elif sign in ("{", "}"):
            in_text, depth = sign == "}", depth + (1 if sign == "{" else -1)
        if not sign.startswith("#"):
            words.append(_Word(sign, *found.span()))
    return words


def _head_length(words: list[str]) -> int:
    """How many words at the start of a rule say what it applies to."""
    if words and words[0] in _HOOKS:
        return words.index("when") if "when" in words else len(words)
    return 0 if words[:2] in (["counts", "as"], ["never", "counts"]) else 1


def rule_targets(rule: str) -> list[str]:
    """Words that include every stat and action whose roles the rule can use."""
    words = [word.text for word in _words(rule, is_template=False)]
    return words[: _head_length(words)]


def rename_in_code(
    text: str, form: str, renames: Renames, roles: Container[str], variables: Container[str]
) -> Iterator[Replacement]:
    """`form` is "rule", "template" or "code". `roles` are the names that this code is given, and
    `variables` all the local names of its ruleset."""
    found = _words(text, form == "template")
    words = [word.text for word in found]
    head = _head_length(words) if form == "rule" else 0
    padded = ["", "", *words, ""]
    for at, (word, start, end) in enumerate(found):
        earlier, before, _, after = padded[at : at + 4]
        if at < head:
            new = renames.rule_name(earlier, word) if before == "." else renames.id(word)
        elif before == ".":
            new = renames.name("attributes", word)
        elif (earlier, before) == ("chooses", "from"):
            new = renames.name("menus", word)
        elif before in ("is", "has", "every", "create") or (earlier, before) in (
            ("is", "not"),
            ("counts", "as"),
        ):
            new = renames.trait(word)
        elif after == "(":
            new = renames.id(word)
        elif word in roles or (before in ("(", ",") and after == "="):
            continue
        else:
            # A `let` name that hides a setting is renamed with it, which changes no meaning.
            is_id = renames.is_bare_value(word) or word not in variables
            new = renames.id(word) if is_id else word
        if new != word:
            yield start, end, new


def rename_in_recipe(text: str, renames: Renames) -> Iterator[Replacement]:
    found = list(_RECIPE_TOKEN.finditer(text))
    # For each open bracket, whether it holds starting state and not a group of parts.
    brackets: list[bool] = []
    follows_entry = False
    for at, token in enumerate(found):
        words, (start, end) = token[1], token.span(1)
        is_named = at + 1 < len(found) and found[at + 1][1] == "="
        new = ""
        if words == "(":
            brackets.append(follows_entry or any(brackets))
        elif words == ")":
            del brackets[-1:]
        elif any(brackets):
            new = renames.name("attributes", as_id(words)) if is_named else ""
        elif words not in "=+," and not is_named:
            if count := _COUNT.match(words):
                words, start = words[count.end() :], start + count.end()
            new = renames.id(as_id(words), "entry", "kind")
        follows_entry = bool(new)
        if new and new != as_id(words):
            yield start, end, new
