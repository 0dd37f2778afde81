examples:
  a-spell-fizzles:
    text: Sleep needs a 5, so a 4 does nothing.
    cast: {ann: wizard + sleep, foe: orc + sword}
    do: cast(ann, foe)
    dice: [4]
    then: [foe is standing, ann has sleep]

  a-spell-is-forgotten:
    text: On a 1 the spell is gone, and the wizard has nothing left to cast.
    cast: {ann: wizard + sleep, foe: orc + sword}
    do: |
      cast(ann, foe)
      cast(ann, foe)
    dice: [1]
    then: [foe is standing, not ann has sleep]
    refused: [cast.unknown-spell]

  armor-and-nerves:
    text: Confusion's 3 becomes 5 in two pieces of armor, and 6 once the wizard has been attacked.
    cast: {ann: wizard + confusion + helmet + shield, foe: rogue}
    do: |
      let at-peace = difficulty(ann, foe)
      fight(foe, ann)
    dice: [1, 1]
    then: [at-peace == 5, "difficulty(ann, foe) == 6"]

  spell-range:
    text: Sleep crosses six empty studs, and not seven.
    cast: {ann: wizard + sleep, foe: orc}
    do: |
      at-range(6)
      let at-six = can cast(ann, foe)
      at-range(7)
      cast(ann, foe)
    then: [at-six]
    refused: [cast.too-far]

  no-spells-through-walls:
    text: A spell needs a clear line, as a shot does.
    cast: {ann: wizard + sleep, foe: orc}
    map: a.#.f
    key: {a: ann, f: foe, "#": wall}
    do: cast(ann, foe)
    refused: [cast.no-clear-line]

  no-such-target:
    text: A wizard cannot put a friend or a hidden ninja to sleep, or cast after acting.
    cast: {ann: wizard + sleep, kage: ninja, bob: fighter}
    do: |
      cast(ann, bob)
      ann.acted = true
      cast(ann, kage)
    refused: [cast.wrong-side, cast.both-standing, cast.one-action]

  no-spells-for-fighters:
    text: Only a wizard learns spells.
    cast: {ann: fighter + sleep}
    refused: [wizards-only]

  too-many-spells:
    text: Nobody knows all four.
    cast: {ann: wizard + sleep + confusion + beguile + heal-spell}
    refused: [spell-limit]

  the-computer-casts:
    text: Left to itself, a wizard walks to the edge of its spell's range and casts.
    cast: {ann: wizard + sleep, foe: orc + sword}
    map: a...........f
    key: {a: ann, f: foe}
    do: take-turn(ann.side)
    dice: [1, 5]
    then: ["gap(ann, foe) == 6", foe is knocked-out]

  the-computer-picks-a-spell:
    text: It would rather beguile than send to sleep, and rather that than confuse.
    cast: {ann: wizard + sleep + confusion + beguile, foe: orc + sword + shield}
    do: |
      let nearby = best-spell(ann, foe)
      destroy nearby
    then: [nearby is beguile, "best-spell(ann, foe) is sleep"]

  the-computer-leads-with-magic:
    text: With one activation, it uses the wizard behind before the fighter in front.
    cast: {ann: wizard + sleep, bob: fighter + sword, foe: orc + sword}
    sides: {red: [ann, bob], blue: [foe]}
    map: |
      a......f
      ....b...
    key: {a: ann, b: bob, f: foe}
    do: take-turn(ann.side)
    dice: [1, 5]
    then: [foe is knocked-out]

  no-stalking-without-a-spell:
    text: The heal spell gives a wizard no reason to stalk an enemy.
    cast: {ann: wizard + heal-spell, foe: orc}
    do: stalk(ann, foe)
    refused: [stalk.needs-a-spell]
