creatures:
  basilisk:
    like: wolf
    move: 5
    rules:
      stare:
        text: Whoever fights a basilisk looks away, at -1, unless they carry a shield.
        as: foe
        rule: combat-rating -= 1 when not figure has shield

examples:
  the-stare:
    # Printed armor, an axe, a dwarf's axe and stubbornness, less the stare.
    cast: {snake: basilisk, gimli: dwarf + axe}
    then: ["combat-rating(gimli, snake) == 3", move(gimli) == 6]
  a-second-chance:
    # A 1 becomes a 6: 6 + 2 beats 3 + 3, and the dwarf's printed armor stops the hit.
    cast: {snake: basilisk, gimli: dwarf + axe}
    do: fight(snake, gimli)
    dice: [1, 6, 3]
    then: [gimli.pips == 1]
