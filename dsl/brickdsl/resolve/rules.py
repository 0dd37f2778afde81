"""Resolves free rules and the rules of entries, tags, kinds, stats and actions."""

from __future__ import annotations

import re

from brickdsl import limits
from brickdsl.declarations import Declarations, Ref, Rule
from brickdsl.diagnostics import SUGGESTION_LIMIT, Span, TextEdit, refusal
from brickdsl.resolve.context import ResolveContext
from brickdsl.resolve.limit_phrases import read_uses
from brickdsl.resolve.list_edits import refs
from brickdsl.resolve.toposort import toposort
from brickdsl.resolve.valid_names import check_name
from brickdsl.schema.records import Record

_CARRIERS = ("entry", "tag", "kind")
_PARTS = ("rule", "text", "as", "do")
_LIKE_A_RULE = re.compile(r"[a-z][\w-]* *[-+*]=|forbid [a-z][\w-]*( when |$)")


def check_rule_count(context: ResolveContext) -> None:
    count = 0
    for raw in context.by_id.values():
        count += 1 if raw.sort == "rule" else len(raw.body.table("rules").values)
        if count > limits.RULES:
            message = f"at {raw.id}, the ruleset passes the limit of {limits.RULES:,} rules"
            raise refusal(
                message, raw.span, "put a rule that many share on a tag", code="past-limit"
            )


def read_rules(context: ResolveContext, decls: Declarations) -> dict[str, dict[str, str]]:
    """Fills `decls.rules`. Returns each owner's rules, as a map from name to full id."""
    owned: dict[str, dict[str, str]] = {}
    for raw in context.by_id.values():
        if raw.sort == "rule":
            _read(context, decls, raw.id, raw.span, raw.body, None)
            continue
        table = raw.body.table("rules")
        owned[raw.id] = {}
        owner = raw.id if raw.sort in _CARRIERS else None
        for name, body in table.values.items():
            id, span = f"{raw.id}.{name}", table.keys[name]
            if not check_name(name, span, "rule", context.report) or not isinstance(body, Record):
                context.broken.add(id)
            elif _read(context, decls, id, span, body, owner):
                owned[raw.id][name] = id
    return owned


def _read(
    context: ResolveContext,
    decls: Declarations,
    id: str,
    span: Span,
    body: Record,
    owner: str | None,
) -> bool:
    rule, do = body.code("rule"), body.code("do")
    if (name := id.rpartition(".")[2]) in _PARTS:
        mend = "indent it further, under the rule's own name, in line with the rule's other parts"
        context.report.error(
            f"{name}: is a part of a rule, but stands where its name goes",
            span,
            mend,
            code="misplaced-rule-key",
        )
    elif body.noun == "ability" and not (do or body.faulty or body.text("text")):
        context.report.error(
            f"{id} is empty", span, "give it do: and steps", code="incomplete-rule"
        )
    elif (
        body.noun != "ability"
        and rule is None
        and not body.faulty
        and (do or not body.text("text"))
    ):
        message = f"{id} has steps, but does not say when they happen" if do else f"{id} is empty"
        mend = "add rule: after and the name of an action" if do else "give it a rule or a text"
        context.report.error(message, span, mend, code="incomplete-rule")
    elif not body.faulty:
        if rule is None and _LIKE_A_RULE.match(body.text("text")):
            message = "this looks like a rule, but text is only printed, so it does nothing"
            context.report.warning(
                message,
                body.keys["text"],
                "write rule: in place of text:",
                code="rule-given-as-text",
                fix=TextEdit(body.keys["text"], "rule"),
            )
        decls.rules[id] = Rule(
            **context.heading(id, span, body),
            owner=owner,
            rule=rule,
            do=do,
            roles=refs(context, body.values.get("as")),
            follows=refs(context, body.values.get("follows")),
            uses=read_uses(body.code("uses"), owner or "", context.report),
            stacks=body.literal("stacks", True),
            always=body.literal("always", False),
            quiet=body.literal("quiet", False),
        )
        return True
    context.broken.add(id)
    return False


def find_rule(
    context: ResolveContext, decls: Declarations, ref: Ref, beside: str = ""
) -> Ref | None:
    """Finds a rule by its full id, by `entry.name` if inherited, or by its name under `beside`."""
    if ref.id in decls.rules and "." in ref.id:
        return ref
    owner, _, name = ref.id.rpartition(".")
    holder = decls.entries.get(owner or beside) or decls.kinds.get(owner or beside)
    meant = [f"{beside}.{ref.id}", ref.id]
    meant += [id for id in (holder.rules if holder else ()) if id.endswith(f".{name}")]
    for id in meant:
        if id in decls.rules:
            return Ref(id, ref.span)
    if any(id in context.broken for id in meant):
        return None
    if not owner and not context.removal(ref.id) and context.report.errors < SUGGESTION_LIMIT:
        for id in sorted(decls.rules):
            if id.endswith(f".{name}"):
                context.report.error(
                    f"there is no rule called {name}",
                    ref.span,
                    f"did you mean {id}?",
                    code="unknown-name",
                    fix=TextEdit(ref.span, id),
                )
                return None
    found = context.find(
        ref, "rule", decls.rules, "a rule's id is its owner's, a dot, and its name"
    )
    return Ref(found, ref.span) if found else None


def link_rules(context: ResolveContext, decls: Declarations) -> None:
    """Resolves each rule's `follows`, once every rule is known."""
    links = {}
    for rule in decls.rules.values():
        if rule.follows:
            beside = rule.id.rpartition(".")[0]
            wanted = [
                ref
                for ref in rule.follows
                if not (
                    context.is_removed_later(ref)
                    or context.is_removed_later(Ref(f"{beside}.{ref.id}", ref.span))
                )
            ]
            found = (find_rule(context, decls, ref, beside) for ref in wanted)
            rule.follows = links[rule.id] = tuple(ref for ref in found if ref)
    for id in toposort(context, dict(sorted(links.items())), "follows")[1]:
        decls.rules[id].follows = ()
