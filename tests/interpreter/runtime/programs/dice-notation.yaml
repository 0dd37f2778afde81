dice:
  bone-die: [0, 0, 1, 1, 2, skull]
  red-die: [blank, focus, hit, 2 hit, hit + crit, 1 + crit]
settings: {ability: 4d6 keep highest 3, volley: 2 red-die count hit}
kinds:
  unit:
    section: units
    holds: card
    fields: {bite: dice, aim: 4}
    state: {broken: false, skulls: 0, pool: d6 explode + 1}
  card: {section: cards}
cards: {jab: {}, cut: {}}
units:
  pawn: {bite: d4}
  duelist: {bite: d6, rules: {poise: damage = 2d6 keep highest}}
  ghoul:
    bite: 2 bone-die + 1
    rules:
      reap: {as: unit, rule: after strike when rolled skull, do: foe.broken = true}
stats:
  damage: {given: {unit: unit}, base: unit.bite}
actions:
  strike: {given: {unit: unit, foe: unit}, result: number, do: return roll damage(unit)}
  flurry:
    given: {unit: unit, foe: unit}
    do: |
      strike(unit, foe)
      strike(unit, foe)
      unit.skulls = rolled count skull
  lucky:
    result: boolean
    do: |
      let total = roll 2d6 reroll 6 keep lowest
      return rolled 5 or more
examples:
  keeping-and-dropping:
    do: |
      let found = [roll ability, roll 2d6 keep lowest + 1, roll 3d6 drop highest,
        roll 3d6 drop lowest drop highest, roll (d8 + d4) keep highest, roll (2d6 + 1) keep highest]
    dice: [1, 6, 3, 4,  5, 2,  6, 1, 2,  6, 1, 2,  3, 4,  2, 5]
    then: ["found == [13, 3, 3, 2, 4, 6]"]
  a-die-is-rerolled-once:
    do: let found = [roll 3d6 reroll 1, roll 2d6 reroll 1 or 2, roll d6 reroll 2 or less]
    dice: [1, 4, 1, 1, 5,  2, 3, 6,  3]
    then: ["found == [10, 9, 3]"]
  exploding:
    cast: {pawn: pawn}
    do: let found = [roll pawn.pool, roll 2d6 explode on 5+ keep highest, roll 2d6 explode count 5+]
    dice: [6, 6, 2,  5, 6, 4, 1,  6, 1, 5]
    then: ["found == [15, 9, 2]"]
  counting:
    cast: {pawn: pawn}
    do: |
      let found = [roll 3d6 count pawn.aim or more, roll 3d6 count 2 or less + 10, roll volley,
        roll dice(pawn.aim - 1, red-die) reroll blank count hit or crit]
    dice: [3, 4, 6,  1, 2, 3,  hit+hit, crit+hit,  blank, focus, 1+crit, hit]
    then: ["found == [2, 12, 3, 2]"]
  faces-with-symbols:
    do: let faces = roll each 3 bone-die
    dice: [0, skull, 2]
    then:
      - count(f in faces where f is skull) == 1 and count(f in faces where f == 0) == 1
      - sum(faces) == 2 and first(faces) is not skull
  roll-each-gives-the-dice-that-are-kept:
    do: let faces = roll each 3d6 explode drop lowest
    dice: [2, 6, 3, 1]
    then: ["faces == [7, 3]"]
  a-modifier-sets-the-dice:
    cast: {duelist: duelist, pawn: pawn}
    do: let dealt = strike(duelist, pawn)
    dice: [2, 5]
    then: [dealt == 5]
  a-trigger-sees-the-faces-of-its-own-action:
    cast: {ghoul: ghoul, one: pawn, two: pawn}
    do: let dealt = [strike(ghoul, one), strike(ghoul, two)]
    dice: [2, skull, 0, 1]
    then: ["dealt == [3, 2]", one is broken, two is not broken]
  an-action-sees-the-faces-of-those-that-it-does:
    cast: {ghoul: ghoul, pawn: pawn}
    do: flurry(ghoul, pawn)
    dice: [skull, 0, skull, skull]
    then: [ghoul.skulls == 3]
  dropped-and-rerolled-dice-were-not-rolled:
    do: let found = [lucky(), lucky()]
    dice: [6, 5, 1,  5, 5]
    then: ["found == [false, true]"]
  drawing-from-a-list:
    cast: {pawn: pawn + 2 jab + cut}
    do: |
      let cards = [roll pawn.items, roll pawn.items, roll take(pawn.items, 0)]
      let chip = roll [0, -1, 5]
      let color = roll ["red", "red", "Sky Blue"]
    dice: [cut, 2, -1, sky-blue]
    then:
      - "cards == [last(pawn.items), nth(pawn.items, 2), none]"
      - chip == -1 and color == "Sky Blue" and count(pawn.items) == 3
  averages:
    then:
      - average(ability) == 15869 / 1296 and average(d6 reroll 1) == 47 / 12
      - average(d6 explode) == 21 / 5 and average(bone-die) == 2 / 3 and average(volley) == 4 / 3
      - average(2d2 explode keep highest) == 4.333  # 13 / 3, rounded
