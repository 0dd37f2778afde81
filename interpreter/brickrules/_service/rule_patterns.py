"""The common shapes of a rule, each as a sentence of pickers. See `rule_builder`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from brickdsl.declarations import Action, Role
from brickdsl.english import with_article
from brickrules._runtime.value_text import spaced
from brickrules._service.pickers import NothingToPick, Sentence
from brickrules._service.stat_fields import is_commonly_set
from brickrules._service.tracing import contest_depths
from brickrules._service.workspace import Json

_CHANGES = {
    "+=": "Add",
    "-=": "Take",
    "=": "Use",
    "at least": "Use at least",
    "at most": "Use at most",
}
_TIMES = {1: "Once", 2: "Twice", 3: "Three times"}
_TESTS = {"is": "is", "is not": "is not", "has": "has", "lacks": "does not have"}


def ability(s: Sentence) -> Json:
    """Once per game, pick an enemy within 4: the target gets the effect “take hit”."""
    rules = s.decls.game.abilities
    if rules is None or not s.can_fill(rules.roles[0]):
        raise NothingToPick
    uses = _uses(s, "game")
    # A game may have several words for one sort of target. The first is offered.
    nouns: dict[str, str] = {}
    for word, meaning in rules.targets.items():
        if meaning.type.kinds:
            nouns.setdefault(meaning.options.text, word)
    choices = {word: f"pick {with_article(spaced(word))}" for word in nouns.values()}
    if rules.distance:
        choices |= {f"all {w}": f"target every {spaced(w)}" for w in [*nouns.values()][:2]}
    target = s.pick("target", "Target", choices | {"": "with no target"}, silent="")
    things = {s.name: (s.pronoun, s.kinds)}
    if target:
        kinds = rules.targets[target.removeprefix("all ")].type.kinds
        things = {"target": ("the target", kinds), **things}
    if target and rules.distance:
        s.say("within")
        target += f" within {s.amount('range', 'Range', '4')}"
    s.say(":")
    s.restart_text()
    body = {"uses": uses, "target": target, "do": _effect(s, things)}
    return {key: value for key, value in body.items() if value}


def _uses(s: Sentence, usual: str) -> str:
    choices = {f"1 per {period}": f"Once per {spaced(period)}" for period in s.decls.game.periods}
    choices |= {f"{n} per game": f"{words} per game" for n, words in _TIMES.items()}
    uses = s.pick("uses", "How often", {"": "Any number of times"} | choices, f"1 per {usual}", "")
    if uses:
        s.say(",")
    return uses


def bonus(s: Sentence) -> Json:
    """Add 1 to its combat rating when the foe is undead."""
    stats = {
        id: stat.declared
        for id, stat in s.checked.stats.items()
        if stat.type.base in ("number", "dice") and not stat.declared.generated
        if not stat.declared.quiet or is_commonly_set(stat.declared, s.checked)
        if stat.declared.roles and s.can_fill(stat.declared.roles[0])
    }
    shown = [id for id, stat in stats.items() if not stat.quiet]
    change = s.pick("change", "Change", _CHANGES)
    amount = s.amount("amount", "Amount", "1")
    s.say({"+=": "to", "-=": "from"}.get(change, "for"))
    s.say("the")
    stat = stats[
        s.pick(
            "stat",
            "Stat",
            {id: one.title for id, one in stats.items()},
            _usual(s, shown or [*stats]),
            about=stats,
        )
    ]
    first, *others = stat.roles
    whose = {first.id: f"of {s.entry.title}" if s.name == "self" else "of its bearer"}
    whose |= {
        r.id: f"of anyone who has {s.pronoun} as their {spaced(r.id)}"
        for r in others
        if s.can_fill(r)
    }
    role = s.pick("role", "Whose", whose, silent=first.id)
    condition = _condition(s, stat.roles, role)
    rule = {"rule": f"{stat.id} {change} {amount}{condition}"}
    return rule if role == first.id else {"as": role, **rule}


def trigger(s: Sentence) -> Json:
    """After “hit” done by it, the foe is given poison."""
    uses = _uses(s, "")
    s.say("after")
    action, role = _action_and_role(s)
    condition = _condition(s, action.roles, role)
    s.say(",")
    things = {s.name: (s.pronoun, s.kinds)} | {
        r.id: (f"the {spaced(r.id)}", r.type.kinds)
        for r in action.roles
        if r.type.kinds and r.id != role
    }
    steps = _effect(s, things, avoid=action.id)
    rule = {"as": role, "rule": f"after {action.id}{condition}", "do": steps}
    return {"uses": uses, **rule} if uses else rule


def ban(s: Sentence) -> Json:
    """Forbid “shoot” done to it."""
    s.say("Forbid")
    action, role = _action_and_role(s, offered=True)
    return {"as": role, "rule": f"forbid {action.id}{_condition(s, action.roles, role)}"}


def _usual(s: Sentence, ids: Sequence[str]) -> str:
    """Of these stats or actions, the one that the game's entries have most rules on.

    An action that takes part in a contest comes before any that does not.
    """
    in_contests, written = contest_depths(s.decls), s.decls.as_written

    def score(id: str) -> tuple[bool, int]:
        rules = (hook.rule for hook in s.checked.hooks_on.get(id, ()))
        count = sum(rule.id in written.rules and rule.owner in written.entries for rule in rules)
        return id in in_contests, count

    return max(ids, key=score, default="")


def _action_and_role(s: Sentence, offered: bool = False) -> tuple[Action, str]:
    actions = {
        id: action
        for id, action in s.decls.actions.items()
        if any(map(s.can_fill, action.roles)) and not action.generated
        if action.offered or action.says or (s.checked.hooks_on.get(id) and not offered)
    }
    between_two = [id for id, one in actions.items() if sum(map(s.can_fill, one.roles)) > 1]
    between_two = [id for id in between_two if actions[id].says] or between_two
    action = actions[
        s.pick("action", "Action", _titles(actions), _usual(s, between_two), about=actions)
    ]
    return action, s.pick("role", "Its part", _parts_in(s, action))


def _titles(actions: Mapping[str, Action]) -> dict[str, str]:
    """Actions that share a title go by their ids."""
    counts = Counter(action.title for action in actions.values())
    return {
        id: f"“{action.title if counts[action.title] == 1 else spaced(id)}”"
        for id, action in actions.items()
    }


def _parts_in(s: Sentence, action: Action) -> dict[str, str]:
    """The words for each role that the entry can take. Of several, the first acts on the second."""
    roles = [role for role in action.roles if s.can_fill(role)]
    words = {role.id: f"with {s.pronoun} as the {spaced(role.id)}" for role in roles}
    needed = [role for role in roles if not role.optional]
    if needed and needed[0] is action.roles[0]:
        words[needed[0].id] = f"done by {s.pronoun}" if len(needed) > 1 else f"for {s.pronoun}"
        if len(needed) > 1:
            words[needed[1].id] = f"done to {s.pronoun}"
    return words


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


def _effect(s: Sentence, things: dict[str, tuple[str, frozenset[str]]], avoid: str = "") -> str:
    """Steps that do something to one of `things`, perhaps on a roll. Each has words and kinds."""
    rolls = {"": "without a roll"} | {str(n): f"on a d6 roll of {n} or more" for n in range(2, 6)}
    needed = s.pick("roll", "Roll", rolls | {"6": "on a d6 roll of 6"}, silent="")
    default = next((name for name in things if name != s.name), s.name)
    who = s.pick("who", "Who", {name: words for name, (words, _) in things.items()}, default)
    kinds = things[who][1]
    verbs = {"do": "gets the effect", "create": "is given", "summon": "is joined by"}
    options = {
        "do": _doable(s, kinds, avoid),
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
    what = s.pick(
        "what", "Which", options[verb], about=s.decls.actions if verb == "do" else s.decls.entries
    )
    if verb == "do":
        step = _call(s, s.decls.actions[what], who)
    else:
        step = f"create {what} {'in' if verb == 'create' else 'next to'} {who}"
    return f"if roll d6 >= {needed}: {step}" if needed else step


def _subject(action: Action) -> Role | None:
    """The role of whoever it is done to: its one thing, or else the one called `target`."""
    things = [role for role in action.roles if role.type.base == "thing" and not role.optional]
    return things[0] if len(things) == 1 else next((r for r in things if r.id == "target"), None)


def _doable(s: Sentence, kinds: frozenset[str], avoid: str) -> dict[str, str]:
    """The actions that can be done to a thing of these kinds, the likeliest first."""
    period_ends = {ref.id for moments in s.decls.game.periods.values() for _, ref in moments}

    def fits(action: Action) -> bool:
        subject = _subject(action)
        others = [role for role in action.roles if role is not subject and not role.optional]
        can_be_filled = all(role.type.base == "number" or s.can_fill(role) for role in others)
        return subject is not None and bool(subject.type.kinds & kinds) and can_be_filled

    steps = " ".join(rule.do.text for rule in s.decls.as_written.rules.values() if rule.do)
    uses, depths = Counter(re.findall(r"([\w-]+)\(", steps)), contest_depths(s.decls)
    ids = [
        id
        for id, action in s.decls.actions.items()
        if id not in (avoid, *period_ends) and not action.offered and fits(action)
        if not action.generated or id in s.decls.tables
    ]
    # Skip actions near the top of a contest, which only run its turns, unless rules use them.
    likely = [id for id in ids if uses[id] or depths.get(id, 0) > 2 or id in s.decls.tables]
    likely += [id for id in ids if s.decls.actions[id].fork and id not in likely]
    likely.sort(key=lambda id: (id not in depths, -uses[id], bool(s.decls.actions[id].result)))
    others = [id for id in ids if id not in likely and id not in depths]
    return _titles({id: s.decls.actions[id] for id in likely + others or ids})


def _call(s: Sentence, action: Action, who: str) -> str:
    values: list[str] = []
    for place, role in enumerate(action.roles):
        if role.optional:
            continue
        value = who if role is _subject(action) else s.name
        if role.type.base == "number":
            s.say("for")
            value = s.amount(f"value-{role.id}", spaced(role.id), "1")
            s.say(spaced(role.id))
        values.append(value if place == len(values) else f"{role.id} = {value}")
    return f"{action.id}({', '.join(values)})"
