examples:
  a-shot:
    text: The target adds only its armor, so 3 + 1 beats 2 + 1. The archer's sword is no help.
    cast: {ann: wizard + bow + sword, bob: rogue + sword + shield}
    given: at-range(10)
    do: shoot(ann, bob)
    dice: [3, 2]
    then: [not bob has shield, bob is standing]

  a-miss:
    text: Winning against a shot does no harm without a shot back.
    cast: {ann: wizard + bow, bob: fighter + spear}
    do: shoot(ann, bob)
    dice: [1, 6]
    then: [ann is standing, "gap(ann, bob) == 4"]

  a-bow-in-a-fight:
    text: A bow adds nothing hand to hand.
    cast: {ann: wizard + bow + sword, bob: rogue}
    do: fight(ann, bob)
    dice: [3, 4]
    then: [combat-rating(ann) == 1, hits(ann) == 1, bob is standing]

  no-six-for-shots:
    text: A natural six adds nothing to a shot.
    cast: {ann: fighter + bow, bob: rogue}
    do: shoot(ann, bob)
    dice: [6, 1]
    then: [bob.open-joints == 1]

  nothing-to-shoot:
    text: A sword cannot be shot.
    cast: {ann: fighter + sword, bob: rogue}
    do: shoot(ann, bob)
    refused: [shoot.nothing-to-shoot]

  too-close:
    text: A bow needs four studs.
    cast: {ann: wizard + bow, bob: rogue}
    given: at-range(3)
    do: shoot(ann, bob)
    refused: [shoot.too-close]

  too-far:
    text: A bow carries 18 studs.
    cast: {ann: wizard + bow, bob: rogue}
    given: |
      at-range(18)
      let at-the-limit = can shoot(ann, bob)
      at-range(19)
    do: shoot(ann, bob)
    then: [at-the-limit]
    refused: [shoot.too-far]

  behind-a-wall:
    text: A wall blocks a shot.
    cast: {ann: wizard + bow, bob: rogue}
    map: a..#..b
    key: {a: ann, b: bob, "#": wall}
    do: shoot(ann, bob)
    refused: [shoot.no-line-of-fire]

  careful-shot:
    text: With a quiver a single shot is at +2, so a 2 beats a 3.
    cast: {ann: wizard + bow + quiver, bob: rogue}
    do: shoot(ann, bob)
    dice: [2, 3]
    then: [bob is broken]

  two-shots:
    text: Or there are two shots at +1, at different targets. The first ties and the second hits.
    cast: {ann: wizard + bow + quiver, bob: rogue, cat: rogue}
    sides: {red: [ann], blue: [bob, cat]}
    map: |
      a.....b
      .......
      ......c
    key: {a: ann, b: bob, c: cat}
    do: shoot(ann, bob)
    choose: [cat]
    dice: [2, 3, 3, 3]
    then: [bob is standing, cat is broken]

  shooting-back-is-hurried:
    text: A quiver adds nothing to a return shot, so equal dice tie.
    cast: {ann: wizard + bow, bob: rogue + bow + quiver}
    do: shoot(ann, bob)
    dice: [3, 3]
    then: [ann is standing, bob is standing]

  crossbow-without-quiver:
    text: Both crossbows shoot, and the one with no quiver is gone.
    cast: {ann: wizard + crossbow, bob: rogue + crossbow + quiver}
    do: shoot(ann, bob)
    dice: [3, 3]
    then: [not ann has crossbow, bob has crossbow]

  thrown-dagger:
    text: A thrown dagger adds 1, and is lost.
    cast: {ann: wizard + dagger, bob: rogue}
    given: at-range(6)
    do: shoot(ann, bob)
    dice: [3, 3]
    then: [bob is broken, not ann has dagger]

  musket-shot:
    text: A musket deals 3 hits in anyone's hands. Empty, it weighs nothing and will not fire.
    cast: {ann: wizard + musket, bob: fighter + shield}
    do: |
      shoot(ann, bob)
      let reloaded = can shoot(ann, bob)
    dice: [5, 1]
    then: [bob.open-joints == 1, ann has empty, move(ann) == 8, free-hands(ann) == 1, not reloaded]

  empty-gun:
    text: An empty pistol cannot be fired.
    cast: {ann: wizard + pistol(empty=true), bob: rogue}
    do: shoot(ann, bob)
    refused: [gun.unloaded]

  reloading:
    text: A pistol reloads on a 3, but only one gun is tried each turn.
    cast: {ann: wizard + 2 pistol(empty=true), bob: rogue}
    do: close-turn(ann.side)
    dice: [3]
    then: [count(g for g in ann.items where g is empty) == 1, hold-appeal(ann) == 20]

  slow-reloading:
    text: A musket needs a 5.
    cast: {ann: wizard + musket(empty=true), bob: rogue}
    do: close-turn(ann.side)
    dice: [4]
    then: [ann has empty]

  ruined-gun:
    text: A 1 ruins the gun, even for a pirate.
    cast: {ann: pirate + pistol(empty=true), bob: rogue}
    do: close-turn(ann.side)
    dice: [1]
    then: [not ann has pistol]

  no-reloading-on-the-move:
    text: A figure that moved gets no roll.
    cast: {ann: wizard + pistol(empty=true), bob: rogue}
    do: |
      walk(ann, point(1, 3))
      close-turn(ann.side)
    then: [ann has empty]

  bow-before-dagger:
    text: With nothing said about the range, an archer steps back to shoot and keeps the dagger.
    cast: {ann: hobbit + dagger + bow, foe: rogue}
    do: shoot(ann, foe)
    dice: [1, 6]
    then: [ann has dagger, "gap(ann, foe) == 4"]
