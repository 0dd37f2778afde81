# Armies, and where they meet. On a map, a side's recruits fill its letters in reading order.

armies:
  free-company:
    title: A free company
    text: Six sellswords, each with a different trick.
    recruits:
      - fighter + sword + shield
      - fighter + big-axe
      - dwarf + axe + beard
      - orc + spear + shield
      - hobbit + bow + quiver + dagger
      - goblin + crossbow + quiver + dagger

scenarios:
  skirmish:
    title: Skirmish at the ruins
    text: Two equal bands meet among broken walls.
    rounds: 60
    sides:
      red:
        - Alda = fighter + big-axe
        - Bram = fighter + sword + shield
        - Cora = hobbit + bow + quiver + dagger
        - Dain = dwarf + axe + beard
        - Edda = goblin + crossbow + quiver + dagger
        - Finn = orc + spear + shield
      blue:
        - Grok = orc + spear + shield
        - Hob = goblin + crossbow + quiver + dagger
        - Ivar = dwarf + axe + beard
        - Juno = hobbit + bow + quiver + dagger
        - Kell = fighter + sword + shield
        - Lark = fighter + big-axe
    map: |
      ....................
      .r..........#.....b.
      .r..........#.......
      r.......#..........b
      ........#.........b.
      .r.........#........
      r..........#.......b
      .......#..........b.
      .r.....#..........b.
      ....................
    key: {r: red, b: blue, "#": wall}
