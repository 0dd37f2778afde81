# Pig. A player rolls until the turn's total is 20 or would win, and a 1 loses that total.
settings: {target: 100}
kinds:
  player: {section: players, state: {banked: 0}}
players: {steady: {}}
actions:
  take-turn:
    given: {player: player}
    do: |
      let at-risk = 0
      while player chooses whether "Again?" prefer at-risk < 20 and player.banked + at-risk < target:
        let die = roll d6
        if die == 1: return
        at-risk += die
      player.banked += at-risk
contests:
  race:
    given: {one: player, other: player}
    round: [take-turn(one), take-turn(other)]
    outcomes: {first: one.banked >= target, second: other.banked >= target}
