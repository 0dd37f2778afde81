# Orcs, goblins, hobbits and dwarves.

tags:
  dark-vision:
    text: Sees in the dark.
    source: Fiendish Foes
    rules:
      sees-in-the-dark:
        text: Darkness, if the table has any, does not hinder it.
        source: Fiendish Foes

creatures:
  orc:
    like: fighter
    text: A fighter that is best in a mob.
    source: Fiendish Foes
    symbol: O
    tags: [dark-vision]
    rules:
      no-bows-or-guns:
        text: Orcs and trolls use neither bows nor gunpowder, though crossbows are fine.
        source: Fiendish Foes
        as: figure
        rule: forbid equip when item is bow or item is gun
      mob:
        text: Every three orcs or trolls count as four heads.
        source: Fiendish Foes
        as: anyone
        stacks: false
        rule: headcount += floor(count(f for f in troops(side) where f is orc) / 3) when self.side == side

  troll: {like: orc, symbol: T, text: An orc by another name., source: Fiendish Foes}

  goblin:
    text: An orc with short legs. It is no fighter, and never one of the townsfolk.
    source: Fiendish Foes
    symbol: g
    tags: [dark-vision]
    rules:
      goblin-weapons:
        text: A goblin uses only crossbows, spears, daggers and basic weapons.
        source: Fiendish Foes
        as: figure
        rule: >-
          forbid equip when item is weapon
          and not (item is crossbow or item is spear or item is dagger or item is basic-weapon or item is built-in)
      stabber:
        text: It adds 1 when it fights with a spear or dagger.
        source: Fiendish Foes
        rule: combat-rating += 1 when not shooting and any(w is spear or w is dagger for w in arms(self))
      knife-thrower:
        text: It adds 1 when it throws a dagger.
        source: Fiendish Foes
        rule: combat-rating += 1 when weapon is dagger

  hobbit:
    text: Short-legged and as hardy as printed armor, but no fighter.
    source: Fiendish Foes
    symbol: b
    tags: [printed-armor]
    rules:
      hobbit-weapons:
        text: A hobbit uses only bows, spears, daggers and basic weapons.
        source: Fiendish Foes
        as: figure
        rule: >-
          forbid equip when item is weapon
          and not (item is bow or item is spear or item is dagger or item is basic-weapon or item is built-in)
      good-eye:
        text: It adds 1 with a bow or anything thrown.
        source: Fiendish Foes
        rule: combat-rating += 1 when weapon is bow or weapon is hand-weapon

  dwarf:
    like: fighter
    text: A slow fighter that is very hard to break.
    source: Fiendish Foes
    symbol: D
    move: 6
    rules:
      axe-master:
        text: A dwarf adds 1 when fighting with an axe of any size.
        source: Fiendish Foes
        rule: combat-rating += 1 when not shooting and any(w is axe for w in arms(self))
      tough:
        text: A dwarf can take a second pip.
        source: Fiendish Foes
        rule: max-pips += 1
      sturdy:
        text: No load brings a dwarf's move below 4.
        source: Fiendish Foes
        rule: move at least 4
      beard-or-breastplate:
        text: A dwarf's beard is worn in place of a breastplate, not as well.
        source: Fiendish Foes
        as: figure
        rule: forbid equip when (item is beard or item is body-armor) and self has body-armor

gear:
  beard:
    text: It marks out a wizard, and is a breastplate to a dwarf.
    source: People
    slot: chin
    rules:
      dwarf-armor:
        text: On a dwarf it is armor.
        source: Fiendish Foes
        rule: counts as makeshift-armor when holder is dwarf
      dwarf-breastplate:
        text: On a dwarf it takes the place of a breastplate.
        source: Fiendish Foes
        rule: counts as body-armor when holder is dwarf
