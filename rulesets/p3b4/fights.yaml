# Bot fights. Everybody fires before any part comes off, so a round is simultaneous.

stats:
  damage-die:
    text: The die that an armed bot rolls.
    source: Bot Fights
    given: {bot: robot}
    base: d6
    quiet: true

  damage-bonus:
    text: Its own weapons, less the target's defenses.
    source: Bot Fights
    given: {bot: robot, target: robot}
    base: firepower(bot) - armor(target)

  ram-damage:
    text: What a bot with no weapons does, whatever the target's defenses.
    source: Bot Fights
    given: {bot: robot, target: robot}
    base: 1
    quiet: true

  damage-sum:
    text: How the trace words a shot. House rules that change the damage show as "other".
    given:
      bot: robot
      target: robot
      other: {type: number, default: "damage-bonus(bot, target) - firepower(bot) + armor(target)"}
    base: >
      "weapons +{firepower(bot)}, defenses -{armor(target)}{"" if other == 0
      else ", other +{other}" if other > 0 else ", other {other}"}"
    quiet: true

  harmless:
    text: Even the die's top face would do no damage.
    given: {bot: robot, target: robot}
    # A die's top face is twice its average, less 1.
    base: >
      firepower(bot) > 0 and damage-bonus(bot, target) < 0
      and 2 * average(damage-die(bot)) - 1 + damage-bonus(bot, target) <= 0
    quiet: true

  deadlock:
    text: A fight ends if nobody in it can do any damage.
    source: House rule
    given: {raiders: list of robot, guards: list of robot}
    base: all(all(harmless(a, b) and harmless(b, a) for b in guards) for a in raiders)
    quiet: true

actions:
  fight:
    text: One raider fights one interceptor.
    source: Bot Fights
    given: {raider: robot, guard: robot}
    says: "{raider} fights {guard}"
    do: |
      if battle([raider], [guard]): say "{raider} gets through"

  battle:
    text: >
      One round must be fought, and more follow while both sides are willing. The raiders get
      through only if no interceptor can still move.
    source: Bot Fights
    given: {raiders: list of robot, guards: list of robot}
    result: boolean  # whether the raiders get through
    do: |
      let attacking = raiders
      let defending = guards
      while true:
        fight-round(attacking, defending)
        for bot in attacking + defending where not working(bot): limp-home(bot)
        attacking = bot in attacking where working(bot)
        defending = bot in defending where working(bot)
        if no(attacking) or no(defending): return some(attacking)
        if deadlock(attacking, defending):
          say "Neither side can hurt the other"
          return false
        if not fights-on(attacking, defending, raiding = true): return false
        if not fights-on(defending, attacking, raiding = false): return withdrawal-opens-the-way

  fights-on:
    text: After a round, the raiders and then the interceptors may break off.
    source: Bot Fights
    given: {own: list of robot, enemy: list of robot, raiding: boolean}
    result: boolean
    do: |
      let side = first(own).side
      if side chooses whether "Fight another round?" prefer nerve(own, enemy, raiding): return true
      say "{side} breaks off"
      return false

  fight-round:
    text: Every bot fires at an enemy of its choice. Then the damage is taken, raiders first.
    source: Bot Fights
    given: {raiders: list of robot, guards: list of robot}
    says: A round of fighting
    do: |
      for bot in raiders: fire(bot, guards)
      for bot in guards: fire(bot, raiders)
      for bot in raiders: take-damage(bot, first(guards).side)
      for bot in guards: take-damage(bot, first(raiders).side)
      for bot in raiders + guards: end-round(bot)
    rules:
      champions:
        text: When fights are one on one, each side picks one bot for the round.
        source: Bot Fights
        rule: before fight-round when one-on-one and count(raiders + guards) > 2
        do: |
          raiders = [pick-champion(raiders)]
          guards = [pick-champion(guards)]

  pick-champion:
    given: {bots: list of robot}
    result: robot
    do: |
      let side = first(bots).side
      side chooses bot in bots prefer might(bot) asking "Which bot fights this round?"
      return bot

  fire:
    text: A bot picks its target. With weapons it shoots, and without them it rams.
    source: Bot Fights
    given: {bot: robot, enemies: list of robot}
    do: |
      if abilities-left(bot) > 0:
        bot chooses from attacks(bot, enemies)
      else:
        open-fire(bot, enemies)

  open-fire:
    text: The bot uses no ability.
    given: {bot: robot, enemies: list of robot}
    offered: attacks
    label: '{"shoot" if firepower(bot) > 0 else "ram"}'
    do: |
      bot chooses target in enemies prefer target-worth(bot, target)
        asking "Which bot does {bot} attack?"
      if firepower(bot) > 0:
        shoot(bot, target)
      else:
        ram(bot, target)

  shoot:
    text: Damage is a die plus the bot's weapons, less the target's defenses, and never below 0.
    source: Bot Fights
    given: {bot: robot, target: robot}
    do: |
      let die = damage-roll(bot, target)
      let points = max(0, die + damage-bonus(bot, target))
      say "{bot} rolls {die}, {damage-sum(bot, target)}: {points} damage to {target}"
      deal(bot, target, points)

  spend:
    text: The moment after a bot has used its weapons, on a bot or on a factory.
    source: Bot Fights
    given: {bot: robot}
    rules:
      weapons-used:
        text: Every shot is noted, whichever rule settled it.
        source: Bot Fights
        quiet: true
        rule: after shoot, hit-factory
        do: spend(bot)

  damage-roll:
    text: The die is rolled.
    source: Bot Fights
    given: {bot: robot, target: robot}
    result: number
    do: return roll damage-die(bot)

  ram:
    text: A bot with no weapons does not roll.
    source: Bot Fights
    given: {bot: robot, target: robot}
    do: |
      let points = ram-damage(bot, target)
      say "{bot} rams {target} for {points} damage"
      deal(bot, target, points)

  deal:
    text: Damage to one target adds up until everybody has fired.
    source: Damage
    given: {bot: robot, target: structure, points: number}
    do: target.damage += points

  take-damage:
    text: The damage dealt is taken all at once. Any that is left over is lost.
    source: Damage
    given: {target: structure, enemy: side}
    do: |
      let points = target.damage
      target.damage = 0
      if points > 0: suffer(target, enemy, points)

  end-round:
    text: A round of fighting is over for this bot.
    source: Bot Fights
    given: {bot: robot}

  limp-home:
    text: A crippled bot goes straight back to the Construction Yard.
    source: Damage
    given: {bot: robot}
    do: |
      if size(bot) == 0:
        say "Nothing is left of {bot}"
        destroy bot
      else:
        say "{bot} is crippled, and limps home"
        put bot in bot.side.yard

contests:
  bot-fight:
    text: Two bots fight until one has no motive device. Neither breaks off.
    given: {a: robot, b: robot}
    setup: |
      let a-at-first = size(a)
      let b-at-first = size(b)
    round: fight-round([a], [b])
    outcomes:
      first: not working(b)
      second: not working(a)
      draw: >
        working(a) and working(b) and harmless(a, b) and harmless(b, a)
        and abilities-left(a) + abilities-left(b) == 0
    forecast:
      parts lost by the first: a-at-first - size(a)
      parts lost by the second: b-at-first - size(b)
