"""Takes each ruleset's declarations out of its files, bases first, and applies its patches."""

from __future__ import annotations

from brickdsl import limits
from brickdsl.declarations import Layer
from brickdsl.diagnostics import SUGGESTION_LIMIT, Span, TextEdit, as_id, listing, nearest, refusal
from brickdsl.english import with_article
from brickdsl.resolve.change_and_remove import Patcher
from brickdsl.resolve.context import OWN_NAMESPACES, RawDeclaration, ResolveContext
from brickdsl.resolve.list_edits import refs
from brickdsl.resolve.name_clashes.name_index import RELEASED, documents, qualifier
from brickdsl.resolve.valid_names import check_name, plain_name
from brickdsl.schema.file_format import (
    ENTRY,
    FILE,
    GAME,
    IDENTITY,
    NEWER_SECTIONS,
    QUOTE_NUMBERS,
    QUOTE_NUMBERS_FLAG,
    SECTIONS,
)
from brickdsl.schema.records import Literal, Record
from brickdsl.schema.schema_builders import Schema
from brickdsl.source.bundle import FORMAT, RulesetFiles
from brickdsl.source.yaml_nodes import (
    Mapping,
    Scalar,
    Sequence,
    Unreadable,
    YamlNode,
    is_empty,
    scalars,
)

Section = tuple[str, Span, YamlNode]


