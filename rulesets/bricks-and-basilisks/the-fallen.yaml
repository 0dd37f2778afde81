# What can be done with a figure that is down: wake it, heal it, finish it off, chain it or rob it.

stats:
  fallen-beside:
    text: The figures lying next to this one.
    given: {figure: creature}
    quiet: true
    base: f in every creature where f is not standing and grid-distance(figure, f) <= 1

  helpless:
    text: Whether a figure can be put in chains.
    source: Knockouts
    given: {figure: creature}
    quiet: true
    base: figure is not standing and figure is not broken and figure is not chained

  can-heal:
    text: Whether a figure is able to mend the broken.
    source: Healing
    given: {figure: creature}
    quiet: true
    base: figure has healer

  has-print:
    text: Whether a figure has printed armor just now, its own or a stolen one.
    source: Swiping stuff
    given: {figure: creature}
    quiet: true
    base: figure has stolen-torso or (figure is printed-armor and not figure has plain-torso)

  wake-target: {text: The roll that wakes a figure., source: Healing, quiet: true, base: 4}
  heal-target: {text: The roll that closes a joint., source: Healing, quiet: true, base: 4}
  torso-target: {text: The roll that swaps a torso., source: Swiping stuff, quiet: true, base: 4}
  loot-die: {text: How many items a looter may take., source: Swiping stuff, quiet: true, base: d6}

actions:
  wake:
    text: Shakes a knocked-out friend, who gets up on a {wake-target} or more.
    source: Healing
    given:
      figure: creature
      body: {type: creature, from: fallen-beside(figure)}
    says: "{figure} tries to wake {body}"
    tags: [main-action]
    offered: activation
    label: wake {body}
    do: |
      if roll luck-die(figure) >= wake-target:
        stand-up(body)
        use-up(body)
      else:
        say "{body} does not stir"

  heal:
    text: Spends the whole turn on a broken friend, and closes one joint on a {heal-target} or more.
    source: Healing
    given:
      figure: creature
      body: {type: creature, from: fallen-beside(figure)}
    says: "{figure} tends {body}"
    tags: [main-action]
    offered: activation
    label: heal {body}
    do: |
      if roll luck-die(figure) < heal-target:
        say "The joint will not close"
        return
      figure chooses donor or none in fallen-beside(figure)
        where donor is broken and not has-print(body) and can swap-torsos(body, donor)
        prefer spare-part-appeal(figure, donor) asking "Mend {body} with somebody's printed torso?"
      if donor is not none: swap-torsos(body, donor)
      mend(body)
    rules:
      healers-only:
        text: Only a healer can mend the broken.
        source: Healing
        rule: forbid heal when not can-heal(figure)
      convalescence:
        text: A figure that is whole again acts from its next turn.
        source: Healing
        quiet: true
        rule: after heal when body is standing
        do: use-up(body)
      spare-parts:
        text: >-
          Parts from any broken figure next to the healer will do, and a figure is whoever its head says it
          is. Only a printed torso makes any difference.
        source: Somewhat more about minifigs

  mend:
    text: Closes one joint. A whole figure gets up with its pips gone, and with no armor but its print.
    source: Healing
    given: {figure: creature}
    do: |
      say "One of {figure}'s joints closes"
      figure.open-joints -= 1
      if figure.open-joints == 0:
        for piece in worn-armor(figure) where piece is not built-in:
          say "{figure}'s {piece} is lost"
          destroy piece
        figure.pips = 0
        figure.broken = false
        stand-up(figure)

  finish-off:
    text: Breaks a knocked-out enemy, with no roll and whatever its armor.
    source: Knockouts
    given:
      figure: creature
      body: {type: creature, from: fallen-beside(figure)}
    says: "{figure} finishes off {body}"
    tags: [main-action]
    offered: activation
    label: finish off {body}
    do: break(body, figure)
    rules:
      needs-a-weapon:
        text: It takes an armed figure to finish off another.
        source: Knockouts
        rule: forbid finish-off when no(arms(figure) + makeshift-arms(figure))

  chain-up:
    text: Uses up a set of chains to keep a helpless enemy down for good.
    source: Knockouts
    given:
      figure: creature
      body: {type: creature, from: fallen-beside(figure)}
    says: "{figure} chains {body}"
    tags: [main-action]
    offered: activation
    label: chain {body}
    do: |
      destroy first(i in figure.items where i is chains)
      body.chained = true
      say "{body} will not get up again"
    rules:
      needs-chains:
        text: It takes chains in hand, and an enemy that is down but whole.
        source: Knockouts
        rule: forbid chain-up when not any(i is chains for i in figure.items) or not helpless(body)

  loot:
    text: Takes up to a d6 of items from a broken figure, friend or foe. The looter may first drop its own.
    source: Swiping stuff
    given:
      figure: creature
      body: {type: creature, from: "f in fallen-beside(figure) where some(belongings(f))"}
    says: "{figure} loots {body}"
    tags: [main-action]
    offered: activation
    label: loot {body}
    do: |
      let haul = roll loot-die
      say "{figure} may take {plural(haul, "item")}"
      drop-gear(figure)
      for n in range(haul):
        figure chooses item or none in belongings(body) where room-for(figure, item)
          prefer item-appeal(figure, item) asking "Take what?"
        if item is none: stop
        pick-up(figure, item)

  drop-gear:
    text: Throws away any of a figure's own items, which leave play.
    given: {figure: creature}
    do: |
      for n in range(count(belongings(figure))):
        figure chooses item or none in belongings(figure) prefer -1 asking "Drop anything first?"
        if item is none: stop
        say "{figure} drops the {item}"
        destroy item

  pick-up:
    text: Takes an item in hand or wears it, or else packs it.
    given: {figure: creature, item: item}
    do: |
      say "{figure} takes the {item}"
      if can equip(figure, item): equip(figure, item)
      else: stow(first(packs-for(figure, item)), item)

  steal-torso:
    text: Spends the whole turn on a broken fighter, and swaps torsos with it on a {torso-target} or more.
    source: Swiping stuff
    given:
      figure: creature
      body: {type: creature, from: fallen-beside(figure)}
    says: "{figure} tugs at {body}'s torso"
    tags: [main-action]
    offered: activation
    label: steal {body}'s torso
    do: |
      if roll luck-die(figure) >= torso-target: swap-torsos(figure, body)
      else: say "It will not come loose"
    rules:
      no-print-to-steal:
        text: Only a torso with armor really printed on it is worth taking, from its owner or a thief.
        source: Swiping stuff
        rule: >-
          forbid steal-torso, swap-torsos when not body has stolen-torso
          and (body is not fighter or body is plain-chested or body has plain-torso)
      already-printed:
        text: A figure wears one torso, so a new print is no gain until its own has stopped a hit.
        source: Swiping stuff
        rule: forbid steal-torso, swap-torsos when has-print(figure) and figure.pips == 0

  swap-torsos:
    text: A figure takes a broken one's printed torso, and leaves its own, which is plain or spent.
    source: Swiping stuff
    given: {figure: creature, body: creature}
    do: |
      say "{figure} swaps torsos with {body}"
      let stolen = first(t in body.items where t is stolen-torso)
      if has-print(figure):
        figure.pips -= 1
        if stolen is none: create plain-torso in body
        else: destroy stolen
      else if stolen is not none:
        put stolen in figure
      else:
        create stolen-torso in figure
        create plain-torso in body

