"""Writes an article for each rule, stat and action, and files them in chapters by `source`."""

from __future__ import annotations

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from brickdsl.checked import Checked
from brickdsl.code import Code
from brickdsl.language import syntax as s
from brickdsl.model import Action, Contest, Declaration, Entry, Kind, Rule, Stat, Tag
from brickrules._pages.rulebook.scenes import Worked
from brickrules._pages.rulebook.turns import is_plumbing, mentions, nodes_of
from brickrules._reports.readback import read_back
from brickrules._runtime.wording import words

_NAME = re.compile(r"((?<![\w.-])[a-z0-9][\w-]*(?:\.[a-z][\w-]*)?)")
_EXAMPLES_LINKED = 2


@dataclass
class Article:
    """`code` is in pieces, each with what it names, if anything."""

    declared: Declaration
    text: str
    # A stat's value where it is always the same, before modifiers.
    value: str
    code: list[tuple[str, Declaration | None]]
    links: dict[str, list[Declaration]]
    is_quiet: bool

    @property
    def is_only_text(self) -> bool:
        return isinstance(self.declared, Rule) and self.declared.rule is None


@dataclass
class Chapter:
    title: str
    articles: list[Article] = field(default_factory=list)

    @property
    def is_quiet(self) -> bool:
        return all(article.is_quiet for article in self.articles)


class Editor:
    def __init__(self, checked: Checked, examples: Iterable[Worked]) -> None:
        self._checked, self._book = checked, checked.book
        book = checked.book
        self._named: dict[str, Declaration] = {
            **book.settings,
            **book.kinds,
            **book.tags,
            **book.entries,
            **book.rules,
            **book.stats,
            **book.actions,
            **book.contests,
        }
        self._shown_by: defaultdict[str, list[Declaration]] = defaultdict(list)
        for worked in examples:
            for rule in worked.rules:
                self._shown_by[rule].append(worked.example)
        self._owned: defaultdict[str | None, list[Rule]] = defaultdict(list)
        for one in sorted(book.rules.values(), key=_as_written):
            self._owned[one.owner].append(one)

    def chapters(self) -> list[Chapter]:
        """In the order in which play comes to them. An entry's or tag's rules stay beside it."""
        book = self._book
        general = [rule for owner in (None, *book.kinds) for rule in self._owned[owner]]
        places = {name: place for place, name in enumerate(self._in_order_of_play())}

        def place_of(declared: Declaration) -> tuple[int, bool]:
            hooked = (hook.target for hook in self._checked.hooks.get(declared.id, ()))
            return places.get(next(hooked, declared.id), len(places)), isinstance(declared, Rule)

        members = [*book.actions.values(), *book.stats.values(), *general]
        articles = [self.article(declared) for declared in sorted(members, key=place_of)]
        unfiled = "Other rules" if any(declared.source for declared in members) else "The rules"
        chapters: dict[str, Chapter] = {}
        for article in sorted(articles, key=lambda article: article.is_quiet):
            title = article.declared.source or unfiled
            chapters.setdefault(title, Chapter(title)).articles.append(article)
        return sorted(chapters.values(), key=lambda chapter: chapter.title == unfiled)

    def _in_order_of_play(self) -> list[str]:
        """Breadth first, so that the outline of a turn comes before the depths of a fight."""
        checked, game = self._checked, self._book.game
        codes = [game.setup, game.turn]
        codes += [code for contest in self._book.contests.values() for code in contest.round]
        found: dict[str, None] = {}
        for code in (*codes, game.over):
            waiting = [name for node in nodes_of(checked, code) for name in mentions(node)]
            for name in waiting:
                if name not in found:
                    found[name] = None
                    waiting += checked.menus.get(name, ())
                    steps = checked.actions[name].steps if name in checked.actions else []
                    waiting += (name for step in steps for name in mentions(step))
        return list(found | dict.fromkeys([*checked.actions, *checked.stats]))

    def rules_of(self, owner: Entry | Tag) -> list[Article]:
        return [self.article(rule) for rule in self._owned[owner.id]]

    def changes(self) -> dict[str, list[Declaration]]:
        """What forks did, under a heading for each sort of thing that they did it to."""
        book, found = self._book, defaultdict(list)
        for declared in (*self._named.values(), *book.armies.values(), *book.scenarios.values()):
            owner = self._named.get(declared.owner or "") if isinstance(declared, Rule) else None
            is_told = declared.changed_by or not (
                self._is_quiet(declared) or (owner and owner.layer.depth)
            )
            if declared.fork and is_told:
                found["New" if declared.layer.depth else "Changed"].append(declared)
        return dict(sorted(found.items()))

    def article(self, declared: Declaration) -> Article:
        checked, text, value = self._checked, declared.text, ""
        hooks = checked.hooks.get(declared.id, ())
        if not text and hooks:
            text = "; ".join(read_back(hook, self._book) for hook in hooks)
            text = f"{text[:1].upper()}{text[1:]}."
        if isinstance(declared, Stat):
            base = checked.stats[declared.id].base
            if isinstance(base, s.Constant) and base.value and base.value is not True:
                value = words(base.value)
        on_it = dict.fromkeys(hook.rule for hook in checked.hooks_on.get(declared.id, ()))
        links: dict[str, list[Declaration]] = {
            "Rules that bear on it": [rule for rule in on_it if not rule.quiet],
            "Examples": self._shown_by[declared.id][:_EXAMPLES_LINKED],
        }
        links = {heading: found for heading, found in links.items() if found}
        code = self.linked("\n".join(_written(declared)), _roles(declared, checked))
        return Article(declared, text, value, code, links, self._is_quiet(declared))

    def _is_quiet(self, declared: Declaration) -> bool:
        """What a fork has changed is always news."""
        is_marked = isinstance(declared, Rule | Stat) and declared.quiet
        return not declared.changed_by and (is_marked or is_plumbing(declared, self._book))

    def linked(self, code: str, roles: Iterable[str] = ()) -> list[tuple[str, Declaration | None]]:
        pieces: list[tuple[str, Declaration | None]] = []
        for piece in filter(None, _NAME.split(code)):
            named = None if piece in roles else self._named.get(piece)
            if named and not isinstance(named, Kind):
                pieces.append((piece, named))
            elif pieces and pieces[-1][1] is None:
                pieces[-1] = (pieces[-1][0] + piece, None)
            else:
                pieces.append((piece, None))
        return pieces


