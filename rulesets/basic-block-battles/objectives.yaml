# Other ways to win, which a scenario lists under `objectives`. Outliving the enemy still wins too.

kinds:
  objective:
    section: objectives
    text: A way to win a scenario. It is judged at the end of each turn.
    source: House rule
    status: "{objective-status(self)}"
    state:
      victor: {type: side, quiet: true, text: The side that has met it.}
    victory:
      met: {when: self.victor == side, says: '{side} met the objective “{self}”'}

change:
  terrain:
    state:
      carrier: {type: unit, quiet: true, text: The unit that is carrying it off.}
      last-seen: {type: point, quiet: true, text: Where its carrier was when the last turn ended.}

stats:
  objective-status:
    text: How an objective stands, for the board.
    given: {goal: objective}
    base: '"not met yet"'
    quiet: true

  living-units:
    given: {side: side}
    base: unit in troops(side) where unit is not dead
    quiet: true

objectives:
  hold-zone:
    text: Hold the {ground} for {turns} turns.
    source: House rule
    given: {ground: list of point, turns: {type: integer, minimum: 1}, who: optional side}
    state:
      keeper: {type: side, quiet: true, text: The side that holds the zone.}
      turns-held: {type: integer, default: 0, quiet: true}
    rules:
      tally:
        text: >
          A side holds a zone while it has a living unit there and no enemy has. Each of its own turns
          that ends so counts. If any turn ends otherwise, the count starts again.
        as: anyone
        rule: after judge-objectives
        do: |
          let present = s in every side where any(unit.at in ground for unit in living-units(s))
          if self.keeper is not none and present != [self.keeper]:
            say "{self.keeper} loses its hold"
            self.keeper = none
            self.turns-held = 0
          if present == [side] and (who is none or who == side):
            self.keeper = side
            self.turns-held += 1
            say "{self}: {side} has {self.turns-held} of {turns}"
            if self.turns-held >= turns: self.victor = side
      shown:
        text: The board shows who holds the zone, and for how long.
        rule: >
          objective-status = "{self.keeper} has {self.turns-held} of {turns}" if self.keeper is not none
          else "nobody holds it" if who is none else "{who} has yet to take it"
        quiet: true

  carry-off:
    text: Carry the {prize} off by the {exit}.
    source: House rule
    given: {prize: terrain, exit: list of point, who: optional side}
    rules:
      carry:
        text: >
          At the end of its player's turn, a living unit touching the prize picks it up, which takes no
          hand, and one that has brought it to the exit wins. A unit that dies drops it on the nearest
          empty square.
        as: anyone
        rule: after judge-objectives
        do: |
          if prize.carrier is not none and (prize.carrier is dead or prize.carrier.at is none):
            say "{prize.carrier} drops the {prize}"
            let here = prize.last-seen if prize.carrier.at is none else prize.carrier.at
            prize.at = first(spot in around(here, 8) where no(things-at(spot))
              prefer -walk-distance(here, spot))
            prize.carrier = none
          if who is none or who == side:
            if prize.at is not none:
              side chooses taker in living-units(side) where grid-distance(taker, prize) <= 1
                prefer unit-worth(taker) asking "Who picks up the {prize}?"
              if taker is not none:
                say "{taker} picks up the {prize}"
                prize.carrier = taker
                prize.at = none
            if prize.carrier is not none and prize.carrier.side == side and prize.carrier.at in exit:
              self.victor = side
          if prize.carrier is not none: prize.last-seen = prize.carrier.at
      shown:
        text: The board shows who has the prize.
        rule: >
          objective-status = "{"" if who is none else "for {who}; "}{"it lies at {prize.at}"
          if prize.carrier is none else "{prize.carrier} has it"}"
        quiet: true

  survive:
    text: Survive {rounds} rounds.
    source: House rule
    given: {rounds: {type: integer, minimum: 1}, who: side}
    state:
      rounds-survived: {type: integer, default: 0, quiet: true}
    rules:
      tally:
        text: The side wins if it still has a living unit when that many rounds have ended.
        as: anyone
        rule: after end-round when who in survivors
        do: |
          self.rounds-survived += 1
          if self.rounds-survived >= rounds: self.victor = who
      shown:
        text: The board shows the rounds so far.
        rule: objective-status = "{who} has lasted {self.rounds-survived} of {rounds}"
        quiet: true

  defeat-leader:
    text: Defeat {leader}.
    source: House rule
    given: {leader: unit}
    rules:
      fallen:
        text: If the leader is dead when a turn ends, the enemy wins.
        as: anyone
        rule: after judge-objectives when leader is dead or leader.at is none
        do: |
          let enemies = survivors - [leader.side]
          self.victor = side if side in enemies else first(enemies)
      shown:
        text: The board shows how the leader fares.
        rule: objective-status = "dead" if leader is dead or leader.at is none else "alive, at {leader.at}"
        quiet: true

actions:
  judge-objectives:
    text: A side's turn is over, and the scenario's objectives are brought up to date.
    source: House rule
    given: {side: side}
