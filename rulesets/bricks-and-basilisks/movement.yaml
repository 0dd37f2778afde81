# Walking. `move-to` goes to any stud, and the other orders are shortcuts that pick one.

tags:
  movement:
    text: Any order that moves a figure.
    source: Movement

stats:
  move:
    text: >-
      The studs that a figure can walk in a turn, never diagonally. Each weapon or piece of armor takes
      off 1, and so does each full pair of other items.
    source: Movement
    given: {figure: creature}
    base: figure.move
    round: up
    rules:
      always-a-step:
        text: No load brings a figure below one stud.
        source: Movement
        quiet: true
        rule: move at least 1

  pace:
    text: How far a figure can go. A rider goes at the horse's move, whatever the rider carries.
    source: Movement
    given: {figure: creature}
    quiet: true
    base: move(figure if figure.mount is none else figure.mount)

  walls:
    text: The terrain that nobody walks through.
    source: Movement
    quiet: true
    base: t in every terrain where t is solid

  obstacles:
    text: What a figure must walk around.
    source: Movement
    given: {figure: creature}
    quiet: true
    base: walls + (f in every creature where f is standing and f is not hidden)

  vacant:
    text: Whether a figure may stop on a stud.
    source: Movement
    given: {spot: point}
    quiet: true
    base: not any(t is solid or t is standing for t in things-at(spot))

  nearest-vacancy:
    text: The free stud nearest to a figure.
    given: {figure: creature}
    quiet: true
    base: first(p in around(figure, 8) where vacant(p) prefer -walk-distance(figure, p))

  destinations:
    text: The studs where a figure could end its move, its own among them.
    source: Movement
    given:
      figure: creature
      studs: {type: integer, default: pace(figure)}
    quiet: true
    base: >-
      reachable(figure, studs, obstacles(figure))
      - (t.at for t in walls + every creature where (t is solid or t is standing) and t.at != figure.at)

  steps-to:
    text: The length of a figure's shortest walk to a stud.
    source: Movement
    given: {figure: creature, spot: point}
    quiet: true
    base: route-length(spot, figure, obstacles(figure))

  cut-off:
    text: Whether no walk of any length gets a figure to a stud.
    given: {figure: creature, spot: point}
    quiet: true
    base: steps-to(figure, spot) == 9999

  steps-to-foe:
    text: The length of the shortest way from a stud to a figure, going around walls.
    given: {spot: point, foe: creature}
    quiet: true
    base: route-length(spot, foe, walls)

  attack-spots:
    text: Those of the given studs from which a figure could strike the foe, were the line clear.
    given:
      figure: creature
      foe: creature
      spots: list of point
      weapon: weapon or creature
      nearest: {type: integer, default: "min-reach(figure, weapon) + 1"}
      farthest: {type: integer, default: "reach(figure, weapon) + 1"}
    quiet: true
    base: p in spots where grid-distance(p, foe) <= farthest and grid-distance(p, foe) >= nearest

  chargeable:
    text: Whether a figure could strike the foe from one of the given studs.
    given: {figure: creature, foe: creature, spots: list of point}
    quiet: true
    base: >-
      any(any(clear-line(figure, p, foe, w) for p in attack-spots(figure, foe, spots, w))
      for w in arms(figure))

  charge-targets:
    text: The enemies that a figure could walk up to and fight.
    source: Movement
    given:
      figure: creature
      studs: {type: integer, default: pace(figure)}
      limit: {type: integer, default: studs + longest-reach(figure) + 1}
      nearby:
        type: list of creature
        default: e in targets(figure) where grid-distance(figure, e) <= limit
      spots: {type: list of point, default: "destinations(figure, studs) if some(nearby) else []"}
    quiet: true
    base: e in nearby where chargeable(figure, e, spots)

  landmarks:
    text: Everything that a figure could be told to head for.
    given: {figure: creature}
    quiet: true
    base: (f in every creature where f.at != figure.at and f.rider is none) + every treasure

