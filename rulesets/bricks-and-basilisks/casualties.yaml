# What a hit does: it is stopped by armor, or it breaks the figure.

stats:
  max-pips:
    title: pips
    text: The hits that a figure's own body can stop. Each is marked with a pip on its head.
    source: Fighters
    given: {figure: creature}
    quiet: true
    base: 0

  blocks:
    text: The hits that a piece stops in all, before it is lost.
    source: Fighting
    given: {piece: item}
    quiet: true
    base: piece.blocks

  endurance:
    title: hits to break
    text: How many more hits would put a figure down.
    source: Fighting
    given: {figure: creature}
    boxes: true
    plain-number: never  # It only reports. Give a figure max-pips or armor.
    base: >-
      1 + max(0, max-pips(figure) - figure.pips)
      + sum(max(1, blocks(piece) - piece.dents) for piece in worn-armor(figure))

  worn-armor:
    text: The pieces on a figure that could stop a hit.
    given: {figure: creature}
    quiet: true
    base: piece in figure.items where piece is item and blocks(piece) > 0

  casualties:
    text: Whether anyone is down.
    quiet: true
    base: any(f is not standing for f in every creature)

tags:
  fallen:
    text: A figure that is down, or something that it has.
    source: Casualties

rules:
  out-of-play:
    title: being down
    text: The fallen neither help nor hinder anyone who is standing.
    source: Casualties
    quiet: true
    rule: ignore fallen for combat-rating, hits, move, reach, reaches when casualties and figure is standing
  out-of-command:
    title: being down
    text: Nor do they change any side's activations.
    source: Casualties
    quiet: true
    rule: ignore fallen for headcount, activation-dice when casualties

actions:
  take-hit:
    text: >-
      Each hit is stopped by a pip or a piece of armor, as the victim's owner picks. A hit that nothing
      stops breaks the figure.
    source: Fighting
    given:
      figure: creature
      attacker: optional creature
      weapon: optional weapon or creature
    do: |
      if figure is standing:
        if figure chooses from blocking(figure, attacker, weapon): return
      if figure is broken: break-again(figure)
      else: break(figure, attacker)

  take-pip:
    text: The figure's own body stops a hit, and a pip goes on its head.
    source: Fighters
    given:
      figure: creature
      attacker: optional creature
      weapon: optional weapon or creature
    offered: blocking
    label: block with a pip
    do: |
      if figure.pips == 0 and (figure is printed-armor or figure has printed-armor):
        say "{figure}'s printed armor stops it"
      else:
        say "{figure} shrugs it off"
      figure.pips += 1
    rules:
      no-pips-left:
        text: Printed armor stops only one hit, though its bonus stays.
        source: Fighters
        quiet: true
        rule: forbid take-pip when figure.pips >= max-pips(figure)

  use-armor:
    text: A piece of armor stops a hit. One that can stop no more leaves play.
    source: Fighting
    given:
      figure: creature
      attacker: optional creature
      weapon: optional weapon or creature
      piece: {type: item, from: worn-armor(figure)}
    offered: blocking
    label: block with the {piece}
    do: |
      if piece.dents + 1 < blocks(piece):
        say "{figure}'s {piece} stops it"
        piece.dents += 1
      else:
        say "{figure}'s {piece} stops it and is lost"
        destroy piece

  break:
    text: A joint comes apart, and the figure lies there unless somebody heals it.
    source: Casualties
    given: {figure: creature, attacker: optional creature}
    do: |
      say "{figure} breaks apart"
      figure.open-joints = 1
      figure.broken = true
      figure.knocked-out = false
      fall(figure)
    rules:
      already-broken:
        text: Only a whole figure breaks. After that it can only break again.
        source: Casualties
        quiet: true
        rule: forbid break when figure is broken

  break-again:
    text: One more hit opens a broken figure's other joint, so that it needs healing twice.
    source: Casualties
    given: {figure: creature}
    do: |
      say "{figure} breaks again"
      figure.open-joints = 2
    rules:
      two-joints:
        text: A figure has two joints, and any hits after those are lost.
        source: Casualties
        quiet: true
        rule: forbid break-again when figure.open-joints != 1

  knock-out:
    text: Lay the figure flat and twist its head. It stays so until woken.
    source: Knockouts
    given: {figure: creature}
    do: |
      say "{figure} is knocked out"
      figure.knocked-out = true
      fall(figure)
    rules:
      already-down:
        text: Only a standing figure can be knocked out.
        source: Knockouts
        rule: forbid knock-out when figure is not standing

  fall:
    text: A figure goes down, for whatever reason. A horse and its rider are parted.
    given: {figure: creature}
    do: |
      figure.standing = false
      if figure.mount is not none: unhorse(figure)
      if figure.rider is not none: unhorse(figure.rider)

  stand-up:
    text: A figure gets up, on the nearest free stud if its own is taken.
    source: Healing
    given: {figure: creature}
    do: |
      say "{figure} gets up"
      if not vacant(figure.at): figure.at = nearest-vacancy(figure)
      figure.open-joints = 0
      figure.broken = false
      figure.knocked-out = false
      figure.standing = true
    rules:
      held-by-chains:
        text: Chains never come off, and a chained figure never gets up.
        source: Knockouts
        rule: forbid stand-up when figure is chained
