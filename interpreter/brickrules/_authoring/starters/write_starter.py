"""The `new` command: picks a starter, checks that its example passes, and then writes it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from brickdsl.code import Code
from brickdsl.declarations import Declaration, Declarations, Kind
from brickdsl.diagnostics import Report, RulesError, as_id, listing, refusal, suggest
from brickdsl.english import with_article
from brickdsl.resolve.valid_names import check_name, plain_name
from brickrules._authoring import yaml_writer as y
from brickrules._authoring.append_declarations import PendingAddition
from brickrules._authoring.declarations_to_yaml import example_lines
from brickrules._authoring.starters.entry_starter import EntryStarter
from brickrules._authoring.starters.rule_starter import BonusStarter, CopyStarter
from brickrules._authoring.starters.scenario_starter import ArmyStarter, ScenarioStarter
from brickrules._authoring.starters.starter import Starter, SuggestedCommand
from brickrules._queries.examples import is_own, run_example
from brickrules._ruleset.load import Ruleset, declarations_of, load
from brickrules._ruleset.requests import find_id

D = TypeVar("D", bound=Declaration)

_OTHERS = {"rule": "rules", "army": "armies", "scenario": "scenarios"}
_SHARING_IDS = (
    "dice",
    "entries",
    "tags",
    "kinds",
    "stats",
    "actions",
    "settings",
    "contests",
    "rules",
)
_ABOUT_EXAMPLES = (
    "An example is a test: everything under then must be true. When you change a number above"
    " on purpose, the test tells you what to put here."
)


@dataclass(frozen=True)
class WrittenStarter:
    """What was written and where, and the commands to try next on `ruleset`."""

    what: str
    file: str
    is_new: bool
    ruleset: str
    commands: list[SuggestedCommand]
    # The author's own examples that passed before, and now do not.
    now_failing: list[str]


def write_starter(
    typed: str, sort: str, name: str, like: str = "", copy: str = ""
) -> WrittenStarter:
    ruleset = load(typed)
    starter = starter_for(ruleset, sort, name, like, copy)
    addition = PendingAddition(ruleset, typed, starter.id)
    sections = starter.sections()
    try:
        example = example_lines(starter.example(addition.try_with(sections)))
        about = y.comment(_ABOUT_EXAMPLES) if addition.is_new else []
        extended = addition.try_with({**sections, "examples": about + example})
        written = declarations_of(extended).examples[starter.example_id]
        if problems := run_example(extended, written).problems:
            raise RulesError(problems)
    except RulesError as error:
        raise _without_spans(error, starter.id) from None
    commands = [*starter.commands(extended), ("test", starter.example_id), ("check", "--watch")]
    now_failing = _newly_failing(ruleset, extended)
    addition.save()
    return WrittenStarter(
        starter.id, addition.shown, addition.is_new, addition.ruleset, commands, now_failing
    )


def _newly_failing(before: Ruleset, after: Ruleset) -> list[str]:
    old, decls = declarations_of(before).examples, declarations_of(after)
    return [
        id
        for id, example in decls.examples.items()
        if id in old
        and is_own(example, decls)
        and run_example(after, example).problems
        and not run_example(before, old[id]).problems
    ]


def starter_for(ruleset: Ruleset, sort: str, name: str, like: str = "", copy: str = "") -> Starter:
    decls = declarations_of(ruleset)
    kind = _find_sort(decls, sort)
    noun = kind if isinstance(kind, str) else kind.id
    id = _new_id(decls, name, noun if isinstance(kind, str) else "entry")
    if isinstance(kind, Kind):
        parents = {key: e for key, e in decls.entries.items() if e.kind in kind.lineage}
        peers = {key: e for key, e in decls.entries.items() if e.kind == kind.id}
        other = decls.entries.get(as_id(like or copy))
        if other and other.id not in (parents if like else peers):
            message = f"{other.id} is {with_article(other.kind)}, not {with_article(noun)}"
            raise refusal(
                message, mend=f"write {other.kind} in place of {sort}", code="like-other-kind"
            )
        sources = _find(like, parents, noun, decls), _find(copy, peers, noun, decls)
        return EntryStarter(ruleset, id, kind, *sources)
    if like:
        raise refusal(
            f"{with_article(noun)} cannot inherit",
            mend=f"write --copy {like}",
            code="cannot-inherit",
        )
    if kind == "army":
        return ArmyStarter(ruleset, id, _find(copy, decls.armies, noun, decls))
    if kind == "scenario":
        return ScenarioStarter(ruleset, id, _find(copy, decls.scenarios, noun, decls))
    original = _find(copy, decls.rules, noun, decls)
    return CopyStarter(ruleset, id, original) if original else BonusStarter(ruleset, id)


def _find_sort(decls: Declarations, typed: str) -> Kind | str:
    """A kind or one of the other sorts, by its own name or its section's."""
    kinds = {kind.id: kind for kind in decls.kinds.values() if kind.section}
    known: dict[str, Kind | str] = {section: sort for sort, section in _OTHERS.items()}
    known |= {sort: sort for sort in _OTHERS}
    known |= {kind.section: kind for kind in kinds.values() if kind.section} | kinds
    if as_id(typed) not in known:
        choices = f"choose from {listing([*kinds, *_OTHERS], 'or', most=40)}"
        message = f"{decls.title} has no sort of thing called {typed}"
        raise refusal(message, mend=suggest(typed, known, choices), code="unknown-name")
    return known[as_id(typed)]


def _new_id(decls: Declarations, name: str, noun: str) -> str:
    id, report = plain_name(name.removesuffix(".yaml")), Report()
    check_name(id or name, Code.typed(name, "NAME").span, noun, report)
    report.raise_errors()
    for key in [_OTHERS[noun]] if noun in ("army", "scenario") else _SHARING_IDS:
        if id in (section := getattr(decls, key)):
            mend = f"choose another name; to alter {id}, write it under change: in a fork"
            raise refusal(
                f"{decls.title} already has {id}", section[id].span, mend, code="duplicate-id"
            )
    return id


def _find(name: str, known: Mapping[str, D], noun: str, decls: Declarations) -> D | None:
    return known[find_id(name, known, noun, decls)] if name else None


def _without_spans(error: RulesError, id: str) -> RulesError:
    """Rewords errors in the starter, dropping their positions, since its file was never written."""
    mend = "nothing was written; try another name, or start from something else with --copy"
    return RulesError(
        replace(fault, message=f"{id} would not work: {fault.message}", span=None, mend=mend)
        for fault in error.diagnostics
        if fault.severity == "error"
    )
