settings:
  turrets:
    type: boolean
    default: true
    text: A bot with a turret needs no motive device, is tougher, and can only defend.
  turret-bonus:
    type: integer
    minimum: 0
    default: 2
    text: What a turret adds to its bot's defenses, and to its roll to intercept.

parts:
  turret:
    text: A 2x2 turntable.
    source: House rule
    tags: [chassis]
    studs: 4
    premium: 7
    rules:
      dug-in:
        text: Its bot needs no motive device, and fights until the turret is lost.
        source: House rule
        stacks: false
        rule: working = true when turrets
      tough:
        text: Its bot has {turret-bonus} more defenses.
        source: House rule
        stacks: false
        rule: armor += turret-bonus when turrets
      covering-fire:
        text: Its bot adds the same bonus when it intercepts.
        source: House rule
        stacks: false
        rule: interception += turret-bonus when turrets
      rooted:
        text: Its bot never goes on a sortie.
        source: House rule
        as: bot
        rule: forbid set-out, raid when turrets
      prized:
        text: The computer values it as it would a wheel.
        source: Computer play
        always: true
        quiet: true
        rule: part-worth = 4 when turrets
      wanted:
        text: The computer draws it before plain chassis.
        source: Computer play
        always: true
        quiet: true
        as: part
        rule: need += 2 when turrets

actions:
  build-turret:
    text: A turret is built up with a weapon and the loose defenses, leaving the rest for a raider.
    source: House rule
    given:
      side: side
      base: {type: part, from: "x in loose-parts(side) where turrets and x is turret"}
    offered: workshop
    label: build a turret with a weapon and the loose defenses
    prefer: 3 if any(part is weapon for part in loose-parts(side)) else -1
    do: |
      let bot = new-bot(side)
      attach(bot, base)
      let gun = take((part in bot-parts(side) where part is weapon), 1)
      for part in gun + (part in bot-parts(side) where part is defense):
        attach(base if can attach(base, part) else bot, part)
      show-off(bot)

examples:
  a-turret-defends-without-wheels:
    text: The raider's 3 + 1 only ties with 2 + 2, and its 1 + 1 - 2 does nothing.
    cast: {a: bot + laser + wheel + brick, t: bot + (turret + laser), f: factory + 3 brick}
    dice: [3, 2, 1, 1]
    do: raid(a, f)
    applies: [turret.dug-in, turret.tough, turret.covering-fire]
    then: [size(t) == 2, size(f) == 3, a.holder is yard]

  a-turret-stays-home:
    cast: {t: bot + (turret + laser) + wheel, f: factory + 3 brick}
    do: raid(t, f)
    refused: [turret.rooted]

  turrets-switched-off:
    settings: {turrets: false}
    cast: {t: bot + (turret + laser)}
    refused: [inspect.needs-motive]

  the-computer-builds-a-turret-and-a-raider:
    cast: {f: factory + turret + 2 laser + wheel + tile + 4 brick}
    do: take-turn(f.side)
    applies: [turret.wanted]
    then: [count(f.side.active-area.items) == 2, count(ready-raiders(f.side)) == 1]

  the-enemy-aims-for-the-turret:
    cast: {a: bot + wheel, t: bot + turret + laser + brick}
    do: suffer(t, a.side, 2)
    applies: [turret.prized]
    then: [not working(t)]
