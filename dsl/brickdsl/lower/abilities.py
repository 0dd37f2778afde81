"""Lowers each ability to an action on the game's menu, with prohibitions for its conditions.

The action's roles are the game's own (the user first), then `target`, then `self`. The ability
stays a rule of its owner, so it is inherited, dropped and put to sleep like any other. That rule
adds its carrier to a list, from which `self` is filled.
"""

from __future__ import annotations

import re
from dataclasses import replace

from brickdsl.builtin_functions import FUNCTIONS
from brickdsl.code import Code
from brickdsl.declarations import (
    ABILITY_RULES,
    GAME,
    LATER_GAIN,
    Ability,
    AbilityRules,
    Declarations,
    Role,
    Rule,
)
from brickdsl.diagnostics import RulesError, refusal
from brickdsl.english import with_article
from brickdsl.lower.core_builder import CoreBuilder, call, generated, hidden_name, quoted
from brickdsl.lower.game_defaults import ability_rules
from brickdsl.lower.targets import ITSELF, Target, TargetOption, read_target
from brickdsl.syntax.keywords import RESERVED
from brickdsl.types import BOOLEAN, NUMBER, POINT, Type, either, list_of, thing_of

_TARGET_AS_A_VALUE = re.compile(r"(?<![\w.-])target(?![\w(-]| *=[^=])")
# The game's own code, which all abilities share.
_READY, _COST, _DISTANCE, _SCORE = (
    f"abilities_{k}" for k in ("when", "cost", "distance", "prefer")
)


def lower_abilities(core: CoreBuilder) -> None:
    decls = core.decls
    rules = [rule for rule in decls.rules.values() if rule.ability]
    # A name goes to the first ability that has it, so a fork never takes a game's.
    rules.sort(key=lambda rule: (rule.layer.depth, _generation(rule, decls), rule.id))
    game = decls.game.abilities = _game_rules(core, rules)
    if game is None:
        decls.broken |= {rule.id.partition(".")[2] for rule in rules}
        return
    if rules:
        _declare_shared(core, rules[0], game)
    for rule in rules:
        try:
            _AbilityWriter(core, rule, game).write()
        except RulesError as error:
            core.report.add(error.diagnostics[0])
            decls.broken |= {rule.id.partition(".")[2]}


def _game_rules(core: CoreBuilder, abilities: list[Rule]) -> AbilityRules | None:
    declared = core.written.game.abilities
    if not abilities and not (declared and declared.roles and declared.offered):
        return None
    if ABILITY_RULES in core.written.broken:
        return None
    try:
        return ability_rules(core, abilities)
    except RulesError as error:
        # The menu may be missing because of an error that has been reported.
        if not core.report.errors:
            core.report.add(error.diagnostics[0])
        return None


def _generation(rule: Rule, decls: Declarations) -> int:
    owner = decls.entries.get(rule.owner or "")
    return len(owner.lineage) if owner else 0


def _declare_shared(core: CoreBuilder, like: Rule, game: AbilityRules) -> None:
    roles, user, span = game.roles, game.roles[0], game.span
    if game.when:
        core.stat(_READY, like, title="when", roles=roles, base=game.when, type=BOOLEAN)
    core.action(_COST, like, title="cost", roles=roles, do=game.pay)
    anything = thing_of(frozenset(core.written.kinds) - {GAME})
    if game.distance:
        has_points = core.written.has_map or any(t.type == POINT for t in game.targets.values())
        both = (user, Role(id="target", span=span, type=POINT if has_points else anything))
        core.stat(_DISTANCE, like, title="distance", roles=both, base=game.distance, type=NUMBER)
    # A list of points is told the ability's distance, so that it need not be the whole board.
    within = Role(id="within", span=span, type=NUMBER)
    for word, target in game.targets.items():
        listed = {"base": target.options, "type": list_of(target.type)}
        given = (*roles, *[within] * (target.type == POINT))
        core.stat(hidden_name("targets", word), like, title=word, roles=given, **listed)
    if game.later_gain:
        made = (*roles, Role(id="made", span=span, type=list_of(anything)))
        core.stat(
            LATER_GAIN, like, title="later gain", roles=made, base=game.later_gain, type=NUMBER
        )
    gain = (*roles, Role(id="gain", span=span, type=NUMBER))
    score = game.prefer or generated("gain", span)
    core.stat(_SCORE, like, title="prefer", roles=gain, base=score, type=NUMBER)


