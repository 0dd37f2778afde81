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
        text: A shooting weapon is no help hand to hand.
        source: Fighting
        quiet: true
        rule: ignore missile for combat-rating when not shooting

stats:
  missiles:
    text: The weapons in a figure's hands that can be shot or thrown.
    source: Weapons
    given: {figure: creature}
    quiet: true
    base: w for w in figure.items where w is weapon and w.max-range > 0

  shots:
    text: The weapons that a menu offers. Nobody throws a dagger at a foe that an arrow would reach.
    given: {figure: creature, foe: creature}
    quiet: true
    base: >-
      w for w in missiles(figure) where w is missile or not has-quiver(figure)
      or not any(m is missile and in-range(m, gap(figure, foe)) for m in missiles(figure))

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
      foe: {type: creature, from: "targets(figure) if count(missiles(figure)) > 0 else []"}
      weapon:
        type: weapon
        from: shots(figure, foe)
        default: first(w for w in missiles(figure) prefer missile-appeal(w, foe))
    says: "{figure} shoots at {foe}"
    offered: activation
    label: '{"shoot" if weapon is missile else "throw"} the {weapon} at {foe}'
    prefer: shot-appeal(figure, foe, weapon)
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
