examples:
  a-boar-shrugs-off-one-hit:
    cast: {pig: boar}
    do: |
      take-hit(pig)
      let stood = pig is standing
      take-hit(pig)
    then: [stood, pig is broken]
    applies: [tough.thick-hide]
  shaken-is-at-minus-two:
    cast: {victim: orc + shaken, plain: orc}
    then: [combat-rating(victim) == combat-rating(plain) - 2]
  the-breath-hits-everyone-in-the-cone:
    cast: {dragon: drake, pet: dog, near: dog, far: dog, behind: dog}
    sides: {red: [dragon, pet], blue: [near, far, behind]}
    map: |
      ........
      BDP.N..F
      ........
    key: {D: dragon, P: pet, N: near, F: far, B: behind}
    do: breath(dragon, near)
    then: [near is broken, pet is broken, far is standing, behind is standing, dragon is standing]
    applies: [drake.breath]
  the-breath-works-once:
    cast: {dragon: drake, golem: stone-golem}
    do: |
      breath(dragon, golem)
      clear-marks(dragon)
      end-turn(dragon)
      end-round()
    then: [golem.pips == 1, "not can breath(dragon, golem)"]
  the-computer-breathes-on-two-foes:
    cast: {dragon: drake, one: wolf, two: wolf}
    sides: {red: [dragon], blue: [one, two]}
    map: D..12
    key: {D: dragon, 1: one, 2: two}
    do: dragon chooses from activation(dragon)
    then: [one is broken, two is broken, dragon is acted]
  the-computer-does-not-breathe-on-two-friends:
    cast: {dragon: drake, one: wolf, two: wolf, foe: wolf}
    sides: {red: [dragon, one, two], blue: [foe]}
    map: D12.F
    key: {D: dragon, 1: one, 2: two, F: foe}
    do: dragon chooses from activation(dragon)
    then: [one is standing, two is standing]
  a-second-wail-renews-the-first:
    cast: {ghost: banshee, golem: stone-golem}
    do: |
      hit(ghost, golem, ghost, 1)
      end-turn(golem)
      hit(ghost, golem, ghost, 1)
      let rating = combat-rating(golem)
      end-turn(golem)
      let lingers = golem has shaken
      end-turn(golem)
    then: [rating == combat-rating(golem) - 2, lingers, not golem has shaken, not ghost has shaken]
  a-broken-jelly-leaves-two-blobs:
    cast: {jelly: ochre-jelly}
    do: take-hit(jelly)
    then:
      - count(every jelly-blob) == 2
      - all(b.side == jelly.side and grid-distance(b, jelly) <= 1 and move(b) == 4 for b in every jelly-blob)
  a-duelist-keeps-the-higher-die:
    cast: {hero: duelist}
    do: let die = fight-roll(hero)
    dice: [2, 5]
    then: [die == 5]
  a-duelist-gets-up-once:
    cast: {hero: duelist}
    do: |
      break(hero)
      let rose = hero is standing
      break(hero)
    then: [rose, hero is broken]
  a-bone-scythe-rolls-its-own-die:
    cast: {reaper: fighter + bone-scythe, golem: stone-golem}
    do: strike(reaper, golem, first(reaper.items), 1)
    dice: [2]
    then: [golem.pips == 2]
  a-spark-hits-on-three-and-works-three-times:
    cast: {mage: townsfolk + wand-of-sparks, golem: stone-golem}
    do: |
      for try in range(3):
        spark(mage, golem)
        clear-marks(mage)
    dice: [3, 2, 6]
    then: [golem.pips == 2, "not can spark(mage, golem)"]
  two-wands-have-three-uses-each:
    cast: {mage: townsfolk + 2 wand-of-sparks, golem: stone-golem}
    do: |
      while can spark(mage, golem):
        spark(mage, golem)
        clear-marks(mage)
    dice: [1, 1, 1, 1, 1, 3]
    then: [golem.pips == 1]
  the-orb-backfires-does-nothing-or-makes-a-frog:
    cast: {mage: townsfolk + chaos-orb}
    do: |
      start-turn(mage)
      let calm = mage is standing and count(every frog) == 0
      start-turn(mage)
      start-turn(mage)
      start-turn(mage)
    dice: [4, 6, 1]
    then: [calm, count(every frog) == 1, "grid-distance(first(every frog), mage) == 1", mage is broken]
