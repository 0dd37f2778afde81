# The computer's tastes, which `odds` follows too. The option with the highest score is taken.
#
# On a figure's menu: holding is 0, walking about 10, a fair fight 50, and a safe attack 70 or more.
# Nothing here limits what a person may do.

change:
  activate:
    prefer: activation-appeal(figure)
  hold:
    prefer: hold-appeal(figure)
  finish-orders:
    prefer: 0
  charge:
    consider: figure is not moved and figure.mount is none
    given: {foe: {shortlist: within-a-charge(figure)}}
    prefer: charge-appeal(figure, foe)
  close-on:
    consider: figure is not moved
    given: {foe: {shortlist: "take(approach-targets(figure), 1)"}}
    prefer: advance-appeal(figure, foe)
  line-up:
    consider: figure is not moved and some(missiles(figure))
    given: {foe: {shortlist: "take((e in nearest-enemies(figure) where not can shoot(figure, e)), 1)"}}
    prefer: line-up-appeal(figure, foe)
  go-to:
    consider: figure is not moved and casualties
    given: {goal: {shortlist: "take(errands(figure), 1)"}}
    prefer: errand-appeal(figure, goal)
  go-elsewhere:
    consider: false
    prefer: retreat-appeal(figure) - 1
  fall-back:
    prefer: retreat-appeal(figure)
  fight:
    prefer: fight-appeal(figure, foe)
  shoot:
    given: {weapon: {shortlist: "shots(figure, foe)"}}
    prefer: shot-appeal(figure, foe, weapon)
  mount-up:
    prefer: mount-appeal(figure)
  dismount:
    prefer: -mount-appeal(figure)
  horse-charge:
    consider: figure.mount is not none
    given: {foe: {shortlist: nearest-enemies(figure)}}
    prefer: gallop-appeal(figure, foe)
  take-pip:
    prefer: pip-appeal(figure)
  use-armor:
    prefer: armor-appeal(piece)
  wake:
    prefer: rescue-appeal(figure, body)
  heal:
    prefer: rescue-appeal(figure, body)
  finish-off:
    prefer: finishing-appeal(figure, body)
  chain-up:
    prefer: finishing-appeal(figure, body) + 1
  loot:
    prefer: loot-appeal(figure, body)
  steal-torso:
    prefer: torso-appeal(figure)
  change-gear:
    prefer: repack-appeal(figure, pack)
  hunt-ninja:
    prefer: activation-appeal(figure) + 100
  pirate-charge:
    prefer: charge-appeal(figure, foe) + 4
  rush-for-treasure:
    prefer: errand-appeal(figure, goal)
  drill-march:
    given: {foe: {shortlist: "take(drill-targets(side), 1)"}}
    prefer: >-
      drill-appeal(side, foe) - 10
      if heading == "toward" and all(gap(f, foe) > 18 for f in ranks(side)) else -1
  drill-volley:
    given: {foe: {shortlist: drill-targets(side)}}
    prefer: drill-appeal(side, foe)
  drill-thrust:
    given: {foe: {shortlist: drill-targets(side)}}
    prefer: drill-appeal(side, foe)
  move-to:
    consider: false
  gallop-toward:
    consider: false
  dismount-at:
    consider: false
  pirate-charge-to:
    consider: false
  stalk-ninja:
    consider: false
  march-to:
    consider: false
  end-hunt:
    prefer: 0

