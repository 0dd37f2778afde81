scenarios:
  wizards-feud:
    title: The wizards' feud
    text: Two equal covens meet at a ring of standing stones.
    rounds: 60
    sides:
      red:
        - Alda = fighter + sword + shield + strength-potion
        - Merrow = wizard + sleep + confusion + heal-spell + dagger
        - Sly = rogue + dagger
        - Circe = wizard + beguile + confusion + dagger
        - Edda = dwarf + axe + beard + warding-potion
        - Fang = orc + spear + shield + healing-potion
      blue:
        - Grok = orc + spear + shield + healing-potion
        - Hild = dwarf + axe + beard + warding-potion
        - Nimue = wizard + beguile + confusion + dagger
        - Wren = rogue + dagger
        - Osric = wizard + sleep + confusion + heal-spell + dagger
        - Jory = fighter + sword + shield + strength-potion
    map: &standing-stones |
      ........................
      .r.........##...........
      r.......#......#........
      .r.....................b
      r......#........#.....b.
      .r.....#........#......b
      r.....................b.
      ........#......#.......b
      ...........##.........b.
      ........................
    key: {r: red, b: blue, "#": wall}

  magic-against-steel:
    title: Magic against steel
    text: A coven meets six fighters who have no magic at all. It is uneven, in the fighters' favor.
    rounds: 60
    sides:
      coven:
        - Alda = fighter + sword + shield + strength-potion
        - Merrow = wizard + sleep + confusion + heal-spell + dagger
        - Sly = rogue + dagger
        - Circe = wizard + beguile + confusion + dagger
        - Edda = dwarf + axe + beard
        - Fang = orc + spear + shield + healing-potion
      steel:
        - Grok = orc + spear + shield
        - Hild = dwarf + axe + beard
        - 4 fighter + sword + shield
    map: *standing-stones
    key: {r: coven, b: steel, "#": wall}
