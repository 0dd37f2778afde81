extends: bricks-and-basilisks

creatures:
  basilisk:
    like: wolf
    move: 5
    rules:
      stare:
        text: Whoever fights a basilisk looks away, at -1, unless they carry a shield.
        as: foe
        rule: combat-rating -= 1 when not figure has shield
      venom: hits += 1 when die >= 5

weapons:
  dwarf-bane:
    like: sword
    rules:
      bane: combat-rating += 2 when foe is dwarf
