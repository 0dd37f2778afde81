"""Turns recorded events into a tree of readable lines."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction

from brickdsl.checked import Hook
from brickdsl.declarations import is_hidden_name
from brickdsl.diagnostics import listing
from brickdsl.dice_faces import ListDraw
from brickdsl.english import with_article
from brickdsl.syntax import tree as s
from brickdsl.values import Dice
from brickrules._runtime.value_text import spaced, titled, words
from brickrules._trace import events as e
from brickrules._trace.line_layout import Line

_LONGEST_VALUE = 300
_DROPPED = " dropped"


def render_trace(events: Sequence[e.Event], everything: bool = False) -> list[Line]:
    """Shows the rules that applied or nearly did. With `everything`, shows each rule consulted."""
    if everything:
        return _full_lines(events)
    builder = _LineBuilder(narrated=any(isinstance(event, e.SayEvent) for event in e.walk(events)))
    for event in events:
        if isinstance(event, e.ActionEvent) and not event.asked:
            builder.add(action_line(event))
        else:
            builder.add_events([event])
    return builder.finish()


def inner_lines(events: Sequence[e.Event], cause: str = "") -> list[Line]:
    """The lines under one heading. An action with no heading of its own is inlined."""
    builder = _LineBuilder(narrated=any(isinstance(event, e.SayEvent) for event in e.walk(events)))
    builder.cause = cause
    builder.add_events(events)
    return builder.finish()


def action_line(event: e.ActionEvent) -> Line:
    heading = event.heading or titled(event.action.title, event.roles)
    if event.refusals:
        reasons = [refusal_line(refusal) for refusal in event.refusals]
        return Line("action", f"Refused: {heading}", children=reasons)
    return Line("action", heading, children=inner_lines(event.children, event.action.title))


def refusal_line(event: e.RuleEvent) -> Line:
    rule = event.hook.rule
    text = f"{rule.title}: {rule.text}" if rule.text else rule.title
    facts = [Line("miss", event.reason)] if event.reason else []
    return Line("refusal", text, note=rule.source, rule=rule, children=facts)


def stat_line(event: e.StatEvent, whose: bool = False) -> Line:
    title = titled(event.stat.title, event.roles) + ":" if whose else event.stat.title
    rules = [rule for rule in event.children if isinstance(rule, e.RuleEvent)]
    applied = [rule for rule in rules if rule.applied and _is_worth_showing(rule)]
    applied.sort(
        key=lambda rule: (_modifier_order(rule), rule.bearer is not None, _is_conditional(rule))
    )
    children = _input_stat_lines(event)
    if applied and event.base != 0:
        children = [Line("rule", "base", amount=words(event.base), children=children)]
    children += [_modifier_line(rule) for rule in applied]
    if children and isinstance(event.unrounded, Fraction) and event.unrounded != event.value:
        how = "to the nearest" if event.stat.rounding == "nearest" else event.stat.rounding
        children.append(Line("rule", f"{words(event.unrounded)}, rounded {how}"))
    children += [_miss_line(rule) for rule in rules if _is_near_miss(rule)]
    return Line("stat", f"{title} {words(event.value)}", children=children)


class _LineBuilder:
    """Builds the lines under one heading.

    Rolls and stats wait in `_workings` and become children of the next `say` line. So do the state
    changes that follow that line.
    """

    def __init__(self, narrated: bool) -> None:
        self._narrated = narrated
        self._lines: list[Line] = []
        self._workings: list[e.Event] = []
        self._said: Line | None = None
        self._missed: set[Hook] = set()
        # The title of the action or rule whose events are being added, and that of each roll.
        self.cause = ""
        self._causes: dict[e.RollEvent, str] = {}

    def finish(self) -> list[Line]:
        self._flush()
        return self._lines

    def add(self, line: Line) -> None:
        self._flush()
        self._lines.append(line)
        self._said = None

    def add_events(self, events: Sequence[e.Event]) -> None:
        for event in events:
            match event:
                case e.SayEvent():
                    self._say(event.text)
                case e.ActionEvent():
                    self._action(event)
                case e.RuleEvent(verdict="applied"):
                    self._trigger(event)
                case e.ChangeEvent(quiet=False):
                    self._change(event)
                case e.ChoiceEvent():
                    self._flush_rolls()
                    self._lines.append(_choice_line(event))
                    self._said = None
                case e.RollEvent():
                    self._causes[event] = self._dice_stat(event) or self.cause
                    self._workings.append(event)
                    self._said = None
                case e.StatEvent() | e.RuleEvent():
                    self._workings.append(event)

    def _dice_stat(self, roll: e.RollEvent) -> str:
        """The title of the stat that has just given these dice, if players know it."""
        last = self._workings[-1] if self._workings else None
        if isinstance(last, e.StatEvent) and last.value == roll.dice and not last.stat.quiet:
            return last.stat.title
        return ""

    def _say(self, text: str) -> None:
        rolls = [event for event in self._workings if isinstance(event, e.RollEvent)]
        faces = [str(face) for roll in rolls for face in roll.faces]
        if len(faces) == 1 and faces[0] in re.findall(r"\d+", text):
            self._workings.remove(rolls[0])
        self._said = Line("say", text, children=self._take_workings(under_say=True))
        self._lines.append(self._said)

    def _action(self, event: e.ActionEvent) -> None:
        if event.asked:
            return
        if event.refusals:
            if event.heading:
                self.add(action_line(event))
        elif event.heading:
            self.add(action_line(event))
        else:
            self._add_children(event, keep_stats=event.action.result is not None)

    def _add_children(self, event: e.Event, keep_stats: bool) -> None:
        """Drops stats that the event used internally, so they do not attach to the next line."""
        earlier, outer = set(self._workings), self.cause
        self.cause = _cause(event) or outer
        self.add_events(event.children)
        self.cause = outer
        self._workings = [
            working
            for working in self._workings
            if keep_stats or working in earlier or _must_be_shown(working)
        ]

    def _trigger(self, event: e.RuleEvent) -> None:
        rule, told = event.hook.rule, len(self._lines)
        if not rule.quiet:
            self._said = None
        self._add_children(event, keep_stats=False)
        if rule.quiet:
            return
        if event.cancelled and len(self._lines) == told:
            self.add(Line("say", f"{spaced(event.hook.target)} is cancelled"))
        first = next((line for line in self._lines[told:] if line.sort != "roll"), None)
        if first and not first.rule:
            is_news = rule.title.lower() not in first.text.lower()
            first.rule, first.note = rule, first.note or rule.title * is_news

    def _change(self, event: e.ChangeEvent) -> None:
        if self._said is None:
            self.add(_change_line(event))
        elif event.sort == "state" and event.thing in self._said.text:
            self._said.children.append(_change_line(event, whose=False))
        elif event.sort == "state" or not _is_told(event, self._said.text):
            self._said.children.append(_change_line(event))

    def _flush_rolls(self) -> None:
        """Shows waiting rolls now, since the choice that follows may depend on them."""
        self._lines += [
            _roll_line(w, self._causes[w]) for w in self._workings if isinstance(w, e.RollEvent)
        ]
        self._workings = [w for w in self._workings if not isinstance(w, e.RollEvent)]

    def _flush(self) -> None:
        self._lines += self._take_workings(under_say=False)

    def _take_workings(self, under_say: bool) -> list[Line]:
        lines: list[Line] = []
        for event in self._workings:
            if isinstance(event, e.RollEvent):
                lines.append(_roll_line(event, self._causes[event]))
                continue
            line = None
            if isinstance(event, e.RuleEvent) and _is_near_miss(event):
                # A trigger that misses at every roll need say so only once.
                line = None if event.hook in self._missed else _miss_line(event)
                self._missed.add(event.hook)
            elif isinstance(event, e.StatEvent):
                line = self._working(event, under_say)
            if line and line not in lines:
                lines.append(line)
        self._workings = []
        return lines

    def _working(self, event: e.StatEvent, under_say: bool) -> Line | None:
        if _is_generated(event):
            return None
        line = stat_line(event, whose=not under_say)
        if _must_be_shown(event):
            return line
        worth_it = not self._narrated or (under_say and line.children)
        return line if worth_it and not event.stat.quiet else None


def _is_told(change: e.ChangeEvent, said: str) -> bool:
    """Whether the words name the thing, and for a new item, whoever gets it too."""
    holder = change.after if change.sort == "create" else None
    is_item = holder is not None and not holder.prototype.is_side
    return change.thing in said and not (is_item and words(holder) not in said)


def _cause(event: e.Event) -> str:
    if isinstance(event, e.ActionEvent):
        return "" if is_hidden_name(event.action.id) else event.action.title
    is_known = isinstance(event, e.RuleEvent) and not event.hook.rule.generated
    return rule_label(event) if isinstance(event, e.RuleEvent) and is_known else ""


def _must_be_shown(event: e.Event) -> bool:
    """Rolls are always shown, and so is anything that a fork's rule affected."""
    return isinstance(event, e.RollEvent) or any(
        isinstance(rule, e.RuleEvent)
        and rule.hook.rule.fork
        and (_is_worth_showing(rule) if rule.applied else rule is event and _is_near_miss(rule))
        for rule in (event, *event.children)
    )


