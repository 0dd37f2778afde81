# The computer's tastes, which `odds` follows too. The option with the highest score is taken.
#
# On a figure's menu: holding is 0, walking about 10, a fair fight 50, and a safe attack 70 or more.

stats:
  figure-worth:
    text: What a standing figure is worth to its side. Most effects are afflictions.
    given: {figure: creature}
    quiet: true
    base: >-
      4 + 2 * endurance(figure) + combat-rating(figure) + average(hits(figure)) + move(figure) / 8
      - count(e for e in figure.items where e is effect) / 2

  edge:
    text: How far ahead a figure's combat rating is of its foe's.
    given: {figure: creature, foe: creature}
    quiet: true
    base: combat-rating(figure, foe) - combat-rating(foe, figure)

  fight-appeal:
    text: Fight whom you outmatch, and best of all whoever cannot hit back.
    given: {figure: creature, foe: creature}
    quiet: true
    base: >-
      -1 if count(arms(figure)) == 0
      else 50 + 5 * edge(figure, foe) - endurance(foe) + (0 if near(foe, figure) else 20)

  charge-appeal:
    text: A charge is as good as the fight at the end of it.
    given: {figure: creature, foe: creature}
    quiet: true
    base: >-
      48 + 5 * edge(figure, foe) - endurance(foe)
      + (20 if stand-off(figure, foe) > longest-reach(foe) else 0)

  gallop-appeal:
    text: Gallop at anyone that the horse is likely to reach.
    given: {figure: creature, foe: creature}
    quiet: true
    base: >-
      60 + 5 * edge(figure, foe)
      if count(arms(figure)) > 0 and walk-distance(figure, foe) <= figure.mount.move + 3 else -1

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
    text: Head for the nearest enemy.
    given: {figure: creature, foe: creature}
    quiet: true
    base: 10 - walk-distance(figure, foe) / 100 if count(arms(figure)) > 0 else -2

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
      else (body is knocked-out and body is not chained and count(arms(figure)) > 0)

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
      1 if count(arms(figure) + missiles(figure)) == 0
      else 100 - min(60, (grid-distance(figure, e) for e in enemies(figure)))
      + (100 if activation-cost(figure) == 0 else 0)
