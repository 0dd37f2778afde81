"""Lists the contestants' special rules, so that `odds` can say which never applied."""

from __future__ import annotations

from collections.abc import Iterable

from brickdsl.checked import Checked, CheckedCode
from brickdsl.declarations import Action, Contest, Declaration, Rule, Stat
from brickrules._analysis.exact.state_keys import things_in
from brickrules._analysis.question_effects import effects_of
from brickrules._analysis.trial import Trial
from brickrules._runtime.things import contents


def special_rules(trial: Trial) -> list[Rule]:
    """Call before running the trial. Omits quiet rules, a kind's rules and limits on a build."""
    world, decls = trial.world, trial.world.decls
    building = {ref.id for kind in decls.kinds.values() for ref in (kind.equip, kind.check) if ref}
    found: dict[str, Rule] = {}
    for contestant in things_in(trial.roles):
        for thing in (contestant, *contents(contestant)):
            for rule in map(decls.rules.__getitem__, thing.prototype.traits.rules):
                hooks = world.checked.hooks.get(rule.id, ())
                is_for_building = hooks and all(hook.target in building for hook in hooks)
                is_special = not (rule.quiet or rule.owner in decls.kinds or is_for_building)
                owner = rule.owner or ""
                conditional = thing.prototype.traits.conditional
                is_carried = owner not in conditional or world.rules.is_a(thing, owner)
                if is_special and is_carried:
                    found[rule.id] = rule
    if isinstance(trial.asked, Contest) or not any(rule.ability for rule in found.values()):
        return list(found.values())
    # A question about an action or a stat has nothing to do with abilities that it cannot reach.
    action = world.checked.actions.get(trial.asked.id)
    code = [CheckedCode((), action.steps, summary=action.summary)] if action else []
    reached = {trial.asked.id, *effects_of(world.checked, code, trial.effects.entries).procedures}
    return [rule for rule in found.values() if not rule.ability or rule.ability.action in reached]


def how_to_offer(checked: Checked, contest: Contest | Action | Stat) -> str:
    game = checked.decls.game.abilities
    assert game
    who, menu = contest.roles[0].id, game.offered[-1].id
    return f"To offer them, give its round a step such as: {who} chooses from {menu}({who})"


def abilities_left_out(checked: Checked, asked: Declaration, rules: Iterable[Rule]) -> list[str]:
    """The ids of the abilities among `rules` that a contest never offers."""
    abilities = {rule.id: rule for rule in rules if rule.ability}
    if not abilities or not isinstance(asked, Contest):
        return []
    code = [checked.other_code[part] for part in (asked.setup, *asked.round) if part]
    owners = {rule.owner for rule in abilities.values() if rule.owner in checked.traits}
    reached = effects_of(checked, code, {owner or "" for owner in owners}).procedures
    return sorted(
        id for id, r in abilities.items() if r.ability and r.ability.action not in reached
    )
