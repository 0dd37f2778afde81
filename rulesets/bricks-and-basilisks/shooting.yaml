# Shooting: the same opposed roll as a fight, with only armor and the weapon fired.

tags:
  hand-weapon:
    text: A weapon for fighting hand to hand. Every weapon that is not a missile counts as one.
    source: Weapons
  missile:
    text: A weapon that only shoots.
    source: Weapons
    rules:
      useless-in-a-fight:
        text: A shooting weapon adds nothing to a roll hand to hand.
        source: Fighting
        quiet: true
        rule: ignore missile for combat-rating when not shooting
      clubbing:
        text: Swung as a club, it deals one hit.
        source: Fighting
        as: weapon
        rule: hits = 1 when self.hits != 1 and not shooting
      clubbing-reach:
        text: Swung as a club, it reaches only a neighbor.
        source: Fighting
        quiet: true
        as: weapon
        rule: reach at most 0

stats:
  missiles:
    text: The weapons in a figure's hands that can be shot or thrown.
    source: Weapons
    given: {figure: creature}
    quiet: true
    base: w in figure.items where w is weapon and w.max-range > 0

  makeshift-arms:
    text: A figure with no hand weapon can still club a neighbor with its bow or its loaded gun.
    source: Fighting
    given: {figure: creature}
    quiet: true
    base: "[] if some(arms(figure)) else (w in missiles(figure) where w is not empty)"

  in-range:
    text: Whether a distance is within a weapon's range, both ends included.
    source: Weapons
    given: {weapon: weapon, studs: integer}
    quiet: true
    base: studs >= weapon.min-range and studs <= weapon.max-range

actions:
  shoot:
    text: One shot. A target that can shoot back may do so, and only then can it hurt the shooter.
    source: Fighting
    given:
      figure: creature
      foe: {type: creature, from: "targets(figure) if some(missiles(figure)) else []"}
      weapon:
        type: weapon
        from: missiles(figure)
        default: first(w in missiles(figure) prefer missile-appeal(w, foe))
    says: "{figure} shoots at {foe}"
    tags: [main-action]
    offered: [activation, ninja-hunt]
    label: '{"shoot" if weapon is missile else "throw"} the {weapon} at {foe}'
    forecast:
      you hit: foe is struck
      they fall: foe is not standing
      they hit: figure is struck
    do: |
      target(figure, foe)
      foe chooses reply or none in missiles(foe) where can shoot(foe, figure, reply)
        prefer reply-appeal(reply, figure) asking "Shoot back?"
      if reply is not none: say "{foe} shoots back with the {reply}"
      exchange(figure, foe, weapon, reply, shooting = true)
      spend(figure, weapon)
      if reply is not none: spend(foe, reply)
    rules:
      nothing-to-shoot:
        text: A figure needs a weapon in hand that shoots or can be thrown.
        source: Fighting
        rule: forbid shoot when weapon is none or weapon not in missiles(figure)
      too-far:
        text: The target is beyond the weapon's range.
        source: Weapons
        rule: forbid shoot when gap(figure, foe) > weapon.max-range
      too-close:
        text: The target is inside the weapon's minimum range.
        source: Weapons
        rule: forbid shoot when gap(figure, foe) < weapon.min-range
      no-line-of-fire:
        text: A wall or a standing figure is in the way.
        source: Weapons
        rule: forbid shoot when not clear-line(figure, figure.at, foe)
      weapon-fired:
        text: The weapon that is shot or thrown adds its rating.
        source: Weapons
        rule: combat-rating += weapon.rating

  spend:
    text: The moment after a weapon is shot or thrown, hit or miss. It comes for a shot back too.
    given: {figure: creature, weapon: weapon}
    rules:
      thrown-away:
        text: A hand weapon that is thrown is lost, hit or miss.
        source: Weapons
        rule: after spend when weapon is hand-weapon
        do: |
          say "The {weapon} is gone"
          destroy weapon
