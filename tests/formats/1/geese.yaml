format: 1
name: geese
title: Geese at the Pond
text: Two flocks peck each other until one has gone home.
credit: Made to hold format 1 still.

settings:
  peck-target: {type: integer, minimum: 2, maximum: 6, default: 4, text: What a peck must roll.}
  weather: {enum: [dry, wet], default: dry}

kinds:
  bird:
    section: birds
    equip: dress
    status: "{self.nerve} nerve"
    down: self.nerve == 0
    fields:
      waddle: {type: integer, minimum: 0, default: 2}
      beak: {type: dice, default: 1}
    state:
      nerve: {type: integer, minimum: 0, default: 2}
      rival: {type: bird, quiet: true}
  ornament:
    section: ornaments
    bearer: bird
    live: not self.lost
    state: {lost: false}
  reeds:
    section: scenery
  side:
    holds: [bird]
    check: muster

tags:
  loud:
    rules:
      honk:
        text: Any honking makes the other flock's pecks harder.
        as: anyone
        stacks: false
        rule: target += 1 when bird.side != self.side and (self is not bird or self.nerve > 0)

birds:
  goose: {symbol: g}
  gander:
    like: goose
    beak: d2
    with: [ribbon]
    rules:
      temper: counts as loud when self.nerve == 1
      proud: never counts as loud when weather == "wet"
  swan:
    like: gander
    waddle: 1
    without: [proud]
    state: {nerve: 3}
    rules:
      aloof: ignore loud.honk for target
      glide: pace at least 2
      regal: {text: A swan expects to be admired., source: Manners}

ornaments:
  ribbon:
    rules:
      flutter:
        as: foe
        rule: before ruffle
        do: |
          self.lost = true
          say "{bearer} loses only a ribbon"
          cancel
  bell:
    tags: [loud]
    rules:
      heavy: pace *= 0.75

scenery:
  rushes: {symbol: "#"}

stats:
  target:
    given: {bird: bird, foe: optional bird}
    base: peck-target
  pace:
    given: {bird: bird}
    base: bird.waddle
    round: down
  nerve-left:
    given: {bird: bird}
    boxes: true
    base: bird.nerve
  flock:
    given: {side: side}
    quiet: true
    base: b for b in side.items where b.nerve > 0

actions:
  dress:
    given: {bird: bird, item: ornament}
    do: put item in bird
    rules:
      one-bell: forbid dress when item is bell and bird has bell
  muster:
    given: {side: side}
  ruffle:
    given: {bird: bird, foe: bird}
    result: integer
    do: |
      let lost = min(foe.nerve, roll bird.beak)
      foe.nerve -= lost
      return lost
  peck:
    given:
      bird: bird
      foe: {type: bird, from: b for b in every bird where b.side != bird.side}
    says: "{bird} pecks at {foe}"
    offered: moves
    label: peck {foe}
    prefer: 10 - foe.nerve
    forecast: {goes home: foe.nerve == 0}
    do: |
      if roll d6 >= target(bird, foe):
        ruffle(bird, foe)
      else:
        say "It misses"
    rules:
      too-far: forbid peck when grid-distance(bird, foe) > 1 or foe.nerve == 0
  approach:
    given: {bird: bird, foe: bird}
    offered: moves
    label: waddle toward {foe}
    prefer: -grid-distance(bird, foe)
    do: |
      let blockers = every reeds + (b for b in every bird where b.nerve > 0)
      let spots = reachable(bird, pace(bird), blockers)
      bird.at = first(p for p in spots prefer -route-length(p, foe, blockers))

rules:
  small-flocks: forbid muster when count(side.items) > 3
  keep-apart: forbid approach when foe.side == bird.side or foe.nerve == 0
  grudge:
    rule: after ruffle when result > 0
    do: foe.rival = bird
  splash:
    rule: after ruffle when result > 1
    follows: grudge
    do: game.splashes += 1

contests:
  squabble:
    given: {a: bird, b: bird}
    round: ["peck(a, b)", "if b.nerve > 0: peck(b, a)"]
    outcomes: {first: b.nerve == 0, second: a.nerve == 0}

game:
  state: {splashes: 0}
  stage: |
    let column = 1
    for thing in things where thing is bird and thing.at is none:
      thing.at = point(column, 1)
      column += 1
      if thing.side is none: put thing in (create side)
  turn: |
    for bird in flock(side):
      bird chooses from moves(bird)
  over: any(count(flock(s)) == 0 for s in every side)
  winner: first(s for s in every side where count(flock(s)) > 0)
  invariants:
    everyone is on the board: all(on-board(b) for b in every bird)
  scenario: pond
  contest: squabble
  roster: [goose, gander, swan]

armies:
  farm:
    recruits: [Gil = gander, goose + bell]

scenarios:
  pond:
    rounds: 40
    sides:
      east: farm
      west: [Sal = swan]
    map: |
      e.#.S
      e...o
    key: {e: east, S: Sal, "#": rushes, o: {west: goose}}

examples:
  a-ribbon-takes-the-first-peck:
    cast: {a: goose, b: gander}
    do: |
      peck(a, b)
      peck(a, b)
    dice: [4, 5]
    then: [b.nerve == 1, b.rival == a, b is loud, target(a) == 5]
    applies: [ribbon.flutter, loud.honk]
  a-swan-is-aloof:
    cast: {a: swan + bell, b: gander(nerve=1)}
    settings: {peck-target: 3}
    then: [target(a) == 3, pace(a) == 2]
  one-bell-each:
    cast: {a: goose + 2 bell}
    refused: [dress.one-bell]
