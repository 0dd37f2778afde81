scenery:
  wall:
    text: It blocks movement and sight.
    source: House rule
    symbol: "#"
  pond:
    text: It blocks movement, but can be shot across.
    source: House rule
    symbol: "~"
    tall: false

armies:
  red-patrol:
    text: A bit of everything, at a cap of six.
    recruits:
      - Ada = soldier + big-gun
      - Bo = soldier + sword + shield
      - Cleo = hero + big-sword + shield
      - Dex = soldier + bomb + shield
      - Eve = soldier + gun + med-gun
  blue-patrol:
    text: The red patrol's equal.
    recruits:
      - Pip = soldier + big-gun
      - Quin = soldier + sword + shield
      - Rex = hero + big-sword + shield
      - Sol = soldier + bomb + shield
      - Tia = soldier + gun + med-gun
  knights:
    text: Eight units that must get close.
    recruits:
      - King = hero + big-sword + shield
      - 4 soldier + sword + shield
      - 2 soldier + big-sword
  garrison:
    text: Four units that would rather they did not.
    recruits:
      - Captain = hero + big-gun + bomb
      - soldier + gun + shield
      - Doc = soldier + gun + med-gun

scenarios:
  skirmish:
    text: Two equal patrols meet among ruins.
    sides: {red: red-patrol, blue: blue-patrol}
    rounds: 30
    key: {r: red, b: blue, "#": wall, "~": pond}
    map: |
      ......................
      ..r.......##.......b..
      ......................
      ..r...#........#...b..
      ......#........#......
      ..r.......~~.......b..
      ......#........#......
      ..r...#........#...b..
      ......................
      ..r.......##.......b..
      ......................

  storm-the-fort:
    text: Swords cross open ground to reach a smaller force of guns behind walls.
    sides: {attackers: knights, defenders: garrison}
    settings: {unit-cap: 8}
    rounds: 30
    key: {a: attackers, d: defenders, "#": wall, "~": pond}
    map: |
      ........................
      .a......#.......~#######
      .a......#.......~#......
      .a...................d..
      ............#.......d...
      .a..........#...~#......
      ............#.......d...
      .a...................d..
      .a......#.......~#......
      .a......#.......~#######
      ........................

  three-heroes:
    text: Three heroes, each with one follower, and only one side can win.
    sides:
      red: [Blade = hero + sword + gun + shield, Gunner = soldier + big-gun]
      blue: [Sniper = hero + big-gun + sword, Squire = soldier + gun + shield]
      green: [Sapper = hero + bomb + gun + shield, Medic = soldier + gun + med-gun]
    settings: {unit-cap: 3}
    rounds: 30
    key: {r: red, b: blue, g: green, "#": wall, "~": pond}
    map: |
      r....................b
      .r..................b.
      ..........##..........
      ..........##..........
      ......................
      ......................
      .....##...~~...##.....
      ......#...~~...#......
      ......................
      ......................
      ......................
      .........#..#.........
      ......................
      ......................
      ......................
      ..........gg..........
