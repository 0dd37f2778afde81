# Steps for the monsters and items of a fork to use. The rulebook has none of them.

actions:
  take-hits:
    text: A figure takes several hits, one at a time.
    source: House rule
    given: {figure: creature, number: integer, attacker: optional creature}
    do: "for blow in range(number): take-hit(figure, attacker)"

  recover:
    text: A standing figure loses some of its pips.
    source: House rule
    given: {figure: creature, wounds: {type: integer, default: 1}}
    do: |
      if figure is standing and figure.pips > 0:
        say "{figure} recovers"
        figure.pips = max(0, figure.pips - wounds)

  push:
    text: A figure is moved straight away from another, until something is in its way.
    source: House rule
    given: {figure: creature, source: thing, studs: {type: integer, default: 1}}
    do: |
      let apart = grid-distance(source, figure)
      if apart > 0: slide(figure, ray(source, figure, apart + studs) - ray(source, figure, apart))

  pull:
    text: A figure is moved straight toward another, until something is in its way.
    source: House rule
    given: {figure: creature, source: thing, studs: {type: integer, default: 1}}
    do: |
      let apart = grid-distance(source, figure)
      if apart > 1: slide(figure, ray(figure, source, min(studs, apart - 1)))

  slide:
    text: A figure is moved along a path, with its horse or its rider, until something is in its way.
    source: House rule
    quiet: true
    given: {figure: creature, path: list of point}
    do: |
      let spot = figure.at
      for step in path:
        if not vacant(step) or walled-off(spot, step): stop
        spot = step
      for moved in [figure, figure.mount, figure.rider] where moved is not none: moved.at = spot

examples:
  several-hits-then-recovery:
    cast: {ann: dwarf + axe}
    do: |
      take-hits(ann, 1)
      let wounds = ann.pips
      recover(ann, 3)
    then: [wounds == 1, ann.pips == 0]
  a-push-ends-at-a-wall-and-a-pull-at-the-puller:
    cast: {ann: fighter, bob: fighter}
    map: A.B..#..
    key: {A: ann, B: bob, "#": wall}
    do: |
      push(bob, ann)
      let nudged = bob.at.x
      push(bob, ann, 4)
      let pushed = bob.at.x
      pull(bob, ann, 9)
    then: [nudged == 4, pushed == 5, bob.at.x == 2]
