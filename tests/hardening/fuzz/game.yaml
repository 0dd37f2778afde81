name: glade
settings:
  horns: {type: integer, minimum: 0, default: 2}
kinds:
  creature:
    section: creatures
    fields: {pace: 4, size: {enum: [small, large], default: small}}
    state: {pips: {type: integer, minimum: 0, default: 0}, down: false, prey: creature}
  item:
    section: items
    bearer: creature
    holds: item
    live: not self.broken
    fields: {damage: {type: dice, default: d6}}
    state: {broken: false}
tags:
  wild:
creatures:
  wolf: {tags: wild, pace: 6, rules: {howl: {rule: might += 0, as: figure}}}
  dwarf: {with: axe, rules: {stout: might += 1 when foe is wild}}
items:
  axe: {rules: {sharp: might += 2}}
  sack: {}
stats:
  might: {given: {figure: creature, foe: optional creature}, base: figure.pace / 2, round: down}
actions:
  fight:
    given: {figure: creature, foe: creature}
    result: number
    offered: deeds
    do: |
      if roll d6 + might(figure, foe) > 4:
        foe.pips += 1
      return foe.pips
game:
  turn: side chooses from deeds(first(c for c in every creature where c.side == side))
  over: any(c.pips > horns for c in every creature)
  winner: none
# Scenes
contests:
  duel:
    given: {a: creature, b: creature}
    round: ["fight(a, b)", "fight(b, a)"]
    outcomes: {first: b.pips > 1, second: a.pips > 1}
armies:
  pack: {recruits: [2 wolf]}
scenarios:
  ambush:
    sides: {red: pack, blue: [Bo = dwarf + (sack + axe)]}
    map: |
      r.b
      r.#
    key: {r: red, b: Bo, "#": sack}
examples:
  bite:
    cast: {grey: wolf, bo: dwarf(pips=1)}
    do: fight(grey, bo)
    dice: [2]
    then: [bo.pips == 2]