class Collector:
    def __init__(self, context: ResolveContext) -> None:
        self.context = context
        self.report = context.report
        self.identities: list[Record] = []
        # The kind whose entries each section lists.
        self.kinds: dict[str, str] = {}
        self.patcher = Patcher(context, self.kinds)
        self._has_unreadable_kind = False
        self._counts = {"entries": 0, "rules": 0}

    def collect(self, part: RulesetFiles) -> None:
        sections = self._sections(part)
        identity = self._identity(part, sections)
        name = identity.text("name") or part.name
        depth = max((self.context.layers[parent].depth + 1 for parent in part.parents), default=0)
        sources = [file.tree().source for file in part.files]
        layer = Layer(name, identity.text("title") or name, depth)
        self.context.add_layer(layer, sources, part.parents)
        if any(RELEASED in top.values for top in documents(part)):
            self.context.qualifiers.append(qualifier(part))
            self.context.released_files.update(source.name for source in sources)
        self.identities.append(identity)
        if not sections and not part.parents and not self.report.errors:
            mend = "start with extends: and the name of a game, or with kinds:"
            self.report.error(
                "this ruleset is empty", Span(sources[0], 0, 1), mend, code="empty-ruleset"
            )
        self._note_sections(sections)
        if QUOTE_NUMBERS not in self.kinds:
            for key, span, node in (one for one in sections if one[0] == QUOTE_NUMBERS):
                flag = self.context.decoder.decode_node(node, QUOTE_NUMBERS_FLAG, key)
                if isinstance(flag, Literal) and flag.value:
                    self.context.quoting_parts.add(self.context.part_of(span))
            sections = [section for section in sections if section[0] != QUOTE_NUMBERS]
        sections = [found for section in sections if (found := self._recognise(*section))]
        # Removals come first, so that a fork can declare an id afresh.
        for key, _, node in sections:
            if key == "remove":
                unwanted = self.context.decoder.decode_node(node, FILE["properties"][key], key)
                for ref in refs(self.context, unwanted):
                    self.patcher.remove(ref)
        for key, span, node in sections:
            if key == "game":
                self._game(span, node)
            elif key in SECTIONS or key in NEWER_SECTIONS or key in self.kinds:
                self._declare_all(key, node, is_fork=depth > 0)
        for key, _, node in sections:
            if key == "change" and (patches := self.context.decoder.mapping(node, key)):
                self.patcher.change_all(patches)

    def _sections(self, part: RulesetFiles) -> list[Section]:
        sections = []
        for file in part.files:
            for document in file.tree().documents:
                if isinstance(document, Mapping):
                    sections += [(k, document.keys[k], v) for k, v in document.values.items()]
                elif not is_empty(document):
                    mend = "start each section on a line of its own, such as kinds: or extends:"
                    self.report.error(
                        "this file has no sections", document.span, mend, code="no-sections"
                    )
        # Editors find a JSON file's schema by the first of these keys.
        return [section for section in sections if section[0] not in ("$schema", RELEASED)]

    def _identity(self, part: RulesetFiles, sections: list[Section]) -> Record:
        identity = Record(Span(part.files[0].tree().source, 0, 1))
        for key, span, node in sections:
            if key not in IDENTITY:
                continue
            found = self.context.decoder.decode_node(node, IDENTITY[key], key)
            if key in identity.values and key != "format":
                mend = "a folder is one ruleset; keep each ruleset in a folder of its own"
                first = ("the first is here", identity.keys[key])
                if key != "extends" or _words(found) != _words(identity.values[key]):
                    self.report.error(
                        f"the ruleset's {key} is given twice",
                        span,
                        mend,
                        first,
                        code="duplicate-key",
                    )
            elif found is not None:
                identity.put(key, span, found)
            if (newer := identity.literal("format", FORMAT)) > FORMAT:
                message = (
                    f"this ruleset is in format {newer}, and this release reads up to {FORMAT}"
                )
                raise refusal(
                    message, node.span, "upgrade brickrules to open it", code="newer-format"
                )
        return identity

    def _note_sections(self, sections: list[Section]) -> None:
        """Entries may come before their kind, so the kinds' sections are looked up first."""
        for key, _, node in sections:
            if key not in ("kinds", "change") or not isinstance(node, Mapping):
                continue
            self.context.newer_keys.note_kinds(node)
            for id, body in node.values.items():
                known = self.context.by_id.get(id)
                if key == "change" and not (known and known.sort == "kind"):
                    continue
                self._has_unreadable_kind |= not isinstance(body, Mapping) and not is_empty(body)
                section = body.values.get("section") if isinstance(body, Mapping) else None
                if isinstance(section, Scalar) and section.text not in FILE["properties"]:
                    self.kinds[section.text.strip()] = id
                    # A miswritten section is reported once, not again where its entries are.
                    if (plain := plain_name(section.text)) and plain not in FILE["properties"]:
                        self.kinds.setdefault(plain, id)

    def _recognise(self, key: str, span: Span, node: YamlNode) -> Section | None:
        if key in FILE["properties"] or key in NEWER_SECTIONS or key in self.kinds:
            return key, span, node
        if key.startswith(("x-", "_", ".")):
            # Such keys are ignored, so that authors can keep YAML anchors under them.
            return None
        known = [*self.kinds, *FILE["properties"], *NEWER_SECTIONS, QUOTE_NUMBERS]
        sections = {kind: section for section, kind in self.kinds.items()}
        meant = sections.get(key) or (
            nearest(key, known) if self.report.errors < SUGGESTION_LIMIT else None
        )
        message = f"there is no section called {key}"
        if key in self.context.unseen:
            meant = None
        if meant == "extends":
            # Stop here: without its parent, everything else in a fork would be an error.
            raise refusal(
                message,
                span,
                "did you mean extends?",
                code="unknown-section",
                fix=TextEdit(span, meant),
            )
        if meant:
            self.report.error(
                message,
                span,
                f"did you mean {meant}?",
                code="unknown-section",
                fix=TextEdit(span, meant),
            )
            return meant, span, node
        if not self._has_unreadable_kind and key not in self.context.unseen:
            self.report.error(message, span, self._where_it_goes(key, node), code="unknown-section")
        self.context.broken.update([key, *node.values] if isinstance(node, Mapping) else [])
        return None

    def _where_it_goes(self, key: str, node: YamlNode) -> str:
        if raw := self.context.by_id.get(key):
            section = "settings" if raw.sort == "setting" else "change"
            return f"to change {key}, indent it under {section}:"
        if not self.kinds:
            return (
                "to add to a game, start with extends: and its name, or give the folder of the"
                " fork that this file is in; else declare a kind for it"
            )
        if isinstance(node, Mapping) and "like" in node.values:
            return f"indent it under {listing(self.kinds, 'or')}"
        return (
            f"entries go under {listing(self.kinds, 'or')}; a new section needs a kind of its own"
        )

    def _declare_all(self, section: str, node: YamlNode, is_fork: bool) -> None:
        if section == "tags" and isinstance(node, Sequence) and scalars(node) == node.items:
            names = {name.text: name.span for name in scalars(node)}
            node = Mapping(node.span, {id: Mapping(span) for id, span in names.items()}, names)
        table = self.context.decoder.mapping(node, section)
        if table is None:
            return
        schema = SECTIONS[section]["additionalProperties"] if section in SECTIONS else ENTRY
        if section in NEWER_SECTIONS and section not in self.kinds:
            schema = NEWER_SECTIONS[section]["additionalProperties"]
        schema = self.context.newer_keys.schema(schema, self.kinds.get(section, ""))
        self._count(section, table)
        previous = node
        for id, body in table.values.items():
            span = table.keys[id]
            follows_text = isinstance(previous, Scalar) and previous.plain and not previous.empty
            previous = body
            if follows_text and self.context.decoder.is_split(table, id):
                continue
            if section == "settings" and is_fork and self.patcher.sets_a_setting(id, span, body):
                continue
            self._declare(section, id, span, body, schema)

    def _count(self, section: str, table: Mapping) -> None:
        """Enforces the limits on entries and free rules. `check_rule_count` counts owned rules."""
        if section in SECTIONS and section != "rules":
            return
        what, limit = ("rules", limits.RULES) if section == "rules" else ("entries", limits.ENTRIES)
        room = limit - self._counts[what]
        if len(table.keys) > room:
            id, span = list(table.keys.items())[room]
            raise refusal(
                f"at {id}, the ruleset passes the limit of {limit:,} {what}",
                span,
                code="past-limit",
            )
        self._counts[what] += len(table.keys)

    def _declare(self, section: str, id: str, span: Span, node: YamlNode, schema: Schema) -> None:
        context, sort = self.context, schema["title"]
        if not check_name(id, span, sort, self.report):
            context.broken.update({id, as_id(id), plain_name(id)})
            return
        raw_decls = context.by_sort[sort] if section in OWN_NAMESPACES else context.by_id
        if id in raw_decls:
            self._declared_twice(raw_decls[id], sort, self.kinds.get(section, ""), span)
            return
        is_bare = isinstance(node, Scalar) and not node.empty and ":" not in node.text
        if is_bare and "x-short" not in schema:
            message = f"{id} is read as a new {sort}, which cannot be a single value"
            self.report.error(
                message,
                span,
                "if it belongs to the one above, indent it further",
                code="wrong-shape",
            )
            node = Unreadable(node.span)
        body = context.decoder.decode_declaration(node, schema, id)
        if not isinstance(body, Record):
            context.broken.add(id)
            return
        kind = self.kinds.get(section, "")
        context.newer_keys.move_newer_keys(body, kind)
        raw_decls[id] = RawDeclaration(sort, id, span, body, kind, body.values.get("default"))
        self.patcher.undo_removal(raw_decls[id])

    def _declared_twice(self, first: RawDeclaration, sort: str, kind: str, span: Span) -> None:
        mend = "give one of them another name"
        is_alike = first.sort == sort and first.kind == kind
        if is_alike and self.context.builds_on(span, first.span):
            mend = "to alter it, move this under change:; otherwise give it another name"
        elif (
            is_alike
            and span.source is not first.span.source
            and self.context.knows_of(span, first.span)
        ):
            mend = "to add to it from another file, write that part under change:; or rename one"
        elif kind and first.kind and not is_alike:
            title = first.id.replace("-", " ")
            mend = f"all sections share their ids: give this another, and write title: {title}"
        message = f"there is already {with_article(first.noun)} called {first.id}"
        self.report.error(
            message, span, mend, ("it is declared here", first.span), code="duplicate-id"
        )

    def _game(self, span: Span, node: YamlNode) -> None:
        """Collects the `game` section, which may be spread over several files."""
        more = self.context.decoder.decode_node(node, GAME, "game")
        if self.context.game is None:
            self.context.game = Record(span)
        if isinstance(more, Record):
            self._join(self.context.game, more, "the game")

    def _join(self, whole: Record, more: Record, owner: str) -> None:
        for key, node in more.values.items():
            old = whole.values.get(key)
            if old is None or isinstance(old, Unreadable):
                whole.put(key, more.keys[key], node)
            elif isinstance(old, Record) and isinstance(node, Record) and not old.noun:
                self._join(old, node, owner)
            else:
                mend = "keep one of them"
                if self.context.builds_on(more.keys[key], whole.keys[key]):
                    mend = "to alter it, move game: under change:"
                first = ("it is declared here", whole.keys[key])
                self.report.error(
                    f"{owner} already has {key}", more.keys[key], mend, first, code="duplicate-key"
                )


def _words(node: YamlNode | None) -> list[str]:
    return [scalar.text for scalar in scalars(node)]
