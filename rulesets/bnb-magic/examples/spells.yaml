examples:
  sleep:
    text: A sleeper keeps its armor, and stays down until a friend wakes it.
    cast: {ann: wizard + sleep, foe: fighter + shield, bob: townsfolk, friend: rogue}
    do: |
      cast(ann, foe)
      close-turn(foe.side)
      let slept-on = foe is knocked-out
      wake(friend, foe)
    dice: [5, 4]
    then: [slept-on, foe is standing, foe has shield, foe.pips == 0]

  skeletons-do-not-sleep:
    text: No spell turns a skeleton's head.
    cast: {ann: wizard + sleep, bones: skeleton}
    do: cast(ann, bones)
    refused: [mind-spell.needs-a-mind]

  confusion:
    text: A confused figure misses one turn, and its side is not beaten meanwhile.
    cast: {ann: wizard + confusion, foe: orc + sword}
    do: |
      cast(ann, foe)
      close-turn(ann.side)
      let still-playing = foe is knocked-out and not decided
      close-turn(foe.side)
    dice: [3]
    then: [still-playing, foe is standing, not foe has daze]

  confused-and-finished:
    text: A figure that is broken while confused does not get up.
    cast: {ann: wizard + confusion + dagger, foe: orc + sword}
    do: |
      cast(ann, foe)
      finish-off(ann, foe)
      close-turn(foe.side)
    dice: [3]
    then: [foe is broken, decided]

  beguile:
    text: The target gets up on the wizard's side as the wizard's next turn starts.
    cast: {ann: wizard + beguile, foe: orc + sword}
    given: at-range(3)
    do: |
      cast(ann, foe)
      open-turn(foe.side)
      let waited = foe is knocked-out and foe.side != ann.side
      open-turn(ann.side)
    dice: [5]
    then: [waited, foe is standing, foe.side == ann.side, not foe has charm]

  the-charm-fades:
    text: With the wizard too far off, the target only sleeps.
    cast: {ann: wizard + beguile, foe: orc + sword}
    do: |
      cast(ann, foe)
      at-range(4)
      open-turn(ann.side)
    dice: [5]
    then: [foe is knocked-out, foe.side != ann.side, not foe has charm]

  woken-in-time:
    text: A friend who wakes the target first saves it.
    cast: {ann: wizard + beguile, foe: orc, bob: townsfolk, friend: rogue}
    do: |
      cast(ann, foe)
      wake(friend, foe)
      open-turn(ann.side)
    dice: [5, 4]
    then: [foe is standing, foe.side == friend.side]

  the-heal-spell-mends:
    text: Its wizard mends the broken on a 4, and the side may have a healer as well.
    cast: {ann: wizard + heal-spell, bob: fighter, cat: townsfolk + healer}
    sides: {red: [ann, bob, cat]}
    given: break(bob)
    do: heal(ann, bob)
    dice: [4]
    then: [bob is standing, can muster(ann.side)]

  the-heal-spell-soothes:
    text: It takes a pip off a friend, and there is no casting it on the unhurt.
    cast: {ann: wizard + heal-spell, bob: fighter(pips=1)}
    sides: {red: [ann, bob]}
    do: |
      cast(ann, bob)
      cast(ann, bob)
    dice: [4]
    then: [bob.pips == 0]
    refused: [heal-spell.unhurt]
