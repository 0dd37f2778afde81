weapons:
  sword:
    text: Any melee weapon for one hand.
    source: Weapons
    range: 1
    hit: 4
    rules:
      pair:
        text: Two swords make a big sword.
        source: Weapons
        as: item
        rule: after take-up when count(x in unit.items where x is sword) == 2
        do: |
          create big-sword in unit
          for half in unit.items where half is sword: destroy half

  big-sword:
    text: A melee weapon for both hands, or one in each. It may attack twice at {double-hit}.
    source: Weapons
    grip: 2
    range: 1
    hit: 5
    double-hit: 3

  gun:
    text: Any ranged weapon for one hand.
    source: Weapons
    verb: shoot
    range: 10
    hit: 3
    rules:
      pair:
        text: Two guns make a big gun.
        source: Weapons
        as: item
        rule: after take-up when count(x in unit.items where x is gun) == 2
        do: |
          create big-gun in unit
          for half in unit.items where half is gun: destroy half

  big-gun:
    text: A ranged weapon for both hands, or one in each. It may attack twice at {double-hit}.
    source: Weapons
    verb: shoot
    grip: 2
    range: 10
    hit: 4
    double-hit: 2

  shield:
    text: A shield or body armor. It protects its bearer, and can shove.
    source: Weapons
    verb: push
    range: 1
    hit: 5
    deadly: false
    rules:
      block:
        text: A roll of exactly the attack's hit score is blocked. A second shield adds nothing.
        source: Weapons
        as: target
        stacks: false
        rule: before land-hit when die == score
        do: |
          say "{target}'s shield blocks a roll of exactly {score}"
          cancel
      shove:
        text: A shield's hit kills nobody. It pushes the target up to {push-distance} inches.
        source: Weapons
        as: weapon
        rule: instead of land-hit
        do: push(attacker, target, push-distance(attacker, self))
      tactics:
        text: The computer pushes an enemy when it has nothing better to do.
        source: Computer play
        as: weapon
        quiet: true
        rule: side-effect-worth += 10 when target.side != attacker.side

  med-gun:
    text: It brings the dead back, or gets rid of them for good.
    source: Weapons
    verb: revive
    range: 5
    hit: 3
    deadly: false
    rules:
      bodies:
        text: Unlike other weapons, a med-gun may be aimed at a body.
        source: Weapons
        as: weapon
        quiet: true
        rule: ignore already-dead for attack
      bodies-only:
        text: A med-gun can be aimed only at a body, whether a friend's or an enemy's.
        source: Weapons
        as: weapon
        rule: forbid attack when target is not dead
      cure:
        text: A hit revives the target.
        source: Weapons
        as: weapon
        rule: instead of land-hit
        do: revive(target)
      malpractice:
        text: A miss takes the body out of the game.
        source: Weapons
        as: weapon
        rule: after miss
        do: |
          say "{target} is gone for good"
          destroy target
      picked-for-bodies:
        text: When no weapon is named, a body gets the med-gun.
        source: Computer play
        as: weapon
        quiet: true
        rule: suitability += 40 when target is dead
      tactics:
        text: The computer revives its own dead before it attacks.
        source: Computer play
        as: weapon
        quiet: true
        rule: side-effect-worth += 120 when target.side == attacker.side

stats:
  push-distance:
    text: How far a shield pushes, in inches.
    source: Weapons
    given: {attacker: unit, weapon: weapon}
    base: 3
    quiet: true
