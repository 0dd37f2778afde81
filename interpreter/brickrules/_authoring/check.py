"""The `check` command: finds the errors and warnings that need no game to be played."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from brickdsl.check import check_example
from brickdsl.declarations import Declarations
from brickdsl.diagnostics import Diagnostic, Report, RulesError, listing
from brickdsl.warning_suppression import allows, is_allowed
from brickrules._authoring.lints import lint
from brickrules._queries.examples import is_own
from brickrules._ruleset.load import Ruleset, Target, declarations_of, load, new_world
from brickrules._runtime.decisions import SeededDecisions
from brickrules._world.builder import WorldBuilder

# Files that look as if they held a part of the game.
_DATA_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".toml")


@dataclass(frozen=True)
class Findings:
    """Errors, warnings and notes, in the order of the files."""

    diagnostics: tuple[Diagnostic, ...]
    _ruleset: Ruleset | None = None

    @property
    def ok(self) -> bool:
        return all(diagnostic.severity != "error" for diagnostic in self.diagnostics)

    def to_json(self) -> dict[str, Any]:
        return {"ok": self.ok, "diagnostics": [found.to_json() for found in self.diagnostics]}


def check(ruleset: Target) -> Findings:
    """Reports every fault, and raises none."""
    try:
        rules = load(ruleset)
    except RulesError as error:
        return Findings(error.diagnostics)
    decls, report = declarations_of(rules), Report()
    for diagnostic in rules.warnings:
        report.add(diagnostic)
    _warn_of_lone_file(rules, report)
    _warn_of_skipped_files(rules, report)
    checked, own_examples = rules._program.checked, []
    for example in decls.examples.values():
        if is_own(example, decls):
            own_examples.append(check_example(checked, example, report))
    if not report.errors:
        lint(checked, own_examples, {f.shown for f in rules._bundle.parts[-1].files}, report)
    for build, settings, own in _builds(decls):
        builder = WorldBuilder(new_world(rules, SeededDecisions(0), settings))
        try:
            build(builder)
            builder.finish()
        except RulesError as error:
            # A fork may make its parent's army illegal on purpose, so that is only a warning.
            for fault in error.diagnostics:
                report.add(fault if own else replace(fault, severity="warning"))
    return Findings(tuple(found for found in report.diagnostics if not is_allowed(found)), rules)


def _warn_of_lone_file(rules: Ruleset, report: Report) -> None:
    """Warns when ruleset.yaml is loaded alone, which skips the other files in its folder."""
    read = rules._bundle.paths
    if read and read[0].name == "ruleset.yaml" and read[0].parent not in read:
        others = [p.name for p in read[0].parent.glob("*.yaml") if p not in read]
        if others:
            folder = Path(rules._bundle.parts[-1].files[0].shown).parent.as_posix()
            message = f"this leaves out {listing(sorted(others), most=4)}, in the same folder"
            report.warning(
                message,
                None,
                f"give the folder, not the file: brickrules check {folder}",
                code="files-left-out",
            )


def _warn_of_skipped_files(rules: Ruleset, report: Report) -> None:
    read, files = rules._bundle.paths, rules._bundle.parts[-1].files
    if not read or any(allows(file.text, "skipped-file") for file in files):
        return
    for folder in (path for path in read if path.is_relative_to(read[0]) and path.is_dir()):
        for path in sorted(folder.glob("[!.~]*")):
            if path.suffix.lower() in _DATA_SUFFIXES and path not in read:
                report.warning(
                    f"{path.relative_to(read[0]).as_posix()} is skipped, "
                    "so nothing in it is part of the game",
                    None,
                    "write what it holds in a .yaml file, or move it out of the folder; if it is "
                    f"meant, add the line  # brickrules: allow skipped-file  to {files[0].shown}",
                    code="skipped-file",
                )


def _builds(
    decls: Declarations,
) -> Iterator[tuple[Callable[[WorldBuilder], object], dict[str, Any], bool]]:
    """For each scenario, army and roster recipe: its builder, its settings, and `is_own`."""
    fielded = {army for scenario in decls.scenarios.values() for army in scenario.sides.values()}
    for scenario in decls.scenarios.values():
        own = any(is_own(part, decls) for part in (scenario, *scenario.sides.values()))
        yield partial(WorldBuilder.deploy, scenario=scenario), scenario.settings, own
    for army in decls.armies.values():
        if army not in fielded:
            yield partial(WorldBuilder.muster, armies={army.title: army}), {}, is_own(army, decls)
    for recipe in decls.game.roster:
        yield partial(WorldBuilder.cast, recipe=recipe), {}, len(decls.layers) == 1
