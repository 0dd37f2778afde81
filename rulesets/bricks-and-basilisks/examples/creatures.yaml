examples:
  orc-with-a-bow:
    text: Orcs use no bows.
    cast: {grok: troll + bow}
    refused: [orc.no-bows-or-guns]

  goblin-with-a-musket:
    text: Goblins use no guns.
    cast: {snik: goblin + musket}
    refused: [goblin.goblin-weapons]

  goblin-bonus:
    text: A goblin adds 1 with a spear or dagger, stabbed or thrown. Here 1 + 2 beats a 2.
    cast: {snik: goblin + dagger, foe: rogue, snak: goblin + spear, snuk: goblin + sword}
    given: |
      let ratings = [combat-rating(snik), combat-rating(snak), combat-rating(snuk)]
      at-range(5)
    do: shoot(snik, foe)
    dice: [1, 2]
    then: ["ratings == [2, 1, 1]", foe is broken]

  hobbit-with-a-crossbow:
    text: Hobbits use no crossbows.
    cast: {pip: hobbit + crossbow}
    refused: [hobbit.hobbit-weapons]

  hobbit-archer:
    text: Print, bow and a good eye make 3, so a 1 beats a 3. A six is nothing special for a hobbit.
    cast: {pip: hobbit + bow + sword, foe: rogue}
    do: shoot(pip, foe)
    dice: [1, 3]
    then: [foe is broken, endurance(pip) == 2, "hits(pip, die = 6) == 1"]

  dwarf-with-axes:
    text: The axe bonus comes once, for an axe of any size.
    cast: {ann: dwarf + 2 axe, bob: dwarf + big-axe, cat: dwarf + sword}
    then: [combat-rating(ann) == 4, combat-rating(bob) == 4, combat-rating(cat) == 2, move(cat) == 5]

  beards:
    text: A beard is armor only to a dwarf.
    cast: {ann: dwarf + beard, bob: wizard + beard}
    then:
      - combat-rating(ann) == 2 and endurance(ann) == 4 and move(ann) == 5
      - combat-rating(bob) == 0 and endurance(bob) == 1 and move(bob) == 8

  beard-and-breastplate:
    text: A dwarf wears one or the other.
    cast: {ann: dwarf + beard + breastplate}
    refused: [dwarf.beard-or-breastplate]

  ogre-with-and-without-a-club:
    text: It adds 5 either way. The club reaches 4, and bare hands deal 2 hits at 2.
    cast: {big: ogre + club, bare: ogre}
    then:
      - combat-rating(big) == 5 and reach(big) == 4 and move(big) == 7 and average(hits(big)) == 3.5
      - combat-rating(bare) == 5 and reach(bare) == 2 and hits(bare) == 2 and endurance(bare) == 5

  ogre-with-a-sword:
    text: An ogre uses only its club.
    cast: {big: ogre + sword}
    refused: [ogre.only-a-club]

  ogre-topples-and-rises:
    text: With two horns, two hits topple it and two turns bring it back.
    settings: {ogre-horns: 2}
    cast: {ann: fighter + big-axe, big: ogre}
    do: |
      fight(ann, big)
      let toppled = big is not standing and big is not broken and headcount(big.side) == 0
      fight(ann, big)
      close-turn(big.side)
      let still-down = big is not standing
      close-turn(big.side)
    dice: [5, 1]
    then: [toppled, still-down, big is standing, big.horns-lost == 0]
    refused: [ogre.nothing-to-hit]

  kicking-a-fallen-ogre:
    text: A fallen ogre cannot hit back, and loses again the horn that it regrew.
    settings: {ogre-horns: 2}
    cast: {ann: wizard + sword, big: ogre}
    given: |
      take-hit(big)
      take-hit(big)
      close-turn(big.side)
    do: |
      fight(ann, big)
      fight(ann, big)
    dice: [1, 6, 6, 1]
    then: [ann is standing, big.horns-lost == 2, helpless(big)]

  skeleton-shatters:
    text: A lead of 2 is a plain hit, and a lead of 3 shatters it.
    cast: {ann: wizard + sword, bones: skeleton}
    do: |
      fight(ann, bones)
      let held = bones is standing
      fight(ann, bones)
    dice: [3, 1, 4, 1]
    then: [held, bones.open-joints == 2]
    applies: [skeleton.shatter]

  wolf:
    text: A wolf adds 2 and bites across one stud, but has nothing against an arrow.
    cast: {fang: wolf, ann: wizard + bow}
    given: at-range(1)
    do: fight(fang, ann)
    dice: [1, 2]
    then: [ann is broken, "combat-rating(fang, shooting = true) == 0", endurance(fang) == 1]

  wolf-in-a-helmet:
    text: Beasts use no gear.
    cast: {fang: wolf + helmet}
    refused: [beast.no-gear]

  yeti:
    text: It is +4 and 2 hits against a neighbor, and +3 and 1 hit out to 4.
    cast: {snow: yeti, ann: wizard + spear}
    given: let close = combat-rating(snow, ann) == 4 and hits(snow, ann) == 2
    do: at-range(4)
    then:
      - close
      - combat-rating(snow, ann) == 3 and hits(snow, ann) == 1 and can fight(snow, ann)
      - stand-off(snow, ann) == 0

  walktopus-in-a-fight:
    text: Every weapon and shield adds 1, even a spear or a big axe.
    cast: {inky: walktopus + spear + big-axe + 2 shield, ann: rogue, lone: walktopus + halberd}
    given: lone.at = point(9, 9)
    do: fight(inky, ann)
    dice: [1, 4]
    then: [combat-rating(inky) == 4, ann.open-joints == 1, endurance(inky) == 3, combat-rating(lone) == 1]

  walktopus-shooting:
    text: Two crossbows add 4 in all, so a 1 ties with a 5. Neither needs a quiver.
    cast: {inky: walktopus + 2 crossbow, ann: rogue}
    do: |
      shoot(inky, ann)
      let tied = ann is standing
      shoot(inky, ann)
    dice: [1, 5, 1, 4]
    then: [tied, ann is broken, count(missiles(inky)) == 2]

  walktopus-in-a-helmet:
    text: It wears no armor.
    cast: {inky: walktopus + helmet}
    refused: [walktopus.shields-only]

  walktopus-with-sword-and-bow:
    text: It fights or it shoots.
    cast: {inky: walktopus + sword + bow}
    refused: [walktopus.one-loadout]

  walktopus-with-three-bows:
    text: Two bows are its limit.
    cast: {inky: walktopus + 3 bow}
    refused: [walktopus.two-missiles]

  spares-in-a-backpack:
    text: What is packed does not count against what a walktopus holds or a dwarf wears.
    cast: {inky: walktopus + (backpack + bow) + sword, ann: dwarf + (backpack + breastplate) + beard}
    then: [combat-rating(inky) == 1, combat-rating(ann) == 2]

  pirate-hats:
    text: A hat is a helmet to a pirate, and a plumed one is two-part. To others it is a hat.
    cast: {ann: pirate + hat, bob: pirate + plumed-hat, cat: fighter + plumed-hat}
    then:
      - combat-rating(ann) == 2 and endurance(ann) == 3 and move(ann) == 7
      - combat-rating(bob) == 3 and endurance(bob) == 4 and move(bob) == 6
      - combat-rating(cat) == 1 and endurance(cat) == 2 and move(cat) == 8

  pirate-with-a-shield:
    text: Pirates carry no shields.
    cast: {ann: pirate + shield}
    refused: [pirate.no-armor]

  hook-on-a-landlubber:
    text: Only a pirate fights with a hook.
    cast: {ann: fighter + hook}
    refused: [pirate-limb.pirates-only]

  pirate-charge:
    text: A sword takes the move to 7, the charge to 9, and it reaches 2 more. Then 1 + 3 beats a 3.
    cast: {ann: pirate + sword, foe: rogue}
    given: at-range(11)
    do: go-unordered(ann)
    dice: [1, 3]
    then: [foe is broken, "ann.at == point(10, 1)", combat-rating(ann) == 2]

  pirate-out-of-range:
    text: One stud farther, and there is no charge to make.
    cast: {ann: pirate + sword, foe: rogue}
    given: at-range(12)
    do: go-unordered(ann)
    then: [ann is not moved, "not can pirate-charge(ann, foe)"]

  pirate-and-treasure:
    text: A pirate left alone runs to the treasure.
    cast: {ann: pirate + sword}
    map: a.........$
    key: {a: ann, $: treasure}
    do: go-unordered(ann)
    then: ["ann.at == point(10, 1)"]

  only-pirates-roar:
    text: The wild charge is for pirates.
    cast: {ann: fighter + sword, foe: rogue}
    do: pirate-charge(ann, foe)
    refused: [pirate-charge.pirates-charge]

  viking-in-a-breastplate:
    text: Vikings wear only helmets and shields.
    cast: {olaf: viking + breastplate}
    refused: [viking.light-armor]

  berserk:
    text: A horn and the shield buy +2. The second horn makes one hit into two.
    cast: {olaf: viking + axe + shield + horned-helmet, foe: fighter + helmet + breastplate}
    do: fight(olaf, foe)
    dice: [1, 2]
    choose: ["yes", "yes"]
    then:
      - not olaf has shield and combat-rating(olaf) == 5 and olaf.horns-spent == 2
      - endurance(foe) == 2 and hits(olaf) == 1

  sleeping-it-off:
    text: The rage lasts while an enemy is near. Then two horns mean two whole turns asleep.
    cast: {olaf: "viking(berserk=true, horns-spent=2) + axe + horned-helmet", foe: rogue, ann: wizard}
    do: |
      close-turn(olaf.side)
      let raging = olaf is berserk
      at-range(9)
      close-turn(olaf.side)
      close-turn(olaf.side)
      let asleep = olaf is knocked-out and holds-out(olaf)
      wake(ann, olaf)
      close-turn(olaf.side)
    then: [raging, asleep, olaf is standing, olaf is not berserk]
    refused: [viking.sound-asleep]

  hidden-ninja:
    text: A hidden ninja cannot be attacked.
    cast: {ann: fighter + sword, kage: ninja}
    do: fight(ann, kage)
    refused: [ninja.unseen]

  ninja-slips-past:
    text: A hidden ninja walks through a figure in a corridor, but cannot stop on it.
    cast: {kage: ninja, foe: fighter}
    map: kf..
    key: {k: kage, f: foe}
    given: let spots = destinations(kage)
    do: kage.hidden = false
    then: ["point(4, 1) in spots", "point(2, 1) not in spots", count(destinations(kage)) == 1]

  ambush-pierces-armor:
    text: With the setting on, printed armor and a helmet both fail to stop an ambush.
    settings: {ambush-pierces-armor: true}
    cast: {kage: ninja + sword, foe: fighter + helmet}
    do: fight(kage, foe)
    dice: [5, 1]
    then: [foe is broken]

  armored-ninja:
    text: A printed torso makes a ninja a fighter.
    cast: {kage: armored-ninja + sword}
    then: [combat-rating(kage) == 2, "hits(kage, die = 6) == 2"]

  spotting:
    text: One roll a turn for each ninja in sight. Moving brings no second roll.
    cast: {ken: samurai, kage: ninja}
    given: at-range(20)
    do: |
      open-turn(ken.side)
      walk(ken, point(2, 1))
      let missed = kage is hidden
      open-turn(ken.side)
    dice: [3, 4]
    then: [missed, kage is not hidden]

  spotting-after-a-move:
    text: A ninja behind a wall is looked for once the samurai steps clear.
    cast: {ken: samurai, kage: ninja}
    map: |
      s#n
      ...
    key: {s: ken, n: kage, "#": wall}
    do: |
      open-turn(ken.side)
      walk(ken, point(3, 2))
    dice: [4]
    then: [kage is not hidden]

  hunting-ninja:
    text: With no activations, a samurai still runs down a ninja that has been seen, but only once.
    cast: {ken: samurai + katana, kage: ninja(hidden=false)}
    given: at-range(6)
    do: |
      hunt-ninja(ken.side, ken)
      hunt-ninja(ken.side, ken)
    dice: [1, 5]
    then: [kage.open-joints == 2, ken.side.activations == 0]
    refused: [hunt-ninja.one-hunt, hunt-ninja.no-quarry]

  don-with-a-sword:
    text: The rank and file use muskets and daggers.
    cast: {tom: poncy-don + sword}
    refused: [poncy-don.standard-issue]

  officer-with-a-shield:
    text: No Don carries a shield.
    cast: {tom: poncy-officer + shield}
    refused: [don.no-shield]

  bayonets:
    text: A loaded musket is a spear to 4, nothing at 5, and a gun from 6. An empty one is a dagger.
    cast: {tom: poncy-don + musket, foe: rogue, ned: poncy-don + musket(empty=true)}
    given: |
      at-range(4)
      let at-four = can fight(tom, foe)
    do: at-range(5)
    then:
      - at-four and combat-rating(tom) == 0
      - not can fight(tom, foe) and not can shoot(tom, foe)
      - combat-rating(ned) == 1 and reach(ned) == 0

  drill-march:
    text: The ranks all go seven studs the same way, and that is their turn.
    cast: {tom: poncy-don + musket, foe: rogue, ned: poncy-don + musket}
    given: at-range(25)
    do: |
      drill-march(tom.side, foe, "toward")
      drill-march(tom.side, foe, "toward")
    then: ["tom.at == point(8, 1)", "ned.at == point(8, 2)"]
    refused: [all-or-none]

  drill-volley:
    text: The first ball breaks the target, and the second musket is spent all the same.
    cast: {tom: poncy-don + musket, foe: rogue, ned: poncy-don + musket}
    given: at-range(10)
    do: drill-volley(tom.side, foe)
    dice: [4, 1]
    then: [foe is broken, tom has empty, ned has empty]

  ragged-drill:
    text: One Don with no shot spoils a volley, and one out of reach spoils a thrust.
    cast: {tom: poncy-don + musket, foe: rogue, ned: poncy-don + dagger}
    given: at-range(10)
    do: |
      drill-volley(tom.side, foe)
      drill-thrust(tom.side, foe)
    refused: [drill-volley.all-must-fire, drill-thrust.all-must-reach]

  drill-thrust:
    text: Two bayonets fight as a gang, so 3 + 0 + 1 beats a 3.
    cast: {tom: poncy-don + musket, foe: rogue, ned: poncy-don + musket}
    given: at-range(3)
    do: drill-thrust(tom.side, foe)
    dice: [3, 3]
    then: [foe is broken, ned is acted]

  mounted-drill:
    text: A Don on horseback keeps step with one on foot.
    cast: {tom: poncy-don + musket + horse, foe: rogue, ned: poncy-don + musket}
    given: at-range(25)
    do: drill-march(tom.side, foe, "toward")
    then: ["tom.mount.at == point(8, 1)", "ned.at == point(8, 2)"]
