# Special rules met from the other side: in defense, in a gang, on horseback, or late in a turn.

examples:
  lone-winner-strikes-the-nearest:
    text: The sword cannot reach the spear that rolled, so its hit falls on the friend who stands next to it.
    cast: {ann: wizard + spear, bob: wizard + dagger, foe: rogue + sword}
    sides: {red: [ann, bob], blue: [foe]}
    map: a....fb
    key: {a: ann, f: foe, b: bob}
    do: fight(ann, foe)
    dice: [1, 5]
    then: [ann is standing, bob is broken]

  lone-winner-cannot-overreach:
    text: The big axe's second hit cannot fall on the spear either.
    cast: {ann: wizard + spear, bob: wizard + dagger, foe: fighter + big-axe}
    sides: {red: [ann, bob], blue: [foe]}
    map: a....fb
    key: {a: ann, f: foe, b: bob}
    do: fight(ann, foe)
    dice: [1, 5]
    then: [ann is standing, bob.open-joints == 2]

  fourth-friend-may-strike:
    text: A fourth friend adds nothing to the roll, so 2 + 1 + 3 beats a 5 by 1, but may lend the weapon.
    cast:
      ann: wizard + dagger
      bob: wizard + dagger
      cat: wizard + dagger
      dan: wizard + dagger
      eve: fighter + big-axe
      foe: rogue
    sides: {red: [ann, bob, cat, dan, eve], blue: [foe]}
    map: |
      abc
      dfe
    key: {a: ann, b: bob, c: cat, d: dan, e: eve, f: foe}
    do: fight(ann, foe)
    dice: [2, 5]
    then: [foe.open-joints == 2]

  backing-a-fight-is-the-action:
    text: Bob joined Ann's fight. He may still be moved, but cannot rob the loser.
    cast: {ann: wizard + dagger, foe: rogue + helmet + sword, bob: fighter + big-axe}
    given: ann.activated = true
    do: |
      fight(ann, foe)
      loot(bob, foe)
    dice: [5, 1]
    then: [foe is broken, "can fall-back(bob)"]
    refused: [one-attack]

  defenders-friend-shoots-back:
    text: Backing a friend's defense does not cost a figure its shot back, and 5 + 0 beats 1 + 1.
    cast: {ann: wizard + dagger, cat: wizard + bow, foe: rogue, bob: rogue + sword + pistol}
    sides: {red: [ann, cat], blue: [foe, bob]}
    map: |
      af.......
      .b.....c.
    key: {a: ann, f: foe, b: bob, c: cat}
    do: take-turn(ann.side)
    dice: [2, 3, 3, 1, 5]
    choose: [use ann, fight foe, foe, "yes", use cat, shoot the bow at bob, pistol]
    then: [cat is broken, bob has empty]

  woken-figure-waits:
    text: A figure that has just been woken does not reload on that turn.
    cast: {ann: wizard, foe: rogue, bob: townsfolk + pistol(empty=true)}
    given: |
      at-range(20)
      knock-out(bob)
    do: take-turn(ann.side)
    dice: [1, 4]
    choose: [use ann, wake bob]
    then: [bob is standing, bob has empty]

  healed-figure-waits:
    text: A figure that has just been healed backs nobody's fight on that turn, so 3 + 0 ties with a 3.
    cast: {ann: wizard + spear, bob: rogue + spear, cat: wizard + healer, foe: rogue}
    sides: {red: [ann, bob, cat], blue: [foe]}
    map: a..f..bc
    key: {a: ann, f: foe, b: bob, c: cat}
    given: break(bob)
    do: |
      heal(cat, bob)
      fight(ann, foe)
    dice: [4, 3, 3]
    then: [foe is standing]

  unarmed-rider-is-met:
    text: The horse runs into a spear, which strikes at 4 though the rider has nothing to strike with.
    cast: {ann: fighter + horse, foe: rogue + spear}
    given: at-range(10)
    do: horse-charge(ann, foe)
    dice: [1, 1, 5]
    then: [ann.pips == 1, "gap(ann, foe) == 4"]

  horse-moves-once:
    text: A horse that has carried its rider does not move again when the rider is off.
    cast: {ann: fighter + horse, foe: rogue}
    given: |
      at-range(30)
      let dobbin = ann.mount
    do: |
      close-on(ann, foe)
      dismount(ann)
      close-on(dobbin, foe)
    refused: [one-move]

  mounted-officer:
    text: The horse's move takes an activation, and the officer's attack is still free.
    cast: {cap: poncy-officer + sword + horse, foe: rogue}
    given: |
      at-range(10)
      cap.side.activations = 1
    do: activate(cap.side, cap)
    choose: [close on foe, fight foe]
    dice: [4, 1]
    then: [foe is broken, cap.side.activations == 0]

  halberd-on-horseback:
    text: Of the polearms, only the lance can be used from a horse.
    cast: {ann: fighter + horse + halberd}
    refused: [polearm.on-foot-only]

  horse-for-a-halberdier:
    text: Nor can a figure take a horse while it holds one.
    cast: {ann: fighter + halberd + horse}
    refused: [polearm.no-horse]

  mounting-with-a-halberd:
    text: It has to be packed first.
    cast: {ann: fighter + halberd, foe: rogue, dobbin: horse, other: rogue, bob: fighter + (backpack + halberd)}
    do: mount-up(ann, dobbin)
    then: ["can mount-up(bob, dobbin)"]
    refused: [polearm.no-mounting]

  full-tilt-and-a-second-weapon:
    text: At full tilt the lance takes both hands, so the sword adds nothing and 1 + 3 ties with a 4.
    cast: {ann: fighter + lance + sword + horse, foe: rogue}
    given: at-range(14)
    do: horse-charge(ann, foe)
    dice: [6, 1, 4]
    then: [foe is standing, combat-rating(ann) == 3]

  dropped-gear-is-lost:
    text: What a looter drops does not end up in the hands of the figure that it robs.
    cast: {ann: rogue + 2 sword, foe: wizard + axe + shield + helmet}
    given: break(foe)
    do: |
      loot(ann, foe)
      mend(foe)
    dice: [1]
    choose: [sword, none, helmet]
    then: [combat-rating(foe) == 1, combat-rating(ann) == 2]

  looted-dented-helmet:
    text: A two-part helmet that has lost its plume is a plain helmet to whoever loots it.
    cast: {ann: rogue + two-part-helmet(dents=1)}
    then: [combat-rating(ann) == 1, endurance(ann) == 2, move(ann) == 7]

  ninja-finishes-off:
    text: Finishing off is an attack, so it ends a ninja's hiding.
    cast: {kage: ninja + dagger, foe: townsfolk}
    given: knock-out(foe)
    do: finish-off(kage, foe)
    then: [foe is broken, kage is not hidden]

  healing-with-a-spare-torso:
    text: The healer uses a broken fighter's torso. The patient gains the print, and is still no fighter.
    cast: {ann: wizard + healer, foe: fighter, bob: rogue + big-axe}
    given: |
      break(foe)
      break(bob)
    do: heal(ann, bob)
    dice: [4]
    choose: [foe]
    then: [bob is standing, combat-rating(bob) == 2, endurance(bob) == 2, hits(bob) == 1, max-pips(foe) == 0]

  ambush-of-a-figure-with-friends:
    text: The victim's sword is idle, but a friend adds 1 and strikes the blow, as 4 + 1 beats 3 + 1.
    cast: {kage: ninja + sword, foe: rogue + sword, bob: rogue + dagger}
    sides: {red: [kage], blue: [foe, bob]}
    map: fkb
    key: {f: foe, k: kage, b: bob}
    do: fight(kage, foe)
    dice: [3, 4]
    then: [kage is broken]

  defender-takes-a-captive:
    text: A villager who attacks and loses is captured too, as the defender's turn starts.
    cast: {bob: townsfolk + dagger, ann: fighter + sword, cat: rogue}
    do: |
      take-turn(bob.side)
      open-turn(ann.side)
    dice: [1, 1, 4]
    choose: [use bob, fight ann, "yes"]
    then: [bob is standing, bob.side == ann.side]

  berserk-in-defense:
    text: A Viking who rages on the enemy's turn drops as it ends, misses one turn, and is up after it.
    cast: {ann: rogue + sword, olaf: viking + axe + horned-helmet, cat: rogue}
    given: cat.at = point(30, 30)
    do: |
      take-turn(ann.side)
      let asleep = olaf is knocked-out and not decided
      take-turn(olaf.side)
    dice: [1, 1, 3, 1]
    choose: [use ann, fight olaf, "yes", "no"]
    then: [ann is broken, asleep, olaf is standing, horns-to-spend(olaf) == 2]

  lance-snaps-in-defense:
    text: A rider who is attacked deals 2 hits with the lance, and 3 + 2 snaps it.
    cast: {foe: fighter + sword, ann: fighter + lance + horse}
    do: fight(foe, ann)
    dice: [1, 4, 3]
    then: [foe is broken, not ann has lance]

  skeleton-saves-against-a-shot-back:
    text: The save works when the skeleton was the one to shoot first.
    cast: {bones: skeleton + bow, ann: rogue + pistol}
    do: shoot(bones, ann)
    dice: [1, 6, 4]
    then: [bones.pips == 0, bones is standing, ann has empty]

  each-weapon-its-own-blow:
    text: A whirled flail deals 2 hits, and the sword in the other hand still deals 1.
    cast: {ann: fighter + flail(whirling=true) + sword, foe: rogue}
    then:
      - hits(ann, foe, first(w for w in ann.items where w is flail)) == 2
      - hits(ann, foe, first(w for w in ann.items where w is sword)) == 1

  bonuses-need-a-weapon:
    text: A six, and a ninja to hate, do nothing for a pirate with empty hands.
    cast: {ann: pirate, kage: ninja}
    then: ["hits(ann, kage, die = 6) == 0"]

  fallen-officer:
    text: A broken officer no longer takes one off the roll, and all that it has falls with it.
    cast: {cap: poncy-officer + sword + healer + stolen-torso, foe: rogue, tom: poncy-don}
    given: break(cap)
    do: roll-activations(cap.side)
    dice: [2]
    then: [cap.side.activations == 2, all(thing is fallen for thing in cap.items)]

  fallen-rider-is-out-of-reach:
    text: A charge puts the two in reach only for as long as the rider stays up.
    cast: {ann: fighter + lance + horse, foe: rogue + dagger}
    given: |
      at-range(6)
      let run = create gallop in ann
      run.ramming = foe
      let met = in-reach(foe, ann)
    do: break(ann)
    then: [met, "not in-reach(foe, ann)"]

  robbed-fighter-and-a-spare-torso:
    text: A fighter with a plain torso has no print until the healer finds it another.
    cast: {ann: wizard + healer, foe: fighter, bob: fighter + plain-torso}
    given: |
      let robbed = combat-rating(bob) == 0 and endurance(bob) == 1
      break(foe)
      break(bob)
    do: heal(ann, bob)
    dice: [4]
    then: [robbed, combat-rating(bob) == 1, endurance(bob) == 2]

  going-somewhere-else:
    text: Any figure can be a goal. Ann walks her 8 studs toward a friend, away from the enemy.
    cast: {ann: wizard, bob: rogue, foe: rogue}
    sides: {red: [ann, bob], blue: [foe]}
    map: f..a...........b
    key: {a: ann, b: bob, f: foe}
    do: go-elsewhere(ann)
    choose: [bob]
    then: ["ann.at == point(12, 1)"]

  picking-a-farther-enemy:
    text: A pirate has no plain charge, but may close on any enemy and then fight at no risk.
    cast: {ann: pirate + sword, foe: rogue, other: rogue}
    sides: {red: [ann], blue: [foe, other]}
    map: f....a.......o
    key: {a: ann, f: foe, o: other}
    given: ann.side.activations = 1
    do: |
      charge(ann, foe)
      activate(ann.side, ann)
    choose: [go somewhere else, other, fight other]
    dice: [1, 6]
    then: ["gap(ann, other) == 2", ann.pips == 0]
    refused: [pirate.no-half-measures]

  galloping-to-a-friend:
    text: A gallop need not be aimed at an enemy. This one would last 12 + 3 studs, but halts at the friend.
    cast: {ann: fighter + (horse + barding), bob: rogue, foe: rogue}
    sides: {red: [ann, bob], blue: [foe]}
    map: fa.............b..
    key: {a: ann, b: bob, f: foe}
    do: go-elsewhere(ann)
    dice: [3]
    choose: [bob, "yes"]
    then: ["ann.at == point(15, 1)"]

  two-empty-guns:
    text: The owner picks the one gun to reload.
    cast: {ann: rogue + pistol(empty=true) + musket(empty=true)}
    do: close-turn(ann.side)
    dice: [5]
    choose: [musket]
    then: ["all((w is empty) == (w is pistol) for w in missiles(ann))"]
