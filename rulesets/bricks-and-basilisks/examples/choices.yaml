# Moves that a player may make, though the computer would not think of them.

examples:
  any-stud:
    text: A figure walks up to a villager, which no shortcut would do, and so can take him captive.
    cast: {al: fighter + sword + shield, tom: townsfolk}
    given: |
      at-range(6)
      al.side.activations = 1
    do: |
      activate(al.side, al)
      open-turn(al.side)
    dice: [5, 1]
    choose: [move to g1, fight tom, "yes"]
    then: ["al.at == point(7, 1)", tom is standing, tom.side == al.side]

  out-of-bounds:
    text: A move ends on a free stud. The one behind the wall is 9 steps away, and the move is 8.
    cast: {ann: wizard, foe: rogue}
    map: |
      a#...f
      .#....
      .#....
      ......
    key: {a: ann, f: foe, "#": wall}
    do: |
      move-to(ann, point(2, 1))
      move-to(ann, point(4, 1))
      move-to(ann, point(3, 1))
    then: ["ann.at == point(3, 1)"]
    refused: [move-to.stud-taken, move-to.beyond-its-move]

  no-way-past:
    text: In a corridor, nobody gets past a standing figure.
    cast: {ann: wizard, foe: rogue}
    map: af.
    key: {a: ann, f: foe}
    do: move-to(ann, point(3, 1))
    refused: [move-to.no-way-there]

  no-move-when-down:
    text: Whatever stops a figure from walking stops its move.
    cast: {ann: wizard, foe: rogue}
    given: knock-out(ann)
    do: move-to(ann, point(1, 2))
    refused: [move-to.held-fast]

  gallop-anywhere:
    text: A horse gallops 12 + 3 studs away from the enemy, but not at a wall, and not twice.
    cast: {ann: fighter + sword + horse, foe: rogue}
    map: |
      fa..................
      .#..................
    key: {a: ann, f: foe, "#": wall}
    do: |
      gallop-toward(ann, point(2, 2))
      gallop-toward(ann, point(3, 1))
      gallop-toward(ann, point(3, 1))
    dice: [3]
    then: ["ann.at == point(17, 1)"]
    refused: [gallop-toward.no-run, gallop-toward.may-not-gallop]

  dismounting-anywhere:
    text: A rider picks the side to climb down on.
    cast: {ann: fighter + horse, foe: rogue}
    do: |
      dismount-at(ann, foe.at)
      dismount-at(ann, point(2, 2))
    then: ["ann.at == point(2, 2)", ann.mount is none]
    refused: [dismount-at.no-footing]

  march-anywhere:
    text: The ranks march sideways, but never so that one of them leaves the board.
    cast: {ann: poncy-don + musket, bob: poncy-don + musket, foe: rogue}
    sides: {red: [ann, bob], blue: [foe]}
    map: |
      a....f
      b.....
      ......
      ......
    key: {a: ann, b: bob, f: foe}
    do: |
      march-to(ann.side, point(1, 4))
      march-to(ann.side, point(1, 3))
    then: ["ann.at == point(1, 3)", "bob.at == point(1, 4)"]
    refused: [march-to.out-of-step]

  pirate-picks-the-stud:
    text: A pirate may charge right up to the foe, though not past the sword's reach of it.
    cast: {ann: pirate + sword, foe: rogue}
    given: at-range(6)
    do: |
      pirate-charge-to(ann, foe, point(3, 1))
      pirate-charge-to(ann, foe, point(7, 1))
    dice: [1, 3]
    then: ["gap(ann, foe) == 0", foe is broken]
    refused: [pirate-charge-to.bad-landing]

  no-charge-on-the-spot:
    text: A pirate who is next to the foe gets no bonus. With no orders it fights, and 1 + 2 ties with 3.
    cast: {ann: pirate + sword, foe: rogue}
    do: |
      pirate-charge(ann, foe)
      go-unordered(ann)
    dice: [1, 3]
    then: [foe is standing, ann.pips == 0]
    refused: [pirate-charge.no-run-up]

  samurai-picks-her-move:
    text: The free move goes where the samurai likes, so long as it is toward the ninja. She need not attack.
    cast: {ken: samurai + katana, kage: ninja(hidden=false)}
    given: at-range(5)
    do: |
      stalk-ninja(ken, kage, point(1, 2))
      hunt-ninja(ken.side, ken)
    choose: [move to f1, end-hunt]
    then: ["ken.at == point(6, 1)", kage is standing]
    refused: [stalk-ninja.toward-only]

  staying-out-of-a-gang:
    text: A friend who stays out adds nothing, so 3 + 1 ties with 4, and keeps its own attack.
    cast: {ann: wizard + sword, bob: wizard + sword, foe: rogue}
    sides: {red: [ann, bob], blue: [foe]}
    map: afb
    key: {a: ann, b: bob, f: foe}
    given: ann.side.activations = 1
    do: activate(ann.side, ann)
    dice: [3, 4]
    choose: [fight foe, "no"]
    then: [foe is standing, bob is not acted]

  rider-rolls-for-the-horse:
    text: The orc goes for the horse, and meets the rider's rating. Its 6 + 2 ties with 3 + 5.
    cast: {ork: orc + sword, gawen: fighter + lance + shield + two-part-helmet + horse}
    do: fight(ork, gawen.mount)
    dice: [6, 3]
    then: [gawen is not struck, gawen.mount is standing, defender(gawen.mount) == gawen]

  horse-cannot-hit-back:
    text: A horse that is left to roll for itself gets no help from its rider, and a win hurts nobody.
    cast: {ork: orc + sword, gawen: fighter + sword + horse}
    do: fight(ork, gawen.mount)
    dice: [1, 6]
    choose: [horse]
    then: [ork.pips == 0]

  one-hit-is-not-shared:
    text: If the kitten is left to roll, the one hit is the kitten's, and cannot be put on its master.
    cast: {ork: orc + sword, mochi: kitten, kenji: samurai + 2 katana}
    sides: {red: [ork], blue: [mochi, kenji]}
    map: |
      o.m
      ..k
    key: {o: ork, m: mochi, k: kenji}
    do: fight(ork, mochi)
    dice: [4, 1]
    choose: [mochi]
    then: [mochi is broken, kenji is not struck]

  a-musket-as-a-club:
    text: A loaded gun is a weapon in the hand. It adds nothing, and deals one hit.
    cast: {ann: fighter + musket, foe: wizard}
    do: fight(ann, foe)
    dice: [4, 1]
    then: [foe.open-joints == 1, "reach(ann, first(missiles(ann))) == 0"]

  no-clubbing-in-an-ambush:
    text: An archer who is taken by surprise is unarmed after all.
    cast: {kage: ninja + sword, foe: wizard + bow}
    do: fight(kage, foe)
    dice: [1, 6]
    then: [kage is standing]

  healed-without-armor:
    text: A figure that was broken with its armor on gets up with only its print and its weapon.
    cast: {ann: fighter + sword + shield + helmet, foe: rogue}
    given: break(ann)
    do: mend(ann)
    then: [ann is standing, combat-rating(ann) == 2, endurance(ann) == 2]

  a-fresh-torso:
    text: A fighter whose print has stopped a hit gains a layer from a stolen one, but no second +1.
    cast: {ann: fighter(pips=1), foe: fighter}
    given: break(foe)
    do: steal-torso(ann, foe)
    dice: [4]
    then: [endurance(ann) == 2, combat-rating(ann) == 1, foe has plain-torso]

  halberd-comes-close:
    text: The computer charges to 4 studs, where a halberd is used in both hands.
    cast: {ann: fighter + halberd, foe: orc + sword}
    given: at-range(10)
    do: charge(ann, foe)
    dice: [3, 4]
    then: ["gap(ann, foe) == 4"]

  yeti-steps-in:
    text: The computer brings a yeti next to a foe that it already reaches, and then fights.
    cast: {big: yeti, foe: orc + sword}
    given: |
      at-range(1)
      big.side.activations = 1
    do: activate(big.side, big)
    dice: [3, 1]
    then: ["gap(big, foe) == 0", foe is broken]
