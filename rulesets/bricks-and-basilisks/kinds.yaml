# What the game is made of, and what every entry of each kind may give.

kinds:
  creature:
    section: creatures
    text: Anything that takes a turn, from a minifigure to a horse.
    holds: [creature]  # A recipe's horse waits here until its rider joins a side.
    equip: equip
    status: "{figure-status(self)}"
    down: self is not standing
    fields:
      move: {type: integer, minimum: 0, default: 8, text: Studs it can walk with nothing to carry.}
      hands: {type: integer, minimum: 0, default: 2, quiet: true, text: How many things it can hold.}
      hits: {type: dice, default: 0, text: Hits it deals with no weapon. At 0 it is unarmed.}
      reach: {type: integer, minimum: 0, default: 0, text: Its reach with no weapon.}
    state:
      # Change these with break, knock-out and stand-up, which keep them in step.
      standing: {type: boolean, default: true, quiet: true}
      broken: {type: boolean, default: false, quiet: true}
      knocked-out: {type: boolean, default: false, quiet: true}
      open-joints: {type: integer, default: 0, quiet: true}
      pips: {type: integer, default: 0, text: Hits that its own body has stopped.}
      hidden: {type: boolean, default: false, quiet: true}
      chained: {type: boolean, default: false, quiet: true}
      mount: {type: creature, quiet: true, text: The horse that it rides.}
      rider: {type: creature, quiet: true}
      gang: {type: list of creature, default: [], quiet: true, text: Friends backing it in this fight.}
      stand-in: {type: creature, quiet: true, text: The friend who rolled for it in the latest attack.}
      landing: {type: point, quiet: true, text: Where its player has said that this charge ends.}
      # Marks that last a turn.
      activated: {type: boolean, default: false, quiet: true}
      moved: {type: boolean, default: false, quiet: true}
      acted: {type: boolean, default: false, quiet: true, text: It has used its attack or action.}
      holding: {type: boolean, default: false, quiet: true, text: It chose to do nothing more.}
      paired: {type: boolean, default: false, quiet: true, text: It has been in a melee this turn.}
      backing: {type: boolean, default: false, quiet: true, text: It has joined a friend's fight this turn.}
      disturbed:
        {type: boolean, default: false, quiet: true, text: It has been in an attack since its last turn.}
      struck: {type: boolean, default: false, quiet: true, text: It was hit in the latest attack.}
      worked: {type: boolean, default: false, quiet: true, text: It has worked at a task today.}
    rules:
      down:
        text: A figure that is not standing is one of the fallen.
        source: Casualties
        quiet: true
        rule: counts as fallen when self is not standing

  item:
    text: A single piece that a figure can carry. Its rules sleep while it is in a backpack.
    bearer: creature
    live: self.holder == self.bearer
    fields:
      weight: {type: number, minimum: 0, default: 1, text: What it takes off its bearer's move.}
      slot: &slot
        enum: [hand, head, chin, body, neck, feet, nowhere]
        default: hand
        quiet: true
        text: Where it goes on a figure.
      blocks: {type: integer, minimum: 0, default: 0, text: Hits it stops before it is lost.}
    state:
      dents: {type: integer, default: 0, text: Hits it has stopped.}
    rules:
      load:
        text: Whatever a figure carries slows it, even in a backpack.
        source: Movement
        always: true
        rule: move -= weight(self)
      down: &falls-with-its-bearer
        text: It falls with the figure that has it.
        source: Casualties
        quiet: true
        rule: counts as fallen when bearer is creature and bearer is not standing

  weapon:
    section: weapons
    like: item
    fields:
      rating: {type: integer, default: 1, text: What it adds to combat rating.}
      hits: {type: dice, default: 1, text: Hits it deals.}
      reach: {type: integer, minimum: 0, default: 2, text: The most empty studs it strikes across.}
      min-reach: {type: integer, minimum: 0, default: 0, text: The fewest it strikes across.}
      max-range: {type: integer, minimum: 0, default: 0, text: "How far it shoots, if it does."}
      min-range: {type: integer, minimum: 0, default: 0, text: The nearest it can shoot.}
    rules:
      rating:
        text: Every weapon in hand adds its rating in a fight.
        source: Weapons
        rule: combat-rating += self.rating when not shooting
      one-hit:
        title: not a fighter
        text: Only a fighter gets more than one hit out of a hand weapon.
        source: Fighting
        as: weapon
        rule: hits = 1 when self.hits != 1 and figure is not fighter and not shooting
      own-blow:
        title: the use of another weapon
        text: What a weapon does for hits and reach counts only when it is the one used.
        source: Weapons
        quiet: true
        rule: ignore self for hits, reach, min-reach when weapon != self
      own-shot:
        title: the shooting
        text: In an exchange of shots, no weapon is any help but the one that is shot or thrown.
        source: Fighting
        quiet: true
        as: [figure, foe]
        rule: ignore self for combat-rating when shooting and (weapon is none or weapon != self)
      in-hand:
        text: Any weapon that is not made for shooting is a hand weapon.
        source: Weapons
        quiet: true
        rule: counts as hand-weapon when self is not missile

  armor:
    section: armor
    like: item
    fields:
      rating: {type: integer, default: 1, text: What it adds to combat rating.}
      blocks: {type: integer, minimum: 0, default: 1, text: Hits it stops before it is lost.}
      slot: {<<: *slot, default: body}
    rules:
      rating:
        text: Every piece of armor adds its rating, in a fight and against shots.
        source: Fighting
        rule: combat-rating += self.rating

  gear:
    section: gear
    like: item
    text: Anything carried that is neither weapon nor armor. Two pieces weigh as much as one weapon.
    holds: [item]
    equip: stow
    fields:
      weight: {type: number, minimum: 0, default: 0.5, text: What it takes off its bearer's move.}
      capacity: {type: integer, minimum: 0, default: 0, text: How many items it can hold.}

  trait:
    section: traits
    text: A skill or a notable quality. It weighs nothing and cannot be taken away.
    bearer: creature
    fields:
      word: {type: text, default: "", text: The one word that says what it covers.}
    rules:
      down: *falls-with-its-bearer

  effect:
    section: effects
    text: Something that has happened to a figure and carries rules of its own while it lasts.
    bearer: creature
    rules:
      down: *falls-with-its-bearer

  terrain:
    section: terrain
    fields:
      solid: {type: boolean, default: true, text: "Whether it blocks walking and, unless it is low, attacks."}

  side:
    holds: [creature]
    equip: enlist
    check: muster
    state:
      activations: {type: integer, default: 0, quiet: true, text: Figures it may still use this turn.}
      finished: {type: boolean, default: false, quiet: true}
