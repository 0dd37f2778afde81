"""Lowers `uses`, `lasts` and `resets` to state, and to triggers at the end of a period."""

from __future__ import annotations

from dataclasses import replace

from brickdsl.declarations import (
    GAME,
    ROUND,
    TURN,
    Attribute,
    Counter,
    Declaration,
    Limit,
    Ref,
    Role,
    Rule,
)
from brickdsl.diagnostics import TextEdit, as_id, listing, respelling, suggest
from brickdsl.english import with_article
from brickdsl.lower.core_builder import CoreBuilder, generated, hidden_name, quoted
from brickdsl.lower.game_defaults import declare_period, default_periods
from brickdsl.types import BOOLEAN, NUMBER, thing_of

_CONCERNS = "period_concerns"


def lower_counters(core: CoreBuilder) -> None:
    written = core.written
    for rule in list(core.decls.rules.values()):
        if rule.uses:
            _uses(core, rule, rule.uses)
    for entry in written.entries.values():
        if entry.lasts and entry.lasts.owner == entry.id:
            _lasts(core, entry, entry.lasts)
    for owner, state, period in written.resets:
        _resets(core, owner, state, period)


def _count(core: CoreBuilder, limit: Limit) -> int | str | None:
    """The number, or the state that holds it. None after an error."""
    if isinstance(limit.most, int):
        return limit.most
    owner = core.written.entries.get(limit.owner) or core.written.tags.get(limit.owner)
    for state, given in owner.parameters.items() if owner else ():
        if given.id == limit.most and given.type == NUMBER:
            return state
    mend = f"write a whole number, or declare it with given: {{{limit.most}: integer}}"
    core.report.error(f"{limit.most} is not a number here", limit.span, mend, code="bad-limit")
    return None


def _uses(core: CoreBuilder, rule: Rule, limit: Limit) -> None:
    if (count := _count(core, limit)) is None:
        return
    owner, state = rule.owner or GAME, hidden_name(rule.id, "used")
    core.state(state, owner, rule, NUMBER, 0, title=f"{rule.title} uses spent")
    core.decls.counters[rule.id] = Counter(state, count, rule.title, "use")
    thing = "self" if rule.owner else GAME
    most = count if isinstance(count, int) else f"self.{count}"
    spend = f"{thing}.{state} += 1"
    core.decls.rules[rule.id] = replace(
        rule,
        guard=generated(f"{thing}.{state} < {most}", limit.span),
        first_step=generated(spend, limit.span),
    )
    if limit.period:
        period = Ref(limit.period, limit.span)
        steps = f"self.{state} = 0"
        if limit.every > 1:
            waited = hidden_name(rule.id, "waited")
            core.state(waited, owner, rule, NUMBER, 0, title=f"{rule.title} wait")
            unit = (_declared_period(core, limit.period) or limit.period).replace("-", " ")
            counter = core.decls.counters[rule.id]
            core.decls.counters[rule.id] = counter._replace(wait=(waited, limit.every, unit))
            steps = (
                f"if self.{state} > 0: self.{waited} += 1\n"
                f"if self.{waited} >= {limit.every}:\n  self.{waited} = 0\n  {steps}"
            )
        for id in _at_end(core, f"{rule.id}.uses", owner, rule, period, steps):
            core.accompany(rule.id if rule.owner else GAME, id)


def _lasts(core: CoreBuilder, entry: Declaration, limit: Limit) -> None:
    period, dice = limit.period, str(limit.most) * limit.is_rolled
    count = hidden_name(entry.id, "duration") if dice else _count(core, limit)
    if count is None or period == GAME:
        return
    period = _declared_period(core, period) or period
    state, most = hidden_name(entry.id, "elapsed"), f"self.{count}"
    core.state(state, entry.id, entry, NUMBER, 0, title=f"{period}s passed")
    core.decls.counters[entry.id] = Counter(state, count, "", period.replace("-", " "), dice)
    steps = ""
    if dice:
        # It is rolled when it first matters, so it works however the thing came into play.
        core.state(str(count), entry.id, entry, NUMBER, 0, title="duration")
        said = quoted(f"The {entry.title} lasts")[:-1]
        steps = (
            f"if {most} == 0:\n  {most} = roll {dice}\n"
            f'  say {said} {{plural({most}, {quoted(period.replace("-", " "))})}} in all"\n'
        )
    ends = quoted(entry.title[:1].upper() + entry.title[1:] + " ends")
    said = f"say {ends}"
    if any(core.written.kinds[kind].bearer for kind in core.kinds_of(entry.id)):
        said = f'if self.bearer is none: {said}\n  else: say {ends[:-1]} for {{self.bearer}}"'
    steps += (
        f"self.{state} += 1\n"
        f"if self.{state} >= {count if isinstance(count, int) else most}:\n"
        f"  {said}\n"
        "  destroy self"
    )
    rules = _at_end(core, f"{entry.id}.lasts", entry.id, entry, Ref(period, limit.span), steps)
    for id, heir in core.written.entries.items():
        if heir.lasts is limit:
            old = core.decls.entries[id]
            core.decls.entries[id] = replace(old, rules=(*old.rules, *rules))


