# Armies that any scenario can field. A number in front repeats the whole line.

armies:
  adventurers:
    text: A party for a dungeon, with a healer and a dog.
    recruits:
      - Aldous = fighter + sword + shield + two-part-helmet
      - Brenna = fighter + big-sword + helmet + breastplate
      - Dagny = dwarf + big-axe + beard + helmet
      - Pip = hobbit + bow + quiver + dagger
      - Merrow = wizard + healer + spear + hat
      - Sly = rogue + dagger + chains + (backpack + dagger + torch)
      - Rex = dog

  raiders:
    text: Pirates and Vikings, who agree about very little but plunder.
    recruits:
      - Anne = pirate + sword + pistol + plumed-hat
      - Bart = pirate + sword + hook + hat
      - Calico = pirate + flail + peg-leg + hat
      - Olaf = viking + axe + shield + horned-helmet
      - Sigrid = viking + big-axe + horned-helmet
      - Jacko = monkey

  garrison:
    text: A squad of Poncy Dons, and the locals whom they guard.
    recruits:
      - Major = poncy-officer + sword + pistol + two-part-helmet
      - 4 poncy-don + musket + helmet + breastplate
      - Smith = townsfolk + smith + hammer
      - Fisher = townsfolk + spear

  samurai-household:
    text: Two samurai and their servants.
    recruits:
      - Kenji = samurai + 2 katana
      - Tomoe = samurai + bow + katana
      - 2 townsfolk + spear
      - Mochi = kitten
      - Koi = fish

  ninja-clan:
    text: Hard to see, and hard to give orders to.
    recruits:
      - Kage = armored-ninja + big-sword + two-part-helmet + breastplate
      - Yami = armored-ninja + big-sword + two-part-helmet + breastplate
      - 2 ninja + 2 katana + helmet
      - 2 ninja + katana + crossbow

  knights:
    text: Two riders, and the foot that follows them.
    recruits:
      - Gawen = fighter + lance + shield + two-part-helmet + (horse + barding)
      - Isolde = fighter + flail + shield + helmet + (horse + chamfron)
      - 2 fighter + halberd
      - Wat = townsfolk + crossbow + quiver

  warband:
    text: Orcs and their hangers-on.
    recruits:
      - Ruk = orc + lance + helmet
      - Grok = orc + axe + shield + helmet
      - Mog = troll + big-club + breastplate
      - Snik = goblin + crossbow + quiver + dagger
      - 2 wolf
