creatures:
  wild-thing:
    text: What most of these are like. It fights with its own teeth or claws.
    tags: [beast]
    hits: 1
    reach: 1
    combat-rating: 2

  basilisk:
    text: A slow lizard that nobody dares to look at.
    like: wild-thing
    symbol: B
    combat-rating: 3
    move: 5
    with: [thick-hide(2)]
    abilities:
      gaze:
        text: On a 3 or more, an enemy within 5 studs is petrified for d3 turns.
        target: enemy within 5
        uses: once every 2 turns
        do: "if roll d6 >= 3: create petrified in target"

  fire-drake:
    text: A young dragon, with one good breath in it at a time.
    like: wild-thing
    combat-rating: 4
    hits: 2
    reach: 3
    symbol: D
    with: [thick-hide(1)]
    abilities:
      breath:
        text: Everyone in a cone of 4 studs takes a hit, friend or foe.
        target: enemy within 4
        uses: once every 3 turns
        do: "for victim in things-in(cone(self, target, 4)) where victim is standing: take-hit(victim)"

  stone-golem:
    text: Slow, and very hard to stop.
    like: wild-thing
    symbol: G
    move: 4
    combat-rating: 3
    with: [thick-hide(3)]
    abilities:
      stomp:
        text: Every neighboring enemy takes a hit and is pushed back 2 studs.
        target: all enemies within 1
        uses: once per game
        do: |
          take-hit(target)
          push(target, self, 2)

  war-boar:
    text: Wounding it only makes it worse.
    like: wild-thing
    symbol: b
    with: [thick-hide(1), frenzy(2)]

  giant-spider:
    text: It webs its prey, and bites at leisure.
    like: wild-thing
    symbol: x
    abilities:
      web: {text: An enemy within 6 studs is webbed., target: enemy within 6, uses: 2, do: create webbed in target}
    rules:
      fangs: {text: Whoever it hits is envenomed., as: figure, rule: after hit, do: create envenomed in foe}

  banshee:
    text: A ghost whose cry is worse than her touch.
    like: wild-thing
    symbol: n
    abilities:
      wail:
        text: Every enemy within 4 studs is unnerved.
        target: all enemies within 4
        uses: once per game
        do: create unnerved in target
    rules:
      ghostly: {text: She drifts through walls and figures., rule: "obstacles = []"}

  ochre-jelly:
    text: Cutting it up does not help.
    like: wild-thing
    symbol: J
    move: 4
    combat-rating: 1
    rules:
      splits:
        text: When it breaks, two blobs crawl out of it.
        as: figure
        rule: after break
        uses: once per game
        do: create 2 jelly-blob next to self
  jelly-blob: {text: A piece of an ochre jelly., tags: [beast], hits: 1, symbol: j, move: 4}

  marsh-troll:
    text: Its wounds close as you watch.
    like: wild-thing
    symbol: T
    move: 6
    with: [thick-hide(2)]
    rules:
      regrowth:
        text: As each of its turns ends, it heals a wound on a 4 or more.
        rule: after end-turn when self is standing and self.pips > 0
        do: "if roll d6 >= 4: recover(self)"

  phoenix:
    text: It has to be beaten twice.
    like: wild-thing
    symbol: P
    move: 10
    rules:
      rebirth:
        text: The first time that it breaks, it gets up again, and each neighboring enemy takes a hit.
        as: figure
        rule: after break
        uses: once per game
        do: |
          stand-up(self)
          for victim in enemies(self) where grid-distance(self, victim) == 1: take-hit(victim)

  necromancer:
    text: Whoever falls near her may fight again, on her side.
    like: wizard
    symbol: N
    with: [dagger]
    abilities:
      raise:
        text: A broken fighter within 4 studs gets up as a skeleton on her side.
        target: broken fighter within 4
        uses: 2
        do: |
          target becomes skeleton
          put target in self.side
          stand-up(target)

  blink-cat:
    text: It is never quite where you aimed.
    like: wild-thing
    symbol: c
    abilities:
      pounce:
        text: It appears beside an enemy within 12 studs, and fights it.
        target: enemy within 12
        uses: once every 2 turns
        do: |
          if gap(self, target) > 0: self.at = nearest-vacancy(target)
          fight(self, target)
    rules:
      flicker: {text: It cannot be shot., as: foe, rule: forbid shoot}

  hydra:
    text: Each wound grows it another head.
    like: wild-thing
    symbol: H
    move: 5
    with: [thick-hide(2)]
    rules:
      many-heads:
        text: In a fight it rolls one die, and one more for each wound, and keeps the highest.
        rule: fight-die = dice(1 + self.pips, 6) keep highest