def _resets(core: CoreBuilder, owner: str, state: Attribute, period: Ref) -> None:
    """Entries may start the state at different values, so each entry's is kept."""
    start, kinds = hidden_name(state.id, "start"), core.kinds_of(owner)
    for name in kinds:
        if usual := core.written.kinds[name].state.get(state.id):
            core.state(start, name, state, usual.type, usual.default)
    for id, entry in core.written.entries.items():
        if state.id in entry.state and entry.kind in kinds:
            core.start(id, {start: entry.state[state.id]})
    steps = f"self.{state.id} = self.{start}"
    for id in _at_end(core, f"{owner}.{state.id}.resets", owner, state, period, steps):
        core.accompany(owner, id)


def _declared_period(core: CoreBuilder, written: str) -> str | None:
    """The game's period that is written so, in the singular or the plural."""
    periods = (*core.written.game.periods, *default_periods(core.written))
    return next((name for name in periods if written in (name, f"{name}s", f"{name}es")), None)


def _at_end(
    core: CoreBuilder, id: str, owner: str, like: Declaration, period: Ref, steps: str
) -> list[str]:
    """Adds the triggers that run `steps` when the period ends for a thing. Returns their ids."""
    if period.id == GAME:
        return []
    name = _declared_period(core, period.id)
    if name is None:
        _report_unknown(core, period)
        return []
    is_default = name not in core.written.game.periods
    if name not in core.decls.game.periods:
        declare_period(core, name)
    ids = []
    for number, (moment, ref) in enumerate(core.decls.game.periods[name]):
        if not (action := (core.decls if is_default else core.written).actions.get(ref.id)):
            _report_missing_action(core, name, ref)
            continue
        roles = [r for r in action.roles if r.type.base == "thing" and not r.optional]
        lists = [r for r in action.roles if r.type.member.base == "thing" and not r.optional]
        head, places = f"{moment} {ref.id}", ["anyone"]
        is_direct = not (lists or is_default) and all(core.fills(owner, role) for role in roles)
        if roles and is_direct:
            places = [role.id for role in roles]
        elif (roles or lists) and owner != GAME:
            _declare_concerns(core, like)
            tests = [f"{_CONCERNS}(self, {role.id})" for role in roles]
            tests += [f"any({_CONCERNS}(self, one_) for one_ in {role.id})" for role in lists]
            head += " when " + " or ".join(tests)
        ids.append(f"{id}.{number + 1}")
        as_ = tuple(Ref(place, period.span) for place in places)
        core.rule(ids[-1], like, head, steps, owner=owner, roles=as_, always=True, span=period.span)
    return ids


def _report_unknown(core: CoreBuilder, period: Ref) -> None:
    decls, name = core.written, period.id.removesuffix("s") or "period"
    known = [*decls.game.periods, *default_periods(decls)]
    action = f"end-{name}" if f"end-{name}" in decls.actions else "ACTION"
    mend = f"name the action that ends one, under game:\n    periods: {{{name}: after {action}}}"
    if (last := period.id.rpartition("-")[2]) != period.id and last in (*known, GAME):
        # As in `resets: each turn`.
        fix = TextEdit(period.span, last) if as_id(period.span.text) == period.id else None
        message = "a period is named alone"
        core.report.error(message, period.span, f"write {last}", code="unknown-period", fix=fix)
        return
    if name not in (TURN, ROUND):
        mend = suggest(period.id, known, f"write {listing([*known, GAME], 'or')}; or {mend}")
    elif not decls.game.turn:
        mend = f"give the game a turn; or {mend}"
    message = f"this game does not say what {with_article(name)} is"
    fix = respelling(period.id, period.span, mend)
    core.report.error(message, period.span, mend, code="unknown-period", fix=fix)


def _report_missing_action(core: CoreBuilder, period: str, ref: Ref) -> None:
    decls = core.written
    if ref.id in decls.broken:
        return
    mend = f"declare it under actions:, and do it wherever {with_article(period)} ends"
    if decls.game.turn and period in (TURN, ROUND):
        mend = f"take this period out, and it will end with the game's own {period}"
    mend = suggest(ref.id, decls.actions, mend)
    core.report.error(f"there is no action called {ref.id}", ref.span, mend, code="unknown-name")


def _declare_concerns(core: CoreBuilder, like: Declaration) -> None:
    """Whether a period that ends for `whole` ends for `part`."""
    kinds = core.written.kinds
    anything = thing_of(frozenset(kinds))
    tests = ["part == whole", "part.side == whole", "whole.side == part"]
    tests += ["part.bearer == whole"] * any(kind.bearer for kind in kinds.values())
    core.stat(
        _CONCERNS,
        like,
        roles=tuple(Role(id=name, span=like.span, type=anything) for name in ("part", "whole")),
        base=generated(" or ".join(tests), like.span),
        type=BOOLEAN,
    )
