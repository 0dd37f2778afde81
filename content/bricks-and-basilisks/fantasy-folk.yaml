# Orcs, goblins, hobbits and dwarves.

tags:
  dark-vision:
    text: Sees in the dark.
    source: Orc/Troll
    rules:
      sees-in-the-dark:
        text: Darkness, if the table has any, does not hinder it.
        source: Orc/Troll

creatures:
  orc:
    like: fighter
    text: A fighter that is best in a mob.
    source: Orc/Troll
    symbol: O
    tags: [dark-vision, plain-chested]
    rules:
      no-bows-or-guns:
        text: Orcs and trolls use neither bows nor gunpowder, though crossbows are fine.
        source: Orc/Troll
        as: figure
        rule: forbid equip when item is bow or item is gun
      mob:
        text: Every three orcs or trolls count as four heads.
        source: Orc/Troll
        as: anyone
        stacks: false
        rule: headcount += floor(count(f in troops(side) where f is orc) / 3) when self.side == side

  troll: {like: orc, symbol: T, text: An orc by another name., source: Orc/Troll}

  goblin:
    text: An orc with short legs. It is no fighter, and never one of the townsfolk.
    source: Goblin
    symbol: g
    tags: [dark-vision]
    rules:
      goblin-weapons:
        text: A goblin uses only crossbows, spears, daggers and basic weapons.
        source: Goblin
        as: figure
        rule: forbid equip when item is weapon and not (item is crossbow or item is simple-weapon)
      stabber:
        text: It adds {amount} when it fights with a spear or dagger.
        source: Goblin
        rule: combat-rating += 1 when not shooting and any(w is spear or w is dagger for w in arms(self))
      knife-thrower:
        text: It adds {amount} when it throws a dagger.
        source: Goblin
        rule: combat-rating += 1 when weapon is dagger

  hobbit:
    text: Short-legged and as hardy as printed armor, but no fighter.
    source: Hobbit
    symbol: b
    tags: [printed-armor]
    rules:
      hobbit-weapons:
        text: A hobbit uses only bows, spears, daggers and basic weapons.
        source: Hobbit
        as: figure
        rule: forbid equip when item is weapon and not (item is bow or item is simple-weapon)
      good-eye:
        text: It adds {amount} with a bow or anything thrown.
        source: Hobbit
        rule: combat-rating += 1 when weapon is bow or weapon is hand-weapon

  dwarf:
    like: fighter
    text: A slow fighter that is very hard to break.
    source: Dwarf
    symbol: D
    tags: [plain-chested]
    move: 6
    rules:
      axe-master:
        text: A dwarf adds {amount} when fighting with an axe of any size.
        source: Dwarf
        rule: combat-rating += 1 when not shooting and any(w is axe for w in arms(self))
      tough:
        text: A dwarf can take a second pip.
        source: Dwarf
        rule: max-pips += 1
      sturdy:
        text: No load brings a dwarf's move below {amount}.
        source: Dwarf
        rule: move at least 4
      beard-or-breastplate:
        text: A dwarf gets a beard or a breastplate, never both.
        source: Dwarf
        as: figure
        rule: >-
          forbid equip when (item is beard or item is body-armor) and any(i is body-armor for i in self.items)

gear:
  beard:
    text: It marks out a wizard, and is a breastplate to a dwarf.
    source: People
    slot: chin
    rules:
      dwarf-armor:
        text: On a dwarf it is armor.
        source: Dwarf
        quiet: true
        rule: counts as makeshift-armor when holder is dwarf
      dwarf-breastplate:
        text: On a dwarf it takes the place of a breastplate.
        source: Dwarf
        quiet: true
        rule: counts as body-armor when holder is dwarf
