# Shorter and longer games, and more than one sortie a turn.

settings:
  regeneration-rate:
    type: integer
    minimum: 0
    default: 1
    text: How many parts come back from the Trash each turn. At 0, none do.
  resize-factories:
    type: boolean
    default: false
    text: Any factory is cut down or built up to the starting number of parts, and is not refused.
  sorties-a-turn:
    type: integer
    minimum: 1
    default: 2
    text: How many sorties a player may make. Each bot still goes only once.

rules:
  set-regeneration:
    text: The players agree how many parts regenerate each turn.
    source: House rule
    rule: regeneration = regeneration-rate
  any-size:
    text: A factory that will be resized may have any number of parts.
    source: House rule
    rule: ignore muster.part-count for muster when resize-factories
  resizing:
    text: Before the game, each factory is brought to the agreed number of parts.
    source: House rule
    rule: before roll-off when resize-factories
    do: |
      for side in every side: resize(side)
  several-sorties:
    text: A player may make several sorties in a turn, each with different bots.
    source: House rule
    rule: sortie-limit = sorties-a-turn
  fast-bots-first:
    text: The computer keeps its slower bots for a later sortie.
    source: Computer play
    quiet: true
    rule: >
      eagerness = false when bot.side.sorties-made + 1 < sortie-limit(bot.side)
      and any(evasion(other) > evasion(bot) and factory-damage(other) > 0
      for other in ready-raiders(bot.side))

actions:
  resize:
    text: Parts come off the top, cheapest first, or towers of a brick, a wheel and a laser go on.
    source: House rule
    given: {side: side}
    do: |
      while parts-owned(side) > starting-parts and size(side.factory) > 0:
        destroy first(part in outer-parts(side.factory) prefer -part-worth(part))
      while parts-owned(side) < starting-parts:
        let tower = create brick in side.factory
        if parts-owned(side) < starting-parts: tower = create wheel in tower
        if parts-owned(side) < starting-parts: create laser in tower

examples:
  no-regeneration:
    settings: {regeneration-rate: 0}
    cast: {l: laser}
    given: scrap(l)
    do: regeneration-phase(l.side)
    applies: [set-regeneration]
    then: [l.holder is trash]

  factories-are-resized:
    settings: {resize-factories: true, starting-parts: 5}
    cast: {f: factory + 8 brick, g: factory + tile}
    dice: [2, 1]
    do: |
      muster(f.side)
      roll-off()
    applies: [any-size, resizing]
    then: [size(f) == 5, size(g) == 5, g has laser]

  two-waves:
    text: The fast bot slips past on 3 + 3 against 3 + 2. Then the slow one tries, on 6 + 1 against 1 + 2.
    cast:
      fast: bot + laser + 3 wheel
      slow: bot + 2 laser + wheel
      guard: bot + laser + 2 wheel
      f: factory + 9 brick
    sides: {red: [fast, slow], blue: [guard, f]}
    dice: [3, 3, 6, 1]
    do: sortie-phase(fast.side)
    applies: [several-sorties, fast-bots-first]
    then: [size(f) == 6]
