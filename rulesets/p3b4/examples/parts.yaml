# Unless an example has `sides`, the first of its cast is red and the rest are blue. Bots start in
# the Active area and loose parts in the yard.

examples:
  every-weapon-counts-one:
    cast:
      a: bot + wheel + chainsaw + claw + lightsaber + sword + axe
      b: bot + wheel + gun + lever + space-gun + tap + loudhailer + round-1x1 + laser
    then: [firepower(a) == 5, firepower(b) == 7]

  a-missile-never-runs-out:
    cast: {a: bot + wheel + missile, f: factory + 5 brick}
    do: raid(a, f)
    then: [size(f) == 4, a has missile]

  motive-devices-and-defenses:
    cast: {a: bot + wheel + leg + jet + hover-pad + tile + shield + boat-stud + round-plate + dish}
    then: [speed(a) == 4, armor(a) == 5, firepower(a) == 0]

  chassis-does-nothing:
    cast: {a: bot + wheel + brick + plate + bracket + hinge}
    then: [size(a) == 5, speed(a) + armor(a) + firepower(a) == 1]

  a-bot-needs-a-motive-device:
    cast: {a: bot + laser + brick}
    refused: [inspect.needs-motive]

  nothing-is-built-on-a-tile:
    cast: {a: bot + wheel + (tile + laser)}
    refused: [attach.no-free-stud]

  a-cone-is-a-gun-or-a-jet:
    cast: {a: bot + cone + cone(mount=back) + cone(mount=underneath)}
    applies: [cone.as-gun, cone.as-jet]
    then: [firepower(a) == 1, speed(a) == 2]

  a-dish-is-a-defense-or-a-hover-pad:
    cast: {a: bot + dish + dish(mount=back) + dish(mount=underneath)}
    applies: [dish.as-defense, dish.as-hover-pad]
    then: [armor(a) == 2, speed(a) == 1]

  roles-are-announced-when-building:
    cast: {c: cone, d: dish}
    sides: {red: [c, d]}
    choose: ["yes", "yes"]
    do: build-bot(c.side)
    applies: [cone.announce, dish.announce]
    then: [speed(c.bearer) == 2, firepower(c.bearer) == 0, armor(c.bearer) == 0]

  a-role-changes-when-rebuilt:
    cast: {a: bot + wheel + jet}
    given: let red = a.side
    choose: ["no"]
    do: |
      recall(red, a)
      dismantle(red, a)
      build-bot(red)
    then: [firepower(first(yard-bots(red))) == 1, speed(first(yard-bots(red))) == 1]

  fifty-parts-each:
    scenario: three-way
    then: [all(size(side.factory) == 50 for side in every side)]

  a-factory-that-is-short-of-parts:
    cast: {f: factory + 49 brick}
    do: muster(f.side)
    refused: [muster.part-count]

  one-factory-each:
    cast: {f: factory + 25 brick, g: factory + 25 brick}
    sides: {red: [f, g]}
    do: muster(f.side)
    refused: [muster.one-factory]
