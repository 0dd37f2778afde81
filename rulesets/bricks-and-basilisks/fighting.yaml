# Hand-to-hand fighting, and the opposed roll that shooting shares with it.

stats:
  combat-rating:
    text: What a figure adds to its die, for its weapons, its armor and its own nature.
    source: Fighting
    given:
      figure: creature
      foe: optional creature
      weapon: {type: weapon, optional: true, text: The weapon that it shoots. A fight leaves this out.}
      shooting: {type: boolean, default: false}
    base: 0
    plain-number: when not shooting

  hits:
    text: The hits that a winner deals with the weapon that it strikes or shoots with.
    source: Fighting
    given:
      figure: creature
      foe: optional creature
      weapon: {type: weapon or creature, default: first(arms(figure) + missiles(figure))}
      die: {type: integer, optional: true, text: "The winner's own die, in a hand-to-hand fight only."}
      shooting: {type: boolean, default: weapon is missile}
    type: dice
    base: 0 if weapon is none else weapon.hits
    rules:
      unarmed:
        text: With no weapon, and no hits of its own, a figure deals none whatever its bonuses.
        source: Fighting
        rule: hits at most 0 when weapon is none

  fight-die:
    text: The die that a figure rolls when it fights or shoots, or defends against either.
    source: Fighting
    given: {figure: creature}
    quiet: true
    base: d6

  luck-die:
    text: The die for every roll that must reach a number, such as a save or a reload.
    source: How to do stuff
    given: {figure: creature}
    quiet: true
    base: d6

  tie-winner:
    text: Who wins when the totals are equal. Nobody does.
    source: Fighting
    given: {figure: creature, foe: creature}
    type: creature
    quiet: true
    base: none

  arms:
    text: What a figure can strike with. One that has only teeth or fists is its own weapon.
    source: Fighting
    given: {figure: creature}
    quiet: true
    base: >-
      [figure] if figure.hits != 0 and not any(w is hand-weapon for w in figure.items)
      else (w in figure.items where w is weapon and w is not missile)

  striking-arms:
    text: The weapons that the winner of a fight could strike with, at the loser or one of its gang.
    source: Fighting
    given: {figure: creature, foe: creature}
    quiet: true
    base: >-
      w in arms(figure) + makeshift-arms(figure)
      where reaches(figure, foe, w) or any(reaches(figure, v, w) for v in foe.gang)
    rules:
      long-reply:
        text: If the table agrees, a defender hits back from any distance.
        source: Weapons
        quiet: true
        rule: >-
          striking-arms = arms(figure)
          when defender-always-reaches and some(arms(figure)) and not in-reach(figure, foe)

