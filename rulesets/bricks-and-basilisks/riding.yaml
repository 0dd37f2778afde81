# Riding, and the charge that a fighter can make on horseback.

effects:
  gallop:
    text: A rider in the middle of a charge.
    source: Fighters
    state:
      start: {type: point, quiet: true}
      clear-run: {type: list of point, default: [], quiet: true, text: The open part of its line.}
      studs: {type: integer, default: 0, quiet: true, text: How far the horse has come.}
      ramming: {type: creature, quiet: true, text: Who stands in the horse's way.}
    rules:
      collision:
        text: A rider and the figure in the horse's way are both in reach, whatever their weapons.
        source: Fighters
        as: [figure, foe]
        rule: reaches = true when self.ramming == figure or self.ramming == foe
      headlong:
        text: The fight happens even if the rider has no weapon.
        source: Fighters
        quiet: true
        rule: ignore fight.out-of-reach for fight when self.ramming == foe

stats:
  gallop-die:
    text: What a charge adds to a horse's move. Its armor is not counted against it.
    source: Fighters
    quiet: true
    base: d6

  run-up:
    text: The studs that a rider has charged so far.
    source: Weapons
    given: {figure: creature}
    quiet: true
    base: sum(e.studs for e in figure.items where e is gallop)

  stops-a-horse:
    text: A rider cannot aim a gallop through a wall or a standing friend.
    source: Fighters
    given: {figure: creature, obstacle: creature or terrain}
    quiet: true
    base: obstacle is solid or (obstructs(obstacle) and obstacle.side == figure.side)

  ahead:
    text: Whether a figure is past the ears of a horse that set off from `start`.
    source: Weapons
    given: {figure: creature, foe: creature, start: point}
    quiet: true
    base: >-
      (foe.at.x - figure.at.x) * (figure.at.x - start.x)
      + (foe.at.y - figure.at.y) * (figure.at.y - start.y) > 0

actions:
  mount-up:
    text: Spends the figure's action climbing onto a horse beside it.
    source: Movement
    given:
      figure: creature
      horse: {type: creature, from: "h in every horse where grid-distance(figure, h) <= 1"}
    says: "{figure} mounts {horse}"
    tags: [main-action]
    offered: activation
    label: mount {horse}
    do: |
      figure.mount = horse
      horse.rider = figure
      figure.at = horse.at
    rules:
      no-horse-to-mount:
        text: A figure on foot can mount a standing horse of its own side that is next to it and free.
        source: Movement
        rule: >-
          forbid mount-up when figure.mount is not none or horse is not horse or horse is not standing
          or horse.rider is not none or horse.side != figure.side or gap(figure, horse) > 0

  dismount:
    text: Spends the figure's action climbing down beside its horse.
    source: Movement
    given: {figure: creature}
    says: "{figure} dismounts"
    tags: [main-action]
    offered: activation
    label: dismount
    do: |
      unhorse(figure)
      figure.at = nearest-vacancy(figure)
    rules:
      on-foot:
        text: Only a rider can dismount, or charge on horseback.
        source: Fighters
        rule: forbid dismount, horse-charge when figure.mount is none

  dismount-at:
    text: Climbs down on any free stud beside the horse.
    source: Movement
    given:
      figure: creature
      spot: {type: point, from: "[] if figure.mount is none else around(figure, 1)"}
    offered: activation
    label: dismount at {spot}
    do: |
      dismount(figure)
      if figure.mount is none: figure.at = spot
    rules:
      no-footing:
        text: A rider who may dismount needs a free stud next to the horse.
        source: Movement
        rule: >-
          forbid dismount-at when not can dismount(figure) or not vacant(spot)
          or grid-distance(figure, spot) > 1 or walled-off(figure, spot)

  unhorse:
    text: A rider and horse are parted.
    given: {figure: creature}
    do: |
      figure.mount.rider = none
      figure.mount = none

  horse-charge:
    text: >-
      A fighter's horse runs 12 studs and a d6 more, whatever its armor, straight at a figure and beyond.
      The rider must fight whoever is in its way.
    source: Fighters
    given:
      figure: creature
      foe: {type: creature, from: "[] if figure.mount is none else targets(figure)"}
    says: "{figure} gallops at {foe}"
    tags: [movement]
    offered: activation
    label: gallop at {foe}
    forecast:
      you hit: foe is struck or defender(foe) is struck
      they fall: foe is not standing or defender(foe) is not standing
      they hit: figure is struck
    do: run-at(figure, foe.at)
    rules:
      fighters-charge:
        text: Only a fighter can make a horse charge, and only as its whole move.
        source: Fighters
        rule: forbid horse-charge when figure is not fighter or figure is moved or figure is acted
      charge-blocked:
        text: A charge cannot be aimed through a wall or a friend.
        source: Fighters
        rule: >-
          forbid horse-charge when walled-off(figure, foe)
          or some(t in things-between(figure, foe) where stops-a-horse(figure, t))

  gallop-toward:
    title: gallop
    text: A charge in any direction. The horse runs straight through the chosen stud, and on.
    source: Fighters
    given:
      figure: creature
      spot:
        type: point
        from: "[] if figure.mount is none or figure is moved else around(figure, figure.mount.move)"
    says: "{figure} gallops toward {spot}"
    tags: [movement]
    offered: activation
    label: gallop toward {spot}
    do: run-at(figure, spot)
    rules:
      may-not-gallop:
        text: Only a mounted fighter gallops, with both its move and its attack to spend.
        source: Fighters
        rule: forbid gallop-toward when not can horse-charge(figure, figure)
      no-run:
        text: A gallop needs a line that goes through no wall and no friend.
        source: Fighters
        rule: >-
          forbid gallop-toward when any(all(t is solid for t in pair) for pair in corner-pairs(figure, spot))
          or some(t in things-between(figure, spot) + things-at(spot) where stops-a-horse(figure, t))

  run-at:
    text: Rolls for the length of a gallop, and rides it.
    given: {figure: creature, spot: point}
    do: |
      let studs = figure.mount.move + roll gallop-die
      say "The gallop can last {studs} studs"
      let run = create gallop in figure
      run.start = figure.at
      let course = p in ray(figure, spot, studs) where walk-distance(figure, p) <= studs
      if run-course(figure, run, course): lance-in-passing(figure, run.start)
      figure.moved = true
      figure.acted = true
      say "The gallop ends"
      destroy run

  run-course:
    text: Rides along a line, and says whether the horse ran free to the end of it.
    given: {figure: creature, run: effect, course: list of point}
    result: boolean
    do: |
      for p in course:
        for obstacle in (t in things-at(p) where obstructs(t) prefer t is not horse):
          if obstacle is solid or obstacle.side == figure.side or obstacle is paired:
            ride-to(run, last(run.clear-run))
            return false
          if not ride-down(figure, obstacle, run): return false
        if vacant(p): run.clear-run += [p]
      ride-to(run, last(run.clear-run))
      return true

  ride-down:
    text: >-
      The rider fights a figure in the way at the longer of their reaches. If it goes down, the horse may
      run on. If not, the horse halts at that figure's own reach.
    source: Fighters
    given: {figure: creature, foe: creature, run: effect}
    result: boolean
    do: |
      ride-up(run, foe, max(longest-reach(figure), longest-reach(foe)))
      run.ramming = foe
      fight(figure, foe)
      run.ramming = none
      if figure.mount is none: return false
      if foe is not standing: return figure chooses whether "Ride on?" prefer ride-on-appeal(figure)
      ride-up(run, foe, longest-reach(foe))
      return false

  ride-up:
    text: Moves a charging horse on until it is within a range of the foe.
    given: {run: effect, foe: creature, studs: integer}
    do: |
      if gap(run.bearer, foe) > studs:
        ride-to(run, first(p in run.clear-run where grid-distance(p, foe) <= studs + 1))

  ride-to:
    text: Moves a charging horse on along its line, never backward.
    given: {run: effect, spot: optional point}
    do: |
      if spot is not none and walk-distance(run.start, spot) > run.studs:
        run.studs = walk-distance(run.start, spot)
        walk(run.bearer, spot)

  lance-in-passing:
    text: A lancer whose horse ran free may strike at anyone in reach who is still ahead of it.
    source: Weapons
    given: {figure: creature, start: point}
    do: |
      if not any(w is lance for w in arms(figure)): return
      figure chooses foe or none in enemies(figure)
        where ahead(figure, foe, start) and can fight(figure, foe)
        prefer fight-appeal(figure, foe) asking "Lance whom?"
      if foe is not none: fight(figure, foe)
