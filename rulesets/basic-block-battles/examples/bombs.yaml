examples:
  a-miss-still-blasts:
    text: Quin is 2 inches from the target and dies on a 2. Sol is 3 inches off and gets no roll.
    cast: {dex: soldier + bomb, pip: soldier, quin: soldier, sol: soldier}
    key: {d: dex, p: pip, q: quin, s: sol}
    map: d....p.qs
    dice: [5, 2]
    do: attack(dex, pip)
    applies: [bomb.splash]
    then: [pip is not dead, quin is dead, sol is not dead, dex has bomb]

  a-bomb-cannot-kill-a-hatted-hero:
    text: The target gets one roll only. The blast takes a bystander's hat.
    cast: {dex: soldier + bomb, rex: hero, cleo: hero}
    key: {d: dex, r: rex, c: cleo}
    map: d....rc
    dice: [2, 2]
    do: attack(dex, rex)
    then: ["not any(unit is hatted or unit is dead for unit in [rex, cleo])"]

  a-one-uses-up-one-bomb:
    cast: {dex: soldier + 2 bomb, pip: soldier, quin: soldier}
    key: {d: dex, p: pip, q: quin}
    map: d....pq
    dice: [1, 2]
    do: attack(dex, pip)
    applies: [bomb.last-one]
    then: [pip is dead, quin is dead, count(dex.items) == 1]

  a-one-in-the-blast-keeps-the-bomb:
    cast: {dex: soldier + bomb, pip: soldier, quin: soldier, sol: soldier(dead=true)}
    key: {d: dex, p: pip, q: quin, s: sol}
    map: d....pqs
    dice: [6, 1]
    do: attack(dex, pip)
    then: [quin is dead, dex has bomb]

  a-bomb-can-wipe-out-both-sides:
    cast: {dex: soldier + bomb, pip: soldier + sword}
    dice: [1, 2]
    do: attack(dex, pip)
    then: [dex is dead, pip is dead, not dex has bomb, battle-over, count(survivors) == 0]

  a-blast-in-place-of-the-hit:
    text: The target is rolled for at 2 like everybody else, and a 1 does not use the bomb up.
    settings: {blast-replaces-hit: true}
    cast: {dex: soldier + bomb, pip: soldier, quin: soldier}
    key: {d: dex, p: pip, q: quin}
    map: d....pq
    dice: [3, 1]
    do: lob(dex, pip)
    then: [pip is not dead, quin is dead, dex has bomb]

  a-hit-in-place-of-the-blast:
    settings: {blast-replaces-hit: true}
    cast: {dex: soldier + bomb, pip: soldier}
    dice: [4]
    do: attack(dex, pip)
    then: [pip is dead, dex is not dead]

  no-blast-by-itself:
    cast: {dex: soldier + bomb, pip: soldier}
    key: {d: dex, p: pip}
    map: d.....p
    do: lob(dex, pip)
    refused: [lob.lob-needs-setting, lob.lob-is-an-attack]

  the-computer-bombs-the-crowd:
    cast: {dex: soldier(moved=true) + bomb, pip: soldier, quin: soldier, sol: soldier}
    key: {d: dex, p: pip, q: quin, s: sol}
    map: p...d....qs
    dice: [4, 2]
    do: activate(dex)
    applies: [bomb.tactics]
    then: [pip is not dead, quin is dead, sol is dead]

  a-guessed-blast-can-fall-short:
    settings: {blast-replaces-hit: true, guess-ranges: true}
    cast: {dex: soldier + bomb, pip: soldier}
    key: {d: dex, p: pip}
    map: d.....p
    do: lob(dex, pip)
    then: [dex is attacked, pip is not dead]

  a-dying-thrower-still-kills-a-friend:
    text: Pip is missed. Dex dies in his own blast, and Bo is rolled for all the same.
    cast: {dex: soldier + bomb, bo: soldier, pip: soldier}
    sides: {red: [dex, bo], blue: [pip]}
    key: {d: dex, p: pip, b: bo}
    map: dpb
    dice: [6, 1, 2]
    do: attack(dex, pip)
    then: [dex is dead, bo is dead, "survivors == [blue]"]

  a-sword-is-used-before-a-bomb:
    text: Both hit on 4, but there is no blast to roll for.
    cast: {dex: soldier + bomb + sword, pip: soldier}
    dice: [1]
    do: attack(dex, pip)
    applies: [bomb.second-choice]
    then: [pip is dead, dex has bomb]
