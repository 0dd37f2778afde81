# A whole game that uses what release 1.1.0 added to the language.
name: otters
title: Otters on the Weir
quote-numbers: true

settings:
  catch: {type: integer, default: 4, text: The fish that win.}

dice:
  river-die: [0, 1, 1, fish, 1 + fish, 2 fish]

kinds:
  otter:
    section: otters
    fields: {nose: 1}
    state:
      fish: 0
      acted: {type: boolean, default: false, resets: round}
  knack: {section: knacks, bearer: otter}

tags: [work, young]

knacks:
  keen:
    given: {n: integer}
    text: It adds {n} to its luck.
    rules:
      sharp: luck += n
  dizzy:
    lasts: 2 turns
    second-dose: ignored
    rules:
      reeling: {text: "It has {amount} less luck.", rule: luck -= 2}
      no-work: forbid work

otters:
  pup:
    tags: [young]
    abilities:
      splash:
        target: enemy where not target has dizzy
        uses: once per game
        do: create dizzy in target
  elder:
    nose: 2
    with: [keen(1)]
    abilities:
      share:
        target: young friend
        when: self.fish > 0
        uses: once every 2 turns
        do: |
          self.fish -= 1
          target.fish += 1
      sweep: {uses: 2, do: self.fish += roll 3 river-die count fish}

stats:
  luck: {given: {otter: otter}, base: otter.nose}
  haul: {given: {side: side}, base: sum(one.fish for one in side.items)}

tables:
  pool:
    given: {otter: otter}
    roll: 2d6 keep highest + luck(otter)
    rows:
      4 or less: Only weed.
      5-7: {text: A fish., do: otter.fish += 1}
      8+: {text: Two fish., do: otter.fish += 2}
  grade:
    given: {fish: integer}
    rows: {0: 0, 1-2: 1, else: 2}

actions:
  dive:
    given: {otter: otter}
    tags: [work]
    offered: moves
    says: "{otter} dives"
    prefer: 1
    do: pool(otter)
  float:
    given: {otter: otter}
    offered: moves

contests:
  dive-off:
    given: {a: otter, b: otter}
    round: [a chooses from moves(a), b chooses from moves(b)]
    outcomes: {first: a.fish >= 1, second: b.fish >= 1}

game:
  ready: some(one in side.items where one is not acted)
  turn: |
    side chooses one in side.items where one is not acted
    one chooses from moves(one)
    one.acted = true
  ends-after-round: 6
  over: any(haul(one) >= catch for one in every side)
  winner: first(one in every side prefer haul(one))
  reason: "{winner} has the most fish"
  evaluation: 2 * haul(side) - sum(haul(one) for one in every side)
  how-to-play:
    A turn: Pick an otter, which dives or uses an ability.
  terms:
    haul: All the fish that a side has.

scenarios:
  weir:
    sides: {north: [Ada = elder, Bo = pup], south: [Cy = elder, Di = pup]}
    map: |
      n..~..s
      n..~..s
    key: {n: north, s: south}
    zones: {race: "~"}
    victory:
      has a glutton: any(one.fish >= 3 for one in side.items)

examples:
  a-good-dive:
    text: The better die is 5, and an elder's luck is 2 + 1.
    cast: {ada: elder}
    do: dive(ada)
    dice: [2, 5]
    then: [ada.fish == 2, grade(ada.fish) == 1]
  a-sweep:
    cast: {ada: elder}
    do: sweep(ada)
    dice: [fish, 0, fish+fish]
    then: [ada.fish == 3]
  a-dizzy-otter-cannot-work:
    cast: {bo: pup, cy: elder}
    do: |
      splash(bo, cy)
      dive(cy)
    refused: [dizzy.no-work]
    then: [luck(cy) == 1]
  it-wears-off:
    cast: {cy: elder + dizzy}
    do: |
      end-turn(cy)
      end-turn(cy)
    then: [not cy has dizzy]
  one-splash:
    cast: {bo: pup, cy: elder, di: pup}
    do: |
      splash(bo, cy)
      splash(bo, di)
    refused: [pup.splash.uses]