stats:
  nearest-enemies:
    text: The three enemies nearest to a figure, nearest first.
    given: {figure: creature}
    quiet: true
    base: take((e in enemies(figure) where e.rider is none prefer -walk-distance(figure, e)), 3)

  approach-targets:
    text: The nearest enemies that are out of reach, or farther off than the figure likes to fight.
    given: {figure: creature}
    quiet: true
    base: e in nearest-enemies(figure) where gap(figure, e) > stand-off(figure, e) or not in-reach(figure, e)

  within-a-charge:
    text: The enemies that are near enough to be worth working out a charge on.
    given: {figure: creature}
    quiet: true
    base: |
      let limit = pace(figure) + longest-reach(figure) + 1
      e in targets(figure) where grid-distance(figure, e) <= limit

  errands:
    text: The fallen figures that are worth walking to, best first.
    given: {figure: creature}
    quiet: true
    base: >-
      f in every creature where f is not standing and gap(figure, f) > 0 and errand-appeal(figure, f) > 0
      prefer errand-appeal(figure, f)

  shots:
    text: Keep the dagger if an arrow would reach.
    given: {figure: creature, foe: creature}
    quiet: true
    base: >-
      w in missiles(figure) where w is missile or not has-quiver(figure)
      or not any(m is missile and in-range(m, gap(figure, foe)) for m in missiles(figure))

  drill-targets:
    text: Turn the ranks on one of the nearest enemies.
    given: {side: side}
    quiet: true
    base: "[] if no(ranks(side)) else nearest-enemies(first(ranks(side)))"

  drill-appeal:
    text: Drill whenever you can, against the nearest enemy.
    given: {side: side, foe: creature}
    quiet: true
    base: 250 - walk-distance(first(ranks(side)), foe) / 100

  joining-appeal:
    text: Always help a friend.
    given: {figure: creature, friend: creature, foe: creature}
    quiet: true
    base: 1

  roller-appeal:
    text: Meet an attack with the best rating, and on a tie with whoever was attacked.
    given: {figure: creature, attacked: creature, foe: creature}
    quiet: true
    base: 2 * combat-rating(figure, foe) + (1 if figure == attacked else 0)

  whirl-appeal:
    text: Whirl a flail when well ahead, if one hit would not do.
    given: {figure: creature, foe: creature}
    quiet: true
    base: edge(figure, foe) >= 3 and endurance(foe) > 1

  capture-appeal:
    text: Take a captive when near enough to keep one.
    given: {figure: creature, foe: creature}
    quiet: true
    base: gap(figure, foe) <= 1

  second-shot-appeal:
    text: Take two shots whenever you can.
    given: {figure: creature, foe: creature}
    quiet: true
    base: 1 / endurance(foe)

  figure-worth:
    text: What a standing figure is worth to its side. Most effects are afflictions.
    given: {figure: creature}
    quiet: true
    base: >-
      4 + 2 * endurance(figure) + combat-rating(figure) + average(hits(figure)) + move(figure) / 8
      - count(e in figure.items where e is effect) / 2

  edge:
    text: How far ahead a figure's combat rating is of its foe's.
    given: {figure: creature, foe: creature}
    quiet: true
    base: combat-rating(figure, foe) - combat-rating(foe, figure)

  likely-roller:
    text: Whom an attack on a foe would really meet.
    given: {figure: creature, foe: creature}
    quiet: true
    base: |
      let others = stand-ins(foe, figure)
      foe if no(others) else first(f in [foe] + others prefer roller-appeal(f, foe, figure))

  fight-appeal:
    text: Fight whom you outmatch, and best of all whoever cannot hit back.
    given: {figure: creature, foe: creature}
    quiet: true
    base: |
      let roller = likely-roller(figure, foe)
      -1 if no(arms(figure))
        else 50 + 5 * edge(figure, roller) - endurance(roller) + (0 if near(roller, figure) else 20)

  charge-appeal:
    text: A charge is as good as the fight at the end of it.
    given: {figure: creature, foe: creature}
    quiet: true
    base: |
      let roller = foe if foe.rider is none else foe.rider
      48 + 5 * edge(figure, roller) - endurance(roller)
        + (20 if stand-off(figure, roller) > longest-reach(roller) else 0)

  gallop-appeal:
    text: Gallop at anyone that the horse is likely to reach.
    given: {figure: creature, foe: creature}
    quiet: true
    base: >-
      60 + 5 * edge(figure, foe)
      if some(arms(figure)) and walk-distance(figure, foe) <= figure.mount.move + 3 else -1

  ride-on-appeal:
    text: Ride on over a fallen foe.
    given: {figure: creature}
    quiet: true
    base: 1

  shot-appeal:
    text: Shoot the worst protected. Throw a dagger only when there is nothing better to do.
    given: {figure: creature, foe: creature, weapon: weapon}
    quiet: true
    base: >-
      (70 if weapon is missile else (20 if count(arms(figure)) > 1 else -1))
      + missile-appeal(weapon, foe) / 10 - 2 * endurance(foe)

  missile-appeal:
    text: Shoot with the deadliest weapon that is in range and ready.
    given: {weapon: weapon, foe: creature}
    quiet: true
    base: >-
      weapon.rating + average(weapon.hits)
      + (5 if weapon is not empty and in-range(weapon, gap(weapon.bearer, foe)) else 0)

  reply-appeal:
    text: Always shoot back, but keep hold of a dagger.
    given: {weapon: weapon, foe: creature}
    quiet: true
    base: missile-appeal(weapon, foe) if weapon is missile else -1

  weapon-appeal:
    text: Strike with whatever deals the most hits.
    given: {figure: creature, foe: creature, weapon: weapon or creature}
    quiet: true
    base: average(hits(figure, foe, weapon))

  striker-appeal:
    text: Leave a gang's blow to whoever has the best weapon for it.
    given: {figure: creature, foe: creature}
    quiet: true
    base: max(0, (weapon-appeal(figure, foe, w) for w in striking-arms(figure, foe)))

  victim-appeal:
    text: Put each hit on the standing figure that is nearest to breaking.
    given: {figure: creature}
    quiet: true
    base: -endurance(figure) if figure is standing else -100

  pip-appeal:
    text: Take a pip before losing any armor, since it costs no combat rating.
    given: {figure: creature}
    quiet: true
    base: 10

  armor-appeal:
    text: Give up the least useful piece, and a shield before the rest.
    given: {piece: item}
    quiet: true
    base: (0.5 if piece is shield else 0) - (piece.rating if piece is armor else 1)

  stand-off:
    text: The range at which a figure likes to fight.
    given: {figure: creature, foe: creature}
    quiet: true
    base: longest-reach(figure)

  advance-appeal:
    text: Head for the nearest enemy, and step to a better range before a fight.
    given: {figure: creature, foe: creature}
    quiet: true
    base: >-
      -2 if no(arms(figure)) and abilities-left(figure) == 0
      else fight-appeal(figure, foe) + 1 if figure.mount is none and can fight(figure, foe)
      else 10 - walk-distance(figure, foe) / 100

  line-up-appeal:
    text: A figure with a loaded weapon and no target looks for one.
    given: {figure: creature, foe: creature}
    quiet: true
    base: >-
      30 - walk-distance(figure, foe) / 100
      if any(w is missile and w is not empty for w in missiles(figure)) else -2

  retreat-appeal:
    text: Falling back wins no games.
    given: {figure: creature}
    quiet: true
    base: -3

  hold-appeal:
    text: Holding is what the other options are measured against.
    given: {figure: creature}
    quiet: true
    base: 0

  errand-appeal:
    text: Go to a friend that you can help, or to an enemy that may yet get up.
    given: {figure: creature, goal: creature or terrain}
    quiet: true
    base: >-
      (12 if goal is creature and worth-a-visit(figure, goal) else -2) - walk-distance(figure, goal) / 4

  worth-a-visit:
    text: Whether a figure could do any good beside a fallen one.
    given: {figure: creature, body: creature}
    quiet: true
    base: >-
      (body is broken and can-heal(figure)) if body.side == figure.side
      else (body is knocked-out and body is not chained and some(arms(figure)))

  rescue-appeal:
    text: Wake or heal a friend, unless there is a good attack to make.
    given: {figure: creature, body: creature}
    quiet: true
    base: 45

  finishing-appeal:
    text: Make sure of a fallen enemy.
    given: {figure: creature, body: creature}
    quiet: true
    base: -1 if body is chained else 60

  item-appeal:
    text: Take a weapon or armor that can be used at once.
    given: {figure: creature, item: item}
    quiet: true
    base: 1 + item.rating if (item is weapon or item is armor) and can equip(figure, item) else -1

  loot-appeal:
    text: Loot when there is something to use and no attack to make.
    given: {figure: creature, body: creature}
    quiet: true
    base: 15 if any(item-appeal(figure, i) > 0 for i in belongings(body)) else -1

  torso-appeal:
    text: Steal a torso only when there is nothing else to do.
    given: {figure: creature}
    quiet: true
    base: 5

  spare-part-appeal:
    text: Mend a friend with an enemy's printed torso, but leave a friend's alone.
    given: {figure: creature, body: creature}
    quiet: true
    base: 1 if body.side != figure.side else -1

  repack-appeal:
    text: Open the backpack when it holds something to use.
    given: {figure: creature, pack: gear}
    quiet: true
    base: 15 if any(item-appeal(figure, i) > 0 for i in pack.items) else -1

  stowing-appeal:
    text: Keep hold of what is in hand.
    given: {figure: creature, item: item}
    quiet: true
    base: -1

  mount-appeal:
    text: Ride when you can.
    given: {figure: creature}
    quiet: true
    base: 14

  activation-appeal:
    text: Use the free figures first, then those nearest the enemy, and the unarmed last.
    given: {figure: creature}
    quiet: true
    base: >-
      1 if no(arms(figure) + missiles(figure))
      else 100 - min(60, (grid-distance(figure, e) for e in enemies(figure)))
      + (100 if activation-cost(figure) == 0 else 0)
