examples:
  activation-dice:
    text: Five heads roll a d3, six a d6, and twelve two.
    cast: {ann: wizard}
    do: |
      for n in range(4): create wizard in ann.side
      let five = activation-dice(ann.side)
      create wizard in ann.side
      let six = activation-dice(ann.side)
      for n in range(6): create wizard in ann.side
    then: [average(five) == 2, average(six) == 3.5, average(activation-dice(ann.side)) == 7]

  mobs-and-hordes:
    text: Four orcs and trolls count as five, and three skeletons as four.
    cast: {grok: orc, bones: skeleton}
    do: |
      for n in range(3): create troll in grok.side
      for n in range(2): create skeleton in bones.side
    then: [headcount(grok.side) == 5, headcount(bones.side) == 4]

  who-counts:
    text: A horse and a dog count, a kitten and a samurai do not, and a ninja takes one off.
    cast: {ann: fighter + horse, rex: dog, tib: kitten, ken: samurai, kage: ninja}
    sides: {red: [ann, rex, tib, ken, kage]}
    then: [headcount(ann.side) == 2, not holds-out(tib)]

  ninja-penalty-on-the-roll:
    text: With the other setting, a ninja is a head and takes one off the roll.
    settings: {ninja-penalty: roll}
    cast: {kage: ninja, foe: rogue}
    do: roll-activations(kage.side)
    dice: [3]
    then: [headcount(kage.side) == 1, kage.side.activations == 2]

  one-activation:
    text: A roll of 1 buys one figure's move and attack. The other figure waits.
    cast: {ann: wizard + sword, foe: fighter, bob: wizard + sword}
    given: at-range(9)
    do: take-turn(ann.side)
    dice: [1, 4, 1]
    choose: [use ann, charge foe]
    then: ["ann.at == point(8, 1)", foe.pips == 1, "bob.at == point(1, 2)"]

  no-second-activation:
    text: No figure is used twice, or without an activation to spend, or moves twice.
    cast: {ann: wizard, foe: rogue}
    given: |
      at-range(20)
      ann.side.activations = 1
    do: |
      activate(ann.side, ann)
      activate(ann.side, ann)
      close-on(ann, foe)
    choose: [close on foe]
    then: ["ann.at == point(9, 1)"]
    refused: [activate.once-a-turn, activate.out-of-activations, one-move]

  no-diagonal-steps:
    text: Range counts diagonals, and walking does not.
    cast: {ann: wizard, foe: rogue}
    given: foe.at = point(7, 7)
    then:
      - gap(ann, foe) == 5
      - point(5, 5) in destinations(ann) and point(5, 6) not in destinations(ann)

  around-a-wall:
    text: The way round the wall takes all eight studs.
    cast: {ann: wizard, foe: rogue}
    map: |
      a#...f
      .#....
      .#....
      ......
    key: {a: ann, f: foe, "#": wall}
    do: close-on(ann, foe)
    then: ["walk-distance(ann, foe) == 3"]

  falling-back:
    text: Leaving a fight is free.
    cast: {ann: wizard, foe: fighter + sword}
    map: ..........af
    key: {a: ann, f: foe}
    do: fall-back(ann)
    then: ["gap(ann, foe) == 8"]

  finding-a-shot:
    text: An archer who is too close walks back into range.
    cast: {ann: wizard + bow, foe: rogue}
    map: ....a.f
    key: {a: ann, f: foe}
    do: line-up(ann, foe)
    then: ["can shoot(ann, foe)"]

  roll-off:
    text: The sides tie, roll again, and the higher starts.
    cast: {ann: wizard, foe: rogue}
    do: roll-off()
    dice: [3, 3, 2, 5]
    then: [game.starter == foe.side]

  last-side-standing:
    text: The game is decided the moment that a side has nobody standing.
    cast: {ann: wizard + sword, foe: rogue}
    do: fight(ann, foe)
    dice: [4, 1]
    then: [decided, in-the-game(ann.side)]

  riding:
    text: A rider goes at the horse's move, less its armor, whatever the rider carries.
    cast: {ann: fighter + sword + shield + helmet + (horse + barding + saddle), foe: rogue}
    then: [pace(ann) == 10, combat-rating(ann.mount) == 2, endurance(ann.mount) == 3]

  mounting:
    text: Mounting and dismounting each take an action.
    cast: {ann: fighter, foe: rogue, dobbin: horse}
    do: |
      mount-up(ann, dobbin)
      let riding = ann.at == dobbin.at and pace(ann) == 12
      mount-up(ann, dobbin)
      dismount(ann)
      dismount(ann)
    then: [riding, pace(ann) == 8, "walk-distance(ann, dobbin) == 1"]
    refused: [mount-up.no-horse-to-mount, dismount.on-foot]

  rider-attack-costs-extra:
    text: The horse's move takes one activation and the rider's attack another.
    cast: {ann: fighter + sword + horse, foe: rogue}
    given: |
      at-range(10)
      ann.side.activations = 2
    do: activate(ann.side, ann)
    choose: [close on foe, fight foe]
    dice: [4, 1]
    then: [foe is broken, ann.side.activations == 0]

  unhorsed:
    text: An attacker may pick the horse, and leave its rider on foot.
    cast: {foe: wizard + sword, ann: fighter + horse}
    given: let dobbin = ann.mount
    do: fight(foe, dobbin)
    dice: [4, 1]
    then: [dobbin is broken, ann is standing, ann.mount is none]

  riding-on:
    text: The horse runs 12 + 2 studs, armor or no, through the figure that its rider broke.
    cast: {ann: fighter + sword + (horse + barding), foe: rogue}
    given: at-range(6)
    do: horse-charge(ann, foe)
    dice: [2, 4, 1]
    then: [foe is broken, "ann.at == point(15, 1)"]

  no-charge:
    text: Only a fighter charges, and never through a wall.
    cast: {ann: townsfolk + sword + horse, foe: rogue}
    map: a..#..f
    key: {a: ann, f: foe, "#": wall}
    do: horse-charge(ann, foe)
    refused: [horse-charge.fighters-charge, horse-charge.charge-blocked]

  mounted-lance:
    text: At a stand it is +1, 2 hits and reach 6, with no shortest range.
    cast: {ann: fighter + lance + horse, foe: rogue}
    then: [combat-rating(ann) == 2, hits(ann) == 2, reach(ann) == 6, "can fight(ann, foe)"]

  lance-needs-run-up:
    text: With the setting on, a standing lance deals one hit.
    settings: {lance-needs-run-up: true}
    cast: {ann: fighter + lance + shield + horse, foe: rogue}
    then: [hits(ann) == 1, "can fight(ann, foe)"]

  full-tilt:
    text: After 8 studs the lance is +2 and the shield is idle. Ann's 1 + 3 loses to 4 + 1, and she breaks.
    cast: {ann: fighter(pips=1) + lance + shield + horse, foe: wizard + sword}
    given: at-range(14)
    do: horse-charge(ann, foe)
    dice: [6, 1, 4]
    then: [ann is broken, ann has shield, "ann.at == point(9, 1)"]

  lance-in-passing:
    text: The horse stops 6 short after 13 studs, and the lance still strikes. Two hits tell, and a 2 spares it.
    cast: {ann: fighter + lance + horse, foe: fighter}
    given: at-range(19)
    do: horse-charge(ann, foe)
    dice: [1, 3, 1, 2]
    then: [foe.open-joints == 2, ann has lance, "ann.at == point(14, 1)"]

  reining-in:
    text: A rider need not ride on, and then stays where the blow was struck.
    cast: {ann: fighter + sword + horse, foe: rogue}
    given: at-range(6)
    do: horse-charge(ann, foe)
    dice: [2, 4, 1]
    choose: ["no"]
    then: [foe is broken, "gap(ann, foe) == 2"]

  what-the-board-shows:
    text: Each figure's line has its rating, the hits that it can take, and anything unusual.
    cast: {ann: fighter + pistol(empty=true) + horse, kage: ninja, olaf: viking(berserk=true)}
    then:
      - figure-status(ann) == ["rating 1, 2 hits left", "mounted", "pistol empty"]
      - figure-status(kage) == ["rating 0, 1 hit left", "hidden"]
      - figure-status(olaf) == ["rating 3, 2 hits left", "berserk"]

  loaded-guns-go-first:
    text: At the same distance, the computer uses a loaded gun before an empty one.
    cast: {ann: wizard + pistol, foe: rogue, bob: wizard + pistol(empty=true)}
    then: [activation-appeal(ann) > activation-appeal(bob)]

  charging-on-foot:
    text: A move of 7 and a reach of 2 make a charge of 9 studs. A foe already in reach is simply fought.
    cast: {ann: wizard + sword, foe: rogue}
    given: |
      at-range(9)
      let at-nine = can charge(ann, foe)
    do: |
      at-range(10)
      charge(ann, foe)
      at-range(2)
      charge(ann, foe)
    then: [at-nine]
    refused: [charge.too-far, charge.already-there]

  no-foot-charge-for-riders:
    text: A rider does not charge as a figure on foot does.
    cast: {ann: fighter + sword + horse, foe: rogue}
    given: at-range(5)
    do: charge(ann, foe)
    refused: [charge.on-horseback]
