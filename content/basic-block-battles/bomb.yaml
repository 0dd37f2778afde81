weapons:
  bomb:
    text: Explosives that catch bystanders, and may run out.
    source: Weapons
    verb: bomb
    range: 5
    hit: 4
    rules:
      splash:
        text: >
          Hit or miss, everyone else within {blast-radius} inches of the target is hit on {blast-score} or less. That includes
          friends and the thrower.
        source: Weapons
        as: weapon
        rule: after follow-through when not blast-replaces-hit
        do: blast(attacker, caught(target, self) - [target], self)
      last-one:
        text: A 1 against the target still hits, but the bomb is used up.
        source: Weapons
        as: weapon
        always: true
        follows: bomb.splash
        rule: after follow-through when die == 1
        do: |
          say "That was {attacker}'s last bomb"
          destroy self
      tactics:
        text: The computer throws at crowds of enemies, and away from friends.
        source: Computer play
        as: weapon
        quiet: true
        rule: side-effect-worth += blast-worth(attacker, caught(target, self) - [target])
      second-choice:
        text: When no weapon is named, one that is just as likely to hit is used before a bomb.
        source: Computer play
        as: weapon
        quiet: true
        rule: suitability -= 0.5

stats:
  blast-radius:
    text: How far from the target a blast reaches, in inches.
    source: Weapons
    given: {weapon: weapon}
    base: 2
    quiet: true

  blast-score:
    text: The highest roll that hits someone in a blast.
    source: Weapons
    given: {attacker: unit, weapon: weapon}
    base: 2
    quiet: true

  caught:
    text: The living units in a blast.
    source: Weapons
    given: {target: unit, weapon: weapon}
    base: >
      unit in every unit
      where unit is not dead and inches(unit.at, target.at) <= blast-radius(weapon)
    quiet: true

actions:
  blast:
    text: Each victim gets one roll. They all happen at once, so a dying thrower finishes the job.
    source: Weapons
    given: {attacker: unit, victims: list of unit, weapon: weapon}
    do: |
      let score = blast-score(attacker, weapon)
      for victim in victims:
        say "The blast reaches {victim}"
        strike(attacker, victim, weapon, score)

  lob:
    text: If blasts replace hits, a bomb may blast everyone at the target without being used up.
    source: Weapons
    given:
      attacker: unit
      target: {type: unit, from: "every unit - [attacker] if blast-replaces-hit else []"}
      weapon:
        type: weapon
        default: first(item in attacker.items where item is bomb)
        from: item in attacker.items where item is bomb
    says: "{attacker} lobs a bomb at {target}"
    offered: activation
    label: blast everyone around {target}
    forecast:
      hits: was-hit(attacker, target)
      kills: target is dead
    do: |
      attacker.attacked = true
      if in-range(attacker, target, weapon):
        blast(attacker, caught(target, weapon), weapon)
      else:
        say "The bomb falls short"
    rules:
      lob-needs-setting:
        text: A blast by itself is allowed only when blasts replace hits.
        source: Weapons
        rule: forbid lob when not blast-replaces-hit
      lob-is-an-attack:
        text: A blast needs a bomb, and a target that the bomb could attack.
        source: Weapons
        rule: >
          forbid lob when weapon is none or weapon is not bomb
          or not can attack(attacker, target, weapon)