actions:
  fight:
    text: One hand-to-hand exchange. Either figure may win it.
    source: Fighting
    given:
      figure: creature
      foe: {type: creature, from: targets(figure)}
    says: "{figure} fights {foe}"
    tags: [main-action]
    offered: [activation, forced-charge, ninja-hunt]
    label: fight {foe}
    forecast:
      you hit: foe is struck or defender(foe) is struck
      they fall: foe is not standing or defender(foe) is not standing
      they hit: figure is struck
    do: |
      target(figure, foe)
      declare(figure, foe)
      declare(foe, figure)
      exchange(figure, foe)
    rules:
      out-of-reach:
        text: A figure can fight only what one of its weapons reaches, along a clear line.
        source: Weapons
        rule: >-
          forbid fight
          when not in-reach(figure, foe) and (gap(figure, foe) > 0 or some(arms(figure)) or walled-off(figure, foe))
      attacker-down:
        text: A figure that is down cannot attack.
        source: Casualties
        rule: forbid fight, shoot when figure is not standing
      target-down:
        text: A broken or knocked-out figure is no target.
        source: Casualties
        rule: forbid fight, shoot when foe is broken or foe is knocked-out
      friendly-target:
        text: Figures do not attack their own side.
        source: Fighting
        rule: forbid fight, shoot when foe.side == figure.side

  target:
    text: The moment that a figure picks on another, to fight or to shoot.
    given: {figure: creature, foe: creature}
    do: |
      figure.disturbed = true
      foe.disturbed = true
      figure.struck = false
      foe.struck = false
      foe.stand-in = none

  declare:
    text: The moment before the dice of a fight. It comes once for each figure.
    given: {figure: creature, foe: creature}

  exchange:
    text: Both roll and add their combat rating. Whoever has more is the winner.
    source: Fighting
    given:
      figure: creature
      foe: creature
      weapon: optional weapon
      reply: optional weapon
      shooting: {type: boolean, default: false}
    do: |
      let die = fight-roll(figure)
      let rating = combat-rating(figure, foe, weapon, shooting)
      say "{figure} rolls {die} + {rating} = {die + rating}"
      let foe-die = fight-roll(foe)
      let foe-rating = combat-rating(foe, figure, reply, shooting)
      say "{foe} rolls {foe-die} + {foe-rating} = {foe-die + foe-rating}"
      let lead = (die + rating) - (foe-die + foe-rating)
      let winner = figure if lead > 0 else (foe if lead < 0 else tie-winner(figure, foe))
      if winner == figure: win(figure, foe, lead, die, weapon, shooting)
      else if winner == foe: win(foe, figure, -lead, foe-die, reply, shooting)
      else: tie(figure, foe)

  fight-roll:
    text: One figure's die in an exchange.
    given: {figure: creature}
    result: integer
    do: return roll fight-die(figure)

  tie:
    text: Equal totals do nothing.
    source: Fighting
    given:
      figure: {type: creature, text: The attacker.}
      foe: {type: creature, text: The defender.}
    do: say "It is a tie, and nobody is hurt"

  win:
    text: >-
      The winner strikes, if it is armed and in reach. Against a shot, only a shot back can do
      any harm.
    source: Fighting
    given:
      figure: creature
      foe: creature
      margin: number
      die: optional integer
      weapon: optional weapon
      shooting: {type: boolean, default: false}
    do: |
      if weapon is not none:
        strike(figure, foe, weapon, margin, shooting = true)
        return
      figure chooses striker in ([] if shooting else strikers(figure, foe))
        prefer striker-appeal(striker, foe) asking "Who strikes the blow?"
      if striker is none:
        say "{figure} wins by {margin} but cannot hurt {foe}"
        return
      striker chooses w in striking-arms(striker, foe)
        prefer weapon-appeal(striker, foe, w) asking "Strike with what?"
      # A friend gets the benefit of the die only from a fighter.
      strike(striker, foe, w, margin, die if striker == figure or figure is fighter else none)

  strike:
    text: The winner's hits are dealt one at a time. A lone winner with several may share them among a gang.
    source: Fighting
    given:
      figure: creature
      foe: creature
      weapon: weapon or creature
      margin: number
      die: optional integer
      shooting: {type: boolean, default: false}
    result: integer
    do: |
      let dealt = roll hits(figure, foe, weapon, die, shooting)
      say "{figure} wins by {margin} and deals {plural(dealt, "hit")}"
      let told = 0  # The result: hits that armor stopped, or that put a figure down.
      for blow in range(dealt):
        figure chooses victim in victims(figure, foe, weapon)
          where dealt > 1 or victim == foe or foe not in victims(figure, foe, weapon)
          prefer victim-appeal(victim) asking "Who takes this hit?"
        if victim is none: stop
        let was-standing = victim is standing
        let landed = hit(figure, victim, weapon, margin)
        if landed and was-standing: told += 1
      return told

  hit:
    text: One hit, as its attacker sees it. A save cancels it.
    given: {figure: creature, foe: creature, weapon: weapon or creature, margin: number}
    result: boolean
    do: |
      take-hit(foe, figure, weapon)
      return true
    rules:
      noted:
        text: A hit that lands is noted, whichever rule dealt it.
        quiet: true
        rule: after hit when result
        do: foe.struck = true
      felling-noted:
        text: So is a blow that takes no notice of armor, or that breaks the foe outright.
        quiet: true
        rule: after take-hit, break when attacker is not none
        do: figure.struck = true
