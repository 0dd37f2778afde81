# Ground that stops walking or attacks but not both, and a battle for something besides blood.

tags:
  low: {text: Solid terrain that attacks pass over., source: House rule}
  screen: {text: "Terrain that no attack passes through, even if a figure can.", source: House rule}

terrain:
  water: {symbol: "~", tags: [low], text: Blocks walking but not attacks., source: House rule}
  thicket:
    symbol: "%"
    solid: false
    tags: [screen]
    text: Blocks attacks that pass through it, but not walking.
    source: House rule

scenarios:
  old-bridge:
    title: The old bridge
    text: Two equal bands meet at a ford, but it is the bridge upstream that they were sent to take.
    rounds: 60
    sides:
      red:
        - Alda = fighter + big-axe
        - Bram = hobbit + bow + quiver + dagger
        - Cora = fighter + sword + shield
        - Edda = dwarf + axe + beard
        - Fang = orc + spear + shield
        - Gil = goblin + dagger + shield
      blue:
        - Ida = fighter + big-axe
        - Kit = hobbit + bow + quiver + dagger
        - Lark = fighter + sword + shield
        - Mab = dwarf + axe + beard
        - Nok = orc + spear + shield
        - Osk = goblin + dagger + shield
    map: |
      .........~~~.........
      ......%..===..%......
      ......%..===..%......
      .........~~~.........
      ....#....~~~....#....
      ....#....~~~....#....
      .r.......~~~.......b.
      r........~~~........b
      .r.................b.
      r...................b
      .r.................b.
      r........~~~........b
    key: {r: red, b: blue, "#": wall, "~": water, "%": thicket}
    zones: {bridge: "="}
    objectives: hold-zone(bridge, 3)