actions:
  walk:
    text: A figure walks around walls and standing figures, and over the fallen.
    source: Movement
    given: {figure: creature, spot: point}
    do: |
      figure.moved = true
      figure.at = spot
      if figure.mount is not none:
        figure.mount.moved = true
        figure.mount.at = spot

  move-to:
    title: move
    text: Walks to any free stud within the figure's move. It may still attack afterward.
    source: Movement
    given:
      figure: creature
      spot: {type: point, from: "[] if figure is moved else destinations(figure) - [figure.at]"}
    tags: [movement]
    offered: activation
    label: move to {spot}
    do: walk(figure, spot)
    rules:
      held-fast:
        text: A figure that may not walk, or may not choose where it goes, stays where it is.
        source: Movement
        rule: >-
          forbid move-to, stalk-ninja
          when figure is not moved and not (can walk(figure, spot) and can go-elsewhere(figure))
      stud-taken:
        text: Nobody stops on a wall or on a standing figure.
        source: Movement
        rule: forbid move-to, stalk-ninja when not vacant(spot)
      beyond-its-move:
        text: The way there, around walls and figures and never diagonal, is longer than the figure's move.
        source: Movement
        rule: forbid move-to, stalk-ninja when steps-to(figure, spot) > pace(figure) and not cut-off(figure, spot)
      no-way-there:
        text: Walls or standing figures close every way to that stud.
        source: Movement
        rule: forbid move-to, stalk-ninja when cut-off(figure, spot)

  engage:
    text: Walks to the best of the given studs for striking the foe, and says whether there was one.
    given: {figure: creature, foe: creature, spots: list of point}
    result: boolean
    do: |
      let ideal = stand-off(figure, foe) + 1
      for w in arms(figure) prefer reach(figure, w):
        for p in attack-spots(figure, foe, spots, w)
            prefer -100 * abs(grid-distance(p, foe) - ideal) - walk-distance(figure, p):
          if clear-line(figure, p, foe, w):
            walk(figure, p)
            return true
      return false

  head-for:
    text: Walks to whichever of the given studs is the shortest way from a goal.
    given: {figure: creature, goal: creature or terrain, spots: list of point}
    do: |
      let blockers = walls
      walk(figure, first(p in spots where p != goal.at or p == figure.at
        prefer -100 * route-length(p, goal, blockers) - grid-distance(p, goal)))

  charge:
    text: Walks into reach of an enemy and fights it. Only pirates and horses gain by the run-up.
    source: Movement
    given:
      figure: creature
      foe: {type: creature, from: targets(figure)}
    says: "{figure} charges {foe}"
    tags: [movement, main-action]
    offered: activation
    label: charge {foe}
    forecast:
      you hit: foe is struck or defender(foe) is struck
      they fall: foe is not standing or defender(foe) is not standing
      they hit: figure is struck
    do: |
      if engage(figure, foe, destinations(figure)):
        fight(figure, foe)
        figure.acted = true
    rules:
      already-there:
        text: A figure that can reach its foe simply fights.
        source: Movement
        quiet: true
        rule: forbid charge when in-reach(figure, foe)
      on-horseback:
        text: A rider gallops, or else closes in and then fights.
        source: Fighters
        quiet: true
        rule: forbid charge when figure.mount is not none
      too-far:
        text: No stud within the figure's move would bring a weapon to bear on that foe.
        source: Movement
        rule: forbid charge when figure is not moved and foe not in charge-targets(figure)

  close-on:
    text: Walks toward an enemy, and stops in reach of it if the move allows.
    source: Movement
    given:
      figure: creature
      foe: {type: creature, from: enemies(figure)}
    says: "{figure} closes on {foe}"
    tags: [movement]
    offered: [activation, ninja-hunt]
    label: close on {foe}
    do: |
      let spots = destinations(figure)
      if not engage(figure, foe, spots): head-for(figure, foe, spots)

  line-up:
    text: Walks to the farthest stud with a clear shot at an enemy, or else toward it.
    source: Movement
    given:
      figure: creature
      foe: {type: creature, from: "enemies(figure) if some(missiles(figure)) else []"}
    says: "{figure} looks for a shot at {foe}"
    tags: [movement]
    offered: activation
    label: find a shot at {foe}
    do: |
      let weapon = first(w in missiles(figure) prefer w.max-range)
      let spots = destinations(figure)
      for p in spots prefer grid-distance(p, foe):
        if in-range(weapon, grid-distance(p, foe) - 1) and clear-line(figure, p, foe):
          walk(figure, p)
          return
      head-for(figure, foe, spots)

  go-to:
    text: Walks toward a friend, a fallen figure or a treasure.
    source: Movement
    given:
      figure: creature
      goal: {type: creature or terrain, from: landmarks(figure) - enemies(figure)}
    says: "{figure} goes to {goal}"
    tags: [movement]
    offered: activation
    label: go to {goal}
    do: head-for(figure, goal, destinations(figure))

  go-elsewhere:
    text: Asks which figure or treasure to head for, and how.
    given: {figure: creature}
    tags: [movement]
    offered: activation
    label: go somewhere else
    do: |
      figure chooses goal in landmarks(figure) prefer -walk-distance(figure, goal) asking "Head for what?"
      if goal is none: return
      if goal is creature and can horse-charge(figure, goal) and (figure chooses whether "Gallop?"):
        horse-charge(figure, goal)
      else if goal not in enemies(figure):
        go-to(figure, goal)
      else if some(missiles(figure)) and (figure chooses whether "Look for a shot?"):
        line-up(figure, goal)
      else:
        close-on(figure, goal)

  fall-back:
    text: Walks as far from the nearest enemies as the move allows.
    source: Movement
    given: {figure: creature}
    says: "{figure} falls back"
    tags: [movement]
    offered: activation
    label: fall back
    do: |
      let threats = nearest-enemies(figure)
      walk(figure, first(p in destinations(figure)
        prefer 100 * min(99, (grid-distance(p, e) for e in threats)) - walk-distance(figure, p)))

rules:
  one-move:
    text: A figure gets one move a turn.
    source: Movement
    rule: forbid movement when figure is moved
  cannot-walk:
    text: A figure that is down goes nowhere.
    source: Casualties
    rule: forbid walk when figure is not standing