effects:
  stolen-torso:
    text: Another figure's printed armor. It makes nobody a fighter.
    source: Swiping stuff
    tags: [printed-armor]

  plain-torso:
    text: What a fighter is left with when its torso is stolen.
    source: Swiping stuff
    rules:
      no-rating:
        title: torso stolen
        text: The printed armor's bonus is gone, and so is the hit that it stopped.
        source: Swiping stuff
        rule: combat-rating -= 1
      no-pip:
        text: The figure can take one pip fewer.
        source: Swiping stuff
        quiet: true
        rule: max-pips -= 1

tags:
  plain-chested:
    text: It counts as a fighter, but has no printed armor that could be stolen.
    source: Swiping stuff

rules:
  within-arms-length:
    text: A figure must be standing next to a body to do anything with it.
    source: Healing
    rule: >-
      forbid wake, heal, finish-off, chain-up, loot, steal-torso
      when figure is not standing or gap(figure, body) > 0
  only-the-knocked-out:
    text: Only a knocked-out figure can be woken or finished off.
    source: Knockouts
    rule: forbid wake, finish-off when body is not knocked-out
  only-the-broken:
    text: Only a broken figure can be healed or robbed.
    source: Swiping stuff
    rule: forbid heal, loot, steal-torso when body is not broken
  only-friends:
    text: A side wakes and heals its own figures, and none that is in chains.
    source: Healing
    rule: forbid wake, heal when body.side != figure.side or body is chained
  only-enemies:
    text: Nobody finishes off or chains a friend.
    source: Knockouts
    rule: forbid finish-off, chain-up when body.side == figure.side
  needs-peace:
    text: A figure that is in a fight, or was attacked since its last turn, cannot wake or heal.
    source: Healing
    rule: forbid wake, heal when figure is disturbed or in-a-fight(figure)
  takes-all-turn:
    text: Healing and stealing a torso take the whole turn, with no move.
    source: Healing
    rule: forbid heal, steal-torso when figure is moved
