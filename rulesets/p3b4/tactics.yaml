# The computer's tastes, which `odds` follows too. Declining or ending a phase scores 0.
# Nothing here limits what a person may do.

change:
  draw-part:
    consider: false
    prefer: -1
  draw-handful:
    prefer: 1
  put-back:
    prefer: 2 * max(-1, (return-worth(side, part) for part in loose-parts(side)))
  build-bot:
    prefer: build-worth(side)
  design-bot:
    consider: false
    prefer: -2
  refit:
    prefer: refit-worth(side, bot)
  customize:
    consider: false
    prefer: -2
  dismantle:
    prefer: dismantle-worth(side, bot)
  deploy:
    prefer: deploy-worth(side, bot)
  deploy-all:
    prefer: 2 * min(1, (deploy-worth(side, bot) for bot in finished-bots(side)))
  recall:
    prefer: -3 * deploy-worth(side, bot)
  finish:
    prefer: 0
  send-all:
    prefer: raid-worth(side, foe) + 1 if all(eagerness(bot) for bot in ready-raiders(side)) else -1
  send-some:
    prefer: raid-worth(side, foe) if any(eagerness(bot) for bot in ready-raiders(side)) else -1
  open-fire:
    prefer: max(0, (fire-worth(bot, target) for target in enemies))
  build-factory:
    consider: false

stats:
  part-worth:
    text: An owner gives up the part that is worth least, and an enemy takes the one worth most.
    given: {part: part}
    base: 4 if part is motive else 3 if part is weapon else 2 if part is defense else 1
    quiet: true

  structure-worth:
    text: What a bot or a factory is worth to its side, less the damage that it is about to take.
    given: {structure: structure}
    base: >
      max(0, size(structure) - structure.damage)
      + (firepower(structure) + armor(structure) if structure is robot else 0)
    quiet: true

  yard-worth:
    text: A loose part is worth about as much as one on the factory, and more if it is useful.
    given: {side: side}
    base: sum(2 + part-worth(part) for part in loose-parts(side)) / 4
    quiet: true

  fire-worth:
    text: About how many parts a shot or a ram takes off. An ability must do better.
    given: {bot: robot, target: robot}
    base: >
      min(size(target) - target.damage, ram-damage(bot, target) if firepower(bot) == 0
      else average(damage-die(bot)) + damage-bonus(bot, target))
    quiet: true

  seat-worth:
    text: Chassis and defenses are built over better parts, to keep them from the enemy.
    given: {seat: structure or part, part: part}
    base: >
      0 if seat is not part
      else part-worth(seat) if part-worth(part) <= 2 and part-worth(seat) > 2 else -1
    quiet: true

  stacking-worth:
    text: A factory is built chassis first, so that the useful parts end up outside.
    given: {part: part}
    base: 10 - part-worth(part)
    quiet: true

  reserve:
    text: How many parts the computer leaves on its factory.
    given: {side: side}
    base: 0 if no(side.active-area.items) else 8
    quiet: true

  draw-worth:
    text: The computer wants a motive device first, then weapons, and digs for what is covered.
    given: {side: side, part: part}
    base: >
      3 * need(side, part) + (need(side, part.holder)
      if part.holder is part and count(part.holder.items) == 1 else 0)
    quiet: true

  need:
    given: {side: side, part: part}
    base: >
      (2 if side.yard has motive else 6) if part is motive
      else 4 if part is weapon else 2 if part is defense else 1
    quiet: true

  return-worth:
    text: Spare chassis goes back on a factory that is running low.
    given: {side: side, part: part}
    base: 1 if part is chassis and size(side.factory) < reserve(side) else -1
    quiet: true

  salvage-worth:
    text: The computer salvages weapons, unless it is running out of motive devices.
    given: {side: side, part: part}
    base: (6 if spare-motives(side) < 2 else 3) if part is motive else need(side, part)
    quiet: true

  spare-motives:
    given: {side: side}
    base: count(x in side.factory.contents + side.yard.contents where x is motive)
    quiet: true

  wants-drive:
    text: A cone or dish drives the bot if no other loose part will.
    given: {part: part}
    base: not any(x is motive and x != part for x in part.holder.items)
    quiet: true

  can-drive:
    text: Whether a loose part could move a bot.
    given: {part: part}
    base: part is motive or part is cone or part is dish
    quiet: true

  build-worth:
    text: The computer builds once it has something to move with, and something to fight with.
    given: {side: side}
    base: >
      2 if count(part in bot-parts(side) where can-drive(part) or part is weapon) > 1
      and any(can-drive(part) for part in bot-parts(side))
      and any(part is weapon for part in bot-parts(side)) else -1
    quiet: true

  refit-worth:
    text: The computer would rather take a bot apart and start again.
    given: {side: side, bot: robot}
    base: -1
    quiet: true

  dismantle-worth:
    text: Bots that are not worth fielding are taken apart before the factory is drawn on.
    given: {side: side, bot: robot}
    base: 3 if deploy-worth(side, bot) < 0 and side.phase != "building" else -1
    quiet: true

  deploy-worth:
    text: The computer fields armed bots, and recalls the rest.
    given: {side: side, bot: robot}
    base: 1 if working(bot) and firepower(bot) > 0 else -1
    quiet: true

  raid-worth:
    text: The computer raids the smallest factory, or on a tie whoever rolled higher at the start.
    given: {side: side, foe: side}
    base: 20 * max(1, 100 - size(foe.factory)) + 2 * foe.initiative
    quiet: true

  eagerness:
    text: Every armed bot goes.
    given: {bot: robot}
    base: factory-damage(bot) > 0
    quiet: true

  vigilance:
    text: Every bot intercepts raiders that could do harm.
    given: {bot: robot, raiders: list of robot}
    base: any(factory-damage(raider) > 0 for raider in raiders)
    quiet: true

  stealthiness:
    text: Raiders always try to slip past, since failing costs them nothing.
    given: {raiders: list of robot, guards: list of robot}
    base: "true"
    quiet: true

  might:
    text: A rough measure of a bot in a fight.
    given: {bot: robot}
    base: size(bot) + 2 * firepower(bot) + armor(bot)
    quiet: true

  mightiest:
    given: {bots: list of robot}
    base: first(bot in bots prefer might(bot))
    quiet: true

  nerve:
    text: Raiders fight on unless they are outmatched. Interceptors stop as soon as that is safe.
    given: {own: list of robot, enemy: list of robot, raiding: boolean}
    base: >
      sum(might(bot) for bot in own) >= sum(might(bot) for bot in enemy) if raiding
      else withdrawal-opens-the-way
    quiet: true
    rules:
      futile-duel:
        text: One on one, the computer breaks off if its best bot cannot hurt the enemy's.
        source: Computer play
        quiet: true
        rule: nerve = false when one-on-one and raiding and harmless(mightiest(own), mightiest(enemy))

  target-worth:
    text: A bot fires on the best armed enemy that it can hurt, and that is not doomed already.
    given: {bot: robot, target: robot}
    base: >
      -99 if harmless(bot, target)
      else firepower(target) - (20 if target.damage >= size(target) - 1 else 0)
    quiet: true
