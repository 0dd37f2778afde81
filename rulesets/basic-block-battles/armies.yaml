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
    base: sum(cost(unit) for unit in troops(side))

  troops:
    text: A side's units, alive or dead.
    given: {side: side}
    base: x in side.items where x is unit
    quiet: true

  non-units:
    text: How many things an army lists that are not units.
    given: {side: side}
    base: count(x in side.items where x is not unit)
    quiet: true

  inches-to-enemy:
    text: How close an army starts to any other.
    given: {side: side}
    base: >
      min(999, (min(999, (inches(unit.at, foe.at) for foe in foes(unit) where foe.at is not none))
      for unit in troops(side) where unit.at is not none))
    quiet: true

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
      units-only:
        text: An army is made of units. Gear is carried by a unit, and terrain is drawn on the map.
        source: Army building
        rule: forbid muster when non-units(side) > 0
      too-close:
        text: Armies start more than 15 inches apart, unless the starting-gap setting says otherwise.
        source: House rule
        rule: forbid muster when inches-to-enemy(side) <= starting-gap
