examples:
  picking-a-pocket:
    text: A 3 lifts a potion from a belt.
    cast: {sly: rogue, foe: fighter + helmet + healing-potion}
    do: steal(sly, foe)
    dice: [3]
    then: [sly has healing-potion, not foe has potion, count(swag(foe)) == 0]

  caught-in-the-act:
    text: A sword in the hand needs a 4, and a 5 once its owner is wary.
    cast: {sly: rogue, foe: fighter + sword}
    do: |
      steal(sly, foe)
      steal(sly, foe)
      let kept-it = foe has sword
      steal(sly, foe)
    dice: [3, 4, 5]
    then: [kept-it, sly has sword, not foe has sword]

  robbing-a-sleeper:
    text: A 2 will do, and a rogue whose hands are full throws the thing away.
    cast: {sly: rogue + 2 dagger, foe: fighter + sword}
    given: knock-out(foe)
    do: steal(sly, foe)
    dice: [2]
    then: [count(every sword) == 0]

  no-stealing:
    text: It takes a rogue, next to an enemy with something that is not worn.
    cast: {ann: wizard, foe: fighter + helmet}
    given: at-range(12)
    do: |
      steal(ann, foe)
      sneak-up(ann, foe)
    refused: [rogues-only, fair-game, steal.out-of-reach, sneak-up.out-of-reach]

  the-computer-steals:
    text: Left to itself, a rogue sneaks up on a better fighter and takes its only weapon.
    cast: {sly: rogue + dagger, foe: dwarf + axe + shield}
    given: at-range(5)
    do: take-turn(sly.side)
    dice: [1, 4]
    then: [sly has axe, "gap(sly, foe) == 0"]
