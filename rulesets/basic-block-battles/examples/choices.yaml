# Moves that a player may make, though the computer would not think of them.

examples:
  any-square:
    text: Four inches across and three down is five in a straight line. Ada then shoots her own friend.
    cast: {ada: soldier + gun, bo: soldier, cleo: soldier + gun, pip: soldier + gun}
    sides: {red: [ada, bo, cleo], blue: [pip]}
    key: {a: ada, b: bo, c: cleo, p: pip}
    map: |
      a.....p
      .......
      .......
      cb.....
    dice: [1]
    choose: [move to e4, shoot bo (gun)]
    do: activate(ada)
    then: ["ada.at == point(5, 4)", bo is dead]

  pushing-at-an-angle:
    text: A push need not follow the compass.
    cast: {ada: soldier + shield, pip: soldier}
    key: {a: ada, p: pip}
    map: |
      ap...
      .....
    dice: [2]
    choose: [to a square, d2]
    do: attack(ada, pip)
    then: ["pip.at == point(4, 2)"]