def _is_worth_showing(event: e.RuleEvent) -> bool:
    return not event.hook.rule.quiet and (event.value != 0 or event.hook.form not in ("+=", "-="))


def _is_conditional(event: e.RuleEvent) -> bool:
    return event.hook.condition is not None and event.bearer is None


def _is_near_miss(event: e.RuleEvent) -> bool:
    """Whether only one clause failed. General rules and prohibitions miss too often to show."""
    rule, carrier = event.hook.rule, event.carrier
    if not event.near or rule.quiet or event.hook.form == "forbid":
        return False
    is_special = carrier is not None and rule.owner not in carrier.prototype.kind.lineage
    is_modifier = event.hook.form in s.MODIFIERS
    return bool(event.verdict != "missed" or rule.fork or (is_special and is_modifier))


def _modifier_order(event: e.RuleEvent) -> int:
    return s.MODIFIERS.index(event.hook.form.replace("-", "+"))


def _input_stat_lines(event: e.Event) -> list[Line]:
    """Lines for the stats that a value was computed from, if any rule modified them."""
    lines: list[Line] = []
    for part in event.children:
        if isinstance(part, e.StatEvent) and (not part.stat.quiet or _must_be_shown(part)):
            line = stat_line(part)
            lines += [line] if line.children and line not in lines else []
    return lines


