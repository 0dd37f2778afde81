"""A ruleset that is being edited: its unsaved text, and what the checker makes of it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from brickdsl.checked import Checked
from brickdsl.declarations import Declarations
from brickdsl.diagnostics import Diagnostic, Report, RulesError, refusal
from brickdsl.pipeline import check_bundle
from brickdsl.schema import editor_schema
from brickdsl.source import Bundle
from brickrules._analysis.matchups import Matchup
from brickrules._ruleset.load import Ruleset, ruleset_from

if TYPE_CHECKING:
    from brickrules._players.stepped_game import SteppedGame

Json: TypeAlias = dict[str, Any]
# Makes a bundle from the unsaved text of some files, by name.
BundleLoader: TypeAlias = Callable[[dict[str, str]], Bundle]


@dataclass(frozen=True)
class Analysis:
    """`checked` is there even with errors, unless the files or a parent could not be loaded."""

    diagnostics: tuple[Diagnostic, ...]
    bundle: Bundle | None = None
    checked: Checked | None = None
    ruleset: Ruleset | None = None

    @cached_property
    def schema(self) -> Json:
        return editor_schema(self.checked.decls if self.checked else None)


@dataclass
class SolvedMatchups:
    """The matchups that are known for a ruleset, by contest and pair."""

    ruleset: Ruleset | None = None
    matchups: dict[tuple[str, str, str], Matchup] = field(default_factory=dict)


class Workspace:
    def __init__(self, load: BundleLoader) -> None:
        self.load = load
        self.drafts: dict[str, str] = {}
        self.solved = SolvedMatchups()
        self._analysis: Analysis | None = None
        self.last_sound: Analysis | None = None
        # It keeps the rules that it began with, whatever is edited.
        self.game: SteppedGame | None = None

    @property
    def open_game(self) -> SteppedGame:
        if self.game is None:
            raise refusal("no game is open", code="no-open-game")
        return self.game

    def set_text(self, name: str, text: str | None) -> None:
        """None forgets the file's draft."""
        if text is None:
            self.drafts.pop(name, None)
        else:
            self.drafts[name] = text
        self.invalidate()

    def invalidate(self) -> None:
        self._analysis = None

    @property
    def analysis(self) -> Analysis:
        if self._analysis is None:
            self._analysis = self.analyze(self.drafts)
            if self._analysis.ruleset:
                self.last_sound = self._analysis
        return self._analysis

    def analyze(self, drafts: dict[str, str]) -> Analysis:
        report = Report()
        try:
            bundle = self.load(drafts)
            checked = check_bundle(bundle, report)
        except RulesError as error:
            return Analysis(error.diagnostics)
        found = tuple(report.diagnostics)
        ruleset = None if report.errors else ruleset_from(bundle, checked, found)
        return Analysis(found, bundle, checked, ruleset)

    @property
    def ruleset(self) -> Ruleset:
        """Raises `RulesError` if the text has errors."""
        if self.analysis.ruleset is None:
            raise self._errors()
        return self.analysis.ruleset

    def ruleset_with(self, texts: dict[str, str]) -> Ruleset:
        """As it would be with these files changed. Raises `RulesError`."""
        analysis = self.analyze(self.drafts | texts)
        if analysis.ruleset is None:
            raise RulesError(d for d in analysis.diagnostics if d.severity == "error")
        return analysis.ruleset

    def checked_with(self, entry: str | None = None) -> Checked:
        """As the text stands, or else as it last loaded, if an error hides what is wanted."""
        for analysis in (self.analysis, self.last_sound):
            checked = analysis.checked if analysis else None
            if checked and (entry is None or entry in checked.decls.entries):
                return checked
        if self.analysis.checked:
            return self.analysis.checked
        raise self._errors()

    @property
    def decls(self) -> Declarations:
        return self.checked_with().decls

    def _errors(self) -> RulesError:
        return RulesError(d for d in self.analysis.diagnostics if d.severity == "error")


class ServiceCall(NamedTuple):
    """What a handler of one of the workbench's requests is given."""

    workspace: Workspace
    params: Json
    # Takes the amount done and the total.
    progress: Callable[[int, int], None]
