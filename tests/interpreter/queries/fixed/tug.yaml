name: tug
kinds:
  team:
    section: teams
    fields:
      strength: {type: integer, minimum: 0, default: 0}   # JSON Schema
    state: {ground: 3}
teams:
  giants: {strength: 1}
  gnomes: {}
stats:
  pull:
    given: {side: team}
    base: side.strength
actions:
  heave:
    given: {a: team, b: team}
    do: |
      let margin = (roll d6 + pull(a)) - (roll d6 + pull(b))
      if margin > 0:
        b.ground -= 1
      else if margin < 0:
        a.ground -= 1
contests:
  match:
    given: {a: team, b: team}
    round: heave(a, b)
    outcomes:
      first: b.ground <= 0
      second: a.ground <= 0
