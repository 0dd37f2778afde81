# Poncy Dons: soldiers in smart uniforms, who are best when they all do the same thing.

tags:
  don:
    text: A Poncy Don of any rank.
    source: Poncy Dons
    rules:
      no-shield:
        text: A Don may wear any armor, but carries no shield.
        source: Poncy Dons
        as: figure
        rule: forbid equip when item is shield
      fix-bayonets:
        text: A Don's musket comes with a bayonet, which is kept if the musket is lost.
        source: Poncy Dons
        quiet: true
        as: figure
        rule: after equip when item is musket and not self has bayonet
        do: create bayonet in self

creatures:
  poncy-don:
    title: Poncy Don
    text: One of the rank and file, and no fighter. Drill is free, so long as they all act as one.
    source: Poncy Dons
    symbol: p
    tags: [don]
    rules:
      standard-issue:
        text: The rank and file use only muskets and daggers.
        source: Poncy Dons
        as: figure
        rule: forbid equip when item is weapon and not (item is musket or item is dagger or item is built-in)

  poncy-officer:
    like: fighter
    title: Poncy officer
    text: A fighter who may use any weapon.
    source: Poncy Dons
    symbol: Q
    tags: [don, plain-chested]
    rules:
      meddles:
        text: Each officer takes one off the activation roll.
        source: Poncy Dons
        as: anyone
        rule: activation-dice -= 1 when self.side == side
      gives-own-orders:
        text: An officer moves and attacks for no activation.
        source: Poncy Dons
        rule: activation-cost -= 1 when self.mount is none
      own-orders-on-horseback:
        text: An officer's horse takes an activation, but the attack after its move is free.
        source: Poncy Dons
        quiet: true
        rule: follow-up-cost = 0

weapons:
  bayonet:
    text: A dagger that cannot be thrown, or a spear while the musket is loaded.
    source: Poncy Dons
    tags: [built-in]
    slot: nowhere
    weight: 0
    reach: 0
    rules:
      as-a-spear:
        text: On a loaded musket it is a spear, and strikes past friends.
        source: Poncy Dons
        quiet: true
        rule: counts as spear when any(w is musket and w is not empty for w in holder.items)
      spear-reach:
        text: As a spear it reaches {amount} studs.
        source: Poncy Dons
        rule: reach = 4 when self is spear
      spear-rating:
        title: used as a spear
        text: On a loaded musket it is a spear, and adds {amount} less.
        source: Poncy Dons
        rule: combat-rating -= 1 when self is spear and not shooting

stats:
  ranks:
    text: A side's standing rank and file.
    source: Poncy Dons
    given: {side: side}
    quiet: true
    base: f in every poncy-don where f.side == side and f is standing

  drill-foes:
    text: The enemies that the ranks could be turned on.
    given: {side: side}
    quiet: true
    base: "[] if no(ranks(side)) else targets(first(ranks(side)))"

  drill-steps:
    text: The studs where the first of the ranks could go, with all the rest making the same move.
    source: Poncy Dons
    given:
      troop: list of creature
      leader: {type: creature, default: first(troop)}
      blockers: {type: list of thing, default: obstacles(leader) - troop}
      others:
        type: list of thing
        default: walls + (f in every creature where f is standing and f.rider not in troop) - troop
    quiet: true
    base: >-
      p in reachable(leader, pace(leader), blockers)
      where all(in-step(f, shifted(f, leader.at, p), blockers, others) for f in troop)

  shifted:
    text: Where a figure ends up by making the same move as one that goes from `start` to `finish`.
    given: {figure: creature, start: point, finish: point}
    quiet: true
    base: point(figure.at.x + finish.x - start.x, figure.at.y + finish.y - start.y)

  in-step:
    text: Whether a figure could walk to a stud and stop there.
    given: {figure: creature, spot: point, blockers: list of thing, others: list of thing}
    quiet: true
    base: >-
      on-board(spot) and not any(t in others for t in things-at(spot))
      and route-length(spot, figure, blockers) <= pace(figure)

actions:
  drill-march:
    text: The rank and file all make the same move, toward an enemy or away, for no activation.
    source: Poncy Dons
    given:
      side: side
      foe: {type: creature, from: drill-foes(side)}
      heading: {enum: [toward, away from]}
    says: The ranks march {heading} {foe}
    offered: orders
    label: march the ranks {heading} {foe} (free)
    do: |
      let troop = ranks(side)
      let blockers = walls
      let way = -1 if heading == "toward" else 1
      keep-step(troop, first(p in drill-steps(troop) prefer way * route-length(p, foe, blockers)))

  march-to:
    title: march
    text: The first of the rank and file walks to a stud, and the rest make the same move, for no activation.
    source: Poncy Dons
    given:
      side: side
      spot: {type: point, from: "[] if no(ranks(side)) else drill-steps(ranks(side)) - [first(ranks(side)).at]"}
    says: The ranks march
    offered: orders
    label: march the ranks, with {first(ranks(side))} to {spot} (free)
    do: keep-step(ranks(side), spot)
    rules:
      out-of-step:
        text: Every one of the ranks must be free to drill, and able to make that same move.
        source: Poncy Dons
        rule: >-
          forbid march-to when no(drill-foes(side))
          or not can drill-march(side, first(drill-foes(side)), "toward") or spot not in drill-steps(ranks(side))

  keep-step:
    text: The first figure walks to a stud, and the others make the same move.
    given: {troop: list of creature, finish: point}
    do: |
      let start = first(troop).at
      for figure in troop:
        walk(figure, shifted(figure, start, finish))
        use-up(figure)

  drill-volley:
    text: The rank and file all fire at one target, for no activation. Every musket is spent.
    source: Poncy Dons
    given:
      side: side
      foe: {type: creature, from: drill-foes(side)}
    says: The ranks fire a volley at {foe}
    offered: orders
    label: fire a volley at {foe} (free)
    do: |
      for figure in ranks(side):
        let gun = first(w in missiles(figure) where w is musket and w is not empty)
        if can shoot(figure, foe, gun): shoot(figure, foe, gun)
        else: spend(figure, gun)
        use-up(figure)
    rules:
      all-must-fire:
        text: A volley needs every one of the ranks to have a shot with a musket.
        source: Poncy Dons
        rule: >-
          forbid drill-volley
          when not all(any(w is musket and can shoot(f, foe, w) for w in missiles(f)) for f in ranks(side))

  drill-thrust:
    text: The rank and file all fight one target, as a gang, for no activation.
    source: Poncy Dons
    given:
      side: side
      foe: {type: creature, from: drill-foes(side)}
    says: The ranks thrust at {foe}
    offered: orders
    label: have the ranks fight {foe} (free)
    do: |
      let troop = ranks(side)
      for figure in troop: figure.activated = true
      fight(first(troop), foe)
      for figure in troop: figure.acted = true
    rules:
      all-must-reach:
        text: It needs every one of the ranks to be able to fight that target.
        source: Poncy Dons
        rule: forbid drill-thrust when not all(can fight(f, foe) for f in ranks(side))

rules:
  all-or-none:
    text: Drill is the whole turn of all the rank and file, so none of them may have been used yet.
    source: Poncy Dons
    rule: >-
      forbid drill-march, drill-volley, drill-thrust
      when no(ranks(side)) or any(f is activated or f is acted for f in ranks(side))
