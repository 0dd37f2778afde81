# Parts have prices, which makes room for some that are simply better.

settings:
  points:
    type: boolean
    default: true
    text: Factories are built to a budget, and the four costly parts have their powers.
  point-budget:
    type: integer
    minimum: 1
    default: 100
    text: The most that a player's starting parts may cost.
  first-prices:
    type: boolean
    default: true
    text: A factory that kept to the budget before some parts rose in price is still allowed.

change:
  part:
    price: price(self)
    fields:
      premium: {type: integer, minimum: 0, default: 0, text: Points on top of the usual price.}
      price-rise: {type: integer, minimum: 0, default: 0, quiet: true, text: How much its premium has risen.}

stats:
  price:
    text: Chassis costs 1 point and any other part 2, plus its premium.
    source: House rule
    given: {part: part}
    base: (1 if part is chassis else 2) + part.premium

  points-spent:
    text: What a player's parts cost in all.
    source: House rule
    given: {side: side}
    base: sum(price(x) for x in side.contents where x is part)

  allowed-at-first-prices:
    given: {side: side}
    base: >-
      first-prices and
      sum(price(x) - x.price-rise for x in side.contents where x is part) <= point-budget
    quiet: true

rules:
  over-budget:
    text: A player's starting parts cannot cost more than the budget.
    source: House rule
    rule: forbid muster when points and not allowed-at-first-prices(side) and points-spent(side) > point-budget
  costly-parts-first:
    text: The computer draws and salvages costly parts first. A cloak has its own rule for that.
    source: Computer play
    quiet: true
    rule: need += 1 when points and part.premium > 0 and part is not cloak

parts:
  really-big-gun:
    text: The biggest barrel in the box.
    source: House rule
    tags: [ranged]
    premium: 15
    price-rise: 8
    rules:
      heavy:
        text: It counts as three weapons.
        source: House rule
        rule: firepower += 2 when points

  force-field:
    text: A clear dome.
    source: House rule
    tags: [defense]
    studs: 1
    premium: 6
    rules:
      strong:
        text: It counts as three defenses.
        source: House rule
        rule: armor += 2 when points

  disruptor:
    text: A clear antenna.
    source: House rule
    tags: [ranged]
    premium: 5
    price-rise: 3
    rules:
      beam:
        text: Its bot's shots ignore the target's defenses.
        source: House rule
        stacks: false
        rule: damage-bonus += armor(target) when points

  teleporter:
    text: A clear 2x2 round brick.
    source: House rule
    tags: [motive]
    studs: 1
    premium: 10
    price-rise: 7
    rules:
      blink:
        text: Its bot adds {amount} when slipping past interceptors. A slower companion still holds it back.
        source: House rule
        stacks: false
        rule: evasion += 6 when points

examples:
  over-the-budget:
    text: Two bricks and a really big gun cost 1 + 1 + 17.
    settings: {starting-parts: 3, point-budget: 10}
    cast: {f: factory + 2 brick + really-big-gun}
    do: muster(f.side)
    refused: [over-budget]
    then: [points-spent(f.side) == 19]

  within-the-budget-at-first-prices:
    text: The gun first cost 9, so this factory cost 11.
    settings: {starting-parts: 3, point-budget: 11}
    cast: {f: factory + 2 brick + really-big-gun}
    then: [can muster(f.side), points-spent(f.side) == 19]

  only-todays-prices:
    settings: {starting-parts: 3, point-budget: 11, first-prices: false}
    cast: {f: factory + 2 brick + really-big-gun}
    do: muster(f.side)
    refused: [over-budget]

  costly-parts:
    cast: {a: bot + really-big-gun + force-field + teleporter, b: bot + disruptor + wheel}
    applies: [really-big-gun.heavy, force-field.strong, teleporter.blink, disruptor.beam]
    do: |
      let numbers = [firepower(a), armor(a), evasion(a), damage-bonus(b, a)]
    then: ["numbers == [3, 3, 7, 1]"]

  costly-parts-without-points:
    settings: {points: false}
    cast: {a: bot + really-big-gun + force-field + teleporter, b: bot + disruptor + wheel}
    then: ["[firepower(a), armor(a), evasion(a), damage-bonus(b, a)] == [1, 1, 1, 0]"]

  the-computer-salvages-the-big-gun:
    cast: {f: factory, l: laser, g: really-big-gun}
    sides: {red: [f, l, g]}
    given: |
      scrap(l)
      scrap(g)
    do: regeneration-phase(f.side)
    applies: [costly-parts-first]
    then: [g.bearer == f]
