"""The common shapes of a rule, each as a sentence of pickers. See `rule_builder`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from brickdsl.declarations import Action, Role
from brickdsl.types import with_article
from brickrules._runtime.value_text import spaced
from brickrules._service.pickers import Sentence
from brickrules._service.workspace import Json

_CHANGES = {
    "+=": "Add",
    "-=": "Take",
    "=": "Use",
    "at least": "Use at least",
    "at most": "Use at most",
}
_TESTS = {"is": "is", "is not": "is not", "has": "has", "lacks": "does not have"}


def bonus(s: Sentence) -> Json:
    """Add 1 to its combat rating when the foe is undead."""
    stats = {
        id: stat.declared
        for id, stat in s.checked.stats.items()
        if stat.type.base in ("number", "dice") and not stat.declared.quiet
        if stat.declared.roles and s.can_fill(stat.declared.roles[0])
    }
    change = s.pick("change", "Change", _CHANGES)
    amount = s.amount("amount", "Amount", "1")
    s.say({"+=": "to", "-=": "from"}.get(change, "for"))
    s.say("the")
    stat = stats[
        s.pick("stat", "Stat", {id: one.title for id, one in stats.items()}, _usual(s, [*stats]))
    ]
    first, *others = stat.roles
    whose = {first.id: f"of {s.entry.title}" if s.name == "self" else "of its bearer"}
    whose |= {
        r.id: f"of anyone whose {spaced(r.id)} is {s.pronoun}" for r in others if s.can_fill(r)
    }
    role = s.pick("role", "Whose", whose, silent=first.id)
    condition = _condition(s, stat.roles, role)
    rule = {"rule": f"{stat.id} {change} {amount}{condition}"}
    return rule if role == first.id else {"as": role, **rule}


def trigger(s: Sentence) -> Json:
    """After hit, as the figure, the foe gets poison."""
    s.say("After")
    action, role = _action_and_role(s)
    condition = _condition(s, action.roles, role)
    s.say(",")
    things = {s.name: (s.pronoun, s.kinds)} | {
        r.id: (f"the {spaced(r.id)}", r.type.kinds)
        for r in action.roles
        if r.type.kinds and r.id != role
    }
    steps = effect(s, things, avoid=action.id)
    return {"as": role, "rule": f"after {action.id}{condition}", "do": steps}


def ban(s: Sentence) -> Json:
    """Forbid shoot, as the foe."""
    s.say("Forbid")
    action, role = _action_and_role(s, offered=True)
    return {"as": role, "rule": f"forbid {action.id}{_condition(s, action.roles, role)}"}


def _usual(s: Sentence, ids: Sequence[str]) -> str:
    """The stat or action that the game's own entries have most rules on."""
    counts = Counter(
        {
            id: sum(h.rule.owner in s.decls.entries for h in s.checked.hooks_on.get(id, ()))
            for id in ids
        }
    )
    return max(ids, key=counts.__getitem__, default="")


def _action_and_role(s: Sentence, offered: bool = False) -> tuple[Action, str]:
    actions = {
        id: action
        for id, action in s.decls.actions.items()
        if any(map(s.can_fill, action.roles))
        if action.offered or action.says or (s.checked.hooks_on.get(id) and not offered)
    }
    titles = {id: action.title for id, action in actions.items()}
    between_two = [id for id, one in actions.items() if sum(map(s.can_fill, one.roles)) > 1]
    action = actions[s.pick("action", "Action", titles, _usual(s, between_two))]
    roles = {r.id: f"with {s.pronoun} as the {spaced(r.id)}" for r in action.roles if s.can_fill(r)}
    return action, s.pick("role", "Its part", roles)


def _condition(s: Sentence, roles: Sequence[Role], own: str) -> str:
    """Gives ` when ...`, or nothing for a rule that always applies."""
    choices, things = {"": "always"}, {role.id: role for role in roles if role.type.kinds}
    for role in sorted(roles, key=lambda role: role.id == own):
        if role.id in things:
            choices[role.id] = f"when {s.pronoun if role.id == own else f'the {spaced(role.id)}'}"
        elif role.type.base == "boolean":
            choices[role.id] = f"when {spaced(role.id)}"
            choices[f"not {role.id}"] = f"when not {spaced(role.id)}"
    subject = s.pick("when", "When", choices, silent="")
    if subject not in things:
        return subject and f" when {subject}"
    kinds = things[subject].type.kinds
    held = frozenset(kind for id in kinds for kind in s.decls.kinds[id].holds)
    tests = {id: words for id, words in _TESTS.items() if held or id.startswith("is")}
    test = s.pick("test", "Test", tests)
    trait = s.pick("trait", "What", _traits(s, kinds if test.startswith("is") else held))
    return (
        f" when not {subject} has {trait}" if test == "lacks" else f" when {subject} {test} {trait}"
    )


def _traits(s: Sentence, kinds: frozenset[str]) -> dict[str, str]:
    """The tags and entries that a thing of these kinds may be."""
    decls, traits = s.decls, s.checked.traits.values()
    possible = {n for one in traits if one.kind in kinds for n in (*one.sure, *one.conditional)}
    found = {id: tag.title for id, tag in decls.tags.items() if id in possible}
    found |= {id: with_article(e.title) for id, e in decls.entries.items() if id in possible}
    return found or {id: with_article(decls.kinds[id].title) for id in sorted(kinds)}


def effect(s: Sentence, things: dict[str, tuple[str, frozenset[str]]], avoid: str = "") -> str:
    """Steps that do something to one of `things`, perhaps on a roll. Each has words and kinds."""
    rolls = {"": "without a roll"} | {str(n): f"on a d6 roll of {n} or more" for n in range(2, 6)}
    needed = s.pick("roll", "Roll", rolls | {"6": "on a d6 roll of 6"}, silent="")
    default = next((name for name in things if name != s.name), s.name)
    who = s.pick("who", "Who", {name: words for name, (words, _) in things.items()}, default)
    kinds = things[who][1]
    verbs = {"do": "must", "create": "gets", "summon": "is joined by"}
    options = {
        "do": _one_role_actions(s, kinds, avoid),
        "create": {
            id: entry.title
            for id, entry in s.decls.entries.items()
            if s.decls.kinds[entry.kind].bearer & kinds
        },
        "summon": {
            id: with_article(e.title) for id, e in s.decls.entries.items() if e.kind in kinds
        },
    }
    verb = s.pick("verb", "Effect", {id: words for id, words in verbs.items() if options[id]})
    what = s.pick("what", "Which", options[verb], _usual(s, [*options["do"]]))
    step = {"do": f"{what}({who})", "create": f"create {what} in {who}"}.get(
        verb, f"create {what} next to {who}"
    )
    return f"if roll d6 >= {needed}: {step}" if needed else step


def _one_role_actions(s: Sentence, kinds: frozenset[str], avoid: str) -> dict[str, str]:
    """The actions that need only a thing of these kinds, and that rules or abilities may do."""
    return {
        id: action.title
        for id, action in s.decls.actions.items()
        if id != avoid and action.roles and action.roles[0].type.kinds & kinds
        if all(role.optional for role in action.roles[1:]) and not action.offered
    }
