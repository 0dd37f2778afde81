# Where two special rules meet.

examples:
  ambush-and-two-part-helmet:
    text: The helmet keeps its +2 and stops the hit. The shield adds nothing and is not lost, so 4 + 1 beats 1 + 3.
    cast: {kage: ninja + sword, ann: fighter(pips=1) + sword + shield + two-part-helmet}
    do: fight(kage, ann)
    dice: [4, 1]
    then: [ann has shield, endurance(ann) == 3, combat-rating(ann) == 4, kage is not hidden]

  ambush-and-hook:
    text: A pirate with a hook is never unarmed. The win deals 1 hit, and 1 more to a ninja.
    cast: {kage: ninja + sword, ann: pirate + sword + hook}
    do: fight(kage, ann)
    dice: [2, 3]
    then: [kage.open-joints == 2]

  ambush-and-samurai:
    text: The katana add nothing, but print, helmet and the +1 make 4. A 4 + 1 ties, and a win does no harm.
    cast: {kage: ninja + sword, ken: samurai + 2 katana}
    do: |
      fight(kage, ken)
      kage.hidden = true
      fight(kage, ken)
    dice: [4, 1, 1, 6]
    then: [ken.pips == 0, kage is standing]

  spotted-ninja-gets-no-ambush:
    text: Once seen, a ninja meets the katana.
    cast: {kage: ninja + sword, ken: samurai + 2 katana}
    do: |
      open-turn(ken.side)
      fight(kage, ken)
    dice: [4, 6, 1]
    then: [kage.open-joints == 2]

  twin-katana-and-ninja:
    text: Print 1, helmet 2, katana 3 and the foe 1 make 7, or 8 with armor. It deals 3 hits, or 4 on a six.
    cast: {ken: samurai + 2 katana, kage: ninja(hidden=false), jin: samurai + 2 katana + samurai-armor}
    then:
      - combat-rating(ken, kage) == 7 and combat-rating(jin, kage) == 8
      - hits(ken, kage) == 3 and hits(ken, kage, die = 6) == 4

  ambush-and-walktopus:
    text: It adds nothing, and its shields stop nothing. It saves against the first club blow but not the second.
    cast: {kage: ninja + club, inky: walktopus + 2 sword + 2 shield}
    do: |
      fight(kage, inky)
      let saved = inky is standing
      kage.hidden = true
      fight(kage, inky)
    dice: [1, 1, 4, 1, 1, 3]
    then: [saved, inky is broken, count(inky.items) == 4]

  ambush-and-beast:
    text: A yeti keeps its +4, so 1 + 4 beats 3 + 1, but it cannot hit back.
    cast: {kage: ninja + sword, snow: yeti}
    do: fight(kage, snow)
    dice: [3, 1]
    then: [kage is standing, snow is standing]

  ambush-and-flail:
    text: An ambushed fighter cannot whirl, so takes only the ninja's hit.
    cast: {kage: ninja + sword, ann: fighter + flail}
    do: fight(kage, ann)
    dice: [5, 1]
    then: [ann.pips == 1, ann is standing]

  ambush-and-viking:
    text: He goes berserk, and 1 + 4 beats 3 + 1, but he cannot hit back.
    cast: {kage: ninja + sword, olaf: viking + axe + horned-helmet}
    do: fight(kage, olaf)
    dice: [3, 1]
    choose: ["yes"]
    then: [olaf is berserk, olaf.pips == 0, kage is standing]

  ninja-with-bow-and-quiver:
    text: One careful shot at +2, with no shot back and no second shot. Then the bow goes.
    cast: {kage: ninja + bow + quiver, ann: rogue + pistol, bob: rogue}
    sides: {red: [kage], blue: [ann, bob]}
    map: |
      n.....a
      .......
      ......b
    key: {n: kage, a: ann, b: bob}
    do: shoot(kage, ann)
    dice: [2, 3]
    then: [ann is broken, not ann has empty, bob is standing, not kage has bow]

  ninja-with-a-gun:
    text: The pistol is thrown away, never reloaded.
    cast: {kage: ninja + pistol, ann: rogue}
    do: shoot(kage, ann)
    dice: [1, 6]
    then: [not kage has pistol]

  charging-pirate-loses-with-a-flail:
    text: The enemy's hit and two more take the pip, and both blocks of the hat.
    cast: {ann: pirate + flail + plumed-hat, foe: rogue + sword}
    given: at-range(3)
    do: pirate-charge(ann, foe)
    dice: [1, 6]
    choose: ["yes"]
    then: [ann is standing, endurance(ann) == 1]

  charging-pirate-loses-to-the-unarmed:
    text: It is still two hits when the winner is unarmed.
    cast: {ann: pirate + flail + hat, foe: rogue}
    given: at-range(3)
    do: pirate-charge(ann, foe)
    dice: [1, 6]
    choose: ["yes"]
    then: [ann is standing, endurance(ann) == 1]

  charging-pirate-ties:
    text: A tie costs nothing.
    cast: {ann: pirate + flail + hat, foe: rogue}
    given: at-range(3)
    do: pirate-charge(ann, foe)
    dice: [1, 4]
    choose: ["yes"]
    then: [endurance(ann) == 3]

  flail-and-walktopus:
    text: Each of the two hits is saved on its own, and that is no loss for the fighter.
    cast: {ann: fighter + flail, inky: walktopus + flail}
    do: fight(ann, inky)
    dice: [4, 1, 4, 6]
    choose: ["yes"]
    then: [inky is standing, ann.pips == 0]

  self-hits-never-shatter:
    text: A skeleton that loses by 4 to an unarmed foe takes only the flail's own hit.
    cast: {bones: skeleton + flail, foe: rogue}
    do: fight(bones, foe)
    dice: [1, 6]
    choose: ["yes"]
    then: [bones.pips == 1, bones is standing]

  shatter-and-armor:
    text: No armor stops the shattering, and the shield and helmet are gone for good.
    cast: {ann: wizard + sword, bones: skeleton + shield + helmet}
    do: |
      fight(ann, bones)
      let joints = bones.open-joints
      mend(bones)
      mend(bones)
    dice: [6, 1]
    then: [joints == 2, bones is standing, endurance(bones) == 2, combat-rating(bones) == 1]
    applies: [skeleton.shatter]

  shatter-and-shots:
    text: The save against shots comes first. A 4 saves it, and a 3 does not.
    cast: {ann: wizard + bow, bones: skeleton}
    do: |
      shoot(ann, bones)
      let saved = bones.pips == 0 and bones is standing
      shoot(ann, bones)
    dice: [6, 1, 4, 6, 1, 3]
    then: [saved, bones.open-joints == 2]
    applies: [skeleton.shatter]

  gang-and-shatter:
    text: The friend's +1 turns a lead of 2 into 3.
    cast: {ann: wizard + sword, bones: skeleton, bob: wizard + sword}
    do: fight(ann, bones)
    dice: [3, 1]
    then: [bones.open-joints == 2]
    applies: [skeleton.shatter]

  gang-and-natural-six:
    text: A six counts only when the roller and the weapon's owner are both fighters. Here the roller is not.
    cast: {ann: wizard + dagger, foe: rogue, bob: fighter + sword}
    do: fight(ann, foe)
    dice: [6, 1]
    choose: [bob]
    then: [foe.open-joints == 1]

  gang-of-fighters-and-natural-six:
    text: Here both are.
    cast: {ann: fighter + dagger, foe: rogue, bob: fighter + sword}
    do: fight(ann, foe)
    dice: [6, 1]
    choose: [bob]
    then: [foe.open-joints == 2]

  gang-and-self-hits:
    text: The lone winner cannot reach the spear at 4, so both hits and the flail's own fall on the roller.
    cast: {ann: fighter + flail + shield + helmet, foe: fighter + big-axe, bob: fighter + spear}
    sides: {red: [ann, bob], blue: [foe]}
    map: af....b
    key: {a: ann, f: foe, b: bob}
    do: fight(ann, foe)
    dice: [1, 5]
    choose: ["yes"]
    then: [endurance(ann) == 1, ann is standing, bob.pips == 0]

  berserk-sleep-and-headcount:
    text: A sleeping Viking takes six heads down to five, and the d6 down to a d3.
    cast: {olaf: "viking(berserk=true, horns-spent=1) + axe + horned-helmet", foe: rogue}
    given: |
      at-range(9)
      for n in range(5): create wizard in olaf.side
    do: |
      roll-activations(olaf.side)
      close-turn(olaf.side)
    dice: [6]
    then: [olaf.side.activations == 6, headcount(olaf.side) == 5, average(activation-dice(olaf.side)) == 2]

  berserker-wins-before-collapsing:
    text: Breaking the last enemy ends the game with the Viking on his feet.
    cast: {olaf: viking + axe + horned-helmet, foe: rogue}
    do: take-turn(olaf.side)
    dice: [1, 3, 1]
    choose: [use olaf, fight foe, "yes", "no"]
    then: [decided, olaf is standing, olaf is berserk]

  berserker-loses-the-helmet:
    text: The rage goes on and so does the sleep, but there is no second horn to spend.
    cast: {olaf: "viking(pips=1, berserk=true, horns-spent=1) + axe + horned-helmet", foe: fighter}
    given: take-hit(olaf)
    do: |
      let rating = combat-rating(olaf)
      fight(olaf, foe)
      at-range(9)
      close-turn(foe.side)
    dice: [3, 1]
    then: [rating == 4, foe is standing, olaf.horns-spent == 1, olaf is knocked-out]

  berserker-broken-and-healed:
    text: A Viking who is broken while raging has no sleep to come.
    cast: {olaf: "viking(berserk=true, horns-spent=1) + axe", foe: rogue}
    given: at-range(9)
    do: |
      break(olaf)
      mend(olaf)
      close-turn(olaf.side)
    then: [olaf is standing, olaf is not berserk]

  looted-torso:
    text: The thief gets +1 and a fresh block, and is still a villager. The victim keeps the other perks.
    cast: {ann: townsfolk + big-axe, foe: fighter(pips=1) + big-axe}
    given: break(foe)
    do: |
      steal-torso(ann, foe)
      mend(foe)
      let thief = combat-rating(ann) == 2 and hits(ann) == 1 and endurance(ann) == 2
      fight(foe, ann)
    dice: [4, 5, 1]
    choose: ["yes"]
    then: [thief, ann is knocked-out, combat-rating(foe) == 2, endurance(foe) == 1, hits(foe) == 2]

  torsos-do-not-stack:
    text: A hobbit has print already and none worth taking, and a beast cannot wear a torso.
    cast: {pip: hobbit, foe: fighter, fang: wolf, other: hobbit}
    given: |
      break(foe)
      break(other)
    do: |
      steal-torso(pip, foe)
      steal-torso(fang, foe)
      steal-torso(fang, other)
    refused: [steal-torso.already-printed, odd-bodied.no-knack, steal-torso.no-print-to-steal]

  pirate-holds-to-reload:
    text: Ordered to hold, a pirate reloads a pistol on a 2.
    cast: {ann: pirate + sword + pistol(empty=true), foe: rogue}
    given: at-range(5)
    do: take-turn(ann.side)
    dice: [1, 2]
    choose: [use ann, hold]
    then: [not ann has empty, "ann.at == point(1, 1)"]

  pirate-charges-instead-of-reloading:
    text: With no orders the pirate charges, and the musket, which would need a 4, stays empty.
    cast: {ann: pirate + sword + musket(empty=true), foe: fighter}
    given: at-range(5)
    do: take-turn(ann.side)
    dice: [1, 3, 1]
    choose: [end the turn]
    then: [ann has empty, foe.pips == 1, "reload-target(ann, first(missiles(ann))) == 4"]

  mounted-pirate:
    text: The forced charge is the pirate's, at 12 + 2 studs and +1, with no die for the horse.
    cast: {ann: pirate + sword + horse, foe: rogue}
    given: at-range(16)
    do: go-unordered(ann)
    dice: [1, 3]
    then: [foe is broken, "ann.at == point(15, 1)", "not can horse-charge(ann, foe)"]

  horse-charge-and-foot-lance:
    text: They meet at 8, after 4 studs, so the lance deals 3 hits. The survivor halts the horse there.
    cast: {ann: fighter + lance + horse, foe: fighter + lance + helmet + breastplate}
    given: at-range(12)
    do: horse-charge(ann, foe)
    dice: [3, 5, 1, 1]
    then: [foe is standing, endurance(foe) == 1, "gap(ann, foe) == 8", ann has lance]

  horse-charge-past-ninja-and-ogre:
    text: The hidden ninja is ridden past, and the toppled ogre ridden over.
    settings: {ogre-horns: 2}
    cast: {ann: fighter + big-sword + horse, kage: ninja, big: ogre}
    sides: {red: [ann], blue: [kage, big]}
    map: a.n.....g........
    key: {a: ann, n: kage, g: big}
    do: horse-charge(ann, big)
    dice: [1, 5, 1]
    then: [big is not standing, kage is hidden, "ann.at == point(14, 1)"]

  lance-always-breaks-on-four-hits:
    text: After 8 studs it deals 4 hits and snaps on a 1. The next figure in line is met unarmed.
    cast: {ann: fighter + lance + horse, foe: fighter + helmet + breastplate, other: rogue}
    sides: {red: [ann], blue: [foe, other]}
    map: a..............f.o..
    key: {a: ann, f: foe, o: other}
    do: horse-charge(ann, foe)
    dice: [6, 5, 1, 1, 5, 1]
    then: [foe is broken, not ann has lance, other is standing, "gap(ann, other) == 0"]

  ogre-and-walktopus:
    text: The club deals 3 hits, and each is saved on its own. One gets through.
    cast: {big: ogre + club, inky: walktopus + 2 shield}
    do: fight(big, inky)
    dice: [3, 1, 3, 4, 2, 6]
    then: [endurance(inky) == 2]

  ogre-and-townsfolk:
    text: A knockout stands in for all six hits.
    cast: {big: ogre + club, ann: townsfolk}
    do: fight(big, ann)
    dice: [3, 1, 6]
    choose: ["yes"]
    then: [ann is knocked-out, ann.open-joints == 0]

  dwarf-in-full-armor:
    text: Two pips, the beard, the helmet twice and the shield stop six hits, and the dwarf moves 4.
    cast: {ann: dwarf + beard + two-part-helmet + shield}
    given: let laden = move(ann)
    do: |
      for n in range(6): take-hit(ann)
      let after-six = ann is standing
      take-hit(ann)
    then: [laden == 4, after-six, ann is broken]

  officers-leave-no-activations:
    text: Two officers turn a 1 into 0. They still act for free, and so does the drill, but each only once.
    cast: {cap: poncy-officer + sword, foe: rogue, maj: poncy-officer, other: rogue, tom: poncy-don + musket}
    given: at-range(30)
    do: |
      roll-activations(cap.side)
      let paid = can activate(cap.side, tom)
      activate(cap.side, cap)
      drill-march(cap.side, foe, "toward")
      cap.side.activations += 1
    dice: [1]
    choose: [close on foe]
    then:
      - not paid and cap.side.activations == 1 and cap is moved and tom is moved
      - not can activate(cap.side, cap) and not can activate(cap.side, tom)

  return-fire-and-reloading:
    text: Shooting back empties the pistol. Having been shot at, its owner can neither wake a friend nor reload.
    cast: {ann: wizard + bow, bob: rogue + pistol, cat: rogue, dan: townsfolk}
    given: |
      at-range(5)
      knock-out(dan)
    do: |
      shoot(ann, bob)
      wake(bob, dan)
      close-turn(bob.side)
    dice: [2, 3]
    then: [bob has empty, idle(bob)]
    refused: [needs-peace]

  townsfolk-shot-from-afar:
    text: A villager can be knocked out by a shot, but stays loyal with no captor near. The chance comes once.
    cast: {ann: wizard + bow, bob: townsfolk}
    do: |
      shoot(ann, bob)
      open-turn(ann.side)
      at-range(0)
      open-turn(ann.side)
    dice: [4, 1]
    choose: ["yes"]
    then: [bob is knocked-out, bob.side != ann.side]
