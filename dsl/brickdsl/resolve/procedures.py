"""Resolves stats, actions and contests: the declarations that have roles."""

from __future__ import annotations

from brickdsl import types
from brickdsl.code import Code
from brickdsl.declarations import Action, Contest, Declarations, Role, Stat
from brickdsl.diagnostics import Span
from brickdsl.resolve.attributes import AttributeResolver
from brickdsl.resolve.context import RawDeclaration, ResolveContext
from brickdsl.resolve.list_edits import members, refs
from brickdsl.resolve.valid_names import TYPE_WORDS, check_name
from brickdsl.schema import file_format
from brickdsl.schema.literals import type_of
from brickdsl.schema.records import Record
from brickdsl.types import Type


class ProcedureResolver:
    def __init__(self, context: ResolveContext, attributes: AttributeResolver) -> None:
        self.context, self.attributes = context, attributes

    def read(self, decls: Declarations) -> None:
        for sort, schema, add in (
            ("stat", file_format.STAT, self._stat),
            ("action", file_format.ACTION, self._action),
            ("contest", file_format.CONTEST, self._contest),
        ):
            for id, raw in self.context.of_sort(sort).items():
                roles = self.roles(raw.body.table("given"))
                whole = self.context.has_required(raw, schema.get("required", ()))
                if roles is None or raw.body.faulty or not whole:
                    self.context.broken.add(id)
                else:
                    add(decls, raw, roles)

    def _stat(self, decls: Declarations, raw: RawDeclaration, roles: tuple[Role, ...]) -> None:
        body = raw.body
        base = body.code("base")
        assert base
        decls.stats[raw.id] = Stat(
            **self.context.heading(raw.id, raw.span, body),
            roles=roles,
            base=base,
            type=self.type(body.code("type")),
            rounding=body.literal("round"),
            quiet=body.literal("quiet", False),
            boxes=body.literal("boxes", False),
            plain=body.text("plain-number"),
        )

    def _action(self, decls: Declarations, raw: RawDeclaration, roles: tuple[Role, ...]) -> None:
        body = raw.body
        decls.actions[raw.id] = Action(
            **self.context.heading(raw.id, raw.span, body),
            roles=roles,
            do=body.code("do"),
            result=self.type(body.code("result")),
            says=body.code("says"),
            quiet=body.literal("quiet", False),
            offered=refs(self.context, body.values.get("offered")),
            label=body.code("label"),
            prefer=body.code("prefer"),
            consider=body.code("consider"),
            forecast=body.table("forecast").codes(),
        )

    def _contest(self, decls: Declarations, raw: RawDeclaration, roles: tuple[Role, ...]) -> None:
        body = raw.body
        rounds = members(self.context, body.values["round"])
        outcomes = body.table("outcomes")
        for key, given in (("round", rounds), ("outcomes", outcomes.values)):
            if not given:
                mend = "write at least one under it"
                self.context.report.error(
                    f"{key} needs a value", body.keys[key], mend, code="missing-value"
                )
                self.context.broken.add(raw.id)
                return
        decls.contests[raw.id] = Contest(
            **self.context.heading(raw.id, raw.span, body),
            roles=roles,
            setup=body.code("setup"),
            round=tuple(Code(steps.text, steps.span) for steps in rounds),
            outcomes=outcomes.codes(),
            forecast=body.table("forecast").codes(),
        )

    def type(self, code: Code | None) -> Type | None:
        if code is None:
            return None
        return self.attributes.type(Code(code.text.removeprefix("optional "), code.span))[0]

    def roles(self, given: Record) -> tuple[Role, ...] | None:
        named = [
            check_name(name, given.keys[name], "role", self.context.report) for name in given.values
        ]
        roles = tuple(self._role(name, given.keys[name], body) for name, body in given.records())
        return roles if all(named) and not given.faulty else None

    def _role_type(self, code: Code | None) -> tuple[Type | None, tuple[str, ...]]:
        """A type that names entries or tags stands for their kinds. Their ids are returned too."""
        names = code.text.removeprefix("optional ").strip().split(" or ") if code else []
        named = [raw for name in names if (raw := self.context.by_id.get(name))]
        families = self.attributes.families
        is_trait = [raw.sort in ("entry", "tag") and raw.id not in TYPE_WORDS for raw in named]
        if len(named) < len(names) or not any(is_trait) or "string" in names:
            return self.type(code), ()
        kinds = (raw.kind or ("thing" if raw.sort == "tag" else raw.id) for raw in named)
        found = frozenset[str]().union(*(families.get(kind, ()) for kind in kinds))
        return types.thing_of(found), tuple(names)

    def _role(self, name: str, span: Span, body: Record) -> Role:
        type, traits = self._role_type(body.code("type"))
        role = Role(
            id=name,
            span=span,
            type=type or types.UNKNOWN,
            text=body.text("text"),
            optional=body.text("type").startswith("optional ")
            or body.literal("optional", False)
            or "default" in body.values,
            default=body.code("default"),
            options=body.code("from"),
            shortlist=body.code("shortlist"),
            traits=traits,
        )
        if choices := [ref.id for ref in refs(self.context, body.values.get("enum"))]:
            self._restrict(role, choices, body.values["enum"].span)
        elif type is None and not body.faulty:
            mend = f"write {name}: and a kind, or number, text or another type"
            self.context.report.error(
                f"the role {name} has no type", span, mend, code="missing-type"
            )
        return role

    def _restrict(self, role: Role, choices: list[str], span: Span) -> None:
        numeric = all(type_of(choice) == types.NUMBER for choice in choices)
        if numeric and role.type.base in ("number", "unknown"):
            role.type = types.NUMBER
            role.options = role.options or Code(f"[{', '.join(choices)}]", span)
        elif role.type.base in ("text", "unknown"):
            role.type = Type("text", choices=tuple(choices))
            if role.default and role.default.text in choices:
                # YAML has taken the quotes off, or the author left them out.
                role.default = Code(f'"{role.default.text}"', role.default.span)
        else:
            mend = "use from, with the list that it is chosen from"
            self.context.report.error(
                f"enum has no meaning for {role.type}", span, mend, code="keyword-does-not-fit"
            )
