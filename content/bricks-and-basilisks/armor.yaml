# Armor. Unless it says otherwise, each piece adds 1, stops 1 hit and takes 1 off the move.

armor:
  shield: {slot: hand, text: Armor that fills a hand., source: Fighting}
  helmet: {slot: head, text: Armor for the head., source: Fighting}
  horned-helmet: {like: helmet, text: A helmet with two horns for a Viking to spend., source: Viking}
  two-part-helmet:
    like: helmet
    title: two-part helmet
    text: Any helmet that a second piece attaches to, such as a visor or plume.
    source: Fighters
    tags: [two-part]
  breastplate: {slot: body, tags: [body-armor], text: Armor for the body., source: Fighting}
  samurai-armor: {like: breastplate, text: As good as a breastplate., source: Samurai}

  chamfron: {slot: head, tags: [horse-armor], text: Armor for a horse's head., source: Movement}
  barding: {slot: body, tags: [horse-armor], text: Armor for a horse's body., source: Movement}
  saddle: {slot: neck, tags: [horse-armor], text: It counts as a horse's armor., source: Movement}

tags:
  body-armor: {text: "A breastplate, or something worn in its place.", source: Fighting}
  horse-armor: {text: "Armor that fits a horse, and nobody else.", source: Movement}

  two-part:
    text: For a fighter it is two pieces of armor in one. The first hit takes the visor or plume.
    source: Fighters
    rules:
      rating:
        title: visor or plume
        text: For a fighter it adds {amount} more and stops a second hit. The first hit leaves a plain helmet.
        source: Fighters
        rule: combat-rating += 1 when figure is fighter and self.dents == 0
      second-block:
        text: It stops two hits for a fighter.
        source: Fighters
        quiet: true
        rule: blocks += 1 when bearer is fighter
      heavy:
        title: top-heavy
        text: Until it has stopped a hit it weighs as two, whoever wears it.
        source: Movement
        always: true
        rule: weight += 1 when self.dents == 0

  makeshift-armor:
    text: Not armor for most, but as good as armor for this wearer.
    source: Fiendish Foes
    rules:
      rating:
        title: worn as armor
        text: It adds {amount}, stops a hit and weighs as much as armor.
        source: Fiendish Foes
        rule: combat-rating += 1
      block:
        text: It stops a hit.
        source: Fiendish Foes
        quiet: true
        rule: blocks += 1
      heavy:
        text: It weighs as much as armor.
        source: Movement
        quiet: true
        rule: weight = 1

rules:
  armor-must-fit:
    text: Horses wear only horse armor, and nobody else can.
    source: Movement
    rule: forbid equip when item is item and (figure is horse) != (item is horse-armor)