def _as_written(rule: Rule) -> tuple[int, int, str]:
    return rule.layer.depth, rule.span.start, rule.id


def _roles(declared: Declaration, checked: Checked) -> set[str]:
    if isinstance(declared, Stat | Action | Contest):
        return {role.id for role in declared.roles}
    return {one.name for hook in checked.hooks.get(declared.id, ()) for one in hook.variables}


def _written(declared: Declaration) -> Iterator[str]:
    """Its lines as they stand once every fork has had its say, which may be in no one file."""
    if isinstance(declared, Stat | Action | Contest) and declared.roles:
        yield f"given: {', '.join(role.id for role in declared.roles)}"
    match declared:
        case Rule():
            if declared.roles:
                yield f"as: {', '.join(role.id for role in declared.roles)}"
            yield from _keyed("rule", declared.rule)
            yield from _keyed("do", declared.do)
            yield from [] if declared.stacks else ["stacks: false"]
        case Stat():
            yield from _keyed("base", declared.base)
            yield from [f"round: {declared.rounding}"] if declared.rounding else []
        case Action():
            yield from _keyed("do", declared.do)
        case Contest():
            yield from _keyed("setup", declared.setup)
            for code in declared.round:
                yield from _keyed("round", code)
            for outcome, code in declared.outcomes.items():
                yield from _keyed(f"outcome {outcome}", code)


def _keyed(key: str, code: Code | None) -> Iterator[str]:
    if code and "\n" in (text := code.text.strip()):
        yield f"{key}:\n{textwrap.indent(text, '  ')}"
    elif code:
        yield f"{key}: {text}"
