examples:
  two-hands:
    cast: {ada: soldier + big-sword + shield}
    refused: [inspect.too-few-hands]

  a-hero-has-three-hands:
    cast: {rex: hero + big-sword + shield}
    then: [hands(rex) == 3, hands-filled(rex) == 3, cost(rex) == 2]

  two-swords-are-a-big-sword:
    cast: {ada: soldier + 2 sword}
    then: [ada has big-sword, not ada has sword, hit-score(ada) == 5]

  two-guns-are-a-big-gun:
    cast: {rex: hero + 3 gun}
    then: [rex has big-gun, rex has gun, count(rex.items) == 2]

  other-pairs-stay-apart:
    cast: {ada: soldier + 2 bomb, bo: soldier + 2 shield, eve: soldier + 2 med-gun}
    then: ["all(count(unit.items) == 2 for unit in [ada, bo, eve])"]

  heroes-count-double:
    text: Two heroes and a soldier are five units, which is over a cap of four.
    settings: {unit-cap: 4, starting-gap: 0}
    cast: {ada: soldier, pip: soldier, rex: hero, sol: hero}
    do: muster(rex.side)
    refused: [muster.over-the-cap]
    then: [army-size(rex.side) == 5, can muster(ada.side)]

  fifteen-inches-is-too-close:
    cast: {ada: soldier, pip: soldier, tia: soldier}
    sides: {red: [ada], blue: [pip], green: [tia]}
    key: {a: ada, p: pip, t: tia}
    map: a..............p...............t
    do: muster(red)
    refused: [muster.too-close]
    then: [inches-to-enemy(green) == 16, can muster(green)]

  gear-is-no-recruit:
    cast: {ada: soldier, spare: sword}
    sides: {red: [ada, spare]}
    do: muster(red)
    refused: [muster.units-only]

  armies-with-no-map-line-up:
    cast: {ada: soldier, bo: soldier, pip: soldier}
    sides: {red: [ada, bo], blue: [pip]}
    given: |
      for unit in every unit: unit.at = none
    do: form-ranks()
    then: ["bo.at == point(1, 2)", "inches(ada.at, pip.at) == 16"]