def rule_label(event: e.RuleEvent) -> str:
    """The rule's title. A rule shared by a whole kind of item shows the item instead: `+1 axe`."""
    rule, carrier = event.hook.rule, event.carrier
    is_own = event.bearer is None and 0 in event.hook.roles
    if carrier is None or is_own:
        return rule.title
    is_untitled = rule.title == spaced(rule.id.rpartition(".")[2])
    if (is_untitled and rule.owner in carrier.prototype.kind.lineage) or rule.title == carrier.name:
        return carrier.name
    return f"{rule.title} ({carrier.name})"


def amount_of(form: str, value: object) -> str:
    shown = words(value)
    if form in ("+=", "-="):
        if isinstance(value, Dice) and shown.startswith("0 - "):
            return shown.replace("0 - ", "-", 1)
        return shown if shown.startswith("-") else f"+{shown}"
    return f"×{shown}" if form == "*=" else f"{form} {shown}"


def _modifier_line(event: e.RuleEvent) -> Line:
    rule, amount = event.hook.rule, amount_of(event.hook.form, event.value)
    return Line("rule", rule_label(event), amount, rule.source, rule, _input_stat_lines(event))


def _miss_line(event: e.RuleEvent) -> Line:
    return Line("miss", rule_label(event), "·", f"not applied: {event.reason}", event.hook.rule)


def _roll_line(event: e.RollEvent, cause: str = "") -> Line:
    why = f" for {cause}" if cause else ""
    dice = [str(face) for face in event.faces[:_LONGEST_VALUE]]
    dropped = [die.removesuffix(_DROPPED) for die in dice if die.endswith(_DROPPED)]
    if event.total is not None:
        dice = [die.removesuffix(_DROPPED) for die in dice]
    faces = _clipped(", ".join(dice))
    if isinstance(event.dice, ListDraw):
        return Line("roll", f"{faces} is drawn from {event.dice}{why}")
    is_plain = event.total is None or event.faces == (event.total,)
    dropping = f", dropping {_clipped(listing(dropped, most=len(dropped)))}" if dropped else ""
    total = "" if is_plain else f" ({words(event.total)} in all{dropping})"
    if total and len(event.faces) == 1 and _is_lowered(event.faces[0], event.total):
        total = f" (which counts as {words(event.total)})"
    return Line("roll", f"{event.dice} rolls {faces}{total}{why}")


def _is_lowered(face: int | str, total: object) -> bool:
    return isinstance(face, int) and isinstance(total, int) and total < face