examples:
  a-gaze-petrifies-for-the-turns-rolled:
    cast: {beast: basilisk, ann: fighter + sword + wand-of-sparks}
    do: |
      gaze(beast, ann)
      let helpless = no(arms(ann)) and not can walk(ann, point(2, 2)) and not can spark(ann, beast)
      end-turn(ann)
      let lingers = ann has petrified
      end-turn(ann)
    dice: [3, 2]
    then: [helpless, lingers, not ann has petrified, endurance(beast) == 3, combat-rating(beast) == 3]
  the-breath-reaches-its-farthest-target-and-friends-too:
    cast: {drake: fire-drake, pet: dog, near: dog, far: dog}
    sides: {red: [drake, pet], blue: [near, far]}
    map: DP..NF
    key: {D: drake, P: pet, N: near, F: far}
    do: breath(drake, near)
    then: [pet is broken, near is broken, far is standing, drake.pips == 0, combat-rating(drake) == 4]
  the-computer-stomps-which-hits-and-pushes:
    cast: {golem: stone-golem, ann: fighter}
    map: GA....
    key: {G: golem, A: ann}
    do: golem chooses from activation(golem)
    then: [ann.pips == 1, "grid-distance(golem, ann) == 3", combat-rating(golem) == 3]
  a-wounded-boar-adds-two:
    cast: {calm: war-boar, hurt: war-boar(pips=1)}
    then: [combat-rating(calm) == 2, combat-rating(hurt) == 4]
  a-spider-webs-and-bites:
    cast: {spider: giant-spider, ann: dwarf + axe + helmet}
    do: |
      let rating = combat-rating(ann)
      web(spider, ann)
      let tangled = combat-rating(ann) == rating - 1 and not can walk(ann, point(2, 2))
      let hits-left = endurance(ann)
      hit(spider, ann, spider, 1)
      for turn in range(5): end-turn(ann)
    dice: [3, 2, 6]
    then: [tangled, endurance(ann) == hits-left - 2, not ann has envenomed]
  a-wail-unnerves:
    cast: {ghost: banshee, near: wolf, far: wolf}
    sides: {red: [ghost], blue: [near, far]}
    map: B#..NF
    key: {B: ghost, N: near, F: far, "#": wall}
    do: wail(ghost)
    then: [combat-rating(near) == 0, combat-rating(far) == 2, "point(3, 1) in destinations(ghost)"]
  a-jelly-splits:
    cast: {jelly: ochre-jelly}
    do: take-hit(jelly)
    then: [count(troops(jelly.side)) == 2, count(every jelly-blob) == 2, combat-rating(jelly) == 1]
  a-troll-heals-on-a-four:
    cast: {troll: marsh-troll(pips=2)}
    do: "for turn in range(2): end-turn(troll)"
    dice: [3, 4]
    then: [troll.pips == 1]
  a-phoenix-rises-once:
    cast: {bird: phoenix, foe: wolf}
    do: |
      take-hit(bird)
      let rose = bird is standing
      take-hit(bird)
    then: [rose, foe is broken, bird is broken]
  the-computer-raises-a-fallen-enemy:
    cast: {mort: necromancer, ann: fighter + sword}
    given: break(ann)
    do: mort chooses from activation(mort)
    then: [ann is skeleton, ann is standing, ann.side == mort.side, ann has sword]
  a-cat-pounces-over-a-wall:
    cast: {cat: blink-cat, ann: hobbit + bow + quiver}
    map: C#......A
    key: {C: cat, A: ann, "#": wall}
    do: pounce(cat, ann)
    dice: [5, 1]
    then: ["gap(cat, ann) == 0", ann.pips == 1]
  a-cat-cannot-be-shot:
    cast: {ann: hobbit + bow + quiver, cat: blink-cat}
    do: shoot(ann, cat)
    refused: [blink-cat.flicker]
  a-twice-wounded-hydra-keeps-the-best-of-three:
    cast: {beast: hydra(pips=2)}
    do: let die = fight-roll(beast)
    dice: [2, 5, 3]
    then: [die == 5]
