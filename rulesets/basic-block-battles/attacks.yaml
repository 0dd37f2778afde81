# An attack, from the roll to the body. Each step is an action that a house rule can hook.

stats:
  foes:
    text: The living units of other sides.
    given: {unit: unit}
    base: x in every unit where x is not dead and x.side != unit.side and x.side is not none
    quiet: true

  hit-die:
    text: The die rolled to hit.
    source: Turn flow
    given: {attacker: unit}
    base: d6
    quiet: true

  hit-score:
    text: The highest roll that hits.
    source: Turn flow
    given:
      attacker: unit
      weapon: {type: weapon, default: main-weapon(attacker)}
      target: optional unit
    base: 0 if weapon is none else weapon.hit
    rules:
      split-effort:
        text: Each half of a double attack uses the weapon's lower score.
        source: Weapons
        rule: hit-score = weapon.double-hit when attacker is doubling

  reach:
    text: How far a weapon carries, in inches.
    source: Weapons
    given:
      attacker: unit
      weapon: {type: weapon, default: main-weapon(attacker)}
    base: 0 if weapon is none else weapon.range

  in-range:
    given: {attacker: unit, target: unit, weapon: weapon}
    base: inches(attacker.at, target.at) <= reach(attacker, weapon)
    quiet: true

  was-hit:
    text: Whether a unit has hit a target this turn.
    given: {attacker: unit, target: unit}
    base: target in attacker.victims + attacker.wounded
    quiet: true

actions:
  attack:
    text: Pick a target in range and roll a die. The weapon's hit score or less is a hit.
    source: Turn flow
    given:
      attacker: unit
      target: {type: unit, from: "every unit - [attacker]"}
      weapon:
        type: weapon
        default: best-weapon(attacker, target)
        from: item in attacker.items where item is weapon
    says: "{attacker} attacks {target}"
    offered: activation
    label: "{weapon.verb} {target} ({weapon})"
    forecast:
      hits: was-hit(attacker, target)
      kills: weapon is deadly and target is dead
    do: |
      attacker.attacked = true
      let die = strike(attacker, target, weapon, hit-score(attacker, weapon, target))
      follow-through(attacker, target, weapon, die)

  double-attack:
    text: >
      A big weapon may attack twice, at a lower score. The second target is picked after the first
      roll, and may be the same one.
    source: Weapons
    given:
      attacker: unit
      target: {type: unit, from: "every unit - [attacker]"}
      weapon:
        type: weapon
        default: first(item in attacker.items where item is weapon prefer item.double-hit)
        from: item in attacker.items where item is weapon and item.double-hit > 0
    says: "{attacker} attacks twice"
    offered: activation
    label: "{weapon.verb} twice, starting with {target} ({weapon})"
    forecast:
      hits: was-hit(attacker, target)
      kills: target is dead
    do: |
      attacker.doubling = true
      attack(attacker, target, weapon)
      attacker chooses next or none in every unit where can attack(attacker, next, weapon)
        prefer second-attack-worth(attacker, next, weapon) asking "Who gets the second attack?"
      if next is not none: attack(attacker, next, weapon)
      attacker.doubling = false

  strike:
    text: One die is rolled against one target.
    source: Turn flow
    given: {attacker: unit, target: unit, weapon: weapon, score: number}
    result: number  # the die
    do: |
      let die = hit-roll(attacker, target, weapon)
      if die <= score:
        say "{attacker} rolls {die}, and the {weapon} needs {score} or less: a hit"
        land-hit(attacker, target, weapon, die, score)
      else:
        say "{attacker} rolls {die}, and the {weapon} needs {score} or less: a miss"
        miss(attacker, target, weapon, die)
      return die

  hit-roll:
    text: The die is rolled.
    source: Turn flow
    given: {attacker: unit, target: unit, weapon: weapon}
    result: number
    do: return roll hit-die(attacker)

  land-hit:
    text: A hit lands, unless something blocks it.
    source: Turn flow
    given: {attacker: unit, target: unit, weapon: weapon, die: number, score: number}
    do: wound(attacker, target, weapon)
    rules:
      tally:
        text: Hits are noted, so that menus can give the odds of one that does not kill.
        source: Computer play
        quiet: true
        rule: after land-hit
        do: attacker.victims += [target]

  spend:
    text: The moment after any attack, hit or miss. It comes twice for a double attack, and once for a blast.
    source: Weapons
    given: {attacker: unit, weapon: weapon}
    rules:
      attack-made:
        text: An attack is used up, whichever rule settled it.
        source: Turn flow
        quiet: true
        rule: after attack, lob
        do: |
          attacker.attacked = true
          spend(attacker, weapon)

  miss:
    text: The roll was too high.
    source: Turn flow
    given: {attacker: unit, target: unit, weapon: weapon, die: number}

  follow-through:
    text: The attack's own roll is settled, and the weapon does whatever else it does.
    source: Weapons
    given: {attacker: unit, target: unit, weapon: weapon, die: number}

  wound:
    text: One wound kills.
    source: Turn flow
    given: {attacker: unit, target: unit, weapon: weapon}
    do: kill(target)

  kill:
    text: The figure is laid down where it stood.
    source: Turn flow
    given: {unit: unit}
    do: |
      say "{unit} is killed"
      unit.dead = true

  revive:
    text: The figure stands up with the gear that it had, and fights on for its owner.
    source: Weapons
    given: {unit: unit}
    do: |
      say "{unit} stands up again"
      unit.dead = false

rules:
  # Triggers run in the order of their ids, so this one comes before a hat can cancel the wound.
  any-wound:
    text: A wound is noted for the odds in menus, whichever rule dealt it.
    source: Computer play
    quiet: true
    rule: before wound when target not in attacker.wounded
    do: attacker.wounded += [target]
  one-attack:
    text: A unit attacks once a turn, however many weapons it carries.
    source: Turn flow
    rule: forbid attack, double-attack when attacker is attacked and attacker is not doubling
  dead-attacker:
    text: The dead do not attack.
    source: Turn flow
    rule: forbid attack when attacker is dead
  empty-handed:
    text: A unit needs a weapon of its own to attack with.
    source: Army building
    rule: forbid attack when weapon is none or weapon.holder != attacker
  not-oneself:
    text: A unit cannot be its own target.
    source: House rule
    rule: forbid attack when target == attacker
  already-dead:
    text: A body is no target.
    source: Turn flow
    rule: forbid attack when target is dead
  out-of-range:
    text: The target must be within the weapon's range.
    source: Turn flow
    rule: forbid attack when not guess-ranges and not in-range(attacker, target, weapon)
  falls-short:
    text: When ranges are guessed, an attack on a target that is too far away is wasted.
    source: The Two Commandments
    rule: instead of attack when guess-ranges and not in-range(attacker, target, weapon)
    do: |
      say "The attack falls short"
      attacker.attacked = true
  out-of-sight:
    text: Tall terrain blocks sight. Other units do not.
    source: House rule
    rule: forbid attack when not in-sight(attacker.at, target.at)
  too-small-to-double:
    text: Only a big sword or a big gun can attack twice.
    source: Weapons
    rule: forbid double-attack when weapon is none or weapon.double-hit == 0
  no-first-attack:
    text: A double attack starts with an attack that would be allowed by itself.
    source: Weapons
    rule: forbid double-attack when not can attack(attacker, target, weapon)
