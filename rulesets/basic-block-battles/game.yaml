# Turns, victory and the duel.

game:
  state:
    turn-order: {type: list of side, quiet: true}
  stage: line-up((x in things where x is unit))
  setup: |
    form-ranks()
    roll-off()
  order: game.turn-order if some(game.turn-order) else every side
  turn: |
    take-turn(side)
    judge-objectives(side)
  round-end: end-round()
  over: battle-over
  winner: first(survivors) if count(survivors) == 1 else none
  reason: >
    {"no enemy is left alive" if winner is not none
    else "nobody is left alive" if no(survivors) else "nobody can kill"}
  invariants:
    nobody shares a square: all(count(x in things-at(unit) where x is not passable) == 1 for unit in every unit)
    nobody leaves the table: all(on-board(unit.at) for unit in every unit)
    nobody acts twice: all(unit.activations <= 1 for unit in every unit)
    nobody carries too much: all(can inspect(unit) for unit in every unit)
  periods:
    turn: after end-turn
    round: after end-round
    fight: after attack
  evaluation: >
    sum((1 if x.side == side else -1) * unit-worth(x) for x in every unit where x is not dead)
    + objective-lead(side)
  abilities:
    text: An ability takes the place of an attack, so the unit must be alive and not have attacked.
    given: {unit: unit}
    offered: [activation, duel-options]
    when: unit is not dead and unit is not attacked
    pay: unit.attacked = true
    tags: [ability]
    forbidden-with: [attack]
    counted-by: abilities-left
    distance: inches(unit.at, target)
    ranges: {adjacent: 1}
    targets:
      enemy:
        from: x in foes(unit) where in-sight(unit.at, x.at)
        forecast: {kills: target is dead}
      friend: x in unit.side.items where x is not dead and x != unit
      unit: x in every unit where x is not dead
      body: x in every unit where x is dead
      dead-friend: x in unit.side.items where x is dead
      point: {type: point, from: "around(unit, max(16, within))"}
    forecast:
      enemies left: count(foes(unit))
    prefer: 60 + 6 * gain if gain > 0 else -1
  scenario: skirmish
  contest: duel
  roster:
    - soldier + sword + shield
    - soldier + big-sword
    - soldier + gun + shield
    - soldier + big-gun
    - soldier + bomb + shield
    - soldier + sword + bomb
    - hero + big-sword + shield
    - hero + big-gun + shield

tags:
  ability:
    text: What a unit can do by its own nature or with a weapon, in place of an attack.
    source: House rule

stats:
  abilities-left:
    text: How many abilities a unit has that are not used up.
    given: {unit: unit}
    base: 0
    quiet: true

  initiative-die:
    text: The die rolled to see who starts.
    source: House rule
    given: {side: side}
    base: d6
    quiet: true

  survivors:
    text: The sides that still have a living unit.
    source: House rule
    base: >
      side in every side
      where side is not beaten and any(unit is not dead for unit in troops(side))
    quiet: true

  stalemate:
    text: Nobody can kill, and nobody who could can be revived.
    source: House rule
    base: >
      not any((unit has deadly or abilities-left(unit) > 0) and (unit is not dead or medic-alive)
      for unit in contenders)
    quiet: true

  contenders:
    text: The units, alive or dead, of the sides that have not lost.
    base: unit in every unit where unit.side in survivors
    quiet: true

  medic-alive:
    base: any(unit is not dead and unit has med-gun for unit in contenders)
    quiet: true

  battle-over:
    text: A side wins by outliving all the others. If none is left, or nobody can kill, it is a draw.
    source: House rule
    base: count(survivors) <= 1 or stalemate
    quiet: true

  condition:
    given: {unit: unit}
    base: >
      "dead" if unit is dead else "unarmed" if no(unit.items) and unit is not hatted
      else "hat, {unit.items}" if unit is hatted else "{unit.items}"
    quiet: true

