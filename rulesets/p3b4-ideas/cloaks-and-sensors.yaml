settings:
  cloak-bonus:
    type: integer
    minimum: 0
    default: 2
    text: What a cloak adds when its squad tries to slip past. 0 switches cloaks off.
  sensor-bonus:
    type: integer
    minimum: 0
    default: 2
    text: What a sensor adds when its player intercepts. 0 switches sensors off.

parts:
  cloak:
    text: A black 1x2 slope.
    source: House rule
    tags: [chassis]
    studs: 1
    rules:
      unseen:
        text: Its bot's whole squad adds the cloak bonus, usually 2, when slipping past interceptors.
        source: House rule
        as: anyone
        stacks: false
        rule: squad-evasion += cloak-bonus when bearer in raiders
      wanted:
        text: The computer draws one before weapons, unless it has one already.
        source: Computer play
        always: true
        quiet: true
        as: part
        rule: >
          need += 4 when cloak-bonus > 0 and not (side.yard has cloak or side.active-area has cloak)

  sensor:
    text: A clear green 1x1 brick.
    source: House rule
    tags: [chassis]
    studs: 1
    rules:
      watchful:
        text: While its bot is Active, its player adds the sensor bonus, usually 2, when intercepting.
        source: House rule
        as: anyone
        stacks: false
        rule: squad-interception += sensor-bonus when bearer.holder == first(guards).side.active-area
      wanted:
        text: The computer draws one before weapons, unless it has one already.
        source: Computer play
        always: true
        quiet: true
        as: part
        rule: >
          need += 4 when sensor-bonus > 0
          and not (side.yard has sensor or side.active-area has sensor)

examples:
  a-cloak-slips-past:
    text: 2 + 1 + 2 beats 3 + 1.
    cast: {a: bot + laser + wheel + cloak, b: bot + wheel, f: factory + 3 brick}
    dice: [2, 3]
    do: raid(a, f)
    applies: [cloak.unseen]
    then: [size(f) == 2]

  a-sensor-cancels-a-cloak:
    cast: {a: bot + laser + wheel + cloak, b: bot + wheel + sensor}
    dice: [3, 3]
    do: let past = slips-past([a], [b])
    applies: [sensor.watchful]
    then: [not past]

  the-computer-draws-cloaks-and-sensors:
    cast: {f: factory + 9 brick + cloak + sensor}
    do: draw-handful(f.side)
    applies: [cloak.wanted, sensor.wanted]
    then: [f.side.yard has cloak, f.side.yard has sensor]
