# Phase 3: raiders set out, interceptors meet them, and whoever gets through hits the factory.

stats:
  sortie-limit:
    text: How many sorties a player may make in a turn.
    source: Sortie
    given: {side: side}
    base: 1
    quiet: true

  evasion-die:
    text: The die that each side rolls when raiders try to slip past.
    source: Sortie
    given: {side: side}
    base: d6
    quiet: true

  evasion:
    text: What a raider adds to the roll. A squad uses its lowest.
    source: Sortie
    given: {bot: robot}
    base: speed(bot)

  interception:
    text: What an interceptor adds to the roll. A squad uses its lowest.
    source: Sortie
    given: {bot: robot}
    base: speed(bot)

  squad-evasion:
    text: What the raiders add to their roll.
    source: Sortie
    given: {raiders: list of robot}
    base: min(evasion(bot) for bot in raiders)

  squad-interception:
    text: What the interceptors add to theirs.
    source: Sortie
    given: {guards: list of robot}
    base: min(interception(bot) for bot in guards)

  factory-damage:
    text: One for each weapon. Ramming does nothing to a factory.
    source: Sortie
    given: {bot: robot}
    base: firepower(bot)

  ready-raiders:
    given: {side: side}
    base: bot in side.active-area.items where can set-out(bot)
    quiet: true

actions:
  sortie-phase:
    text: A player may send bots against one enemy factory.
    source: Sortie
    given: {side: side}
    do: |
      side.phase = "sortie"
      while side.phase == "sortie" and side.sorties-made < sortie-limit(side):
        side chooses from orders(side)

  send-all:
    text: Every Active bot that has not been out this turn raids one factory.
    given:
      side: side
      foe: {type: side, from: "survivors - [side]"}
    offered: orders
    label: raid {foe} with {ready-raiders(side)}
    forecast:
      their factory: size(foe.factory)
      your bots: count(side.active-area.items)
    do: sortie(side, foe, ready-raiders(side))
    rules:
      no-raiders:
        text: A sortie needs an Active bot that has not been on one this turn.
        source: Sortie
        rule: forbid send-all when no(ready-raiders(side))

  send-some:
    text: The player picks which bots go.
    given:
      side: side
      foe: {type: side, from: "survivors - [side] if count(ready-raiders(side)) > 1 else []"}
    offered: orders
    label: raid {foe} with only some bots
    do: |
      let raiders = []
      for bot in ready-raiders(side):
        if bot chooses whether "Send {bot} against {foe}?" prefer eagerness(bot):
          raiders += [bot]
      if some(raiders): sortie(side, foe, raiders)

  raid:
    text: One bot goes on a sortie by itself.
    source: Sortie
    given:
      bot: robot
      factory: building
      guard: {type: robot, optional: true, text: An enemy bot to stand in the way.}
    says: "{bot} goes for {factory}"
    do: sortie(bot.side, factory.side, [bot])
    rules:
      no-sortie-left:
        text: A player makes one sortie a turn, against one factory.
        source: Sortie
        rule: forbid raid when bot.side.sorties-made >= sortie-limit(bot.side)
      enemy-factory:
        text: The target is another player's factory, and one that still stands.
        source: Sortie
        rule: forbid raid when factory.side == bot.side or factory.side is beaten

  sortie:
    text: Raiders reach the factory if nobody intercepts, if they slip past, or if they win through.
    source: Sortie
    given: {side: side, foe: side, raiders: list of robot}
    says: "{side} raids {foe}"
    do: |
      side.sorties-made += 1
      for bot in raiders: set-out(bot)
      let guards = []
      for bot in foe.active-area.items where can intercept(bot):
        if foe chooses whether "Intercept with {bot}?" prefer vigilance(bot, raiders):
          intercept(bot)
          guards += [bot]
      if no(guards) or slips-past(raiders, guards) or battle(raiders, guards):
        bombard(foe.factory, side, (bot in raiders where working(bot)))
    rules:
      counted:
        text: A sortie counts as made, and its bots as sent, whichever rule settled it.
        source: Sortie
        quiet: true
        rule: after sortie
        do: |
          side.sorties-made = max(1, side.sorties-made)
          for bot in raiders where bot.sorties == 0: bot.sorties = 1

  set-out:
    text: A bot joins a sortie. If it survives, it is home in time to defend.
    source: Sortie
    given: {bot: robot}
    do: |
      say "{bot} sets out"
      bot.sorties += 1
    rules:
      active-only:
        text: Only a bot in the Active area can raid or intercept.
        source: Sortie
        rule: forbid set-out, intercept, raid when bot.holder is not active-area
      one-sortie-each:
        text: A bot goes on one sortie a turn.
        source: Sortie
        rule: forbid set-out, raid when bot.sorties > 0

  intercept:
    text: A bot of the player who is being raided goes to meet the raiders.
    source: Sortie
    given: {bot: robot}
    do: say "{bot} intercepts"

  slips-past:
    text: The raiders may try to dodge the fight, and must roll higher than the interceptors.
    source: Sortie
    given: {raiders: list of robot, guards: list of robot}
    result: boolean
    do: |
      let side = first(raiders).side
      let dodging = side chooses whether "Try to slip past? If not, you fight."
        prefer stealthiness(raiders, guards)
      if not dodging: return false
      let dodge = maneuver(side, squad-evasion(raiders))
      let block = maneuver(first(guards).side, squad-interception(guards))
      if dodge > block:
        say "The raiders slip past"
      else:
        say "The raiders are caught"
      return dodge > block

  maneuver:
    text: A side rolls a die, and adds the speed of its slowest bot there.
    source: Sortie
    given: {side: side, bonus: number}
    result: number
    do: |
      let die = roll evasion-die(side)
      say "{side} rolls {die} + {bonus} = {die + bonus}"
      return die + bonus

  bombard:
    text: A factory falls when it takes damage and has no parts left.
    source: Sortie
    given: {factory: building, enemy: side, raiders: list of robot}
    do: |
      for bot in raiders: hit-factory(bot, factory)
      if factory.damage > 0:
        take-damage(factory, enemy)
        if size(factory) == 0: defeat(factory.side)

  hit-factory:
    text: A bot that reaches the factory uses the weapons that it still has.
    source: Sortie
    given: {bot: robot, factory: building}
    do: |
      let points = factory-damage(bot)
      say "{bot} reaches the factory and does {points} damage"
      deal(bot, factory, points)

  defeat:
    text: A player whose factory falls is out, and their bots leave the table.
    source: Overview
    given: {side: side}
    says: "{side}'s factory is destroyed"
    do: |
      side.beaten = true
      for bot in side.contents where bot is robot:
        break-up(bot, side.trash)
        destroy bot