actions:
  line-up:
    text: Loose units stand in a row. The first is red and the rest are blue.
    given: {units: list of unit}
    do: |
      let spot = point(5, 5)
      for unit in units where unit.at is none:
        unit.at = spot
        spot = one-step(spot, "east")
      let loose = unit in units where unit.side is none
      if some(loose):
        let red = new-side("red")
        let blue = new-side("blue")
        for unit in loose: put unit in (red if unit == first(loose) else blue)

  new-side:
    given: {color: text}
    result: side
    do: |
      let made = create side
      made.name = color
      return made

  form-ranks:
    text: If the scenario has no map, the armies line up on open ground, just out of reach.
    source: House rule
    do: |
      let front = point(1, 1)
      for side in every side:
        let spot = front
        for unit in troops(side) where unit.at is none:
          unit.at = spot
          spot = one-step(spot, "south")
        front = point(front.x + starting-gap + 1, 1)

  roll-off:
    text: The highest roll goes first, and ties roll again. Play then passes round the table.
    source: House rule
    says: The sides roll to see who starts
    do: |
      let rivals = every side
      while count(rivals) > 1:
        for side in rivals:
          side.initiative = roll initiative-die(side)
          say "{side} rolls {side.initiative}"
        let best = max(side.initiative for side in rivals)
        rivals = side in rivals where side.initiative == best
      let starter = first(rivals)
      say "{starter} goes first"
      game.turn-order = every side
      while first(game.turn-order) != starter:
        let passed = take(game.turn-order, 1)
        game.turn-order = game.turn-order - passed + passed

  take-turn:
    text: A player's living units act one at a time, in any order.
    source: Turn flow
    given: {side: side}
    do: |
      for unit in side.items: start-turn(unit)
      while not battle-over:
        side chooses unit or none in side.items where can activate(unit)
          prefer urgency(unit) asking "Who acts next? None ends the turn."
        if unit is none: stop
        activate(unit)
      for unit in side.items: end-turn(unit)
      count-losses()

  count-losses:
    text: After each whole attack, a side that has nothing but bodies has lost for good.
    source: House rule
    do: |
      for side in every side - survivors where side is not beaten:
        say "{side} has nobody left standing"
        side.beaten = true

  start-turn:
    text: Its player's turn begins, whether the unit is alive or dead.
    source: Turn flow
    given: {unit: unit}

  end-turn:
    text: Its player's turn ends, and the unit is ready for the next.
    source: Turn flow
    given: {unit: unit}

  end-round:
    text: Every player has had a turn.

  activate:
    text: A unit may move and may attack, in either order.
    source: Turn flow
    given: {unit: unit}
    do: |
      unit.activations += 1
      while unit is not done and unit is not dead and not battle-over:
        unit chooses from activation(unit)
        count-losses()
    rules:
      one-activation:
        text: Each living unit acts once a turn. One that is revived may act if it has not yet.
        source: Turn flow
        rule: forbid activate when unit is dead or unit.activations > 0
      side-beaten:
        text: A side that has lost takes no more part, even if one of its units is revived.
        source: House rule
        rule: forbid activate when unit.side is beaten

  finish:
    text: A unit need not use its move or its attack.
    source: Turn flow
    given: {unit: unit}
    offered: activation
    label: do nothing more
    do: unit.done = true

  duel-turn:
    text: A unit stands its ground and attacks with its best killing weapon, or uses an ability.
    given: {unit: unit, foe: unit, twice: boolean}
    do: |
      start-turn(unit)
      if abilities-left(unit) > 0: unit chooses from duel-options(unit)
      let weapon = best-weapon(unit, foe)
      if twice and can double-attack(unit, foe):
        double-attack(unit, foe)
      else if weapon is deadly and can attack(unit, foe, weapon):
        attack(unit, foe, weapon)
      end-turn(unit)

  fight-on:
    text: In a duel, the unit uses no ability.
    given: {unit: unit}
    offered: duel-options
    label: attack

contests:
  duel:
    text: Two units stand side by side and attack in turn, until one is dead. Nobody pushes.
    given:
      a: unit
      b: unit
      twice: {type: boolean, default: false, text: Big weapons always attack twice.}
    round:
      - duel-turn(a, b, twice)
      - |
        duel-turn(b, a, twice)
        end-round()
    outcomes:
      first: b is dead
      second: a is dead
      draw: not any(unit is dead or unit has deadly or abilities-left(unit) > 0 for unit in [a, b])
