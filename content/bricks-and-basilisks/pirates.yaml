# Pirates, their hats and their reckless charge.

creatures:
  pirate:
    like: fighter
    text: A fighter, even if also a rogue or a wizard, who cannot be kept from charging.
    source: Pirate
    symbol: P
    tags: [plain-chested]
    rules:
      no-armor:
        text: A pirate wears no armor and carries no shield. That is what the hat is for.
        source: Pirate
        as: figure
        rule: forbid equip when item is armor
      old-enemies:
        text: A pirate deals one more hit to a ninja or a Don.
        source: Pirate
        rule: hits += 1 when foe is ninja or foe is don
      powder-monkey:
        text: A pirate adds {amount} to the roll to reload.
        source: Pirate
        rule: reload-target -= 1
      no-half-measures:
        text: A pirate's charge is always the reckless one. To be careful, close in and then fight.
        source: Pirate
        quiet: true
        as: figure
        rule: forbid charge
      must-charge:
        text: >-
          With no orders it must charge an enemy or a treasure if it can, or fight one in reach. A charge is
          +2 to the move and +1 in the fight, and costs one more hit if lost.
        source: Pirate
        rule: after go-unordered when self is not acted
        do: |
          self.activated = true
          self chooses from forced-charge(self)

gear:
  hat:
    text: Any hat at all. It is armor to a pirate.
    source: Pirate
    slot: head
    rules:
      pirate-armor:
        text: On a pirate it is armor.
        source: Pirate
        quiet: true
        rule: counts as makeshift-armor when holder is pirate
  plumed-hat:
    like: hat
    text: A hat with a plume or crest. A pirate wears it as a two-part helmet.
    source: Pirate
    rules:
      pirate-helmet:
        text: On a pirate it counts as two-part.
        source: Pirate
        quiet: true
        rule: counts as two-part when holder is pirate

weapons:
  hook:
    text: It takes the place of a hand. A pirate who has one is never unarmed.
    source: Pirate
    tags: [built-in, pirate-limb]
    weight: 0
    rating: 0
    reach: 0
  peg-leg:
    like: hook
    text: A pirate who has one is never unarmed.
    source: Pirate
    slot: feet

tags:
  pirate-limb:
    text: A hook or a peg leg, which not even an ambush takes away.
    source: Pirate
    rules:
      pirates-only:
        text: Only a pirate has the knack of it.
        source: Pirate
        as: item
        always: true
        rule: forbid equip when figure is not pirate

effects:
  reckless-charge:
    text: A pirate in the middle of a charge.
    source: Pirate
    rules:
      rush:
        title: pirate charge
        text: The charge adds {amount}.
        source: Pirate
        rule: combat-rating += 1
      overreach:
        text: A pirate who charges and loses takes one more hit.
        source: Pirate
        as: foe
        rule: after win
        do: |
          say "{foe} pays for the charge"
          take-hit(foe)

stats:
  charge-distance:
    text: A pirate's charge goes 2 studs farther than a move.
    source: Pirate
    given: {figure: creature}
    quiet: true
    base: pace(figure) + 2

  charge-landings:
    text: The studs where a pirate's charge could end. Each is nearer to the foe, and has it in reach.
    source: Pirate
    given: {figure: creature, foe: creature}
    quiet: true
    base: |
      let spots = destinations(figure, charge-distance(figure))
      let start = steps-to-foe(figure.at, foe)
      p in spots where grid-distance(p, foe) <= longest-reach(figure) + 1 and steps-to-foe(p, foe) < start
        and chargeable(figure, foe, [p])

actions:
  pirate-charge:
    text: A pirate's charge goes 2 studs farther and adds 1, but costs one more hit if it is lost.
    source: Pirate
    given:
      figure: creature
      foe: {type: creature, from: "targets(figure) if figure is pirate else []"}
    says: "{figure} charges {foe} with a roar"
    tags: [movement]
    offered: [activation, forced-charge]
    label: charge {foe} with a roar
    forecast:
      you hit: foe is struck or defender(foe) is struck
      they fall: foe is not standing or defender(foe) is not standing
      they hit: figure is struck
    do: |
      if not engage(figure, foe, charge-landings(figure, foe) if figure.landing is none else [figure.landing]):
        return
      say "It is a reckless charge"
      let rush = create reckless-charge in figure
      fight(figure, foe)
      figure.acted = true
      say "The reckless charge is over"
      destroy rush
    rules:
      pirates-charge:
        text: Only a pirate charges like this, and only with both its move and its attack to spend.
        source: Pirate
        rule: forbid pirate-charge when figure is not pirate or figure is moved or figure is acted
      too-far:
        text: Even a pirate's charge would not bring a weapon to bear on that foe.
        source: Pirate
        rule: forbid pirate-charge when foe not in charge-targets(figure, charge-distance(figure))
      no-run-up:
        text: A charge is a move toward the foe. A pirate who can get no nearer simply fights.
        source: Pirate
        rule: >-
          forbid pirate-charge
          when figure is not moved and foe in charge-targets(figure, charge-distance(figure))
          and no(charge-landings(figure, foe))

  pirate-charge-to:
    text: A pirate's charge that ends on a stud of the player's choice.
    source: Pirate
    given:
      figure: creature
      foe:
        type: creature
        from: "[] if figure is not pirate else (e in targets(figure) where can pirate-charge(figure, e))"
      spot: {type: point, from: "charge-landings(figure, foe)"}
    tags: [movement]
    offered: [activation, forced-charge]
    label: roar at {foe} and charge to {spot}
    do: |
      figure.landing = spot
      pirate-charge(figure, foe)
      figure.landing = none
    rules:
      bad-landing:
        text: A charge ends within its distance, nearer to the foe, and with the foe in reach.
        source: Pirate
        rule: >-
          forbid pirate-charge-to
          when not can pirate-charge(figure, foe) or spot not in charge-landings(figure, foe)

  rush-for-treasure:
    text: A pirate runs to a treasure, or stays by the one it has.
    source: Pirate
    given:
      figure: creature
      goal:
        type: terrain
        from: >-
          t in every treasure
          where any(grid-distance(p, t) <= 1 for p in destinations(figure, charge-distance(figure)))
    says: "{figure} makes for the {goal}"
    tags: [movement]
    offered: forced-charge
    label: make for the {goal} at {goal.at}
    do: "if gap(figure, goal) > 0: head-for(figure, goal, destinations(figure, charge-distance(figure)))"
