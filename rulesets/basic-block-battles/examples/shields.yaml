examples:
  a-shield-blocks-the-exact-score:
    text: Against a sword that is a 4, and not the shield's own 5.
    cast: {ada: soldier + sword, pip: soldier + shield}
    dice: [4]
    do: attack(ada, pip)
    applies: [shield.block]
    then: [pip is not dead]

  two-shields-are-no-better:
    cast: {ada: soldier + sword, pip: soldier + 2 shield}
    dice: [3]
    do: attack(ada, pip)
    then: [pip is dead]

  a-blocked-hit-spares-the-hat:
    cast: {ada: soldier + gun, rex: hero + shield}
    dice: [3]
    do: attack(ada, rex)
    then: [rex is hatted]

  shields-block-a-bomb-and-its-blast:
    text: The bomb's 4 is blocked, and so is the blast's 2 on the thrower.
    cast: {dex: soldier + bomb + shield, pip: soldier + shield}
    dice: [4, 2]
    do: attack(dex, pip)
    then: [pip is not dead, dex is not dead]

  a-shield-blocks-a-double-big-sword:
    cast: {ada: soldier + big-sword, pip: soldier + shield}
    dice: [3, 3]
    do: double-attack(ada, pip)
    then: [pip is not dead]

  a-shield-never-blocks-a-one:
    text: Of a big gun's two shots, the 2 is blocked and the 1 kills.
    cast: {ada: soldier + big-gun, pip: soldier + shield}
    dice: [2, 1]
    do: double-attack(ada, pip)
    applies: [shield.block]
    then: [pip is dead]

  a-shield-blocks-a-push:
    cast: {ada: soldier + shield, pip: soldier + shield}
    key: {a: ada, p: pip}
    map: ap....
    dice: [5]
    do: attack(ada, pip)
    then: ["pip.at == point(2, 1)"]

  a-push-moves-three-inches:
    cast: {ada: soldier + shield, pip: soldier}
    key: {a: ada, p: pip}
    map: ap....
    dice: [5]
    do: attack(ada, pip)
    applies: [shield.shove, land-hit.tally]
    then: ["pip.at == point(5, 1)", pip is not dead]

  a-push-stops-at-a-wall:
    cast: {ada: soldier + shield, pip: soldier}
    key: {a: ada, p: pip, "#": wall}
    map: ap.#..
    dice: [1]
    do: attack(ada, pip)
    then: ["pip.at == point(3, 1)"]

  nobody-is-pushed-off-the-table:
    cast: {ada: soldier + shield, pip: soldier}
    key: {a: ada, p: pip}
    map: ap
    dice: [1]
    do: attack(ada, pip)
    then: ["pip.at == point(2, 1)"]

  pushing-a-friendly-hero:
    text: The hero gains three inches, can still move, and loses the hat.
    cast: {bo: soldier + shield, cleo: hero}
    sides: {red: [bo, cleo]}
    key: {b: bo, c: cleo}
    map: bc.........
    dice: [2]
    choose: [east, "3"]
    do: attack(bo, cleo)
    applies: [hero.pushed-hat]
    then: ["cleo.at == point(5, 1)", cleo is not hatted, "can walk(cleo, point(10, 1))"]

  a-gentler-push:
    settings: {push-takes-hat: false}
    cast: {ada: soldier + shield, rex: hero}
    key: {a: ada, r: rex}
    map: ar....
    dice: [2]
    do: attack(ada, rex)
    then: ["rex.at == point(5, 1)", rex is hatted]

  the-computer-pushes-as-a-last-resort:
    cast: {ada: soldier + shield, pip: soldier + sword}
    key: {a: ada, p: pip}
    map: ap....
    dice: [1]
    do: activate(ada)
    applies: [shield.tactics]
    then: ["pip.at == point(5, 1)"]

  a-shield-still-blocks-after-pushing:
    cast: {ada: soldier + shield, pip: soldier + sword}
    dice: [6, 4]
    do: |
      attack(ada, pip)
      attack(pip, ada)
    then: [ada is not dead]

  a-blocked-push-spares-the-hat:
    cast: {ada: soldier + shield, rex: hero + shield}
    dice: [5]
    do: attack(ada, rex)
    then: [rex is hatted]
