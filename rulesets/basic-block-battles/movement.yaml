# The table is a grid of square inches. `walk` goes to any square, and the other orders pick one.

tags:
  movement:
    text: Any order that moves a unit.
    source: Turn flow

stats:
  move:
    text: How far a unit may move in a turn, in inches.
    source: Turn flow
    given: {unit: unit}
    base: unit.move

  inches:
    text: A straight line, rounded up. Squares that touch, even at a corner, are an inch apart.
    source: The Two Commandments
    given: {here: point, there: point}
    base: 1 if grid-distance(here, there) == 1 else ruler-distance(here, there)
    quiet: true

  in-sight:
    given: {here: point, there: point}
    base: >
      no(x in things-between(here, there) where x is tall)
      and not any(all(x is tall for x in pair) for pair in corner-pairs(here, there))
    quiet: true

  barriers:
    text: The terrain that nobody moves through.
    source: House rule
    base: x in every terrain where x is not passable
    quiet: true

  obstacles:
    text: Nobody moves through terrain or the living. Bodies can be stepped over.
    source: House rule
    given: {unit: unit}
    base: barriers + (x in every unit where x is not dead and x != unit)
    quiet: true

  way-is-clear:
    text: A unit goes in a straight line, or square by square around what is in the way.
    source: House rule
    given: {unit: unit, spot: point}
    base: >
      all(x is dead or x is passable for x in things-between(unit, spot))
      and not any(all(x is terrain and x is not passable for x in pair) for pair in corner-pairs(unit, spot))
      or walk-distance(unit, spot) <= move(unit)
      and spot in reachable(unit, move(unit), obstacles(unit))
    quiet: true

  compass:
    base: '["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]'
    quiet: true

  eastward:
    given: {way: text}
    base: >
      1 if way in ["north-east", "east", "south-east"] else 0 if way in ["north", "south"] else -1
    quiet: true

  southward:
    given: {way: text}
    base: >
      1 if way in ["south-west", "south", "south-east"] else 0 if way in ["east", "west"] else -1
    quiet: true

  one-step:
    given: {here: point, way: text}
    base: point(here.x + eastward(way), here.y + southward(way))
    quiet: true

  straight-run:
    text: The empty squares in one direction, up to a distance, an obstacle or the table's edge.
    given: {here: point, way: text, distance: number}
    base: >
      spot in ray(here, one-step(here, way), distance)
      where inches(here, spot) <= distance and all(x is passable for x in things-at(spot))
      and all(x is dead or x is passable for x in things-between(here, spot))
    quiet: true

  landing-places:
    text: The empty squares that a push could slide a unit to, in a straight line at any angle.
    source: Weapons
    given: {unit: unit, distance: number}
    base: >
      spot in around(unit, distance) where inches(unit.at, spot) <= distance and all(x is passable for x in things-at(spot))
      and all(x is dead or x is passable for x in things-between(unit, spot))
      and not any(all(x is terrain and x is not passable for x in pair) for pair in corner-pairs(unit, spot))
    quiet: true

  nearby-ground:
    given: {unit: unit, distance: number}
    base: spot in around(unit, distance) where ruler-distance(unit, spot) <= distance
    quiet: true

