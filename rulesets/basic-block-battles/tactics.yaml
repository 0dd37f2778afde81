# What the computer considers, and how it scores it. Doing nothing scores 0, a move up to 50,
# and an attack that is worth making about 100. Nothing here limits what a person may do.

change:
  charge:
    given:
      foe: {shortlist: chargeable(unit)}
    prefer: attack-worth(unit, foe, melee-weapon(unit), assume-in-range = true) - 1
  advance:
    given:
      goal: {shortlist: goals(unit)}
    prefer: advance-worth(unit, goal)
  fall-back:
    consider: unit is not moved
    prefer: fall-back-worth(unit)
  roam:
    consider: false
    prefer: -1
  attack:
    consider: attacker is not attacked and in-range(attacker, target, weapon)
    given:
      target: {shortlist: possible-targets(attacker)}
      weapon: {shortlist: "sensible-weapons(attacker, target)"}
    prefer: attack-worth(attacker, target, weapon)
  double-attack:
    consider: attacker is not attacked and in-range(attacker, target, weapon)
    given:
      target: {shortlist: double-targets(attacker)}
    prefer: double-attack-worth(attacker, target, weapon)
  finish:
    prefer: 0
  fight-on:
    prefer: max(0, (attack-worth(unit, foe, best-weapon(unit, foe)) for foe in foes(unit) where unit has deadly))
  lob:
    consider: blast-replaces-hit
    given:
      target: {shortlist: foes(attacker)}
    prefer: >
      60 + blast-worth(attacker, caught(target, weapon))
      if in-range(attacker, target, weapon) else -1
  walk:
    consider: false

