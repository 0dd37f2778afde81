# The four spells. The three that turn a figure's head knock it out, each in its own way.

tags:
  mind-spell:
    text: It knocks its target out, whatever armor the target wears.
    source: House rule
    rules:
      turns-the-head:
        text: The target is knocked out.
        source: House rule
        as: spell
        rule: after enchant
        do: knock-out(foe)
      needs-a-mind:
        text: A skeleton has no mind to work on.
        source: House rule
        as: spell
        rule: forbid cast when foe is skeleton

  spellbound:
    text: What a spell leaves on a figure while it lies there.
    source: House rule
    rules:
      gets-up:
        text: The spell is over once the figure gets up.
        source: House rule
        quiet: true
        rule: after stand-up
        do: destroy self
      breaks:
        text: Breaking the figure breaks the spell.
        source: House rule
        quiet: true
        as: figure
        rule: after break
        do: destroy self

spells:
  sleep:
    text: The target stays down until a friend wakes it.
    source: House rule
    tags: [mind-spell]
    difficulty: 5

  confusion:
    text: Easy and far-reaching, but the target misses only one turn.
    source: House rule
    tags: [mind-spell]
    range: 10
    difficulty: 3
    rules:
      muddles:
        text: The target gets up after missing one turn.
        source: House rule
        as: spell
        rule: after enchant
        follows: mind-spell.turns-the-head
        do: |
          say "{foe} will miss a turn"
          create daze in foe

  beguile:
    text: The target comes over to the wizard's side, if the wizard can stay near it.
    source: House rule
    tags: [mind-spell]
    range: 3
    difficulty: 5
    rules:
      charms:
        text: The target changes sides if the wizard is still within 3 studs as its next turn starts.
        source: House rule
        as: spell
        rule: after enchant
        follows: mind-spell.turns-the-head
        do: |
          say "{foe} will change sides if {figure} stays near"
          let bond = create charm in foe
          bond.caster = figure

  heal-spell:
    text: It makes its wizard a healer, and takes a pip off a standing friend.
    source: House rule
    friendly: true
    rules:
      heals:
        text: The wizard can mend the broken as a healer does, and is not counted as the side's one healer.
        source: House rule
        rule: can-heal = true
      soothes:
        text: Cast on a friend, it takes one pip away.
        source: House rule
        as: spell
        rule: after enchant when foe.pips > 0
        do: |
          say "{foe} feels better"
          foe.pips -= 1
      unhurt:
        text: It cannot be cast on a figure with no pips.
        source: House rule
        as: spell
        rule: forbid cast when foe.pips == 0

effects:
  daze:
    text: What confusion leaves on a figure.
    source: House rule
    tags: [spellbound]
    rules:
      wears-off:
        text: It gets up by itself at the end of its side's next turn.
        source: House rule
        rule: after end-turn
        do: stand-up(figure)
      only-dazed:
        text: It keeps its side in the game meanwhile, unless chained.
        source: House rule
        rule: holds-out = true when figure is not chained

  charm:
    text: What beguile leaves on a figure.
    source: House rule
    tags: [spellbound]
    state:
      caster: {type: creature, quiet: true}
    rules:
      changes-sides:
        text: >-
          As the wizard's next turn starts, it gets up on the wizard's side if the wizard is standing
          within 3 studs. Otherwise it sleeps on.
        source: House rule
        as: anyone
        rule: before open-turn when self.caster.side == side
        do: |
          let captive = bearer
          if self.caster is standing and gap(self.caster, captive) <= 3 and captive is not chained:
            say "{captive} changes sides"
            put captive in side
            stand-up(captive)
          else:
            say "The charm on {captive} fades"
            destroy self
