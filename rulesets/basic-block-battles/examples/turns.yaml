examples:
  a-move-is-five-inches:
    text: Four across and three down is exactly five.
    cast: {ada: soldier}
    key: {a: ada}
    map: |
      a......
      .......
      .......
      .......
    do: |
      walk(ada, point(7, 1))
      walk(ada, point(5, 4))
    refused: [walk.too-far]
    then: ["ada.at == point(5, 4)"]

  a-move-is-not-split:
    cast: {ada: soldier}
    key: {a: ada}
    map: a....
    do: |
      walk(ada, point(2, 1))
      walk(ada, point(3, 1))
    refused: [walk.one-move]

  attack-then-move:
    cast: {ada: soldier + sword, pip: soldier}
    key: {a: ada, p: pip}
    map: ap...
    dice: [1]
    do: |
      attack(ada, pip)
      walk(ada, point(4, 1))
    then: ["ada.at == point(4, 1)"]

  the-living-block-the-way:
    cast: {ada: soldier, pip: soldier}
    key: {a: ada, p: pip}
    map: ap...
    do: walk(ada, point(4, 1))
    refused: [walk.way-blocked]

  nobody-stands-on-a-body:
    cast: {ada: soldier, pip: soldier(dead=true)}
    key: {a: ada, p: pip}
    map: ap...
    do: |
      walk(ada, pip.at)
      walk(pip, point(3, 1))
    refused: [walk.no-room, walk.dead-still]

  going-round-a-wall:
    cast: {ada: soldier}
    key: {a: ada, "#": wall}
    map: |
      a#...
      .....
    then: ["can walk(ada, point(4, 1))", "not can walk(ada, point(5, 1))"]

  a-charge-moves-and-attacks:
    cast: {bo: soldier + sword, pip: soldier}
    key: {b: bo, p: pip}
    map: b.....p
    dice: [4]
    do: charge(bo, pip)
    then: ["bo.at == point(6, 1)", pip is dead]

  too-far-to-charge:
    cast: {bo: soldier + sword, pip: soldier}
    key: {b: bo, p: pip}
    map: b......p
    do: charge(bo, pip)
    refused: [charge.out-of-charge]

  a-gun-advances-into-range:
    cast: {ada: soldier + gun, pip: soldier}
    key: {a: ada, p: pip}
    map: a............p
    do: advance(ada, pip)
    then: ["inches(ada.at, pip.at) == 10"]

  falling-back:
    cast: {ada: soldier + gun, pip: soldier}
    key: {a: ada, p: pip}
    map: .......ap
    do: fall-back(ada)
    then: ["ada.at == point(3, 1)"]

  moving-in-a-direction:
    cast: {ada: soldier}
    key: {a: ada}
    map: ...a...
    choose: [west, "2"]
    do: roam(ada)
    then: ["ada.at == point(2, 1)"]

  nobody-acts-twice:
    cast: {ada: soldier + sword, pip: soldier + sword}
    given: ada.activations = 1
    do: activate(ada)
    refused: [activate.one-activation]

  a-tied-roll-off-is-rolled-again:
    text: Red and blue tie, and blue wins. Play passes on from blue in the order of the scenario.
    scenario: three-heroes
    dice: [4, 4, 1, 2, 5]
    do: roll-off()
    then: ["game.turn-order == [blue, green, red]"]

  a-side-of-bodies-has-lost:
    text: Reviving one of its units later does not bring it back into a three-way game.
    cast: {ada: soldier + sword, pip: soldier, tia: soldier + sword}
    sides: {red: [ada], blue: [pip], green: [tia]}
    key: {a: ada, p: pip, t: tia}
    map: ap...............t
    dice: [1]
    do: |
      take-turn(ada.side)
      revive(pip)
      activate(pip)
    refused: [activate.side-beaten]
    then: [count(survivors) == 2, not battle-over]

  shields-and-med-guns-cannot-win:
    cast: {eve: soldier + med-gun, pip: soldier + shield}
    then: [stalemate, battle-over, count(survivors) == 2]

  a-body-with-a-sword-keeps-the-game-alive:
    cast: {eve: soldier + med-gun, pip: soldier + shield, quin: soldier(dead=true) + sword}
    then: [not battle-over]

  a-side-loses-as-its-last-unit-falls:
    text: Eve revives Pip in the same turn that Ada killed him, and that is too late for blue.
    cast: {ada: soldier + sword, eve: soldier + med-gun, pip: soldier + gun, tia: soldier + sword}
    sides: {red: [ada, eve], blue: [pip], green: [tia]}
    key: {a: ada, e: eve, p: pip, t: tia}
    map: eap...............t
    dice: [1, 1]
    do: |
      activate(ada)
      attack(eve, pip)
    then: [pip is not dead, "survivors == [red, green]"]

  a-beaten-sides-sword-keeps-nothing-alive:
    cast: {eve: soldier + med-gun, pip: soldier + shield, tia: soldier(dead=true) + sword}
    sides: {red: [eve], blue: [pip], green: [tia]}
    then: [stalemate]

  a-unit-with-a-gun-can-still-charge:
    text: The sword's 4 hits, where the gun's 3 would not. The computer picks the charge.
    cast: {ada: soldier + gun + sword, pip: soldier}
    key: {a: ada, p: pip}
    map: a....p
    dice: [4]
    do: activate(ada)
    then: [pip is dead, "ada.at == point(5, 1)"]

  a-gun-is-not-for-charging:
    cast: {ada: soldier + gun, pip: soldier}
    key: {a: ada, p: pip}
    map: a....p
    do: charge(ada, pip)
    refused: [charge.nothing-to-swing]

  stepping-over-a-body:
    cast: {ada: soldier, pip: soldier(dead=true)}
    key: {a: ada, p: pip}
    map: ap....
    choose: ["3"]
    do: roam(ada)
    then: ["ada.at == point(4, 1)"]
