scenery:
  pennant:
    text: Something to fight over. It blocks movement until it is picked up.
    source: House rule
    symbol: F
    tall: false
  smoke:
    text: It blocks sight across it, but can be walked through.
    source: House rule
    symbol: "%"
    passable: true

scenarios:
  capture-the-flag:
    text: >
      A pennant stands in a smoky gap in a long wall. Two equal patrols each try to bring it home to their own
      edge of the table.
    sides: {red: red-patrol, blue: blue-patrol}
    rounds: 30
    key: {r: red, b: blue, "#": wall, "~": pond, "%": smoke, F: pennant}
    objectives:
      - carry-off(pennant, west, red)
      - carry-off(pennant, east, blue)
    map: |
      .........%#%.........
      ........%%#%%........
      ..r.....%%F%%.....b..
      ..r.....%%#%%.....b..
      ..r......%#%......b..
      ..r.......#.......b..
      ..r.......#.......b..
      ..........#..........
      ..........#..........
      .....#....#....#.....
      .....#....#....#.....
      .........~~~.........
      .....................
