# Potions. Anyone with hands can use one, once.

stats:
  belt:
    text: The potions on a figure's belt.
    given: {figure: creature}
    quiet: true
    base: i in figure.items where i is potion

kinds:
  potion:
    section: potions
    like: gear
    text: A small bottle that hangs from the belt, and leaves the hands free.
    fields:
      slot: {enum: [hand, nowhere], default: nowhere, text: Where it goes on a figure.}

potions:
  healing-potion:
    text: For pouring over a broken friend.
    source: House rule
    rules:
      heals:
        text: Its bearer can mend the broken as a healer does.
        source: House rule
        rule: can-heal = true
      never-fails:
        text: It closes a joint with no roll, and is used up.
        source: House rule
        as: figure
        stacks: false
        rule: instead of heal
        do: |
          say "{figure} pours out the {self}"
          destroy self
          mend(body)
      not-for-drinking:
        text: It does nothing for a figure that is whole.
        source: House rule
        as: potion
        rule: forbid drink

  strength-potion:
    text: It tastes of oak and mustard.
    source: House rule
    rules:
      strengthens:
        text: Whoever drinks it adds 2 hand to hand, for three exchanges.
        source: House rule
        as: potion
        rule: before drink
        do: create might in figure

  warding-potion:
    text: It tastes of iron filings.
    source: House rule
    rules:
      wards:
        text: Enemy spells on whoever drinks it are 2 harder, for the rest of the game.
        source: House rule
        as: potion
        rule: before drink
        do: create ward in figure

effects:
  might:
    text: What a strength potion leaves in a figure.
    source: House rule
    state: {fights-left: 3}
    rules:
      rating:
        title: strength potion
        text: It adds {amount} hand to hand. A second potion adds no more.
        source: House rule
        stacks: false
        rule: combat-rating += 2 when not shooting
      shown:
        text: The board shows it.
        source: House rule
        quiet: true
        stacks: false
        rule: figure-status += ["mighty"]
      wears-off:
        text: It lasts for three exchanges of blows.
        source: House rule
        as: [figure, foe]
        rule: after exchange when not shooting
        do: |
          self.fights-left -= 1
          if self.fights-left == 0:
            say "{bearer}'s strength fades"
            destroy self

  ward:
    text: What a warding potion leaves in a figure.
    source: House rule
    rules:
      shown:
        text: The board shows it.
        source: House rule
        quiet: true
        stacks: false
        rule: figure-status += ["warded"]
      resists:
        title: warding potion
        text: For the rest of the game, an enemy's spell on it is {amount} harder.
        source: House rule
        as: foe
        stacks: false
        rule: difficulty += 2 when spell is not friendly

actions:
  drink:
    text: Spends the figure's action on a potion.
    source: House rule
    given:
      figure: creature
      potion: {type: potion, from: belt(figure), default: first(belt(figure))}
    says: "{figure} drinks the {potion}"
    offered: activation
    label: drink the {potion}
    do: |
      say "The bottle is empty"
      destroy potion
    rules:
      within-reach:
        text: A figure must be standing, with the potion on its belt and not in its backpack.
        source: House rule
        rule: forbid drink when figure is not standing or potion is none or potion not in belt(figure)