actions:
  walk:
    text: A unit moves once a turn, before or after its attack.
    source: Turn flow
    given:
      unit: unit
      spot: {type: point, from: "[] if unit is moved else nearby-ground(unit, move(unit)) - [unit.at]"}
    tags: [movement]
    offered: activation
    label: move to {spot}
    do: |
      unit.moved = true
      if spot == unit.at:
        say "{unit} stays put"
      else:
        say "{unit} moves {plural(inches(unit.at, spot), "inch")}"
        unit.at = spot
    rules:
      one-move:
        text: A move cannot be split, or made twice.
        source: Turn flow
        rule: forbid movement when unit is moved
      dead-still:
        text: The dead do not move.
        source: Turn flow
        rule: forbid walk when unit is dead
      too-far:
        text: A unit cannot go further than its move.
        source: Turn flow
        rule: forbid walk when inches(unit.at, spot) > move(unit)
      no-room:
        text: A unit must end on an empty square of the table.
        source: House rule
        rule: forbid walk when not on-board(spot) or any(x != unit and x is not passable for x in things-at(spot))
      way-blocked:
        text: Terrain and living units block the way.
        source: House rule
        rule: forbid walk when not way-is-clear(unit, spot)

  head-for:
    text: A unit walks to the first of these squares that it can reach.
    given: {unit: unit, spots: list of point}
    do: |
      for spot in spots:
        if can walk(unit, spot):
          walk(unit, spot)
          return

  charge:
    text: A move up to an enemy and an attack with a melee weapon, as one order.
    source: Turn flow
    given:
      unit: unit
      foe: {type: unit, from: foes(unit)}
    says: "{unit} charges {foe}"
    tags: [movement]
    offered: activation
    label: charge {foe}
    forecast:
      hits: was-hit(unit, foe)
      kills: foe is dead
    do: |
      head-for(unit, (spot in around(foe, 1) prefer -ruler-distance(unit, spot)))
      let weapon = melee-weapon(unit)
      if can double-attack(unit, foe, weapon):
        let gain = double-attack-worth(unit, foe, weapon) - attack-worth(unit, foe, weapon)
        if unit chooses whether "Attack twice, at {weapon.double-hit} or less?" prefer gain:
          double-attack(unit, foe, weapon)
          return
      attack(unit, foe, weapon)
    rules:
      nothing-to-swing:
        text: A charge needs a melee weapon that kills, and an attack still to make.
        source: Turn flow
        rule: forbid charge when melee-weapon(unit) is none or unit is attacked
      out-of-charge:
        text: A charge must end next to the enemy.
        source: Turn flow
        rule: forbid charge when not any(can walk(unit, spot) for spot in around(foe, 1))

  advance:
    text: A unit heads for a target, and stops as far off as its weapon allows.
    source: Turn flow
    given:
      unit: unit
      goal: {type: unit, from: "every unit - [unit]"}
    says: "{unit} advances on {goal}"
    tags: [movement]
    offered: activation
    label: advance on {goal}, {plural(inches(unit.at, goal.at), "inch")} away
    do: |
      let stand-off = stand-off-distance(unit, goal)
      let distance = inches(unit.at, goal.at)
      if distance <= move(unit) + stand-off + 1:
        let near = around(goal, stand-off) if stand-off < move(unit) else around(unit, move(unit))
        take-position(unit, goal, near, stand-off)
      if unit is not moved and distance > move(unit) and in-sight(unit.at, goal.at):
        # In the open, only a full move toward the goal is worth weighing.
        get-nearer(unit, goal, cone(unit, goal, move(unit)) - reachable(unit, move(unit) - 1, []))
      if unit is not moved: get-nearer(unit, goal, around(unit, move(unit)))

  take-position:
    text: A unit walks to a square that has the goal in range and in sight, as far from it as can be.
    given: {unit: unit, goal: unit, spots: list of point, distance: number}
    do: |
      let steps = move(unit)
      let near = spot in spots where ruler-distance(unit, spot) <= steps
        and ruler-distance(spot, goal) <= max(2, distance)
      for spot in near prefer inches(spot, goal.at):
        if inches(spot, goal.at) <= distance and in-sight(spot, goal.at) and can walk(unit, spot):
          walk(unit, spot)
          return

  get-nearer:
    text: A unit walks to whichever of these squares is the shortest way from the goal.
    given: {unit: unit, goal: unit, spots: list of point}
    do: |
      let walls = barriers
      let steps = move(unit)
      head-for(unit, (spot in spots where ruler-distance(unit, spot) <= steps
        prefer -route-length(spot, goal, walls) - ruler-distance(spot, goal)))

  fall-back:
    text: A unit gets as far as it can from the nearest enemy.
    source: Turn flow
    given: {unit: unit}
    says: "{unit} falls back"
    tags: [movement]
    offered: activation
    label: fall back
    do: |
      let foe = first(foes-by-distance(unit))
      if foe is not none:
        let ground = nearby-ground(unit, move(unit))
        head-for(unit, (spot in ground prefer ruler-distance(spot, foe)))

  roam:
    text: A unit moves in a straight line, in any of eight directions.
    source: Turn flow
    given: {unit: unit}
    tags: [movement]
    offered: activation
    label: move in a direction
    do: |
      unit chooses way in compass where some(straight-run(unit.at, way, move(unit)))
        asking "Which way?"
      if way is not none: walk(unit, pick-square(unit, unit.at, way, move(unit)))

  pick-square:
    text: A player says how far a figure goes in a straight line.
    given: {chooser: unit, here: point, way: text, distance: number}
    result: point
    do: |
      let run = straight-run(here, way, distance)
      chooser chooses squares in (grid-distance(here, spot) for spot in run) prefer squares
        asking "How many squares?"
      return first(spot in run where grid-distance(here, spot) == squares)

  push:
    text: >
      The attacker slides the target in a straight line. It stops short of the living, terrain and
      the table's edge, and comes to no harm.
    source: Weapons
    given: {attacker: unit, target: unit, distance: number}
    do: |
      let ways = way in compass where some(straight-run(target.at, way, distance))
      attacker chooses way or none in ways + (["to a square"] if some(ways) else [])
        prefer -1000 if way not in ways
        else push-worth(attacker, target, last(straight-run(target.at, way, distance)))
        asking "Which way is {target} pushed?"
      if way is none:
        say "{target} is left in place"
      else if way in ways:
        let spot = pick-square(attacker, target.at, way, distance)
        say "{target} is pushed {plural(inches(target.at, spot), "inch")} {way}"
        target.at = spot
      else:
        attacker chooses spot in landing-places(target, distance)
          prefer push-worth(attacker, target, spot) asking "Where is {target} pushed?"
        if spot is not none:
          say "{target} is pushed {plural(inches(target.at, spot), "inch")} to {spot}"
          target.at = spot
