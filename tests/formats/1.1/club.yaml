# House rules that use the words which Bricks and Basilisks gained in release 1.1.0.
extends: bnb

effects:
  chilled:
    lasts: d3 turns
    rules:
      slow: move -= 2

creatures:
  frost-hound:
    like: wolf
    combat-rating: 3
    max-pips: 2
    abilities:
      howl: {target: all enemies within 2, uses: 1 per round, do: create chilled in target}
      maul: {target: adjacent enemy, uses: 1, do: "take-hits(target, 2, figure)"}

scenarios:
  frozen-ford:
    sides: {red: [Rime = frost-hound], blue: [2 goblin + spear]}
    map: |
      r..==..b
      ...~~..b
    key: {r: red, b: blue, "~": water}
    zones: {ford: "="}
    objectives: ["hold-zone(ford, 2)"]

examples:
  a-howl:
    cast: {rime: frost-hound, gob: goblin}
    do: howl(rime)
    then: [gob has chilled, move(gob) == 8 - 2, not can howl(rime)]
  a-maul:
    cast: {rime: frost-hound, other: frost-hound}
    do: maul(rime, other)
    then: [other.pips == 2, other is standing]
