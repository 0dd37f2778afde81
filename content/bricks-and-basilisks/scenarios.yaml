# Where armies meet. On a map, a side's recruits fill its letter in reading order.

scenarios:
  skirmish:
    title: Skirmish at the ruins
    text: Two equal bands meet among broken walls.
    rounds: 60
    sides:
      red:
        - Alda = fighter + big-axe
        - Bram = hobbit + bow + quiver + dagger
        - Cora = fighter + sword + shield
        - Dag = goblin + crossbow + quiver + dagger
        - Edda = dwarf + axe + beard
        - Fang = orc + spear + shield
      blue:
        - Grok = orc + spear + shield
        - Hild = dwarf + axe + beard
        - Izzik = goblin + crossbow + quiver + dagger
        - Jory = fighter + sword + shield
        - Kit = hobbit + bow + quiver + dagger
        - Lark = fighter + big-axe
    map: |
      ....................
      .r..........#......b
      r...........#.......
      .r......#.........b.
      r.......#...........
      ...........#.......b
      .r.........#......b.
      .......#...........b
      r......#..........b.
      ....................
    key: {r: red, b: blue, "#": wall}

  dungeon-crawl:
    title: The cellars of the old keep
    text: >-
      A party of adventurers goes down after treasure, and everything that lives there objects. It is uneven,
      in the heroes' favor.
    sides:
      heroes: adventurers
      monsters: []
    map: |
      ##########################
      #hh...#......#.....#.....#
      #hh...#..s...#..g..#..O.$#
      #hh..........#...........#
      #h....#..s.........#.....#
      #.....#......#..g..#....$#
      ###.#####.######.#####.###
      #.....#......#.....#.....#
      #..f..#...W..#..A..#..Y..#
      #..................#.....#
      #.....#......#.....#...$.#
      ##########################
    key:
      h: heroes
      s: {monsters: skeleton + sword}
      g: {monsters: goblin + spear}
      f: {monsters: frog}
      W: {monsters: walktopus + 2 sword + shield}
      A: {monsters: ape}
      Y: {monsters: yeti}
      O: {monsters: ogre + club}
      $: treasure
      "#": wall

  harbor-raid:
    title: Raid on the harbor
    text: >-
      Pirates and Vikings cross the quay toward the strongbox, into a line of muskets. It is uneven, in the
      raiders' favor.
    sides:
      raiders: raiders
      garrison: garrison
    map: |
      ..............................
      ........##..............g.....
      .r......##......#.............
      r...............#......g......
      .r.....................g....$.
      r..........##..........g......
      .r.........##..........g......
      r.................#...........
      .......#..........#......g.g..
      .......#......................
    key: {r: raiders, g: garrison, $: treasure, "#": wall}

  night-attack:
    title: Night attack
    text: Ninja come over the garden wall, and the samurai must spot them first.
    sides:
      household: samurai-household
      clan: ninja-clan
    map: |
      ......................
      .#####.###......#...n.
      .#.......#......#....n
      .#..h....#..........n.
      .#....h......#........
      .#..h..h.#...#.......n
      .#.h...h.#..........n.
      .####.####......#....n
      ................#.....
    key: {h: household, n: clan, "#": wall}

  open-field:
    title: Knights in the open field
    text: >-
      Horses have room to charge, and the orcs have brought a lance of their own. It is a little uneven, in
      the knights' favor.
    sides:
      knights: knights
      warband: warband
    map: |
      ................................
      .k..............................
      .............................w..
      .k..............#.............w.
      ................#.............w.
      k..............................w
      k..............................w
      ..............#..............w..
      k.............#.................
      ................................
    key: {k: knights, w: warband, "#": wall}
