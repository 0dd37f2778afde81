# The ogre, the skeleton and the walktopus.

creatures:
  ogre:
    text: Huge, and never broken. Hits knock its horns off, and they grow back while it lies there.
    source: Ogre
    symbol: G
    tags: [odd-bodied]
    hits: 2
    reach: 2
    state: {horns-lost: 0}
    rules:
      huge:
        text: It adds {amount} hand to hand.
        source: Ogre
        rule: combat-rating += 5 when not shooting
      club-adds-nothing:
        title: its size
        text: Its club adds nothing to that.
        source: Ogre
        quiet: true
        rule: ignore weapon.rating for combat-rating
      club-hits:
        text: With its club it deals a d6 of hits.
        source: Ogre
        rule: hits = d6 when weapon is club
      strong-arm:
        title: its size
        text: Though no fighter, it is not held to one hit.
        source: Ogre
        quiet: true
        rule: ignore weapon.one-hit for hits
      club-reach:
        text: With its club it reaches {amount} studs.
        source: Ogre
        rule: reach = 4 when weapon is club
      only-a-club:
        text: It wears no armor, and its one weapon is a plain club.
        source: Ogre
        as: figure
        rule: >-
          forbid equip when item is armor or (item is weapon
          and (item is not club or item is big-weapon or any(i is club for i in self.items)))
      horns:
        text: It loses one horn to a hit. With none left it topples, and cannot hit back.
        source: Ogre
        rule: endurance = max(1, ogre-horns - self.horns-lost)
      loses-a-horn:
        text: A hit knocks off a horn, and it topples when the last one goes.
        source: Ogre
        quiet: true
        as: figure
        rule: instead of take-hit
        do: |
          if self.horns-lost < ogre-horns:
            say "{self} loses a horn"
            self.horns-lost += 1
          if self.horns-lost >= ogre-horns and self is standing:
            say "{self} topples"
            fall(self)
      flat-on-its-back:
        text: It cannot hit back while it is down.
        source: Ogre
        quiet: true
        rule: arms = [] when self is not standing
      nothing-to-hit:
        text: A fallen ogre can be attacked only while it has a horn to lose.
        source: Ogre
        quiet: true
        as: foe
        rule: >-
          forbid fight, shoot, charge, pirate-charge
          when self is not standing and self.horns-lost >= ogre-horns
      regrows:
        text: While toppled it regrows a horn at the end of each of its turns, and gets up once it has them all.
        source: Ogre
        rule: >-
          after end-turn
          when self.horns-lost > 0 and not (self is standing or self is broken or self is knocked-out)
        do: |
          say "{self} regrows a horn"
          self.horns-lost -= 1
          if self.horns-lost == 0: stand-up(self)

  skeleton:
    like: fighter
    text: A slow fighter, hard to shoot and easy to smash.
    source: Skeleton
    symbol: S
    tags: [plain-chested]
    move: 5
    rules:
      full-of-holes:
        text: A shot that beats it passes straight through on a 4 or more.
        source: Skeleton
        as: foe
        rule: before strike when shooting
        do: |
          if roll luck-die(self) >= bones-save:
            say "{figure} wins by {margin}, but the shot passes through {self}"
            cancel
          say "The shot finds a bone"
      shatter:
        text: A hit from a winner who is 3 or more ahead breaks both its joints and scatters its armor.
        source: Skeleton
        as: foe
        rule: instead of hit when margin >= shatter-margin
        do: |
          say "{self} shatters"
          for piece in worn-armor(self): destroy piece
          break(self, figure)
          break-again(self)
          return true
      horde:
        text: Every two skeletons count as three heads.
        source: Skeleton
        as: anyone
        stacks: false
        rule: >-
          headcount += floor(count(f in troops(side) where f is skeleton) / 2) when self.side == side

  walktopus:
    text: An octopus sits where its head should be, which gives it four hands.
    source: Walktopus
    symbol: W
    hands: 4
    rules:
      flailing:
        text: Every hand weapon adds 1, even a spear.
        source: Walktopus
        rule: >-
          combat-rating += sum(1 - w.rating for w in arms(self) where w is weapon and w is not built-in)
          when not shooting
      no-grip:
        text: No hand weapon adds more than that.
        source: Walktopus
        quiet: true
        rule: ignore polearm.two-hand-rating for combat-rating
      volley:
        text: When it shoots, each shooting weapon that it holds adds 2.
        source: Walktopus
        rule: combat-rating += 2 * count(missiles(self)) when weapon is missile
      own-aim:
        title: volley
        text: That is in place of the weapon's own rating.
        source: Walktopus
        quiet: true
        rule: ignore shoot.weapon-fired, bow.careful-shot for combat-rating when weapon is missile
      endless-arrows:
        text: Its bows and crossbows need no quiver.
        source: Walktopus
        rule: has-quiver = true
      shields-only:
        text: It wears no armor but shields, and uses no gunpowder.
        source: Walktopus
        as: figure
        rule: forbid equip when (item is armor and item is not shield) or item is gun
      no-torso:
        text: It cannot wear a stolen torso either.
        source: Walktopus
        as: figure
        rule: forbid steal-torso, swap-torsos
      one-loadout:
        text: It holds hand weapons and shields, or else shooting weapons, never both.
        source: Walktopus
        as: figure
        rule: >-
          forbid equip when (item is weapon or item is shield)
          and any((i is missile) != (item is missile) for i in self.items where i is weapon or i is shield)
      two-missiles:
        text: It holds no more than two shooting weapons.
        source: Walktopus
        as: figure
        rule: forbid equip when item is missile and count(missiles(self)) >= 2
      rubbery:
        text: Each hit from a club, axe, mace or flail bounces off on a 4 or more.
        source: Walktopus
        as: foe
        rule: before hit when weapon is blunt
        do: |
          if roll luck-die(self) >= rubbery-save:
            say "It bounces off {self}"
            cancel
          say "It does not bounce off"

stats:
  bones-save: {text: The roll that saves a skeleton from a shot., source: Skeleton, quiet: true, base: 4}
  shatter-margin: {text: The lead that shatters a skeleton., source: Skeleton, quiet: true, base: 3}
  rubbery-save: {text: The roll that turns a blunt weapon., source: Walktopus, quiet: true, base: 4}
