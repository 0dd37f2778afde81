# Unless an example says otherwise, its cast take sides by turns and the first two are neighbors.

examples:
  armor-is-lost:
    text: Sword, helmet and breastplate make 3. A hit costs a piece, and so a point.
    cast: {ann: townsfolk + sword + helmet + breastplate, bob: townsfolk + sword}
    given: let before-hit = combat-rating(ann)
    do: fight(ann, bob)
    dice: [1, 4]
    choose: [block with the helmet]
    then: [before-hit == 3, combat-rating(ann) == 2, not ann has helmet, ann is standing, move(ann) == 6]

  printed-armor-stops-one-hit:
    text: The first hit is a pip, the second breaks the fighter, and the +1 never goes.
    cast: {ann: wizard + sword, bob: fighter}
    do: |
      fight(ann, bob)
      let rating = combat-rating(bob)
      let pips = bob.pips
      fight(ann, bob)
    dice: [4, 3, 4, 3]
    then: [pips == 1, rating == 1, bob is broken, bob.open-joints == 1, bob is struck, ann is not struck]

  a-tie:
    text: Equal totals hurt nobody.
    cast: {ann: wizard + sword, bob: rogue + sword}
    do: fight(ann, bob)
    dice: [3, 3]
    then: [ann is standing, bob is standing]

  unarmed-winner:
    text: A winner with no weapon does no harm.
    cast: {ann: wizard + sword, bob: rogue}
    do: fight(ann, bob)
    dice: [1, 6]
    then: [ann is standing]

  a-boxer-is-armed:
    text: A boxer's fists add nothing, but they hit.
    cast: {ann: wizard + boxer, bob: rogue}
    do: fight(ann, bob)
    dice: [2, 1]
    then: [combat-rating(ann) == 0, move(ann) == 8, bob is broken]

  natural-six:
    text: A six gives a fighter a second hit, which breaks the second joint.
    cast: {ann: fighter + sword, bob: rogue}
    do: fight(ann, bob)
    dice: [6, 1]
    then: [bob.open-joints == 2]
    applies: [fighter.natural-six]

  surplus-hits-lapse:
    text: Three hits on a figure with two joints.
    cast: {ann: fighter + big-axe, bob: rogue}
    do: |
      fight(ann, bob)
      break(bob)
      break-again(bob)
    dice: [6, 1]
    then: [bob.open-joints == 2]
    refused: [break.already-broken, break-again.two-joints]

  two-weapons-add-up:
    text: Both weapons count toward the rating, and one of them strikes.
    cast: {ann: wizard + sword + dagger, bob: fighter}
    do: fight(ann, bob)
    dice: [3, 3]
    then: [combat-rating(ann) == 2, bob.pips == 1, bob is standing]

  big-weapons:
    text: A big sword is +2, 2 hits and reach 3 for a fighter, and a plain sword for anyone else.
    cast: {ann: fighter + big-sword, bob: townsfolk + big-sword + shield}
    then:
      - combat-rating(ann) == 3 and hits(ann) == 2 and reach(ann) == 3
      - combat-rating(bob) == 2 and hits(bob) == 1 and reach(bob) == 2

  big-weapon-and-shield:
    text: A fighter's big axe leaves no hand for a shield.
    cast: {ann: fighter + big-axe + shield}
    refused: [equip.hands-full]

  two-part-helmet:
    text: It is worth 2 to a fighter, then 1 after a hit. To others it is a heavy helmet.
    cast: {ann: fighter(pips=1) + two-part-helmet, bob: rogue + two-part-helmet}
    given: |
      let rating = combat-rating(ann)
      let pace = move(ann)
    do: take-hit(ann)
    then:
      - rating == 3 and pace == 6
      - combat-rating(ann) == 2 and move(ann) == 7 and endurance(ann) == 2
      - combat-rating(bob) == 1 and move(bob) == 6 and endurance(bob) == 2

  out-of-reach:
    text: A sword does not reach across three studs.
    cast: {ann: fighter + sword, bob: rogue}
    given: at-range(3)
    do: fight(ann, bob)
    refused: [fight.out-of-reach]

  outreached:
    text: A defender keeps its rating against a spear at 4, but cannot hit back.
    cast: {ann: wizard + spear, bob: fighter + sword}
    given: at-range(4)
    do: fight(ann, bob)
    dice: [4, 3]
    then: [ann is standing, bob.pips == 0]

  defender-always-reaches:
    text: With the setting on, the same defender does hit back.
    settings: {defender-always-reaches: true}
    cast: {ann: wizard + spear, bob: fighter + sword}
    given: at-range(4)
    do: fight(ann, bob)
    dice: [4, 3]
    then: [ann is broken]

  spear-between-friends:
    text: A spear strikes past a friend, and a sword does not. Nothing strikes through a wall.
    cast: {ann: wizard + spear, bob: wizard + sword, cat: rogue, dan: rogue, foe: rogue}
    sides: {red: [ann, bob, cat, dan], blue: [foe]}
    map: |
      acf#.
      ..d..
      ..b..
    key: {a: ann, b: bob, c: cat, d: dan, f: foe, "#": wall}
    given: let past-a-friend = can fight(ann, foe)
    do: ann.at = point(5, 1)
    then: [past-a-friend, "not can fight(bob, foe)", "not can fight(ann, foe)"]

  polearm-grips:
    text: In both hands a halberd is +2 and 2 hits out to 4. Beyond that it is +1 and 1 hit.
    cast: {ann: fighter + halberd, bob: rogue}
    given: |
      at-range(4)
      let close = combat-rating(ann, bob) == 3 and hits(ann, bob) == 2
    do: at-range(8)
    then: [close, "combat-rating(ann, bob) == 2", "hits(ann, bob) == 1", "can fight(ann, bob)"]

  polearm-for-people:
    text: Anyone gets the +2 from a two-handed polearm, but only a fighter gets the second hit.
    cast: {ann: townsfolk + polearm, bob: rogue}
    do: fight(ann, bob)
    dice: [1, 2]
    then: [combat-rating(ann) == 2, bob.open-joints == 1]

  polearm-and-shield:
    text: With a shield, a polearm cannot strike nearer than 4.
    cast: {ann: fighter + lance + shield, bob: rogue}
    given: at-range(3)
    do: fight(ann, bob)
    refused: [fight.out-of-reach]

  whirling-flail:
    text: Whirled, a flail adds nothing and deals 2 hits. Ann's 3 + 1 beats a 3.
    cast: {ann: fighter + flail, bob: rogue}
    do: fight(ann, bob)
    dice: [3, 3]
    choose: ["yes"]
    then: [bob.open-joints == 2, combat-rating(ann) == 2]

  plain-flail:
    text: Used plainly, it carries no risk.
    cast: {ann: fighter + flail, bob: rogue}
    do: fight(ann, bob)
    dice: [1, 6]
    choose: ["no"]
    then: [ann.pips == 0]

  no-fighting-friends:
    text: Nobody attacks a friend.
    cast: {ann: fighter + sword, foe: rogue, bob: rogue}
    do: fight(ann, bob)
    refused: [fight.friendly-target]

  no-fighting-when-down:
    text: The broken neither attack nor are attacked, and cannot walk or be knocked out.
    cast: {ann: fighter + sword, bob: rogue + sword}
    given: break(bob)
    do: |
      fight(ann, bob)
      fight(bob, ann)
      walk(bob, point(5, 5))
      knock-out(bob)
    refused: [fight.target-down, fight.attacker-down, cannot-walk, knock-out.already-down]

  gang-bonus-is-capped:
    text: Four friends add only 3. Ann's 1 + 1 + 3 ties with a 5.
    cast:
      ann: wizard + sword
      bob: wizard + sword
      cat: wizard + sword
      dan: wizard + sword
      eve: wizard + sword
      foe: rogue
    sides: {red: [ann, bob, cat, dan, eve], blue: [foe]}
    map: |
      abc
      dfe
    key: {a: ann, b: bob, c: cat, d: dan, e: eve, f: foe}
    do: fight(ann, foe)
    dice: [1, 5]
    then: [foe is standing]
    applies: [outnumbering]

  gang-picks-the-weapon:
    text: Ann rolls, and Bob's big axe does the damage. Bob has then used his attack.
    cast: {ann: wizard + dagger, foe: rogue, bob: fighter + big-axe}
    given: ann.activated = true
    do: fight(ann, foe)
    dice: [1, 2]
    then: [foe.open-joints == 2, bob is acted]

  lone-winner-shares-hits:
    text: A lone fighter with two hits breaks both attackers.
    cast: {ann: wizard + dagger, foe: fighter + big-axe, bob: wizard + dagger}
    do: fight(ann, foe)
    dice: [1, 5]
    then: [ann.open-joints == 1, bob.open-joints == 1]

  two-against-two:
    text: Figures that can pair off do not gang up, so this is a tie.
    cast: {ann: wizard + dagger, foe: rogue + dagger, bob: wizard + dagger, other: rogue}
    do: fight(ann, foe)
    dice: [3, 3]
    then: [ann is standing, foe is standing]

  fought-once-a-turn:
    text: The same victim cannot be fought twice in a turn, and a supporter has no attack left.
    cast: {ann: wizard + dagger, foe: fighter, bob: wizard + dagger}
    given: ann.activated = true
    do: |
      fight(ann, foe)
      fight(bob, foe)
    dice: [1, 2]
    refused: [struck-once, one-attack]

  ganging-up-in-defense:
    text: The defender's friend adds 1, which makes a tie. That friend can still be fought itself.
    cast: {ann: wizard + dagger, foe: rogue + dagger, bob: wizard + spear, other: rogue + dagger}
    given: |
      bob.at = point(2, 6)
      ann.activated = true
    do: fight(ann, foe)
    dice: [4, 3]
    then: [ann is standing, foe is standing, "can fight(bob, other)"]
