"""Runs the stages of resolving, in order: collecting, kinds, entries, procedures, scenarios."""

from __future__ import annotations

from brickdsl import limits
from brickdsl.declarations import Declarations, Layer
from brickdsl.diagnostics import Report, RulesError, Source, Span, TooManyErrors
from brickdsl.resolve.ability_reader import read_abilities, read_action_tags, read_game_words
from brickdsl.resolve.collector import Collector
from brickdsl.resolve.context import ResolveContext
from brickdsl.resolve.entries import EntryResolver
from brickdsl.resolve.entry_pictures import link_pictures
from brickdsl.resolve.guide_reader import read_guide
from brickdsl.resolve.keyword_reader import read_keywords
from brickdsl.resolve.kinds import KindResolver
from brickdsl.resolve.list_edits import refs
from brickdsl.resolve.name_clashes import rename_clashing_names
from brickdsl.resolve.named_dice import read_named_dice
from brickdsl.resolve.parent_order import report_parent_order
from brickdsl.resolve.procedures import ProcedureResolver
from brickdsl.resolve.quoted_numbers import fill_quoted_numbers
from brickdsl.resolve.recipe_parser import RecipeReader
from brickdsl.resolve.rules import check_rule_count, link_rules, read_rules
from brickdsl.resolve.scenario_kinds import declare_scenario_kinds
from brickdsl.resolve.scenarios import ScenarioResolver
from brickdsl.resolve.shorthands import Shorthands
from brickdsl.resolve.table_reader import read_tables
from brickdsl.resolve.unreadable_files import possible_names
from brickdsl.source import Bundle
from brickdsl.source.gc_pause import gc_paused


@gc_paused()
def resolve(bundle: Bundle, report: Report) -> Declarations:
    """Reports every fault, and returns the declarations that are sound.

    Once a limit is passed, it stops and returns no declarations.
    """
    context = ResolveContext(report)
    for warning in bundle.warnings:
        report.add(warning)
    try:
        if _parse(bundle, context.report):
            context.assume_declared(possible_names(bundle))
            return _read(rename_clashing_names(bundle), context, bundle.is_saved)
    except RulesError as error:
        for diagnostic in error.diagnostics:
            report.add(diagnostic)
    except TooManyErrors:
        pass
    return _blank(bundle.parts[-1].name)


def _parse(bundle: Bundle, report: Report) -> bool:
    """Reports the faults in the YAML itself. False if the files are too large to go on with."""
    room = limits.YAML_NODES
    for part in bundle.parts:
        for file in part.files:
            tree = file.tree(room)
            room -= tree.size
            for fault in tree.faults:
                report.add(fault)
            if room < 0:
                return False
    return True


def _blank(name: str) -> Declarations:
    context, source = ResolveContext(Report()), Source(name, "")
    context.add_layer(Layer(name, name, 0), [source], [])
    decls = Declarations(name=name, title=name, layers=tuple(context.layers))
    KindResolver(context, decls, {}, Span(source, 0, 0)).read()
    return decls


def _read(bundle: Bundle, context: ResolveContext, is_saved: bool) -> Declarations:
    collector = Collector(context)
    for part in bundle.parts:
        collector.collect(part)
    collector.patcher.overrides.refresh()
    collector.patcher.merger.report_conflicts()
    if not is_saved:
        report_parent_order(bundle.parts, context)
    declare_scenario_kinds(context)
    shorthands = Shorthands(context)
    shorthands.expand()
    check_rule_count(context)
    identity, layer = collector.identities[-1], context.layers[-1]
    credits = dict.fromkeys(other.text("credit") for other in collector.identities)
    decls = Declarations(
        name=layer.name,
        title=layer.title,
        text=identity.text("text"),
        credit="\n".join(filter(None, credits)),
        aliases=tuple(ref.id for ref in refs(context, identity.values.get("aliases"))),
        layers=tuple(context.layers),
        removed=context.removed,
        released_files=frozenset(context.released_files),
    )
    read_named_dice(context, decls)
    kinds = KindResolver(context, decls, read_rules(context, decls), collector.identities[0].span)
    kinds.read()
    for id, raw in context.of_sort("setting").items():
        decls.settings[id] = kinds.attributes.declare(id, raw.span, raw.body, first=raw.first)
    entries, recipes = EntryResolver(kinds), RecipeReader(context, decls)
    entries.read()
    shorthands.finish(decls)
    read_keywords(kinds.attributes, decls, shorthands.tag_calls)
    entries.read_holdings(recipes)
    procedures = ProcedureResolver(context, kinds.attributes)
    procedures.read(decls)
    read_tables(procedures, decls)
    _drop_ownerless_rules(context, decls)
    read_abilities(context, decls)
    link_rules(context, decls)
    _sort(decls)
    ScenarioResolver(recipes).read()
    read_game_words(procedures, decls)
    read_action_tags(context, decls)
    link_pictures(context, decls, bundle)
    fill_quoted_numbers(context, decls)
    read_guide(context, decls)
    decls.broken = frozenset(context.broken)
    return decls


def _drop_ownerless_rules(context: ResolveContext, decls: Declarations) -> None:
    """Drops the rules whose owner had an error, since they cannot be checked without it."""
    for id, rule in list(decls.rules.items()):
        if rule.owner and not any(
            rule.owner in sort for sort in (decls.entries, decls.tags, decls.kinds)
        ):
            del decls.rules[id]
            context.broken.add(id)


def _sort(decls: Declarations) -> None:
    decls.kinds = dict(sorted(decls.kinds.items()))
    decls.entries = dict(sorted(decls.entries.items()))
    decls.rules = dict(sorted(decls.rules.items()))
    decls.removed = dict(sorted(decls.removed.items()))
    for kind in decls.kinds.values():
        kind.state = dict(sorted(kind.state.items()))
