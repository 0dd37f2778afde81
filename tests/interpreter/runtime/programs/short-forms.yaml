kinds:
  unit: {section: units, fields: {might: 1}, state: {hurt: 0, lives: 1}}
  gear: {section: gear, bearer: unit}
  rock: {section: rocks}
game: {}
rocks: {wall: {}}
gear:
  rag: {}
  claw: {rules: {sharp: power += 1}}
units:
  pawn: {}
  ghoul:
    might: 4
    state: {lives: 3, hurt: 5}
    with: [claw]
    rules:
      dread: {as: anyone, rule: power -= 1 when unit != self}
stats:
  power: {given: {unit: unit}, base: unit.might}
  spread:
    given: {numbers: list of number}
    base: |
      let high = max(numbers)
      let low =
        min(numbers)
      let next = high - low
      next * 2
        + 1
examples:
  a-bare-filter-keeps-and-sorts-members:
    then:
      - "(n in [1, 2, 3, 4] where n > 2) == [3, 4]"
      - "first(n in [1, 2, 3] prefer n) == 3"
      - "[n in [1, 2, 3, 4] where n < 4 prefer n] == [3, 2, 1]"
  some-and-no:
    then: ["some([0])", "no([])", "no(n in [1] where n > 1)"]
  list-and-number-functions:
    then:
      - "nth([5, 6], 2) == 6 and nth([5, 6], 3) is none and nth([5, 6], 0) is none"
      - "remove-one([3, 3, 5], 3) == [3, 5] and remove-one([5], 3) == [5]"
      - remainder(7, 3) == 1 and remainder(-1, 6) == 5 and remainder(3.5, 1) == 0.5
  let-in-a-stat:
    then: ["spread([2, 9, 5]) == 15"]
  the-new-words-are-still-names:
    do: |
      let some = 1
      let up = 2
      let to = 3
      let becomes = up
      let next = becomes if some == 1 else to
      to = next
    then: [to == 2]
  choosing-several:
    cast: {p: pawn}
    do: |
      p chooses 2 best in [4, 9, 9, 1] prefer best
      p chooses up to 3 good in [-1, 5, 2, -4] prefer good
      p chooses 5 whole in [1, 2]
    then: ["best == [9, 9]", "good == [5, 2]", "whole == [1, 2]"]
  a-cone-is-a-quarter-turn-wide:
    cast: {a: pawn, b: pawn, c: pawn}
    map: |
      ..c
      ...
      a.b
      ...
      ...
    key: {a: a, b: b, c: c}
    then:
      - count(cone(a, b, 2)) == 3 + 5
      - "things-in(cone(a, b, 2)) == [c, b]"
      - "cone(a, c, 1) == [point(1, 2), point(2, 2), point(2, 3)]"
      - no(cone(a, a, 2))
  a-line-passes-between-things-that-touch-at-a-corner:
    map: |
      .#.
      #..
      ..#
    key: {"#": wall}
    then:
      - count(corner-pairs(point(1, 1), point(2, 2))) == 1
      - count(corner-pairs(point(2, 2), point(1, 1))) == 1
      - no(corner-pairs(point(2, 2), point(3, 1)) + corner-pairs(point(1, 1), point(3, 1)))
  new-things-stand-next-to-their-neighbor-on-its-side:
    cast: {a: pawn + rag}
    sides: {red: [a]}
    map: |
      a#.
      ...
    key: {a: a, "#": wall}
    do: let made = create d3 pawn next to first(a.items)
    dice: [3]
    then:
      - "(p.at for p in made) == [point(1, 2), point(2, 2), point(3, 1)]"
      - all(p.holder == red for p in made)
  a-thing-becomes-another-entry:
    cast: {a: Ann = pawn + rag, b: pawn}
    given: |
      a.hurt = 1
      a.at = point(2, 2)
      let was = power(a) + power(b)
    do: a becomes ghoul
    then:
      - was == 2 and power(a) == 5 and power(b) == 0
      - a is ghoul and a is not pawn and every ghoul == [a]
      - a.hurt == 1 and a.lives == 3 and a has rag
      - a.at == point(2, 2) and a.name == "Ann"
