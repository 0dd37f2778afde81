# How any spell is learned and cast. What each one does is in spells.yaml.

kinds:
  spell:
    section: spells
    like: trait
    # Each works through a rule of its own, `after enchant`.
    text: Something that a wizard knows.
    fields:
      range: {type: integer, minimum: 0, default: 6, text: The most empty studs it crosses.}
      difficulty: {type: integer, default: 4, text: The roll that casts it.}
      friendly: {type: boolean, default: false, text: "Whether it is for friends, not enemies."}
    state:
      took-hold: {type: boolean, default: false, quiet: true, text: Its last casting worked.}

stats:
  known-spells:
    text: The spells that a figure can cast.
    given: {figure: creature}
    quiet: true
    base: s in figure.items where s is spell

  difficulty:
    text: The roll that a wizard needs to cast a spell.
    source: House rule
    given:
      figure: creature
      foe: optional creature
      spell: {type: spell, default: first(known-spells(figure))}
    base: 0 if spell is none else spell.difficulty
    rules:
      cold-iron:
        text: Each piece of armor on the wizard makes a spell 1 harder.
        source: House rule
        rule: difficulty += count(i in figure.items where i is armor) when figure has armor
      rattled:
        text: A spell is {amount} harder for a wizard who has been in an attack since its last turn.
        source: House rule
        rule: difficulty += 1 when figure is disturbed

  spell-range:
    text: The range of a figure's longest spell.
    given: {figure: creature}
    quiet: true
    base: max(0, (s.range for s in known-spells(figure)))

  spell-targets:
    text: The figures that a menu may offer to cast a spell on.
    given: {figure: creature}
    quiet: true
    base: >-
      [] if no(known-spells(figure))
      else (f in every creature where f is standing and gap(figure, f) <= spell-range(figure))

actions:
  cast:
    text: A wizard's action for the turn. It rolls a die, and on a 1 it forgets the spell for good.
    source: House rule
    given:
      figure: creature
      foe: {type: creature, from: spell-targets(figure), text: "The target, even if it is a friend."}
      spell:
        type: spell
        from: known-spells(figure)
        default: first(s in known-spells(figure) prefer spell-appeal(figure, foe, s))
    says: "{figure} casts {spell} on {foe}"
    offered: activation
    label: cast {spell} on {foe}
    forecast:
      it works: spell.took-hold
    do: |
      let die = roll luck-die(figure)
      let needed = difficulty(figure, foe, spell)
      say "{figure} rolls {die} and needs {needed}"
      spell.took-hold = die > 1 and die >= needed
      if die == 1:
        say "{figure} forgets the spell"
        destroy spell
      else if spell.took-hold: enchant(spell, figure, foe)
      else: say "It fizzles"
    rules:
      unknown-spell:
        text: A wizard casts only the spells that it knows.
        source: House rule
        rule: forbid cast when spell is none or spell not in known-spells(figure)
      both-standing:
        text: The wizard and the target must both be standing, and the target in plain view.
        source: House rule
        rule: forbid cast when figure is not standing or foe is not standing or foe is hidden
      too-far:
        text: The target must be within the spell's range.
        source: House rule
        rule: forbid cast when gap(figure, foe) > spell.range
      no-clear-line:
        text: A wall or a standing figure in the way stops a spell, as it does a shot.
        source: House rule
        rule: forbid cast when not clear-line(figure, figure.at, foe)
      wrong-side:
        text: A friendly spell is for the wizard's own side, and any other for its enemies.
        source: House rule
        rule: forbid cast when spell.friendly != (foe.side == figure.side)
      one-action:
        text: A wizard that has acted, or backed a friend's fight, cannot cast this turn.
        source: House rule
        rule: forbid cast when figure is acted

  enchant:
    text: The moment that a spell takes hold.
    source: House rule
    given: {spell: spell, figure: creature, foe: creature}

  stalk:
    text: Walks to the farthest stud from which a spell reaches an enemy, or else toward it.
    source: House rule
    given:
      figure: creature
      foe:
        type: creature
        from: "[] if no(known-spells(figure)) else enemies(figure)"
    says: "{figure} stalks {foe}"
    tags: [movement]
    offered: activation
    label: get {foe} in spell range
    do: |
      let limit = best-spell(figure, foe).range + 1
      let spots = destinations(figure)
      for p in spots where grid-distance(p, foe) <= limit prefer grid-distance(p, foe):
        if clear-line(figure, p, foe):
          walk(figure, p)
          return
      head-for(figure, foe, spots)
    rules:
      needs-a-spell:
        text: It takes a spell meant for enemies, and the figure's move for the turn.
        source: House rule
        rule: forbid stalk when figure is moved or best-spell(figure, foe) is none

rules:
  wizards-only:
    text: Only a wizard can learn a spell.
    source: House rule
    rule: forbid equip when item is spell and figure is not wizard
  spell-limit:
    text: A wizard knows only so many spells, which is three unless the table says otherwise.
    source: House rule
    rule: forbid equip when item is spell and count(known-spells(figure)) >= spells-per-wizard
