examples:
  healing-potion:
    text: Each potion closes one joint with no roll, so a double break takes both.
    cast: {ann: rogue + 2 healing-potion, bob: fighter}
    sides: {red: [ann, bob]}
    given: |
      break(bob)
      break-again(bob)
    do: |
      heal(ann, bob)
      let half-mended = bob.open-joints == 1 and count(belt(ann)) == 1
      heal(ann, bob)
    then: [half-mended, bob is standing, not can-heal(ann)]

  strength-potion:
    text: It adds 2 for three exchanges, in attack or defense.
    cast: {ann: rogue + strength-potion, foe: rogue}
    do: |
      drink(ann)
      fight(ann, foe)
      fight(foe, ann)
      let in-the-third = combat-rating(ann)
      let shown = "mighty" in figure-status(ann)
      fight(ann, foe)
    dice: [1, 1, 1, 1, 1, 1]
    then: [in-the-third == 2, shown, combat-rating(ann) == 0, not ann has potion]

  warding-potion:
    text: Confusion needs a 5 against a warded figure, so a 4 fails.
    cast: {ann: wizard + confusion, foe: orc + warding-potion}
    do: |
      drink(foe)
      cast(ann, foe)
    dice: [4]
    then: [foe is standing, "difficulty(ann, foe) == 5", '"warded" in figure-status(foe)']

  nothing-to-drink:
    text: A potion in a backpack is out of reach, and a healing potion is not for drinking.
    cast: {ann: rogue + (backpack + strength-potion), bob: rogue + healing-potion}
    do: |
      drink(ann, first(every strength-potion))
      drink(bob)
    refused: [drink.within-reach, healing-potion.not-for-drinking]

  potions-leave-the-hands-free:
    text: Two potions weigh as much as one weapon.
    cast: {ann: fighter + big-axe + 2 strength-potion}
    then: [move(ann) == 6]

  the-computer-brings-a-potion:
    text: Left to itself, a figure takes its potion to a broken friend, and pours it on its next turn.
    cast: {ann: rogue + dagger + healing-potion, bob: fighter, foe: orc}
    sides: {red: [ann, bob], blue: [foe]}
    map: b.......a..........f
    key: {a: ann, b: bob, f: foe}
    given: break(bob)
    do: |
      take-turn(ann.side)
      take-turn(ann.side)
    dice: [1, 1]
    then: [bob is standing]
