# Other ways to win, which a scenario lists under `objectives`. Routing the enemy still wins too.

kinds:
  objective:
    section: objectives
    text: A way to win a scenario. It is judged at the end of each turn.
    source: House rule
    check: set-objective
    status: "{objective-status(self)}"
    state:
      victor: {type: side, quiet: true, text: The side that has met it.}
    victory:
      met: {when: self.victor == side, says: '{side} met the objective “{self}”'}

change:
  terrain:
    state:
      carrier: {type: creature, quiet: true, text: The figure that is carrying it off.}

stats:
  objective-status:
    text: How an objective stands, for the board.
    given: {goal: objective}
    quiet: true
    base: '"not met yet"'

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
        text: >-
          A side holds a zone while it has a standing figure there and no enemy has. Each of its own turns
          that ends so counts. If any turn ends otherwise, the count starts again.
        as: anyone
        rule: after judge-objectives
        do: |
          let present = s in every side where any(f.at in ground for f in troops(s))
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
        quiet: true
        rule: >-
          objective-status = "{self.keeper} has {self.turns-held} of {turns}" if self.keeper is not none
          else "nobody holds it" if who is none else "{who} has yet to take it"

  carry-off:
    text: Carry the {prize} off by the {exit}.
    source: House rule
    given: {prize: terrain, exit: list of point, who: optional side}
    rules:
      carry:
        text: >-
          At the end of its side's turn, a standing figure on or next to the prize picks it up, and one that
          has brought it to the exit wins. A figure that falls drops it.
        as: anyone
        rule: after judge-objectives
        do: |
          if prize.carrier is not none and (prize.carrier is not standing or prize.carrier.at is none):
            say "{prize.carrier} drops the {prize}"
            prize.carrier = none
          if who is none or who == side:
            if prize.carrier is none:
              side chooses taker in troops(side) where grid-distance(taker, prize) <= 1
                prefer pace(taker) asking "Who picks up the {prize}?"
              if taker is not none:
                say "{taker} picks up the {prize}"
                prize.carrier = taker
            if prize.carrier is not none and prize.carrier.side == side and prize.carrier.at in exit:
              self.victor = side
          if prize.carrier is not none: prize.at = prize.carrier.at
      follow:
        text: The prize goes wherever its carrier goes.
        quiet: true
        as: anyone
        rule: after end-activation when figure == prize.carrier and figure.at is not none
        do: prize.at = figure.at
      portable:
        text: Only terrain that blocks nobody's way, such as a treasure, can be carried.
        rule: forbid set-objective when prize is solid
      shown:
        text: The board shows who has the prize.
        quiet: true
        rule: >-
          objective-status = "{"" if who is none else "for {who}; "}{"it lies at {prize.at}"
          if prize.carrier is none else "{prize.carrier} has it"}"

  survive:
    text: Survive {rounds} rounds.
    source: House rule
    given: {rounds: {type: integer, minimum: 1}, who: side}
    state:
      rounds-survived: {type: integer, default: 0, quiet: true}
    rules:
      tally:
        text: The side wins if it is still in the game when that many rounds have ended.
        as: anyone
        rule: after end-round when in-the-game(who)
        do: |
          self.rounds-survived += 1
          if self.rounds-survived >= rounds: self.victor = who
      shown:
        text: The board shows the rounds so far.
        quiet: true
        rule: objective-status = "{who} has lasted {self.rounds-survived} of {rounds}"

  defeat-leader:
    text: Defeat {leader}.
    source: House rule
    given: {leader: creature}
    rules:
      fallen:
        text: If the leader is out of the game when a turn ends, the enemy wins.
        as: anyone
        rule: after judge-objectives when leader.at is none or not holds-out(leader)
        do: |
          let foes = s in every side where s != leader.side and in-the-game(s)
          self.victor = side if side in foes else first(foes)
      shown:
        text: The board shows how the leader fares.
        quiet: true
        rule: objective-status = "{plural(endurance(leader), "hit")} left" if leader is standing else "fallen"

actions:
  set-objective:
    text: Looks over an objective before the game.
    given: {goal: objective}

  judge-objectives:
    text: A side's turn is over, and the scenario's objectives are brought up to date.
    source: House rule
    given: {side: side}
