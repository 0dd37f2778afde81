"""Writes an article for each rule, stat and action, and files them in chapters by `source`."""

from __future__ import annotations

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from brickdsl.checked import Checked
from brickdsl.code import Code
from brickdsl.declarations import Action, Contest, Declaration, Entry, Kind, Rule, Stat, Table, Tag
from brickdsl.syntax import tree as s
from brickrules._queries.dormant_rules import is_off
from brickrules._queries.id_reference import row_text
from brickrules._render.html.printed_facts import is_about_shortcuts, is_bookkeeping, is_keyword
from brickrules._render.html.rulebook.order_of_play import in_order_of_play
from brickrules._render.html.worked_examples import WorkedExample
from brickrules._runtime.value_text import words
from brickrules._trace.rule_to_text import duration_of, read_back, with_terms

_NAME = re.compile(r"((?<![\w.-])[a-z0-9][\w-]*(?:\.[a-z][\w-]*)?)")
_EXAMPLES_LINKED = 2


@dataclass
class Article:
    """`code` is split into runs of text, each with the declaration that it links to, if any."""

    declared: Declaration
    text: str
    # A stat's value where it is always the same, before modifiers.
    value: str
    code: list[tuple[str, Declaration | None]]
    links: dict[str, list[Declaration]]
    is_quiet: bool
    # Whether it is a rule about the article above it.
    is_beneath: bool = False
    # The stat or action that a rule hooks, if the rule is not printed under it.
    about: Declaration | None = None

    @property
    def is_only_text(self) -> bool:
        return isinstance(self.declared, Rule) and self.declared.rule is None


@dataclass
class Chapter:
    title: str
    articles: list[Article] = field(default_factory=list)
    # Its importance: the number of its articles, and of the rules that hook them.
    weight: int = 0

    @property
    def is_quiet(self) -> bool:
        return all(article.is_quiet for article in self.articles)


