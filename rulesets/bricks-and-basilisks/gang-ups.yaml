# Several figures against one: a single exchange, with a bonus for the bigger side.

stats:
  gang-limit:
    text: The most that a figure's friends can add to its roll.
    source: Multiple combats
    quiet: true
    base: 3

  supporters:
    text: >-
      The friends who may join a figure's fight. Each must reach the foe, have its attack to give, and
      have no other enemy to pair off with.
    source: Multiple combats
    given: {figure: creature, foe: creature}
    quiet: true
    base: >-
      f in figure.side.items
      where f != figure and f is standing and not (f is hidden or f is acted or f is paired or f is backing)
      and in-reach(f, foe)
      and not any(in-reach(f, e) for e in enemies(f) where e != foe and e is not paired
      and e != foe.mount and near(f, e))

  stand-ins:
    text: The friends who could roll in place of a figure that is attacked. The attacker must reach them.
    source: Multiple combats
    given: {figure: creature, attacker: creature}
    quiet: true
    base: f in supporters(figure, attacker) where can fight(attacker, f)

  defender:
    text: Who rolled in the latest attack on a figure.
    given: {figure: creature}
    quiet: true
    base: figure if figure.stand-in is none else figure.stand-in

  strikers:
    text: Who could strike the blow for a winning gang. Only one of them does.
    source: Multiple combats
    given: {figure: creature, foe: creature}
    quiet: true
    base: f in [figure] + figure.gang where some(striking-arms(f, foe))

  victims:
    text: Who may take the next hit. A lone winner can share several among the gang it reaches.
    source: Multiple combats
    given: {figure: creature, foe: creature, weapon: weapon or creature}
    quiet: true
    base: >-
      v in [foe] + foe.gang where v.open-joints < 2 and v is not knocked-out
      and (no(foe.gang) or reaches(figure, v, weapon) or (v == foe and defender-always-reaches))

actions:
  gang-up:
    text: >-
      Friends may join a figure's fight if they reach the foe and have no other enemy to pair off with. It
      costs an attacker's friends their attack, but no activation. Only one of the gang strikes the blow.
    source: Multiple combats
    given: {figure: creature, foe: creature}
    do: |
      let gang = supporters(figure, foe) - [figure.rider]
      if figure is activated or foe is activated:
        for friend in gang:
          if not (friend chooses whether "Does {friend} join in beside {figure}?"
              prefer joining-appeal(friend, figure, foe)):
            gang -= [friend]
      figure.gang = gang
      for friend in gang:
        say "{friend} joins in beside {figure}"
        friend.disturbed = true

rules:
  who-rolls:
    text: >-
      The side that is attacked picks who rolls, of all who could join in. The fight is then with that
      figure, so nobody gets at a master by way of a pet or a horse.
    source: Multiple combats
    rule: before fight when count(foe.side.items) > 1 and some(stand-ins(foe, figure))
    do: |
      foe chooses roller in [foe] + stand-ins(foe, figure)
        prefer roller-appeal(roller, foe, figure) asking "Who rolls against {figure}?"
      if roller != foe:
        say "{roller} steps in for {foe}"
        foe.disturbed = true
        foe.struck = false
        foe.stand-in = roller
        foe = roller

  friends-join:
    text: Friends join in on either side of a fight, whoever started it.
    source: Multiple combats
    quiet: true
    rule: before declare when count(figure.side.items) > 1
    do: gang-up(figure, foe)

  outnumbering:
    text: Each friend who joins in adds 1, up to {gang-limit} in all.
    source: Multiple combats
    rule: combat-rating += min(count(figure.gang), gang-limit) when some(figure.gang)

  pairing-off:
    text: A fight pairs its figures off for the turn, and friends who joined it can join no other.
    source: Multiple combats
    quiet: true
    rule: after fight when figure is activated or count(figure.gang) + count(foe.gang) > 0
    do: |
      if figure is activated:
        for f in [figure, foe] + figure.gang: f.paired = true
        for f in figure.gang: f.acted = true
        for f in foe.gang: f.backing = true
      figure.gang = []
      foe.gang = []

  struck-once:
    text: A figure can be fought only once in a turn, however many surround it.
    source: Multiple combats
    rule: forbid fight, charge, pirate-charge when foe is paired
