# Bots and factories are trees of parts. Only a part with nothing built on it can be taken off.

bots:
  bot:
    text: A fighting machine, made of whatever parts were to hand.
    source: Building
    symbol: B

factories:
  factory:
    text: A 4x4 plate to build on, which parts may overhang. Only what stands on it counts.
    source: Setup
    symbol: F

stats:
  size:
    text: How many parts it has.
    source: Damage
    given: {structure: structure}
    base: count(structure.contents)
    boxes: true

  firepower:
    title: weapons
    text: How many weapons a bot has.
    source: Bot Fights
    given: {bot: robot}
    base: count(part in bot.contents where part is weapon)

  armor:
    title: defenses
    text: How many defensive devices a bot has.
    source: Bot Fights
    given: {bot: robot}
    base: count(part in bot.contents where part is defense)

  speed:
    text: How many motive devices a bot has.
    source: Sortie
    given: {bot: robot}
    base: count(part in bot.contents where part is motive)

  working:
    text: A bot with no motive device is crippled.
    source: Damage
    given: {bot: robot}
    base: bot has motive
    quiet: true

  free-studs:
    given: {part: part}
    base: part.studs - count(part.items)
    quiet: true

  outer-parts:
    text: The parts that hold no other part on.
    source: Damage
    given: {structure: structure}
    base: part in structure.contents where part.items == []
    quiet: true

actions:
  attach:
    text: A part is built on to a bot, a factory or another part.
    source: Building
    given: {seat: structure or part, part: part}
    do: put part in seat
    rules:
      no-free-stud:
        text: A part holds no more parts than it has studs for.
        source: House rule
        rule: forbid attach when seat is part and free-studs(seat) <= 0

  inspect:
    text: A bot is checked to see that it is finished.
    source: Building
    given: {bot: robot}
    rules:
      needs-motive:
        text: A finished bot has at least one motive device.
        source: Building
        rule: forbid inspect, deploy when not working(bot)

  suffer:
    text: Each point of damage takes off one part. The owner picks first, then the two take turns.
    source: Damage
    given: {target: structure, enemy: side, points: number}
    says: "{target} takes {points} damage"
    do: |
      if points >= size(target):
        wreck(target)
        return
      let owners-pick = true
      for n in range(points):
        if owners-pick:
          target chooses part in outer-parts(target) prefer -part-worth(part)
            asking "Which part does {target} give up?"
          lose-part(target, part, target.side)
        else:
          enemy chooses part in outer-parts(target) prefer part-worth(part)
            asking "Which part is knocked off {target}?"
          lose-part(target, part, enemy)
        owners-pick = not owners-pick

  wreck:
    text: When the damage is enough for every part, there is nothing to pick.
    source: Damage
    given: {target: structure}
    do: |
      while size(target) > 0:
        for part in outer-parts(target): lose-part(target, part, target.side)

  lose-part:
    text: A destroyed part goes in its owner's Trash.
    source: Damage
    given: {target: structure, part: part, picker: side}
    do: |
      say "{target} loses the {part}"
      scrap(part)
    rules:
      extremities-only:
        text: A part cannot be taken while anything is built on it.
        source: Damage
        rule: forbid lose-part, draw-part when some(part.items)

  scrap:
    text: A part goes in its owner's Trash.
    source: Setup
    given: {part: part}
    do: put part in part.side.trash

  break-up:
    text: Every part comes off a structure, and lies loose in a zone.
    source: Deployment
    given: {structure: structure, zone: zone}
    do: |
      for part in structure.contents: put part in zone
