# Parts that work while they are on the factory, and cannot go on a bot.

settings:
  factory-parts:
    type: boolean
    default: true
    text: Recyclers and cranes speed up the factory that they are part of.

tags:
  machinery:
    text: A part for the factory alone. Nothing can be built on it, so raiders can always reach it.
    source: House rule
    tags: [chassis]
    rules:
      not-for-bots:
        text: It cannot be built into a bot.
        source: House rule
        always: true
        rule: forbid use-in-bot when factory-parts
      not-on-bots:
        text: Nor can a bot start with it.
        source: House rule
        always: true
        rule: forbid inspect when factory-parts
      left-in-place:
        text: The computer does not draw it from the factory.
        source: Computer play
        always: true
        quiet: true
        as: part
        rule: draw-worth = -1 when factory-parts
      prized:
        text: The computer protects its own, and destroys the enemy's.
        source: Computer play
        always: true
        quiet: true
        rule: part-worth = 5 when factory-parts
      salvaged:
        text: The computer regenerates it before anything else.
        source: Computer play
        always: true
        quiet: true
        as: part
        rule: salvage-worth += 5 when factory-parts

parts:
  recycler:
    text: A green 2x2 brick.
    source: House rule
    tags: [machinery]
    premium: 18
    price-rise: 9
    state: {charged: false}
    rules:
      recycling:
        text: While it is on the factory, one more part regenerates every second turn.
        source: House rule
        always: true
        as: anyone
        rule: regeneration += 1 when factory-parts and bearer == side.factory and self is charged
      charging:
        text: It charges in one turn, and is spent in the next.
        source: House rule
        always: true
        quiet: true
        as: anyone
        rule: after regeneration-phase when factory-parts and bearer == side.factory
        do: self.charged = not self.charged

  crane:
    text: A yellow 2x2 brick.
    source: House rule
    tags: [machinery]
    premium: 3
    rules:
      lifting:
        text: While it is on the factory, one more part may be drawn each turn.
        source: House rule
        always: true
        as: anyone
        rule: draw-limit += 1 when factory-parts and bearer == side.factory

examples:
  machinery-speeds-up-its-own-factory:
    cast: {f: factory + recycler(charged=true) + 2 crane, g: factory, spare: crane}
    do: let rates = [regeneration(f.side), draw-limit(f.side), regeneration(g.side), draw-limit(g.side)]
    applies: [recycler.recycling, crane.lifting]
    then: ["rates == [2, 7, 1, 5]"]

  a-recycler-works-every-second-turn:
    text: In four turns, 1 + 2 + 1 + 2 parts come back.
    cast: {f: factory + recycler, a: bot + 9 wheel}
    sides: {red: [f, a]}
    given: break-up(a, red.trash)
    do: |
      for turn in range(4): regeneration-phase(red)
    applies: [recycler.charging]
    then: [count(red.trash.items) == 3]

  machinery-is-left-off-bots:
    cast: {c: crane, w: wheel}
    sides: {red: [c, w]}
    do: |
      build-bot(c.side)
      use-in-bot(c)
    refused: [machinery.not-for-bots]
    then: [c.holder is yard, w.holder is bot]

  no-bot-starts-with-machinery:
    cast: {a: bot + wheel + crane}
    refused: [machinery.not-on-bots]

  the-computer-fights-over-machinery:
    text: Blue does not draw its crane. It gives up a wheel, red takes the crane, and blue gets it back.
    cast: {a: bot + 2 laser + wheel, f: factory + crane + 8 wheel}
    do: |
      draw-handful(f.side)
      raid(a, f)
      let lost = f.side.trash has crane
      regeneration-phase(f.side)
    applies: [machinery.left-in-place, machinery.prized, machinery.salvaged]
    then: [lost, f has crane]

  machinery-switched-off:
    settings: {factory-parts: false}
    cast: {a: bot + wheel + crane, f: factory + crane + recycler(charged=true)}
    then: [draw-limit(f.side) == 5, regeneration(f.side) == 1]
