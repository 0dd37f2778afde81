# How the computer uses magic and theft, on the base game's scale: walking about 10, a fair fight 50.

change:
  cast:
    prefer: spell-appeal(figure, foe, spell)
  stalk:
    consider: some(known-spells(figure)) and figure is not moved
    given: {foe: {shortlist: nearest-enemies(figure)}}
    prefer: stalking-appeal(figure, foe)
  drink:
    prefer: potion-appeal(figure, potion)
  steal:
    prefer: theft-appeal(figure, foe)
  sneak-up:
    prefer: theft-appeal(figure, foe) - 1

stats:
  chance:
    text: How often a d6 reaches a number. A 1 always fails.
    given: {needed: number}
    quiet: true
    base: max(0, min(5, 7 - needed)) / 6

  spell-worth:
    text: What a spell would gain if it worked. Aim at whoever is hardest to beat by force.
    given: {spell: spell, foe: creature}
    quiet: true
    base: 60 + 5 * (combat-rating(foe) + endurance(foe))
    rules:
      brief:
        text: The computer values confusion at less than half of a sleep.
        source: House rule
        quiet: true
        rule: spell-worth *= 0.4 when spell is confusion
      lasting:
        text: The computer values beguiling above a sleep.
        source: House rule
        quiet: true
        rule: spell-worth *= 1.5 when spell is beguile
      small-mercy:
        text: The computer helps a friend when it has no good spell for an enemy.
        source: House rule
        quiet: true
        rule: spell-worth at most 30 when spell is friendly

  spell-appeal:
    text: Cast whatever gains the most for its chance of working.
    given: {figure: creature, foe: creature, spell: spell}
    quiet: true
    base: >-
      -1 if chance(difficulty(figure, foe, spell)) == 0
      else 25 + spell-worth(spell, foe) * chance(difficulty(figure, foe, spell))

  best-spell:
    text: The spell that a wizard would like to cast on an enemy, of those that it can bring in range.
    given: {figure: creature, foe: creature}
    type: spell
    quiet: true
    base: >-
      first(s in known-spells(figure) where s is not friendly
      prefer spell-appeal(figure, foe, s) if walk-distance(figure, foe) <= pace(figure) + s.range + 1 else s.range)

  stalking-appeal:
    text: A wizard with no target goes looking for one that it can bewitch.
    given: {figure: creature, foe: creature}
    quiet: true
    base: >-
      -2 if spell-appeal(figure, foe, best-spell(figure, foe)) < 0
      or (foe is skeleton and best-spell(figure, foe) is mind-spell)
      else 30 - walk-distance(figure, foe) / 100

  potion-appeal:
    text: Drink when there is no attack to make, and the potion will soon be of use.
    given: {figure: creature, potion: potion}
    quiet: true
    base: >-
      -1 if figure is not moved
      else 5 if potion is strength-potion and not figure has might
      else 6 if potion is warding-potion and not figure has ward
      and any(e has spell for e in enemies(figure))
      else -1

  swag-appeal:
    text: Steal what is likeliest to come loose, and best of all an enemy's only weapon.
    given: {figure: creature, foe: creature, item: item}
    quiet: true
    base: >-
      chance(theft-target(figure, foe, item))
      * (4 if arms(foe) + missiles(foe) == [item]
      else 2 if item is weapon or item is armor or item is potion else 0.5)

  theft-appeal:
    text: Stealing beats a fight that the rogue would probably lose.
    given: {figure: creature, foe: creature}
    quiet: true
    base: >-
      (30 if foe is standing else 0) + 10 * max(0, (swag-appeal(figure, foe, i) for i in swag(foe)))

rules:
  long-arm:
    text: The computer counts a wizard as nearer to the enemy, by the range of its spells.
    source: House rule
    quiet: true
    rule: >-
      activation-appeal at least
      100 + spell-range(figure) - min(60, (grid-distance(figure, e) for e in enemies(figure)))
      when figure has spell
  potion-first:
    text: The computer would rather use a healing potion than start a fair fight.
    source: House rule
    quiet: true
    rule: rescue-appeal += 20 when figure has healing-potion and body is broken
  potion-errand:
    text: The computer hurries a healing potion to a broken friend.
    source: House rule
    quiet: true
    rule: >-
      errand-appeal += 40
      when figure has healing-potion and goal is broken and goal.side == figure.side and gap(figure, goal) > 0
