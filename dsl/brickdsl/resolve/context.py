"""What the stages of resolving share: the raw declarations, the layers, and the report."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from brickdsl import limits
from brickdsl.declarations import Layer, Ref
from brickdsl.diagnostics import (
    SUGGESTION_LIMIT,
    CappedReport,
    Report,
    RulesError,
    Source,
    Span,
    as_id,
    refusal,
    respelling,
    suggest,
)
from brickdsl.dice_pools import Handful
from brickdsl.english import with_article
from brickdsl.resolve.newer_keys import NewerKeys
from brickdsl.schema.decoder import SchemaDecoder
from brickdsl.schema.records import Record
from brickdsl.source.yaml_nodes import YamlNode

# The sections that each have their own set of ids. All others share one.
OWN_NAMESPACES = {"armies": "army", "scenarios": "scenario", "examples": "example"}


@dataclass(eq=False, slots=True)
class RawDeclaration:
    """A declaration as written, with the patches so far."""

    # "stat", "entry" and so on.
    sort: str
    id: str
    span: Span
    body: Record
    # An entry's kind.
    kind: str = ""
    # A setting's first value, which fixes its type whatever a fork sets it to.
    first: YamlNode | None = None

    @property
    def noun(self) -> str:
        return self.kind or self.sort


class ResolveContext:
    def __init__(self, report: Report) -> None:
        self.report = CappedReport(report)
        self.decoder = SchemaDecoder(self.report)
        # The declarations that share one set of ids; then the others, by sort and id.
        self.by_id: dict[str, RawDeclaration] = {}
        self.by_sort: dict[str, dict[str, RawDeclaration]] = {
            sort: {} for sort in OWN_NAMESPACES.values()
        }
        self.newer_keys = NewerKeys(self.report)
        self.game: Record | None = None
        # For each scenario that has one, the kind that carries its own rules and state.
        self.scenario_kinds: dict[str, str] = {}
        self.dice: dict[str, Handful] = {}
        self.removed: dict[str, Span] = {}
        # Armies, scenarios and examples that were removed or dropped, by sort and id.
        self.dropped: dict[tuple[str, str], Span] = {}
        # Ids whose declaration had an error. A mention of one is not reported too.
        self.broken: set[str] = set()
        # The names that unreadable files may declare.
        self.unseen: set[str] = set()
        self.layers: list[Layer] = []
        # For each released ruleset, the `bnb` that a renamed `water-in-bnb` ends in.
        self.qualifiers: list[str] = []
        self.released_files: set[str] = set()
        # The places in the bundle of the rulesets that say `quote-numbers: true`.
        self.quoting_parts: set[int] = set()
        self._copies = 0
        self._places: dict[Source, int] = {}
        self._ancestors: list[frozenset[int]] = []

    def assume_declared(self, names: set[str]) -> None:
        """An unreadable file may declare these, so no mention of one is reported as unknown."""
        self.unseen = names
        self.broken.update(names)

    def add_layer(self, layer: Layer, sources: Iterable[Source], parents: Iterable[int]) -> None:
        self._places.update(dict.fromkeys(sources, len(self.layers)))
        self._ancestors.append(frozenset().union(*({p} | self._ancestors[p] for p in parents)))
        self.layers.append(layer)

    def layer(self, span: Span) -> Layer:
        return self.layers[self._places[span.source]]

    def part_of(self, span: Span) -> int:
        """The place in the bundle of the ruleset that this was written in."""
        return self._places[span.source]

    def builds_on(self, later: Span, earlier: Span) -> bool:
        """Whether the ruleset of `later` extends that of `earlier`, directly or through others."""
        return self._places[earlier.source] in self._ancestors[self._places[later.source]]

    def knows_of(self, later: Span, earlier: Span) -> bool:
        """Whether `earlier` is in the same ruleset as `later`, or in one that it extends."""
        return self.layer(later) is self.layer(earlier) or self.builds_on(later, earlier)

    def of_sort(self, sort: str) -> dict[str, RawDeclaration]:
        raw_decls = self.by_sort.get(sort, self.by_id)
        return {id: raw_decls[id] for id in sorted(raw_decls) if raw_decls[id].sort == sort}

    def heading(self, id: str, span: Span, body: Record) -> dict[str, Any]:
        """The keys that every `Declaration` has."""
        layer = self.layer(span)
        return {
            "id": id,
            "span": span,
            "layer": layer,
            "changed_by": tuple(other for other in body.changed_by if other is not layer),
            "title": body.text("title") or self.default_title(id.rpartition(".")[2]),
            "text": body.text("text"),
            "source": body.text("source"),
        }

    def default_title(self, name: str) -> str:
        """A game's name that was renamed to make room for a fork's keeps the title that it had."""
        for qualifier in self.qualifiers if "-in-" in name else ():
            name = re.sub(rf"-in-{re.escape(qualifier)}(-[0-9]+)?$", "", name)
        return name.replace("-", " ")

    def count_copies(self, values: int, span: Span) -> None:
        """Counts inherited values against the limit. They can far outnumber written ones."""
        self._copies += values
        if self._copies > limits.YAML_NODES:
            limit = f"the limit of {limits.YAML_NODES:,} values"
            raise refusal(
                f"with all that is inherited, the ruleset passes {limit} here",
                span,
                code="past-limit",
            )

    def refuse(self, error: RulesError) -> None:
        for diagnostic in error.diagnostics:
            self.report.add(diagnostic)

    def suggest(self, name: str, known: Iterable[str], otherwise: str = "") -> str:
        return (
            suggest(name, known, otherwise) if self.report.errors < SUGGESTION_LIMIT else otherwise
        )

    def is_broken(self, id: str) -> bool:
        return id in self.broken or id.partition(".")[0] in self.broken

    def removal(self, id: str) -> Span | None:
        return self.removed.get(id) or self.removed.get(id.partition(".")[0])

    def is_removed_later(self, ref: Ref) -> bool:
        """Whether the id was removed by a fork that the author of this mention could not see."""
        removal = self.removal(ref.id)
        return removal is not None and not self.knows_of(ref.span, removal)

    def find(self, ref: Ref, noun: str, known: Collection[str], otherwise: str = "") -> str | None:
        """The id among `known` that is meant; if there is none, that is reported."""
        if ref.id in known:
            return ref.id
        id = as_id(ref.id)
        if id in known:
            return id
        if self.is_broken(id):
            return None
        other = self.by_id.get(id)
        if removal := self.dropped.get((noun, id)) or self.removal(id):
            mend = "change or remove this too, or keep it"
            message = f"{id} has been removed, but this still uses it"
            self.report.error(
                message, ref.span, mend, ("it is removed here", removal), code="removed-name"
            )
        elif other and other.sort != noun and noun not in self.by_sort:
            message = f"{id} is {with_article(other.noun)}, and {with_article(noun)} is needed here"
            self.report.error(message, ref.span, self.suggest(id, known), code="wrong-sort-of-name")
        else:
            message = f"there is no {noun} called {ref.id}"
            mend = self.suggest(id, known, otherwise)
            fix = respelling(ref.id, ref.span, mend)
            self.report.error(message, ref.span, mend, code="unknown-name", fix=fix)
        return None

    def has_required(self, raw: RawDeclaration, keys: Iterable[str]) -> bool:
        missing = [key for key in keys if key not in raw.body.values]
        for key in missing:
            if not raw.body.faulty:
                message = f"the {raw.sort} {raw.id} has no {key}"
                self.report.error(message, raw.span, f"add {key}: under it", code="missing-key")
        return not missing
