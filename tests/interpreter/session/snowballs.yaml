# A game small enough to work out by hand. In the duel each throw hits half the time and red
# throws first, so red wins 1/2 + 1/8 + 1/32 + ... = 2/3 of the games.
name: snowballs
settings:
  aim: {type: integer, minimum: 0, default: 3}
kinds:
  child:
    section: children
    state: {out: false, rests: 0}
    down: self is out
  gear: {section: gear, bearer: child}
  scenery: {section: scenery}
children:
  kid: {symbol: k}
  giant:
    like: kid
    rules:
      tall: hit-score += 1
gear:
  mitten:
    rules:
      warm: hit-score += 1 when bearer.rests > 99
  scarf: {}
scenery:
  tree: {symbol: "#"}
stats:
  hit-score: {given: {thrower: child}, base: aim}
  sides-left:
    base: side for side in every side where any(x is not out for x in side.items)
actions:
  throw:
    given: {thrower: child, foe: child}
    offered: turn
    says: "{thrower} throws at {foe}"
    label: throw at {foe}
    prefer: 2
    forecast: {hit: foe is out}
    do: |
      let die = roll d6
      say "{thrower} rolls {die}"
      if die <= hit-score(thrower):
        say "{foe} is out"
        foe.out = true
    rules:
      fair-play:
        text: Nobody throws at a friend, or at someone who is out.
        rule: forbid throw when foe.side == thrower.side or foe is out
  rest:
    given: {thrower: child}
    offered: turn
    says: "{thrower} rests"
    label: rest
    prefer: 1
    do: thrower.rests += 1
game:
  turn: "for x in side.items where x is not out: x chooses from turn(x)"
  over: count(sides-left) < 2
  winner: first(sides-left)
  invariants:
    nobody idles: all(x.rests < 3 for x in every child)
  scenario: duel
scenarios:
  duel:
    sides: {red: [Ann = kid + mitten], blue: [Bob = kid]}
    rounds: 30
    key: {r: red, b: blue, "#": tree}
    map: |
      r..#
      ...b
  crowd:
    sides: {red: [Ann = kid], blue: [12 kid]}
