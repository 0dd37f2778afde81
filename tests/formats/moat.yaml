# A game that has gained a name of every sort since its release, and uses them all.
name: moat

$released:
  ids: creature, knight, squire, speed, fight
  sections: creatures
  attributes: move, pips
  rules: knight.stride
  scenarios: joust
  examples: strides

settings:
  depth: 3

kinds:
  creature:
    section: creatures
    fields: {move: 4, fins: 0}
    state: {pips: 0, soaked: false}
    rules:
      drip: speed -= 1 when self is soaked
  zone: {section: zones}

tags:
  swimmer:
    rules:
      glide: speed += self.fins

creatures:
  knight:
    rules:
      stride: speed += 1
      spur: speed += 10 when game.tide > 0
  squire: {like: knight, without: spur}
  eel: {fins: 2, tags: swimmer}

zones:
  water: {}

stats:
  speed:
    given: {figure: creature}
    base: figure.move
  enemy:
    given: {figure: creature}
    base: count(every creature) - 1

actions:
  fight:
    given: {figure: creature, enemy: creature}
    do: enemy.pips += enemy(figure)
    rules:
      wet-grip: forbid fight when figure is soaked
  douse:
    given: {figure: creature}
    offered: pranks
    says: '"Douse" {figure}, {depth} deep'
    do: figure.soaked = true
  wait:
    given: {figure: creature}
    offered: pranks
    prefer: 1
  joke:
    given: {figure: creature}
    do: figure chooses from pranks(figure)

rules:
  undertow: speed -= depth when figure is eel and count(every water) > 0

contests:
  race:
    given: {a: creature}
    round: a.pips += depth
    outcomes: {done: a.pips > 5}

game:
  state: {tide: 0}
  contest: race
  invariants: {ebbing: game.tide < 9}

armies:
  shoal: [2 eel(soaked=true)]

scenarios:
  joust:
    sides: {red: [knight], blue: [squire]}
  crossing:
    sides: {red: [knight], blue: shoal}
    map: r~bb
    key: {r: red, b: blue, "~": water}

examples:
  strides:
    cast: {k: knight, s: squire}
    given: game.tide = 1
    do: fight(k, enemy=s)
    then: [speed(k) == 15, speed(s) == 5, s.pips == 1]
    applies: knight.spur
  eels:
    scenario: crossing
    settings: {depth: 2}
    # Each has 4 for its move and 2 for its fins, less 1 for being soaked and 2 for the undertow.
    then: [sum(speed(e) for e in every swimmer) == 6, count(every zone) == 1]
    applies: [undertow, swimmer.glide, creature.drip]
  pranked:
    cast: {k: knight, s: squire}
    do: |
      joke(k)
      fight(k, s)
    choose: douse
    refused: fight.wet-grip
