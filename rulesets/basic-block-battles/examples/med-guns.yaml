examples:
  a-hit-revives:
    text: The hero keeps the sword, gets no new hat, and may still act. A dead unit's shield blocks nothing.
    cast: {eve: soldier + gun + med-gun, cleo: "hero(dead=true, hatted=false) + sword + shield"}
    sides: {red: [eve, cleo]}
    dice: [3]
    do: attack(eve, cleo)
    applies: [med-gun.bodies, med-gun.cure, med-gun.picked-for-bodies]
    then: [cleo is not dead, cleo has sword, cleo is not hatted, can activate(cleo)]

  a-miss-destroys-an-enemy-body:
    cast: {eve: soldier + med-gun, pip: soldier(dead=true)}
    dice: [4]
    do: attack(eve, pip)
    applies: [med-gun.malpractice]
    then: ["every unit == [eve]"]

  an-enemy-is-revived-for-the-enemy:
    cast: {eve: soldier + med-gun, pip: soldier(dead=true)}
    dice: [1]
    do: attack(eve, pip)
    then: [pip is not dead, pip.side != eve.side]

  the-living-cannot-be-revived:
    cast: {eve: soldier + med-gun, pip: soldier}
    do: attack(eve, pip)
    refused: [med-gun.bodies-only]

  medics-revive-medics-once-each:
    text: Eve revives Doc, who revives Bo, who has nothing to do. Then the turn is over.
    cast:
      eve: soldier + med-gun
      doc: soldier(dead=true) + med-gun
      bo: soldier(dead=true)
      pip: soldier + gun
    sides: {red: [eve, doc, bo], blue: [pip]}
    key: {e: eve, d: doc, b: bo, p: pip}
    map: e....d....b..........p
    dice: [3, 3]
    do: take-turn(eve.side)
    applies: [med-gun.tactics]
    then: [doc is not dead, bo is not dead]

  a-revived-unit-does-not-act-again:
    text: Dex dies in his own blast. Eve revives him, but he has had his go.
    cast: {dex: soldier(moved=true) + bomb, eve: soldier + med-gun, pip: soldier + sword}
    sides: {red: [dex, eve], blue: [pip]}
    key: {d: dex, e: eve, p: pip}
    map: e..dp
    dice: [6, 2, 3]
    do: |
      activate(dex)
      attack(eve, dex)
    then: [dex is not dead, not can activate(dex)]
