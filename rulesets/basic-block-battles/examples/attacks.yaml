# Without a map, the first of the cast is red, and the rest are blue and stand in a row beside it.

examples:
  a-low-roll-kills:
    text: A sword hits on 4 or less.
    cast: {ada: soldier + sword, pip: soldier}
    dice: [4]
    do: attack(ada, pip)
    then: [pip is dead]

  a-high-roll-misses:
    cast: {ada: soldier + sword, pip: soldier}
    dice: [5]
    do: attack(ada, pip)
    then: [pip is not dead, ada is attacked]

  weapon-profiles:
    cast:
      a: soldier + big-sword
      b: soldier + gun
      c: soldier + big-gun
      d: soldier + bomb
      e: soldier + med-gun
      f: soldier + shield
    then:
      - (hit-score(unit) for unit in [a, b, c, d, e, f]) == [5, 3, 4, 4, 3, 5]
      - (reach(unit) for unit in [a, b, c, d, e, f]) == [1, 10, 10, 5, 5, 1]
      - (hands-filled(unit) for unit in [a, b, c, d, e, f]) == [2, 1, 2, 1, 1, 1]

  the-best-weapon-is-the-default:
    text: A sword beats a gun up close, and a shield's 5 does not kill.
    cast: {ada: hero + gun + sword + shield, pip: soldier}
    dice: [4]
    do: attack(ada, pip)
    then: [pip is dead]

  one-attack-for-two-weapons:
    cast: {ada: soldier + sword + gun, pip: soldier}
    dice: [6]
    do: |
      attack(ada, pip)
      attack(ada, pip, last(ada.items))
    refused: [one-attack]

  the-dead-do-not-attack:
    cast: {ada: soldier(dead=true) + sword, pip: soldier(dead=true)}
    do: attack(ada, pip)
    refused: [dead-attacker, already-dead]

  no-fists:
    cast: {ada: soldier, pip: soldier}
    do: attack(ada, pip)
    refused: [empty-handed]

  nobody-pushes-themselves:
    cast: {ada: soldier + shield}
    do: attack(ada, ada)
    refused: [not-oneself]

  range-is-inclusive:
    text: Ten inches is in a gun's range. A little over rounds up to eleven.
    cast: {ada: soldier + gun, pip: soldier, quin: soldier}
    key: {a: ada, p: pip, q: quin}
    map: |
      a.........p
      ..........q
    do: attack(ada, quin)
    refused: [out-of-range]
    then: ["can attack(ada, pip)"]

  melee-reaches-a-corner:
    cast: {ada: soldier + sword, pip: soldier, quin: soldier}
    key: {a: ada, p: pip, q: quin}
    map: |
      a.q
      .p.
    then: ["can attack(ada, pip)", "not can attack(ada, quin)"]

  a-guess-can-fall-short:
    settings: {guess-ranges: true}
    cast: {ada: soldier + gun, pip: soldier}
    key: {a: ada, p: pip}
    map: a..........p
    do: attack(ada, pip)
    applies: [falls-short]
    then: [ada is attacked, pip is not dead]

  walls-block-sight:
    cast: {ada: soldier + gun, pip: soldier}
    key: {a: ada, p: pip, "#": wall}
    map: a.#.p
    do: attack(ada, pip)
    refused: [out-of-sight]

  units-and-ponds-do-not-block-sight:
    cast: {ada: soldier + gun, pip: soldier, quin: soldier}
    key: {a: ada, p: pip, q: quin, "~": pond}
    map: aq~.p
    dice: [3]
    do: attack(ada, pip)
    then: [pip is dead]

  double-attack-on-a-hero:
    text: The first hit takes the hat, and the second kills.
    cast: {ada: soldier + big-sword, rex: hero}
    dice: [3, 3]
    do: double-attack(ada, rex)
    applies: [hit-score.split-effort, hero.hat]
    then: [rex is not hatted, rex is dead]

  double-attack-on-two-targets:
    text: A big gun hits on 2 when it fires twice. The second target is picked after the first roll.
    cast: {ada: soldier + big-gun, pip: soldier, quin: soldier}
    dice: [2, 3]
    do: double-attack(ada, pip)
    then: [pip is dead, quin is not dead, "not can attack(ada, quin)"]

  a-small-weapon-attacks-once:
    cast: {ada: soldier + sword, pip: soldier}
    do: double-attack(ada, pip)
    refused: [too-small-to-double]

  a-double-attack-needs-a-target:
    cast: {ada: soldier + big-sword, pip: soldier(dead=true)}
    do: double-attack(ada, pip)
    refused: [no-first-attack]

  a-double-attack-uses-the-big-weapon:
    text: The sword would be as good for one attack, but only the big gun can make two.
    cast: {rex: hero + sword + big-gun, pip: soldier}
    dice: [3, 2]
    do: double-attack(rex, pip)
    then: [pip is dead]
