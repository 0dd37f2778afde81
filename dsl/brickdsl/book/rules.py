"""Rules, wherever they are written."""

from __future__ import annotations

import re

from brickdsl import limits
from brickdsl.book.circles import in_order
from brickdsl.book.desk import Desk
from brickdsl.book.lists import refs
from brickdsl.book.names import check_name
from brickdsl.diagnostics import PATIENCE, Span, refusal
from brickdsl.model import Book, Ref, Rule
from brickdsl.schema.shapes import Record

_CARRIERS = ("entry", "tag", "kind")
_PARTS = ("rule", "text", "as", "do")
_LIKE_A_RULE = re.compile(r"[a-z][\w-]* *[-+*]=|forbid [a-z][\w-]*( when |$)")


def check_rule_count(desk: Desk) -> None:
    count = 0
    for draft in desk.drafts.values():
        count += 1 if draft.sort == "rule" else len(draft.body.table("rules").values)
        if count > limits.RULES:
            message = f"at {draft.id}, the ruleset passes the limit of {limits.RULES:,} rules"
            raise refusal(message, draft.span, "put a rule that many share on a tag")


def read_rules(desk: Desk, book: Book) -> dict[str, dict[str, str]]:
    """Fills `book.rules`, and gives each owner's rules: their full ids by their names."""
    owned: dict[str, dict[str, str]] = {}
    for draft in desk.drafts.values():
        if draft.sort == "rule":
            _read(desk, book, draft.id, draft.span, draft.body, None)
            continue
        table = draft.body.table("rules")
        owned[draft.id] = {}
        owner = draft.id if draft.sort in _CARRIERS else None
        for name, body in table.values.items():
            id, span = f"{draft.id}.{name}", table.keys[name]
            if not check_name(name, span, "rule", desk.report) or not isinstance(body, Record):
                desk.broken.add(id)
            elif _read(desk, book, id, span, body, owner):
                owned[draft.id][name] = id
    return owned


def _read(desk: Desk, book: Book, id: str, span: Span, body: Record, owner: str | None) -> bool:
    rule, do = body.code("rule"), body.code("do")
    if (name := id.rpartition(".")[2]) in _PARTS:
        mend = "indent it further, under the rule's own name, in line with the rule's other parts"
        desk.report.error(
            f"{name}: is a part of a rule, but stands where its name goes", span, mend
        )
    elif rule is None and not body.faulty and (do or not body.text("text")):
        message = f"{id} has steps, but does not say when they happen" if do else f"{id} is empty"
        mend = "add rule: after and the name of an action" if do else "give it a rule or a text"
        desk.report.error(message, span, mend)
    elif not body.faulty:
        if rule is None and _LIKE_A_RULE.match(body.text("text")):
            message = "this looks like a rule, but text is only printed, so it does nothing"
            desk.report.warning(message, body.keys["text"], "write rule: in place of text:")
        book.rules[id] = Rule(
            **desk.heading(id, span, body),
            owner=owner,
            rule=rule,
            do=do,
            roles=refs(desk, body.values.get("as")),
            follows=refs(desk, body.values.get("follows")),
            stacks=body.literal("stacks", True),
            always=body.literal("always", False),
            quiet=body.literal("quiet", False),
        )
        return True
    desk.broken.add(id)
    return False


def find_rule(desk: Desk, book: Book, ref: Ref, beside: str = "") -> Ref | None:
    """A rule by its full id, by its name beside another, or under an entry that inherits it."""
    if ref.id in book.rules and "." in ref.id:
        return ref
    owner, _, name = ref.id.rpartition(".")
    holder = book.entries.get(owner or beside) or book.kinds.get(owner or beside)
    meant = [f"{beside}.{ref.id}", ref.id]
    meant += [id for id in (holder.rules if holder else ()) if id.endswith(f".{name}")]
    for id in meant:
        if id in book.rules:
            return Ref(id, ref.span)
    if any(id in desk.broken for id in meant):
        return None
    if not owner and not desk.removal(ref.id) and desk.report.errors < PATIENCE:
        for id in sorted(book.rules):
            if id.endswith(f".{name}"):
                desk.report.error(
                    f"there is no rule called {name}", ref.span, f"did you mean {id}?"
                )
                return None
    found = desk.find(ref, "rule", book.rules, "a rule's id is its owner's, a dot, and its name")
    return Ref(found, ref.span) if found else None


def link_rules(desk: Desk, book: Book) -> None:
    """Settles `follows`, once every rule is known."""
    links = {}
    for rule in book.rules.values():
        if rule.follows:
            beside = rule.id.rpartition(".")[0]
            wanted = [
                ref
                for ref in rule.follows
                if not (desk.outlived(ref) or desk.outlived(Ref(f"{beside}.{ref.id}", ref.span)))
            ]
            found = (find_rule(desk, book, ref, beside) for ref in wanted)
            rule.follows = links[rule.id] = tuple(ref for ref in found if ref)
    for id in in_order(desk, dict(sorted(links.items())), "follows")[1]:
        book.rules[id].follows = ()
