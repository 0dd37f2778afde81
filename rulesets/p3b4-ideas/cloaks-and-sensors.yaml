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
    text: A black 1x2 slope. It is a defense too, since a cloaked bot is hard to hit.
    source: House rule
    tags: [defense]
    studs: 1
    premium: 5
    price-rise: 5
    rules:
      unseen:
        text: Its bot's whole squad adds the cloak bonus, usually 2, when slipping past interceptors.
        source: House rule
        as: anyone
        stacks: false
        rule: squad-evasion += cloak-bonus when bearer in raiders
      wanted:
        text: The computer draws one before other defenses.
        source: Computer play
        always: true
        quiet: true
        as: part
        rule: need += 2 when cloak-bonus > 0

  sensor:
    text: A clear green 1x1 brick.
    source: House rule
    tags: [chassis]
    premium: 9
    rules:
      watchful:
        text: >
          While it is on the factory or an Active bot, its player adds the sensor bonus, usually 2,
          when intercepting. A second sensor adds nothing.
        source: House rule
        always: true
        as: anyone
        stacks: false
        rule: squad-interception += sensor-bonus when on-watch(self) and self.side == first(guards).side
      left-in-place:
        text: The computer leaves it on the factory, where it lasts longest.
        source: Computer play
        always: true
        quiet: true
        as: part
        rule: draw-worth = -1 when sensor-bonus > 0
      prized:
        text: The computer gives up plain chassis first.
        source: Computer play
        always: true
        quiet: true
        rule: part-worth = 3 when sensor-bonus > 0

stats:
  on-watch:
    given: {part: part}
    base: part.bearer is building or part.bearer is robot and part.bearer.holder is active-area
    quiet: true

examples:
  a-cloak-slips-past:
    text: 2 + 1 + 2 beats 3 + 1.
    cast: {a: bot + laser + wheel + cloak, b: bot + wheel, f: factory + 3 brick}
    dice: [2, 3]
    do: raid(a, f)
    applies: [cloak.unseen]
    then: [size(f) == 2]

  one-cloak-covers-its-squad:
    text: Two cloaks are no better than one, and a cloak left at home is no help.
    cast: {a: bot + wheel + 2 cloak, b: bot + wheel}
    sides: {red: [a, b]}
    then: ["squad-evasion([a, b]) == 3", "squad-evasion([b]) == 1"]

  a-sensor-cancels-a-cloak:
    cast: {a: bot + laser + wheel + cloak, b: bot + wheel + sensor}
    dice: [3, 3]
    do: let past = slips-past([a], [b])
    applies: [sensor.watchful]
    then: [not past]

  a-sensor-works-for-its-own-side:
    text: Red's two sensors add 2 in all. Blue's is loose in the yard, and adds nothing.
    cast: {a: bot + wheel, f: factory + 2 sensor, b: bot + wheel, spare: sensor}
    sides: {red: [a, f], blue: [b, spare]}
    then: ["squad-interception([a]) == 3", "squad-interception([b]) == 1"]

  the-computer-draws-cloaks-and-keeps-sensors:
    cast: {f: factory + 9 brick + 5 tile + cloak + sensor}
    do: |
      draw-handful(f.side)
      suffer(f, f.side, 1)
    applies: [cloak.wanted, sensor.left-in-place, sensor.prized]
    then: [f.side.yard has cloak, f has sensor]
