# What a unit may carry, and what an army may hold.

stats:
  hands:
    text: How many hands a unit has to fill.
    source: Army building
    given: {unit: unit}
    base: unit.hands

  hands-filled:
    text: How many hands its gear takes.
    source: Army building
    given: {unit: unit}
    base: sum(item.grip for item in unit.items where item is weapon)

  cost:
    text: How many units it counts as.
    source: Army building
    given: {unit: unit}
    base: unit.cost

  army-size:
    text: What an army counts against the cap.
    source: Army building
    given: {side: side}
    base: sum(cost(unit) for unit in side.items)

actions:
  take-up:
    text: A unit is given a piece of gear before the game. Nothing changes hands afterwards.
    source: Army building
    given: {unit: unit, item: weapon}
    do: put item in unit

  inspect:
    text: A unit's load is checked. Empty hands are allowed.
    source: Army building
    given: {unit: unit}
    rules:
      too-few-hands:
        text: A unit cannot carry more than it has hands for. Even armor takes a hand.
        source: Army building
        rule: forbid inspect when hands-filled(unit) > hands(unit)

  muster:
    text: An army is checked as a whole.
    source: Army building
    given: {side: side}
    rules:
      over-the-cap:
        text: An army cannot have more units than the players agreed on.
        source: Army building
        rule: forbid muster when army-size(side) > unit-cap
