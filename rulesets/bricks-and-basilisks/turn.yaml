# One side's turn: roll for activations, then use that many figures.

tags:
  main-action:
    text: An attack, or something done in place of one. A figure gets one a turn.
    source: How many minifigs can move
  ability:
    text: What a figure can do by its own nature or with an item, in place of an attack.
    source: House rule

stats:
  abilities-left:
    text: How many abilities a figure has that are not used up.
    given: {figure: creature}
    quiet: true
    base: 0

  troops:
    text: A side's standing figures.
    given: {side: side}
    quiet: true
    base: f in side.items where f is standing

  heads:
    text: What one figure adds to its side's headcount.
    source: How many minifigs can move
    given: {figure: creature}
    quiet: true
    base: 1

  headcount:
    text: The size of a side, for working out its activation dice.
    source: How many minifigs can move
    given: {side: side}
    base: sum(heads(f) for f in troops(side))

  heads-per-die:
    text: The headcount that earns one activation die.
    source: How many minifigs can move
    quiet: true
    base: 6

  activation-dice:
    text: A d6 for every full six heads, or a d3 for a side with fewer.
    source: How many minifigs can move
    given:
      side: side
      full-dice: {type: integer, default: floor(headcount(side) / heads-per-die)}
    base: dice(full-dice, 6) if full-dice >= 1 else d3
    rules:
      never-negative:
        text: Penalties can leave a side with no activations, but no fewer.
        source: How many minifigs can move
        quiet: true
        rule: activation-dice at least 0

  activation-cost:
    text: The activations that it takes to use a figure.
    source: How many minifigs can move
    given: {figure: creature}
    quiet: true
    base: 1

  follow-up-cost:
    text: The further activations that it takes to act after moving. A horse's move was its own.
    source: How many minifigs can move
    given: {figure: creature}
    quiet: true
    base: 0 if figure.mount is none else 1

  idle:
    text: Whether a figure has been left in peace, and done nothing, since its last turn.
    source: Weapons
    given: {figure: creature}
    quiet: true
    base: figure is standing and not (figure is moved or figure is acted or figure is disturbed)

actions:
  take-turn:
    text: A side rolls for activations, and uses up to that many figures, one after another.
    source: How many minifigs can move
    given: {side: side}
    says: "{side}'s turn"
    do: |
      open-turn(side)
      roll-activations(side)
      side.finished = false
      while side is not finished and not decided:
        side chooses from orders(side)
      for figure in troops(side) where figure is not activated:
        if not decided: go-unordered(figure)
      if not decided: close-turn(side)
      for figure in every creature: clear-marks(figure)

  open-turn:
    text: The turn starts. Captives change sides, and samurai look for ninja.
    source: How many minifigs can move
    given: {side: side}
    do: "for figure in side.items: start-turn(figure)"

  close-turn:
    text: The turn ends. Idle figures reload, and horns go back on.
    source: How many minifigs can move
    given: {side: side}
    do: |
      for figure in side.items:
        end-turn(figure)
        figure.disturbed = false

  start-turn:
    text: The start of its side's turn, for each figure, standing or not.
    given: {figure: creature}

  end-turn:
    text: The end of its side's turn, for each figure, standing or not.
    given: {figure: creature}

  end-round:
    text: Every side has had its turn.

  start-activation:
    text: The moment before a figure moves or acts.
    given: {figure: creature}

  end-activation:
    text: The moment after a figure has moved and acted.
    given: {figure: creature}

  go-unordered:
    text: Each standing figure that got no orders is left to itself, which for a pirate means a charge.
    source: How many minifigs can move
    given: {figure: creature}

  use-up:
    text: A figure has had its turn, and can do nothing more until the next.
    given: {figure: creature}
    do: |
      figure.activated = true
      figure.acted = true

  clear-marks:
    text: Forgets what a figure did this turn.
    given: {figure: creature}
    do: |
      figure.paired = false
      figure.backing = false
      figure.struck = false
      figure.stand-in = none
      if figure is activated or figure is acted or figure is moved:
        figure.activated = false
        figure.moved = false
        figure.acted = false
        figure.holding = false

  roll-activations:
    text: Rolls for how many figures the side may use.
    source: How many minifigs can move
    given: {side: side}
    do: |
      side.activations = roll activation-dice(side)
      say "{side} may use {plural(side.activations, "figure")}"

  activate:
    text: Uses one figure. It may move, and then attack or do one other thing.
    source: How many minifigs can move
    given:
      side: side
      figure: {type: creature, from: "f in troops(side) where f is not activated"}
    offered: orders
    label: use {figure}{"" if activation-cost(figure) > 0 else " (free)"}
    do: |
      side.activations -= activation-cost(figure)
      figure.activated = true
      start-activation(figure)
      if figure is standing: figure chooses from activation(figure)
      if figure is moved and figure is not acted and figure is standing: follow-up(figure)
      if figure is not holding: figure.acted = true
      end-activation(figure)
    rules:
      out-of-activations:
        text: A side can use only as many figures as it rolled.
        source: How many minifigs can move
        rule: forbid activate when activation-cost(figure) > side.activations
      once-a-turn:
        text: A standing figure can be used once in a turn, and a ridden horse only with its rider.
        source: How many minifigs can move
        rule: forbid activate when figure is activated or figure is not standing or figure.rider is not none

  follow-up:
    text: After a move a figure may attack or do one other thing. A rider pays one more activation for it.
    source: How many minifigs can move
    given: {figure: creature}
    do: |
      let cost = follow-up-cost(figure)
      if cost > figure.side.activations:
        hold(figure)
      else:
        figure chooses from activation(figure)
        if figure is not holding: figure.side.activations -= cost

  hold:
    text: The figure does nothing more this turn.
    source: How many minifigs can move
    given: {figure: creature}
    offered: activation
    label: hold
    do: figure.holding = true

  finish-orders:
    text: Gives no more orders. Activations left over are lost.
    source: How many minifigs can move
    given: {side: side}
    offered: orders
    label: end the turn
    do: side.finished = true

rules:
  one-attack:
    text: A figure that has acted, or backed a friend's fight, has no attack or other action left this turn.
    source: Multiple combats
    rule: forbid main-action when figure is acted
