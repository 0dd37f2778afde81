dice:
  bone-die: [0, 1, 1, 1, 2, skull]

weapons:
  bone-scythe:
    text: It deals a bone die of hits.
    like: axe
    hits: bone-die
    rules:
      reap: {text: On a skull the foe breaks., as: weapon, rule: after strike when rolled skull, do: break(foe)}

  thunder-hammer:
    text: It lands like a thunderclap.
    like: mace
    rules:
      knock-back:
        text: Whoever it hits is pushed back 2 studs.
        as: weapon
        rule: after hit when foe is standing
        do: push(foe, figure, 2)

  soul-blade:
    text: It grows keener with every foe.
    like: sword
    state: {souls: 0}
    rules:
      feeding: {text: It gains a soul whenever its bearer breaks a foe., as: attacker, rule: after break, do: self.souls += 1}
      sated: {text: "It adds 1 for each soul, up to 3.", rule: "combat-rating += min(self.souls, 3) when not shooting"}

armor:
  mirror-shield:
    text: Polished for hunting basilisks.
    like: shield
    rules:
      reflection:
        text: A gaze at its bearer petrifies the gazer instead.
        as: target
        rule: instead of gaze
        do: create petrified in figure

gear:
  wand-of-sparks:
    text: It crackles.
    abilities:
      spark:
        text: An enemy within 8 studs takes a hit for each 5 or 6 on three dice.
        target: enemy within 8
        uses: 3
        do: take-hits(target, roll 3d6 count 5 or more)

  healing-salve:
    text: It smells dreadful.
    slot: nowhere
    abilities:
      anoint:
        text: Its bearer or a neighboring friend heals two wounds.
        target: friend or self within 1
        uses: 2
        do: recover(target, 2)

  warding-charm:
    text: A knot of hair and silver.
    slot: neck
    abilities:
      ward:
        text: Its bearer or a friend within 4 studs is warded against one hit.
        target: friend or self within 4
        uses: 2
        do: create warded in target

  odd-flask:
    text: The label has come off.
    slot: nowhere
    abilities:
      sip: {text: Roll on the strange brew table., uses: 2, do: strange-brew(figure)}

tables:
  strange-brew:
    given: {drinker: creature}
    roll: d6
    rows:
      1: {text: It is venom., do: create envenomed in drinker}
      2: It is only tea.
      3-5: {text: The drinker is warded., do: create warded in drinker}
      6: {text: A wolf appears and takes the drinker's side., do: create wolf next to drinker}

examples:
  a-skull-breaks-even-a-golem:
    cast: {ann: fighter + bone-scythe, golem: stone-golem}
    do: fight(ann, golem)
    dice: [5, 1, skull]
    then: [golem is broken]
  a-hammer-knocks-back:
    cast: {ann: fighter + thunder-hammer, boar: war-boar}
    do: fight(ann, boar)
    dice: [5, 1]
    then: [boar.pips == 1, "gap(ann, boar) == 2"]
  a-blade-feeds:
    cast: {ann: fighter + soul-blade, foe: wolf}
    do: fight(ann, foe)
    dice: [5, 1]
    then: [combat-rating(ann) == 3]
  a-mirror-turns-the-gaze:
    cast: {beast: basilisk, ann: fighter + mirror-shield}
    do: gaze(beast, ann)
    then: [beast has petrified, not ann has petrified]
  sparks-count-fives-and-sixes:
    cast: {mage: wizard + wand-of-sparks, golem: stone-golem}
    do: spark(mage, golem)
    dice: [5, 4, 6]
    then: [golem.pips == 2]
  a-salve-heals-no-more-than-was-lost:
    cast: {ann: fighter(pips=1) + healing-salve}
    do: anoint(ann, ann)
    then: [ann.pips == 0]
  a-ward-stops-one-hit:
    cast: {mage: townsfolk + warding-charm}
    do: |
      ward(mage, mage)
      take-hit(mage)
      let stood = mage is standing
      take-hit(mage)
    then: [stood, mage is broken]
  each-strange-brew:
    cast: {ann: fighter + odd-flask}
    do: |
      sip(ann)
      for more in range(3): strange-brew(ann)
    dice: [1, 2, 3, 6]
    then: [ann has envenomed, ann has warded, count(troops(ann.side)) == 2]