class _AbilityWriter:
    def __init__(self, core: CoreBuilder, rule: Rule, game: AbilityRules) -> None:
        assert rule.ability and rule.owner
        self.core, self.rule, self.game = core, rule, game
        self.ability: Ability = rule.ability
        self.owner, self.user, self.span = rule.owner, game.roles[0], rule.span
        self.name = self._free_name()
        self.target: Target | None = None
        if self.ability.target:
            self.target = read_target(self.ability.target, game, core.written)
        self.me = thing_of(core.kinds_of(self.owner))
        self.carriers = f"{self._hidden('carriers')}({self.user.id})"

    def _hidden(self, part: str) -> str:
        return hidden_name(self.rule.id, part)

    def _code(self, text: str) -> Code:
        return generated(text, self.span)

    def _free_name(self) -> str:
        """The action's id: the ability's own name, unless something else has that."""
        decls, name = self.core.decls, self.rule.id.partition(".")[2]
        used = (decls.actions, decls.stats, decls.contests, decls.action_tags, FUNCTIONS, RESERVED)
        names = (name, f"{self.owner}-{name}", self._hidden("action"))
        return next(one for one in names if not any(one in taken for taken in used))

    def write(self) -> None:
        core, rule, user = self.core, self.rule, self.user
        if self.owner not in core.written.tags and not core.fills(self.owner, user):
            message = f"only {user.type}, or what one bears, can have an ability"
            mend = "move it to one of those, or write it as a trigger under rules:"
            raise refusal(message, rule.span, mend, code="role-mismatch")
        if self.target is None:
            self._refuse_use_of_target()
        has_target = self.target is not None and not self.target.is_all
        roles = self._roles(has_target)
        self._write_carriers()
        self._write_conditions(roles)
        self._write_action(roles, has_target)
        if rule.first_step:
            core.rule(f"{rule.id}.spend", rule, f"before {self.name}", rule.first_step.text)
        # The cost is paid after the steps, so that they can still use what it spends.
        core.rule(f"{rule.id}.cost", rule, f"after {self.name}", call(_COST, self.game.roles))
        core.decls.rules[rule.id] = replace(
            rule,
            rule=self._code(f"{self._hidden('carriers')} += [self]"),
            ability=replace(self.ability, action=self.name),
            guard=None,
            first_step=None,
        )

    def _refuse_use_of_target(self) -> None:
        steps = self.ability.do
        uses = _TARGET_AS_A_VALUE.search(
            re.sub(r'"[^"]*"|#.*', lambda m: " " * len(m[0]), steps.text)
        )
        if uses and not re.search(r"\b(let|for|chooses) +target\b", steps.text):
            usual = next(iter(self.game.targets), ITSELF) + " within 4" * bool(self.game.distance)
            message, span = "this ability has no target", steps.locate(*uses.span())
            raise refusal(message, span, f"add a line such as target: {usual}", code="bad-target")

    def _write_carriers(self) -> None:
        core, rule, counted = self.core, self.rule, self.game.counted_by
        nothing = {"base": self._code("[]"), "type": list_of(self.me)}
        core.stat(self._hidden("carriers"), rule, roles=(self.user,), **nothing)
        if counted:
            can_run_out = rule.guard and rule.uses and rule.uses.period in ("", GAME)
            left = f" when {rule.guard.text}" if rule.guard and can_run_out else ""
            core.rule(f"{rule.id}.count", rule, f"{counted.id} += 1{left}", owner=self.owner)
            core.accompany(rule.id, f"{rule.id}.count")

    def _roles(self, with_target: bool) -> tuple[Role, ...]:
        roles = list(self.game.roles)
        if with_target:
            options = f"{self._candidates()} if count({self.carriers}) > 0 else []"
            type = self._target_type()
            roles.append(Role(id="target", span=self.span, type=type, options=self._code(options)))
        # If several things have the ability, default to one with uses left.
        left = self.rule.guard.text.replace("self.", "one.") if self.rule.guard else "true"
        best = f"first((one for one in {self.carriers} where {left}) + {self.carriers})"
        defaults = [("self", self.me, best)] + [
            (name, type, f"none if self is none else self.{state}")
            for name, state, type in self.rule.parameters
        ]
        for name, type, default in defaults:
            code = self._code(default)
            roles.append(Role(id=name, span=self.span, type=type, optional=True, default=code))
        if self.rule.parameters or self._reads_self():
            # It matters which one is used, so the menu offers each.
            next(r for r in roles if r.id == "self").options = self._code(self.carriers)
        return tuple(roles)

    def _reads_self(self) -> bool:
        codes = (self.ability.target, self.ability.when, self.ability.do)
        return any("self." in code.text for code in codes if code)

    def _candidates(self) -> str:
        assert self.target
        joined, *others = map(self._things_named, self.target.options)
        for more in others:
            joined = f"({joined} - {more} + {more})"
        return joined

    def _things_named(self, option: TargetOption) -> str:
        """The list that the option's noun stands for, whatever its traits."""
        assert self.target
        if option.noun in self.game.targets:
            things = self._listed(option.noun)
        elif option.noun == ITSELF:
            return f"[{self.user.id}]"
        else:
            things = f"(every {option.noun})"
        return f"({things} - [{self.user.id}])" if self.target.is_other else things

    def _listed(self, word: str) -> str:
        """A call of the game's list for one of its target words."""
        assert self.target
        values = [role.id for role in self.game.roles]
        if self.game.targets[word].type == POINT:
            within = self.target.within.text.strip() if self.target.within else ""
            values.append(within if within.isdecimal() else "0")
        return f"{hidden_name('targets', word)}({', '.join(values)})"

    def _target_type(self) -> Type:
        assert self.target and self.ability.target
        joined: Type | None = Type("none")
        for noun in (option.noun for option in self.target.options):
            word = self.game.targets.get(noun)
            type = self.user.type if noun == ITSELF else thing_of(self.core.kinds_of(noun))
            joined = joined and either(joined, word.type if word else type)
        needs_a_thing = self.target.is_other or any(one.traits for one in self.target.options)
        if joined is None or (joined == POINT and needs_a_thing):
            message, mend = "this target mixes points with things", "choose one or the other"
            raise refusal(message, self.ability.target.span, mend, code="bad-target")
        return joined

    def _condition(self, key: str, code: Code, roles: tuple[Role, ...], type: Type) -> str:
        """Makes the author's expression a stat, and returns a call of it."""
        self.core.stat(self._hidden(key), self.rule, title=key, roles=roles, base=code, type=type)
        return call(self._hidden(key), roles)

    def _target_tests(self, roles: tuple[Role, ...]) -> list[tuple[str, str, str]]:
        """What the target must meet: each test's key, its code and its wording."""
        assert self.target and self.ability.target
        target, tests = self.target, []
        if any(option.traits for option in target.options):
            test = " or ".join(map(self._option_test, target.options))
            wanted = " or ".join(with_article(str(option)) for option in target.options)
            tests.append(("is", f"({test})", f"The target must be {wanted}."))
        if target.within:
            most = self._condition("within", target.within, roles, NUMBER)
            test = f"{_DISTANCE}({self.user.id}, target) <= {most}"
            tests.append(("within", test, f"The target must be within {target.within.text}."))
        if target.where:
            test = self._condition("where", target.where, roles, BOOLEAN)
            tests.append(("where", test, f"It needs a target where {_flat(target.where)}."))
        return tests

    def _option_test(self, option: TargetOption) -> str:
        tests = [f"target in {self._things_named(option)}"]
        return " and ".join(tests + [f"target is {trait}" for trait in option.traits])

    def _write_conditions(self, roles: tuple[Role, ...]) -> None:
        rule, game, target = self.rule, self.game, self.target
        unowned = f"forbid {self.name} when self is none or self not in {self.carriers}"
        title = self._owner_title()
        self.core.rule(f"{rule.id}.owner", rule, unowned, text=f"Only {title} has this ability.")
        tests = []
        if game.when:
            text = game.text or f"It needs {_flat(game.when)}."
            tests.append(("ready", call(_READY, game.roles), text))
        if rule.guard:
            tests.append(("uses", rule.guard.text, "It has no uses left."))
        if target and target.is_all:
            tests.append(("target", f"count({self._affected()}) > 0", "It would affect nobody."))
        elif target:
            nouns = dict.fromkeys(option.noun for option in target.options)
            wanted = " or ".join(with_article(noun.replace("-", " ")) for noun in nouns)
            earlier = [("target", f"target in {self._candidates()}", f"It needs {wanted}.")]
            for key, test, text in earlier + self._target_tests(roles):
                # Something that is no target at all may have no place to measure to.
                guard = "" if key == "target" else f"not {earlier[0][1]} or "
                tests.append((key, guard + test, text))
        if when := self.ability.when:
            test = self._condition("when", when, roles, BOOLEAN)
            tests.append(("when", test, f"It needs {_flat(when)}."))
        for key, test, text in tests:
            head = f"forbid {self.name} when self is not none and not ({test})"
            self.core.rule(f"{rule.id}.{key}", rule, head, text=text)

    def _owner_title(self) -> str:
        decls = self.core.written
        if tag := decls.tags.get(self.owner):
            return f"what is {tag.title}"
        return with_article((decls.entries.get(self.owner) or decls.kinds[self.owner]).title)

    def _affected(self) -> str:
        tests = [test for _, test, _ in self._target_tests(self._roles(with_target=True))]
        return f"(target for target in {self._candidates()} where {' and '.join(tests) or 'true'})"

    def _write_action(self, roles: tuple[Role, ...], has_target: bool) -> None:
        core, ability, game, steps = self.core, self.ability, self.game, self.ability.do
        if self.target and self.target.is_all:
            each = self._roles(with_target=True)
            core.action(self._hidden("each"), self.rule, roles=each, do=steps)
            steps = self._code(
                f"for target in {self._affected()}: {call(self._hidden('each'), each)}"
            )
        title, on = quoted(self.rule.title)[1:-1], " on {target}" * has_target
        word = game.targets.get(self.target.options[0].noun) if self.target and has_target else None
        forecast = ability.forecast or (word.forecast if word else {}) or game.forecast
        core.action(
            self.name,
            self.rule,
            text=self.rule.text,
            roles=roles,
            do=steps,
            says=ability.says or self._code(f"{{{self.user.id}}} uses {title}{on}"),
            label=ability.label or self._code(f"{title}{on}"),
            offered=game.offered,
            prefer=ability.prefer,
            scored_by="" if ability.prefer else _SCORE,
            # Checked code is looked up by identity, and each action has roles of its own.
            forecast={label: replace(code) for label, code in forecast.items()},
        )
        for tag in dict.fromkeys((*game.tags, *ability.tags)):
            core.decls.action_tags[tag] = (*core.decls.action_tags.get(tag, ()), self.name)


def _flat(code: Code) -> str:
    return " ".join(code.text.split())
