creatures:
  dwarf:
    move: 6
    with: axe
    rules:
      stout:
        text: A dwarf always manages four studs.
        rule: speed at least 4
  wolf:
    move: 12
    bite: d6
    tags: [wild]
    rules:
      lope: speed += 2
  warg:
    like: wolf
    tags: [undead]

weapons:
  axe: {reach: short}
  big-axe: {like: axe, weight: 3}

armies:
  pack: [2 wolf, Fang = warg]

scenarios:
  ambush:
    sides:
      red: [dwarf]
      blue: pack
    map: |
      r..b
      .#bF
    key: {r: red, b: blue, F: Fang, "#": smoke}

examples:
  wolves-lope:
    cast: {grey: wolf}
    then: speed(grey) == 14
    applies: wolf.lope
  dwarves-plod:
    cast: {gimli: dwarf}
    then: gimli is not wild