def _choice_line(event: e.ChoiceEvent, with_scores: bool = False) -> Line:
    scores = dict(reversed(event.options))
    rejected = list(dict.fromkeys(label for label, _ in event.options if label != event.chosen))
    note = ""
    if (
        with_scores
        and rejected
        and event.chosen in scores
        and any(scores.values())
        and set(scores) != {"yes", "no"}
    ):
        others = [f"{label} {_score(scores[label])}" for label in rejected]
        note = f"scores {_score(scores[event.chosen])}; {', '.join(others)}"
    asked = "chooses:" if event.is_menu else f'is asked "{event.question}":'
    return Line("choice", f"{event.chooser} {asked} {event.chosen}", note=note)


def _score(number: object) -> str:
    return words(number) if len(words(number)) < 6 else f"{float(number):.6g}"  # type: ignore[arg-type]


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_VALUE else f"{text[: _LONGEST_VALUE - 3]}..."


def _change_line(event: e.ChangeEvent, whose: bool = True) -> Line:
    thing, what = event.thing, spaced(event.what)
    before, after = _clipped(words(event.before)), _clipped(words(event.after))
    if event.sort == "create":
        text = f"{thing} appears" if event.after is None else f"{after} gets {thing}"
        text = f"{thing} joins {after}" if event.after and event.after.prototype.is_side else text
    elif event.sort == "destroy":
        text = f"{thing} leaves play" if event.before is None else f"{before} loses {thing}"
    elif event.sort == "become":
        text = f"{thing} becomes {with_article(after)}"
    elif event.sort == "put":
        text = f"{thing} goes to {after}"
    elif event.sort == "state" and isinstance(event.after, bool):
        text = f"{thing} is {'now' if event.after else 'no longer'} {what}"
    elif event.what == "at":
        text = f"{thing} moves {before} → {after}" if event.before else f"{thing} is at {after}"
    else:
        owner = f"{thing}'s " if thing and whose else ""
        text = f"{owner}{what} {before} → {after}"
    return Line("change", text)


def _full_lines(events: Sequence[e.Event]) -> list[Line]:
    """What `lower` generated has no line of its own, but what happens inside it does."""
    lines = []
    for event in events:
        if isinstance(event, e.RuleEvent) and event.hook.rule.generated:
            is_refusal = event.applied and event.hook.form == "forbid"
            lines += [refusal_line(event)] if is_refusal else _full_lines(event.children)
        elif _is_generated(event):
            lines += _full_lines(event.children)
        else:
            lines.append(_full_line(event))
    return lines


def _is_generated(event: e.Event) -> bool:
    if isinstance(event, e.StatEvent):
        return is_hidden_name(event.stat.id)
    if isinstance(event, e.RuleEvent):
        return event.hook.rule.ability is not None
    return isinstance(event, e.ActionEvent) and is_hidden_name(event.action.id)


def _full_line(event: e.Event) -> Line:
    match event:
        case e.ActionEvent():
            called = titled(event.action.id, event.roles)
            line = Line("action", event.heading or called)
            if event.asked:
                line.text = f"can {called}: {'yes' if event.value else 'no'}"
            elif event.refusals:
                line.text = f"Refused: {line.text}"
            elif event.action.result:
                line.text += f": {words(event.value)}"
        case e.StatEvent():
            line = Line("stat", f"{titled(event.stat.id, event.roles)}: {words(event.value)}")
            line.note = f"base {words(event.base)}" if event.base != event.value else ""
        case e.RuleEvent():
            line = _consulted_line(event)
        case e.RollEvent():
            line = _roll_line(event)
        case e.ChoiceEvent():
            line = _choice_line(event, with_scores=True)
        case e.ChangeEvent():
            line = _change_line(event)
        case e.SayEvent():
            line = Line("say", event.text)
    line.children = _full_lines(event.children)
    return line


def _consulted_line(event: e.RuleEvent) -> Line:
    hook, rule = event.hook, event.hook.rule
    label = f"{rule.id} ({event.carrier.name})" if event.carrier else rule.id
    place = f"{rule.span.source.name}:{rule.span.line}"
    if not event.applied:
        clause = f"needs {event.clause}, but " if event.verdict == "missed" else ""
        return Line("miss", label, "·", f"not applied: {clause}{event.reason}; {place}", rule)
    amount = amount_of(hook.form, event.value) if hook.amount else hook.form
    note = f"{event.reason}; {place}" if event.reason else place
    return Line("refusal" if hook.form == "forbid" else "rule", label, amount, note, rule)
