name: joust
title: The Joust
text: Knights knock each other off.
credit: A game made up for these tests.

settings:
  vigor: {type: integer, default: 2, minimum: 1, text: The blows that a knight can take.}

kinds:
  side: {holds: [knight]}
  knight:
    section: knights
    fields:
      skill: {type: integer, default: 0}
    state: {blows: 0}
  gear:
    section: gear
    bearer: knight
  obstacle:
    section: hedges

tags:
  noble: {text: Born to it.}

knights:
  champion:
    text: Never unhorsed yet.
    skill: 2
    tags: [noble]
    rules:
      grudge:
        text: A champion tries harder against a squire.
        source: Grudges
        rule: aim += 1 when foe is squire
      plume: {text: A champion wears a plume.}
      bookkeeping: {text: Nothing for players to read., quiet: true, rule: aim += 0}
  squire: {}
  stranger:
    title: "<b>[red]=1+1 & Ünïcödé 龍"
    skill: 1

gear:
  lance:
    state: {splinters: 3}
    rules:
      point: {text: A lance adds 1., source: Tilting, rule: aim += 1}

hedges:
  hedge: {symbol: "#"}

stats:
  aim:
    text: What a knight adds to the die.
    source: Tilting
    given: {knight: knight, foe: optional knight}
    base: knight.skill
  stamina:
    text: The blows that it can still take.
    source: Tilting
    given: {knight: knight}
    base: vigor - knight.blows
    boxes: true
  tournament-over:
    text: It ends when a knight is down.
    source: Tilting
    base: any(stamina(knight) <= 0 for knight in every knight)

actions:
  tilt:
    text: A total of 5 lands a blow.
    source: Tilting
    given: {knight: knight, foe: knight}
    says: "{knight} tilts at {foe}"
    offered: moves
    prefer: 1
    do: |
      let total = roll d6 + aim(knight, foe)
      say "{knight} scores {total}"
      if total >= 5: foe.blows += 1
    rules:
      rivals-only:
        text: Nobody tilts at their own side.
        source: Tilting
        rule: forbid tilt when knight.side == foe.side
  salute:
    text: The knights greet the crowd.
    source: Manners
    given: {side: side}
    do: say "{side} salutes"

contests:
  match:
    given: {a: knight, b: knight}
    round: ["tilt(a, b)", "tilt(b, a)"]
    outcomes:
      first: stamina(b) <= 0
      second: stamina(a) <= 0

game:
  turn: |
    salute(side)
    for knight in side.items: knight chooses from moves(knight)
  over: tournament-over
  winner: first(knight.side for knight in every knight where stamina(knight) > 0)
  contest: match

armies:
  household:
    recruits: [Bors = champion + lance, 2 squire]

scenarios:
  lists:
    sides: {red: [champion + lance], blue: [stranger]}
    key: {r: red, b: blue, "#": hedge}
    map: |
      r.#..
      ..#.b

examples:
  a-grudge:
    text: A 2 is just enough.
    cast: {bors: champion, tom: squire}
    dice: [2]
    do: tilt(bors, tom)
    applies: [champion.grudge]
    then: [tom.blows == 1]