stats:
  unit-worth:
    text: What a living unit is worth to its side.
    given: {unit: unit}
    base: 6 + (6 if unit is hatted else 0) + hit-score(unit) + count(unit.items) / 2 + move(unit) / 5
    quiet: true

  foes-by-distance:
    given: {unit: unit}
    base: foe in foes(unit) prefer -ruler-distance(unit, foe)
    quiet: true

  gap:
    text: How far a square is from the unit's nearest enemy.
    given: {unit: unit, spot: point}
    base: min(99, (ruler-distance(spot, foe) for foe in foes(unit)))
    quiet: true

  possible-targets:
    text: The computer looks at enemies in range, and at friends too if it can push or revive.
    given: {attacker: unit}
    base: |
      let held = item in attacker.items where item is weapon
      let limit = max(0, (reach(attacker, item) for item in held)) + 1
      x in (foes(attacker) if all(item is deadly for item in held) else every unit - [attacker])
        where ruler-distance(attacker, x) <= limit
    quiet: true

  double-targets:
    given: {attacker: unit}
    base: >
      possible-targets(attacker) - attacker.side.items if attacker is not attacked
      and any(item is weapon and item.double-hit > 0 for item in attacker.items) else []
    quiet: true

  sensible-weapons:
    text: The computer never kills a friend, although the rules allow it.
    given: {attacker: unit, target: unit}
    base: >
      item in attacker.items
      where item is weapon and (item is not deadly or target.side != attacker.side)
    quiet: true

  chargeable:
    text: The computer considers a charge on nearby enemies that the unit is not touching yet.
    given: {unit: unit}
    base: >
      [] if unit is moved or unit is attacked or melee-weapon(unit) is none
      else (foe in foes(unit)
      where grid-distance(unit, foe) > 1 and ruler-distance(unit, foe) <= move(unit) + 2)
    quiet: true

  goals:
    text: The computer advances on one of the three nearest enemies, or on a body that it could revive.
    given: {unit: unit}
    base: >
      [] if unit is moved
      else take((foe in foes-by-distance(unit) where inches(unit.at, foe.at) > 1), 3)
      + (x in unit.side.items where x is dead and unit has med-gun)
    quiet: true

  main-weapon:
    text: The killing weapon with the longest range, or failing that whatever the unit has.
    given: {unit: unit}
    base: >
      first(item in unit.items where item is weapon
      prefer (100 if item is deadly else 0) + 10 * item.range + item.hit)
    quiet: true

  melee-weapon:
    text: The weapon that a unit charges with.
    given: {unit: unit}
    base: >
      first(item in unit.items where item is deadly and reach(unit, item) == 1
      prefer item.hit)
    quiet: true

  best-weapon:
    text: The weapon used when none is named.
    given: {attacker: unit, target: unit}
    base: >
      first(item in attacker.items where item is weapon
      prefer suitability(attacker, target, item))
    quiet: true

  suitability:
    text: Range comes first, then killing the living, then the hit score.
    given: {attacker: unit, target: unit, weapon: weapon}
    base: >
      (100 if in-range(attacker, target, weapon) else 0)
      + (20 if weapon is deadly and target is not dead else 0)
      + hit-score(attacker, weapon, target)
    quiet: true

  attack-worth:
    text: The computer likes good odds, and targets that will die of the hit.
    given:
      attacker: unit
      target: unit
      weapon: weapon
      assume-in-range: {type: boolean, default: false}
    base: >
      -1 if not (assume-in-range or in-range(attacker, target, weapon))
      else side-effect-worth(attacker, target, weapon) if weapon is not deadly
      else 60 + 10 * hit-score(attacker, weapon, target) + target-worth(target)
      + side-effect-worth(attacker, target, weapon)
    quiet: true

  side-effect-worth:
    text: What an attack is worth besides a kill. Each weapon with a special adds its own.
    given: {attacker: unit, target: unit, weapon: weapon}
    base: 0 if weapon is deadly else -1
    quiet: true

  target-worth:
    text: The computer prefers a target that is armed, and has no shield or hat.
    given: {target: unit}
    base: >
      (0 if target has deadly else -20) - (8 if target has shield else 0)
      - (4 if target is hatted else 0)
    quiet: true

  double-attack-worth:
    text: Two attacks pay only when a second hit would not be wasted.
    given: {attacker: unit, target: unit, weapon: weapon}
    base: >
      attack-worth(attacker, target, weapon) + (2 * weapon.double-hit - weapon.hit + 1
      if target is hatted
      or count(foe in foes(attacker) where in-range(attacker, foe, weapon)) > 1 else -5)
      if in-range(attacker, target, weapon) else -1
    quiet: true

  second-attack-worth:
    text: The second half of a double attack goes to an enemy, or to nobody.
    given: {attacker: unit, target: unit, weapon: weapon}
    base: -1 if target.side == attacker.side else attack-worth(attacker, target, weapon)
    quiet: true

  blast-worth:
    text: The computer throws at crowds of enemies, and away from friends.
    given: {attacker: unit, victims: list of unit}
    base: sum((-25 if unit.side == attacker.side else 20) for unit in victims)
    quiet: true

  stand-off-distance:
    text: How close an advance gets.
    given: {unit: unit, goal: unit}
    base: >
      max(1, (reach(unit, item) for item in unit.items where item is med-gun)) if goal is dead
      else max(1, reach(unit))
    quiet: true

  advance-worth:
    text: The computer heads for the nearest enemy, or for a fallen friend within one move's reach.
    given: {unit: unit, goal: unit}
    base: >
      -1 if unit is attacked and (reach(unit) > 1 or gap(unit, unit.at) <= 1)
      else 50 if goal is dead and inches(unit.at, goal.at) <= move(unit) + stand-off-distance(unit, goal)
      else max(1, 45 - inches(unit.at, goal.at)) if goal is dead or unit has deadly else -1
    quiet: true

  fall-back-worth:
    text: After shooting, the computer steps back.
    given: {unit: unit}
    base: 5 if unit is attacked and reach(unit) > 1 and unit has deadly else -1
    quiet: true

  push-worth:
    text: The computer pushes enemies away from itself, and friends towards the enemy.
    given: {attacker: unit, target: unit, spot: point}
    base: >
      gap(attacker, target.at) - gap(attacker, spot) if target.side == attacker.side
      else ruler-distance(attacker, spot)
    quiet: true

  urgency:
    text: Medics act first, so that whoever they revive can act too.
    given: {unit: unit}
    base: 2 if unit has med-gun else 1
    quiet: true
