# A rogue steals from an enemy that is still whole. Anyone can loot a broken one.

change:
  creature:
    state:
      wary: {type: boolean, default: false, text: It has caught a thief.}
      got-away: {type: boolean, default: false, quiet: true, text: Its last theft worked.}

stats:
  swag:
    text: What could be stolen from a figure, which is all that it carries and does not wear.
    source: House rule
    given: {figure: creature}
    quiet: true
    base: >-
      i in belongings(figure)
      where i.slot == "hand" or i.slot == "nowhere" or i.holder != figure

  theft-target:
    title: roll needed
    text: The roll that steals an item. From a belt or a backpack it is 3.
    source: House rule
    given: {figure: creature, foe: creature, item: item}
    base: 3
    rules:
      held-tight:
        text: An item in the hand is {amount} harder.
        source: House rule
        rule: theft-target += 1 when item.holder == foe and item.slot == "hand"
      on-guard:
        text: An enemy that has caught a thief before is {amount} harder to rob.
        source: House rule
        rule: theft-target += 1 when foe is wary
      fast-asleep:
        text: Anything on a knocked-out figure needs only a {amount}.
        source: House rule
        rule: theft-target at most 2 when foe is knocked-out

  marks:
    text: The enemies that a menu may offer to steal from.
    given: {figure: creature}
    quiet: true
    base: >-
      [] if figure is not rogue
      else (e in every creature where e.side != figure.side and some(swag(e))
      and walk-distance(figure, e) <= pace(figure) + 2)

  spots-beside:
    text: The studs next to an enemy that a figure could walk to.
    given: {figure: creature, foe: creature}
    quiet: true
    base: p in destinations(figure) where grid-distance(p, foe) == 1

actions:
  steal:
    text: >-
      A rogue's action for the turn. It names an item and rolls. It keeps what it has room for, and throws
      the rest out of play. A standing enemy catches a thief who fails, and is wary from then on.
    source: House rule
    given:
      figure: creature
      foe: {type: creature, from: marks(figure)}
    says: "{figure} tries to rob {foe}"
    offered: activation
    label: steal from {foe}
    forecast:
      it works: figure.got-away
    do: |
      figure chooses item in swag(foe) prefer swag-appeal(figure, foe, item) asking "Steal what?"
      let die = roll luck-die(figure)
      let needed = theft-target(figure, foe, item)
      say "{figure} rolls {die} for the {item} and needs {needed}"
      figure.got-away = die >= needed
      if die < needed: bungle(figure, foe)
      else if room-for(figure, item): pick-up(figure, item)
      else:
        say "{figure} has no room for the {item}, and throws it away"
        destroy item
    rules:
      out-of-reach:
        text: The rogue must be next to its mark.
        source: House rule
        rule: forbid steal when gap(figure, foe) > 0

  bungle:
    text: A theft has failed.
    source: House rule
    given: {figure: creature, foe: creature}
    do: |
      if foe is standing:
        say "{foe} catches {figure} at it"
        foe.wary = true
      else:
        say "It will not come loose"

  sneak-up:
    text: Walks up to an enemy and tries to steal from it.
    source: House rule
    given:
      figure: creature
      foe: {type: creature, from: "e in marks(figure) where gap(figure, e) > 0"}
    says: "{figure} sneaks up on {foe}"
    tags: [movement]
    offered: activation
    label: sneak up and steal from {foe}
    forecast:
      it works: figure.got-away
    do: |
      walk(figure, first(p in spots-beside(figure, foe) prefer -walk-distance(figure, p)))
      steal(figure, foe)
      figure.acted = true
    rules:
      out-of-reach:
        text: The rogue must have its move left, and a free stud beside its mark that it can walk to.
        source: House rule
        rule: forbid sneak-up when figure is moved or no(spots-beside(figure, foe))

rules:
  rogues-only:
    text: Only a standing rogue that has not yet acted this turn can steal.
    source: House rule
    rule: forbid steal, sneak-up when figure is not rogue or figure is not standing or figure is acted
  fair-game:
    text: A rogue steals from an enemy that is whole, in plain view and has something to take.
    source: House rule
    rule: >-
      forbid steal, sneak-up
      when foe.side == figure.side or foe is broken or foe is hidden or no(swag(foe))
