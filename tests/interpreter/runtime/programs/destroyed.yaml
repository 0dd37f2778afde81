kinds:
  unit: {section: units, state: {hits: 0}}
  gear: {section: gear, bearer: unit, holds: [gear]}
game:
  state: {blasts: 0}
units:
  pawn: {}
  egg:
    rules:
      hatches:
        rule: after die
        do: |
          let chick = create pawn in self.side
          chick.at = self.at
gear:
  bag: {}
  bomb:
    rules:
      boom: {rule: after die when self.side is not none, do: game.blasts += bearer.at.x}
  brew:
    rules:
      drink: {rule: instead of hurt, do: destroy self}
actions:
  die: {given: {unit: unit}, do: destroy unit}
  hurt: {given: {unit: unit}, do: unit.hits += 1}
  drop-and-die:
    given: {unit: unit}
    do: |
      destroy first(unit.items)
      die(unit)
examples:
  its-gear-fires-and-sees-its-point-and-side:
    cast: {p: pawn + bomb + (bag + bomb)}
    given: p.at = point(3, 1)
    do: die(p)
    then: [game.blasts == 6, p.at is none, p.side is none]
  gear-that-was-lost-earlier-does-not-fire:
    cast: {p: pawn + bomb}
    given: p.at = point(3, 1)
    do: drop-and-die(p)
    then: [game.blasts == 0]
  it-hatches-where-it-stood:
    cast: {e: egg}
    sides: {red: [e]}
    given: e.at = point(2, 2)
    do: die(e)
    then: ["first(every pawn).at == point(2, 2)", first(every pawn).side == red]
  one-of-two-copies-replaces-the-action:
    cast: {p: pawn + 2 brew}
    do: hurt(p)
    then: [p.hits == 0, count(p.items) == 1]
