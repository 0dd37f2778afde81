examples:
  capture:
    text: A beaten villager is knocked out, and gets up on the captor's side.
    cast: {ann: fighter + sword, bob: townsfolk}
    do: |
      fight(ann, bob)
      let was-out = bob is knocked-out
      open-turn(ann.side)
    dice: [4, 1]
    choose: ["yes"]
    then: [was-out, bob is standing, bob.side == ann.side, headcount(ann.side) == 2]

  no-mercy:
    text: The attacker may break the villager instead.
    cast: {ann: fighter + sword, bob: townsfolk}
    do: fight(ann, bob)
    dice: [4, 1]
    choose: ["no"]
    then: [bob is broken]

  waking:
    text: A friend wakes a knocked-out figure on a 4.
    cast: {ann: wizard, foe: rogue, bob: townsfolk}
    given: knock-out(bob)
    do: |
      wake(ann, bob)
      let after-a-three = bob is standing
      wake(ann, bob)
    dice: [3, 4]
    then: [not after-a-three, bob is standing]

  no-waking-in-a-fight:
    text: An armed enemy in reach prevents it.
    cast: {ann: wizard, foe: rogue + sword, bob: townsfolk}
    given: knock-out(bob)
    do: wake(ann, bob)
    refused: [needs-peace]

  the-wrong-bodies:
    text: Enemies are not woken, friends are not finished off, and the merely stunned are not looted.
    cast: {ann: wizard + sword, foe: rogue + sword, bob: townsfolk}
    given: |
      knock-out(foe)
      knock-out(bob)
    do: |
      wake(ann, foe)
      finish-off(ann, bob)
      loot(ann, foe)
    refused: [only-friends, only-enemies, only-the-broken]

  finishing-off:
    text: An armed neighbor breaks a knocked-out figure through all its armor.
    cast: {ann: wizard + dagger, foe: fighter + shield}
    given: knock-out(foe)
    do: finish-off(ann, foe)
    then: [foe.open-joints == 1, foe has shield]

  no-finishing-off:
    text: It takes a weapon, and a neighbor who is knocked out.
    cast: {ann: wizard, foe: fighter}
    given: at-range(1)
    do: finish-off(ann, foe)
    refused: [finish-off.needs-a-weapon, within-arms-length, only-the-knocked-out]

  chains:
    text: The chains are used up, and the prisoner never gets up.
    cast: {ann: wizard + chains, foe: townsfolk, cat: rogue, other: townsfolk}
    given: |
      knock-out(foe)
      knock-out(other)
    do: |
      chain-up(ann, foe)
      stand-up(foe)
      chain-up(ann, other)
    then: [foe is chained, foe is not standing, not ann has chains, other is not chained]
    refused: [stand-up.held-by-chains, chain-up.needs-chains]

  healing:
    text: A double break takes two successes. The pip comes off, the shield stays lost and the sword is kept.
    cast: {ann: wizard + healer, foe: rogue, bob: fighter + sword + shield}
    given: "for n in range(4): take-hit(bob)"
    do: |
      heal(ann, bob)
      heal(ann, bob)
      let after-one = bob is broken
      heal(ann, bob)
    dice: [4, 3, 6]
    then:
      - after-one
      - bob is standing and bob.pips == 0 and bob has sword and not bob has shield
      - bob is activated

  no-healing:
    text: It takes a healer who has not moved.
    cast: {ann: wizard, foe: rogue, bob: rogue}
    given: |
      break(bob)
      walk(ann, point(2, 2))
    do: heal(ann, bob)
    refused: [heal.healers-only, takes-all-turn]

  one-healer:
    text: A side cannot name two healers.
    cast: {ann: wizard + healer, foe: rogue, bob: rogue + healer}
    do: muster(ann.side)
    refused: [healer.one-to-a-side]

  looting:
    text: A 2 allows two items. The goblin drops its dagger first, and cannot use the musket.
    cast: {ann: goblin + dagger, foe: rogue + musket + sword + helmet + breastplate}
    given: break(foe)
    do: loot(ann, foe)
    dice: [2]
    choose: [dagger, sword, helmet]
    then:
      - ann has sword and ann has helmet and not ann has dagger
      - foe has breastplate and not foe has dagger
      - not room-for(ann, first(w for w in foe.items where w is musket))

  looting-into-a-backpack:
    text: With full hands, loot goes in the backpack.
    cast: {ann: wizard + sword + shield + backpack, foe: rogue + axe}
    given: break(foe)
    do: loot(ann, foe)
    dice: [1]
    choose: [none, axe]
    then: [ann has axe, combat-rating(ann) == 2]

  getting-up-underfoot:
    text: A figure whose stud is taken gets up beside it.
    cast: {ann: wizard, bob: rogue}
    given: |
      knock-out(bob)
      walk(ann, bob.at)
    do: stand-up(bob)
    then: ["walk-distance(ann, bob) == 1"]

  taking-a-torso-back:
    text: A robbed fighter can take the torso back from the broken thief.
    cast: {ann: rogue, foe: fighter}
    given: break(foe)
    do: |
      steal-torso(ann, foe)
      mend(foe)
      break(ann)
      steal-torso(foe, ann)
      steal-torso(foe, ann)
    dice: [4, 3, 4]
    then: [combat-rating(foe) == 1, endurance(foe) == 2, combat-rating(ann) == 0]

  no-torso-to-take:
    text: An orc fights like a fighter but has no print, and a walktopus could not wear one anyway.
    cast: {inky: walktopus, grok: orc}
    given: break(grok)
    do: steal-torso(inky, grok)
    refused: [steal-torso.no-print-to-steal, walktopus.no-torso]
