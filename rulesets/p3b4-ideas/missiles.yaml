settings:
  one-shot-missiles:
    type: boolean
    default: true
    text: A missile is stronger than other weapons, but is used up.
  missile-power:
    type: integer
    minimum: 1
    default: 3
    text: How many weapons a missile counts as.

change:
  missile:
    text: A cone with fins.
    rules:
      warhead:
        text: A missile counts as {missile-power} weapons.
        source: House rule
        rule: firepower += missile-power - 1 when one-shot-missiles
      fired:
        text: It goes in the Trash once its bot has shot.
        source: House rule
        as: bot
        rule: after shoot when one-shot-missiles
        do: use-up(self)
      fired-at-factory:
        text: It goes in the Trash once its bot has hit a factory.
        source: House rule
        as: bot
        rule: after hit-factory when one-shot-missiles
        do: use-up(self)

actions:
  use-up:
    text: A part that works only once is spent.
    source: House rule
    given: {part: part}
    do: |
      say "The {part} is used up"
      scrap(part)

examples:
  a-missile-hits-a-bot-once:
    text: 1 + 3 is 4 damage.
    cast: {a: bot + missile + wheel, b: bot + 6 wheel}
    dice: [1]
    do: shoot(a, b)
    applies: [missile.warhead, missile.fired]
    then: [b.damage == 4, a.side.trash has missile]

  a-missile-hits-a-factory-once:
    cast: {a: bot + missile + laser + wheel, f: factory + 5 brick}
    do: raid(a, f)
    applies: [missile.fired-at-factory]
    then: [size(f) == 1, firepower(a) == 1]

  missiles-switched-off:
    settings: {one-shot-missiles: false}
    cast: {a: bot + wheel + missile, f: factory + 5 brick}
    do: raid(a, f)
    then: [size(f) == 4, a has missile]
