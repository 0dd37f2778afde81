"""Loads a ruleset, ready to run."""

from __future__ import annotations

import functools
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias

from brickdsl.checked import Checked
from brickdsl.declarations import Declarations
from brickdsl.diagnostics import Diagnostic, refusal
from brickdsl.pipeline import check_or_raise, check_with_cache
from brickdsl.source import BuiltinRulesets, Bundle, load_bundle
from brickdsl.source.bundle import File, RulesetFiles
from brickrules._codegen.program import Program
from brickrules._runtime.decisions import DecisionSource
from brickrules._world.world import World


class Ruleset:
    """A game or a fork that has passed every check. It never changes, and can be pickled."""

    def __init__(self, bundle: Bundle) -> None:
        self._fill(bundle, *check_or_raise(bundle))

    def _fill(self, bundle: Bundle, checked: Checked, warnings: tuple[Diagnostic, ...]) -> None:
        self.name: str = checked.decls.name
        self.title: str = checked.decls.title
        self.warnings: tuple[Diagnostic, ...] = warnings
        self._bundle = bundle
        self._program = Program(checked)

    def __repr__(self) -> str:
        return f"<Ruleset {self.name}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self._bundle,)


Target: TypeAlias = Ruleset | str | os.PathLike[str]


def load(ruleset: Target) -> Ruleset:
    """Reads a built-in name, a file or a folder. Raises `RulesError` with every fault."""
    return ruleset if isinstance(ruleset, Ruleset) else _cached_ruleset(bundle_at(ruleset))


def _cached_ruleset(bundle: Bundle) -> Ruleset:
    return ruleset_from(bundle, *check_with_cache(bundle))


def ruleset_from(bundle: Bundle, checked: Checked, warnings: tuple[Diagnostic, ...]) -> Ruleset:
    """For a bundle that has already been checked, with no error."""
    ruleset = Ruleset.__new__(Ruleset)
    ruleset._fill(bundle, checked, warnings)
    return ruleset


def bundle_at(target: Target) -> Bundle:
    if isinstance(target, Ruleset):
        return target._bundle
    return load_bundle(target if isinstance(target, str) else Path(target), builtin_rulesets())


def parent_of(ruleset: Ruleset) -> Ruleset:
    """All that it extends, as one ruleset."""
    *parents, own = ruleset._bundle.parts
    if not parents:
        mend = "only house rules, which extend a game, have changes to show"
        raise refusal(f"{ruleset.title} extends nothing", mend=mend, code="not-a-fork")
    if len(own.parents) > 1:
        blank = File("parents.yaml", "title: the games that it extends\n", "parents.yaml")
        parents.append(RulesetFiles("parents", (blank,), own.parents))
    return Ruleset(Bundle(tuple(parents)))


def comparable(parent: Ruleset, fork: Ruleset) -> Ruleset:
    """`parent` with the names that it has inside `fork`, so that a rename is not a change."""
    from brickdsl.resolve.name_clashes import rename_clashing_names

    count = len(parent._bundle.parts)
    if fork._bundle.parts[:count] != parent._bundle.parts:
        return parent
    parts = rename_clashing_names(fork._bundle).parts[:count]
    return parent if parts == parent._bundle.parts else Ruleset(Bundle(parts))


def declarations_of(ruleset: Ruleset) -> Declarations:
    return ruleset._program.checked.decls


def new_world(
    ruleset: Ruleset, decisions: DecisionSource, settings: Mapping[str, Any] = {}
) -> World:
    return World(ruleset._program, decisions, settings)


def builtin_rulesets() -> BuiltinRulesets:
    """An installed package has the games inside it; a checkout keeps them at its top."""
    package = Path(__file__).resolve().parent.parent
    return BuiltinRulesets(
        package / "bundled" if (package / "bundled").is_dir() else package.parent.parent
    )


@functools.lru_cache(maxsize=4)
def _unpickled(bundle: Bundle) -> Ruleset:
    """A worker that gets the same rules with each task checks and compiles them once."""
    return _cached_ruleset(bundle)
