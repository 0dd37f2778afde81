# Phases 2 and 4: bots are built in the yard, and move between it and the Active area.

stats:
  yard-bots:
    given: {side: side}
    base: x in side.yard.items where x is robot
    quiet: true

  finished-bots:
    given: {side: side}
    base: bot in yard-bots(side) where can deploy(side, bot)
    quiet: true

  bot-parts:
    text: The loose parts that could go on a bot.
    given: {side: side}
    base: part in loose-parts(side) where can use-in-bot(part)
    quiet: true

  seats:
    text: A part can be built on the structure itself, or on any part that has a free stud.
    given: {structure: structure, part: part}
    base: seat in [structure] + structure.contents where can attach(seat, part)
    quiet: true

actions:
  building-phase:
    text: Loose parts are made into bots, or added to bots in the yard.
    source: Building
    given: {side: side}
    says: "{side} builds"
    do: |
      side.phase = "building"
      while side.phase == "building": side chooses from workshop(side)

  build-bot:
    text: All the loose parts become one bot, laid out as the computer would.
    source: Building
    given: {side: side}
    offered: workshop
    label: build a bot from all the loose parts, and end the phase
    do: refit(side, new-bot(side))

  design-bot:
    text: The player picks each part of a new bot, and where it goes.
    source: Building
    given: {side: side}
    offered: workshop
    label: build a bot part by part
    do: customize(side, new-bot(side))

  refit:  # brickrules: allow never-picked
    text: All the loose parts are added to a bot, laid out as the computer would.
    source: Building
    given:
      side: side
      bot: {type: robot, from: yard-bots(side)}
    offered: workshop
    label: add all the loose parts to {bot}, and end the phase
    do: |
      for part in bot-parts(side): use-in-bot(part)
      for part in bot-parts(side) prefer part-worth(part): lay-out(bot, part)
      show-off(bot)
      finish(side)

  lay-out:
    text: A part is built on wherever the computer would put it, if there is room.
    given: {structure: structure, part: part}
    do: |
      let seat = first(seat in seats(structure, part) prefer seat-worth(seat, part))
      if seat is not none: attach(seat, part)

  customize:
    text: The player picks each part to add to a bot, and where it goes.
    source: Building
    given:
      side: side
      bot: {type: robot, from: yard-bots(side)}
    offered: workshop
    label: add parts to {bot} one by one
    do: |
      while true:
        side chooses part or none in bot-parts(side) prefer part-worth(part)
          asking "Which part goes on {bot} next?"
        if part is none: stop
        use-in-bot(part)
        if not place(side, part, bot): stop
      if size(bot) == 0:
        destroy bot
      else:
        show-off(bot)

  place:
    text: A player builds a part on to a bot or a factory, wherever there is room.
    given: {side: side, part: part, structure: structure}
    result: boolean  # whether there was room
    do: |
      side chooses seat in seats(structure, part) prefer seat-worth(seat, part)
        asking "What is the {part} built on?"
      if seat is none:
        say "There is no room for the {part}"
        return false
      say "The {part} goes on the {seat}"
      attach(seat, part)
      return true

  new-bot:
    text: A bot is begun. There is no limit on how many there are, or how big.
    source: Building
    given: {side: side}
    result: robot
    do: |
      side.bots-built += 1
      say "{side} begins a new bot"
      let made = create bot in side.yard
      made.name = "{side} bot {side.bots-built}"
      return made

  use-in-bot:
    text: A part with more than one use has its role announced, and keeps it while on that bot.
    source: Parts types
    given: {part: part}

  show-off:
    given: {bot: robot}
    do: |
      let parts = plural(size(bot), "part")
      say "{bot} has {parts}: weapons {firepower(bot)}, defenses {armor(bot)}, speed {speed(bot)}"

  dismantle:
    text: A bot in the yard may be taken apart freely in its owner's turn.
    source: Deployment
    given:
      side: side
      bot: {type: robot, from: yard-bots(side)}
    offered: [allocation, workshop, deployment]
    label: take {bot} apart
    do: |
      say "{bot} is taken apart"
      break-up(bot, side.yard)
      destroy bot

  deployment-phase:
    text: Any number of bots may swap between the yard and the Active area.
    source: Deployment
    given: {side: side}
    do: |
      side.phase = "deployment"
      while side.phase == "deployment": side chooses from deployment(side)

  deploy:
    text: A bot goes to the Active area, too late for this turn's sortie but ready to defend.
    source: Deployment
    given:
      side: side
      bot: {type: robot, from: yard-bots(side)}
    offered: deployment
    label: deploy {bot}
    do: |
      say "{bot} is deployed"
      put bot in side.active-area

  deploy-all:
    text: Every finished bot in the yard is deployed.
    given: {side: side}
    offered: deployment
    label: deploy every finished bot, and end the phase
    do: |
      for bot in finished-bots(side): deploy(side, bot)
      finish(side)
    rules:
      nothing-finished:
        text: There must be a finished bot in the Construction Yard to deploy.
        source: Deployment
        rule: forbid deploy-all when no(finished-bots(side))

  recall:
    text: A bot goes back to the yard, where it can be rebuilt next turn.
    source: Deployment
    given:
      side: side
      bot: {type: robot, from: side.active-area.items}
    offered: deployment
    label: recall {bot} to the yard
    do: |
      say "{bot} is recalled"
      put bot in side.yard

  finish:
    text: Nothing in a turn is compulsory.
    source: Turn Sequence
    given: {side: side}
    offered: [allocation, workshop, orders, deployment]
    label: end the {side.phase} phase
    do: side.phase = "waiting"

rules:
  no-loose-parts:
    text: Bots are built only from loose parts in the Construction Yard.
    source: Building
    rule: forbid build-bot, design-bot, refit, customize when no(bot-parts(side))
  yard-work-only:
    text: A bot can be changed or taken apart only in its owner's Construction Yard.
    source: Deployment
    rule: forbid refit, customize, dismantle, deploy when bot.holder != side.yard