class ArticleWriter:
    def __init__(self, checked: Checked, examples: Iterable[WorkedExample]) -> None:
        self._checked, self._decls = checked, checked.decls
        decls = checked.decls
        self._named: dict[str, Declaration] = {**decls.settings, **decls.kinds, **decls.tags}
        self._named |= {**decls.entries, **decls.rules, **decls.stats}
        self._named |= {**decls.actions, **decls.contests, **decls.tables}
        self._named = {id: one for id, one in self._named.items() if not one.generated}
        self._shown_by: defaultdict[str, list[Declaration]] = defaultdict(list)
        for worked in examples:
            for rule in worked.rules:
                self._shown_by[rule].append(worked.example)
        self._owned: defaultdict[str | None, list[Rule]] = defaultdict(list)
        for one in sorted(decls.rules.values(), key=_source_order):
            self._owned[one.owner] += [] if one.generated else [one]

    def chapters(self) -> list[Chapter]:
        """Chapters that every turn uses come first, then those that the most rules hook.

        The rules of an entry or a tag are in no chapter, since they are printed beside their owner.
        """
        decls, hooks_on = self._decls, self._checked.hooks_on
        general = [rule for owner in (None, *decls.kinds) for rule in self._owned[owner]]
        played = in_order_of_play(self._checked, menus=True)
        procedures = sorted(
            (*decls.as_written.stats.values(), *decls.as_written.actions.values()),
            key=lambda one: (isinstance(one, Action), played.get(one.id, len(played))),
        )
        articles = [self.article(one) for one in procedures]
        heads = {article.declared.id: article for article in articles if not article.is_quiet}
        beneath = defaultdict(list)
        for rule in general:
            article, hooks = self.article(rule), self._checked.hooks.get(rule.id)
            head = heads.get(hooks[0].target) if hooks else None
            if head and head.declared.source == rule.source and not rule.quiet:
                article.is_beneath = True
                beneath[head.declared.id].append(article)
            else:
                article.about = head.declared if head and not rule.owner else None
                articles.append(article)
        unfiled = "Other rules" if any(one.declared.source for one in articles) else "The rules"
        chapters: dict[str, Chapter] = {}
        for article in articles:
            title = article.declared.source or ("Bookkeeping" if article.is_quiet else unfiled)
            chapter = chapters.setdefault(title, Chapter(title))
            chapter.articles += [article, *beneath[article.declared.id]]
            if not article.is_quiet:
                chapter.weight += 1 + len(hooks_on.get(article.declared.id, ()))
        routine = in_order_of_play(self._checked, menus=False)

        def place_of(chapter: Chapter) -> tuple[bool, int, int]:
            told = [one.declared for one in chapter.articles if not one.is_quiet]
            places = [routine[d.id] for d in told if isinstance(d, Action) and d.id in routine]
            return chapter.title == unfiled, min(places, default=len(routine)), -chapter.weight

        return sorted(chapters.values(), key=place_of)

    def is_keyword(self, trait: Entry | Tag) -> bool:
        return is_keyword(trait.id, self._checked)

    def has_rules(self, owner: Entry | Tag) -> bool:
        """Whether any rule of its own is printed."""
        return not all(self._is_quiet(rule) for rule in self._owned[owner.id])

    def rules_of(self, owner: Entry | Tag | Kind) -> list[Article]:
        """A kind's rules are general ones, and so are in the chapters."""
        return [] if isinstance(owner, Kind) else list(map(self.article, self._owned[owner.id]))

    def keywords(self) -> list[Tag | Kind]:
        """The tags, and the kinds that have no table of entries to describe them."""
        decls = self._decls
        tabled = {entry.kind for entry in decls.entries.values()}
        kinds = [k for k in decls.kinds.values() if k.id not in tabled and (k.text or k.fork)]
        return sorted([*decls.tags.values(), *kinds], key=lambda keyword: keyword.id)

    def article(self, declared: Declaration) -> Article:
        checked, text, value = self._checked, declared.text, ""
        hooks = checked.hooks.get(declared.id, ())
        if not text and hooks:
            text = "; ".join(read_back(hook, self._decls) for hook in hooks)
            text = f"{text[:1].upper()}{text[1:]}."
        elif isinstance(declared, Rule):
            text = with_terms(text, declared)
        if isinstance(declared, Rule):
            text = self.with_letters(text, declared.owner or "")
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
        code = self.linked("\n".join(_source_lines(declared)), _role_names(declared, checked))
        return Article(declared, text, value, code, links, self._is_quiet(declared))

    def with_letters(self, text: str, owner: str) -> str:
        """Prints each `{n}` that a keyword is given as N."""
        keyword = self._decls.entries.get(owner) or self._decls.tags.get(owner)
        for given in keyword.parameters.values() if keyword else ():
            text = text.replace(f"{{{given.id}}}", given.id.upper())
        return text

    def about(self, owner: Entry | Tag | Kind) -> str:
        duration = duration_of(owner) if isinstance(owner, Entry) else ""
        return self.with_letters(f"{owner.text} {duration}".strip(), owner.id)

    def name_of(self, owner: Entry | Tag | Kind) -> str:
        """`tough (N)`, for a keyword."""
        given = [] if isinstance(owner, Kind) else [p.id.upper() for p in owner.parameters.values()]
        return f"{owner.title} ({', '.join(given)})" if given else owner.title

    def rows_of(self, table: Table) -> list[tuple[str, str]]:
        return [(row.label, row_text(row)) for row in table.rows]

    def _is_quiet(self, declared: Declaration) -> bool:
        """Whether it goes in the fine print. Nothing that a fork changed does."""
        is_marked = isinstance(declared, Rule | Stat) and declared.quiet
        if isinstance(declared, Rule):
            # A scenario's own rules are printed with the scenario.
            kind = self._decls.kinds.get(declared.owner or "")
            is_marked |= bool(kind and kind.scenario)
            is_marked |= is_about_shortcuts(declared, self._checked)
            if is_off(declared, self._checked):
                return True
        if isinstance(declared, Action) and not (declared.do or declared.offered):
            # An action with no steps exists only for rules to hook.
            hooks = self._checked.hooks_on.get(declared.id, ())
            is_marked = all(hook.rule.owner or hook.rule.quiet for hook in hooks)
        return not declared.changed_by and (is_marked or is_bookkeeping(declared, self._decls))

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


def _source_order(rule: Rule) -> tuple[int, int, str]:
    return rule.layer.depth, rule.span.start, rule.id


def _role_names(declared: Declaration, checked: Checked) -> set[str]:
    if isinstance(declared, Rule) and declared.ability:
        declared = checked.decls.actions[declared.ability.action]
    if isinstance(declared, Stat | Action | Contest):
        return {role.id for role in declared.roles}
    return {one.name for hook in checked.hooks.get(declared.id, ()) for one in hook.variables}


def _source_lines(declared: Declaration) -> Iterator[str]:
    """Its YAML lines after every fork's patches, which may differ from any one file."""
    if isinstance(declared, Stat | Action | Contest) and declared.roles:
        yield f"given: {', '.join(role.id for role in declared.roles)}"
    match declared:
        case Rule():
            if declared.roles:
                yield f"as: {', '.join(role.id for role in declared.roles)}"
            for key, text in declared.keys_as_written.items():
                yield from _keyed(key, Code(text, declared.span))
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
