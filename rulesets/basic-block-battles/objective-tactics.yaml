# How the computer pursues the objectives. Nothing here binds a person.

stats:
  objective-lead:
    text: How well a side is doing at the objectives, for the computer. A unit is worth about 12.
    given: {side: side}
    base: 0
    quiet: true

  steps-from:
    text: The shortest way from any of a side's units to a square, counted up to 40.
    given: {side: side, spot: point}
    base: |
      let blockers = barriers
      min(40, (route-length(unit, spot, blockers) for unit in living-units(side)))
    quiet: true

change:
  hold-zone:
    rules:
      pursued:
        text: The computer values each turn held, a unit in the zone, and a unit near it.
        as: anyone
        rule: >-
          objective-lead += sum((1 if s == side else -1) * (
            (60 * self.turns-held / turns if s == self.keeper else 0)
            + min(14, sum(10 for unit in living-units(s) where unit.at in ground))
            - 4 * steps-from(s, nth(ground, ceil(count(ground) / 2))))
          for s in every side)
        quiet: true

  carry-off:
    rules:
      pursued:
        text: The computer heads for the prize or its carrier, and takes it toward the exit.
        as: anyone
        rule: >-
          objective-lead += sum((1 if s == side else -1) * (
            100 - 4 * min(20, (route-length(prize.carrier, spot, barriers) for spot in exit))
            + (200 if prize.carrier.at in exit else 0)
            if prize.carrier in living-units(s) and (who is none or who == s)
            else (-4 if who is none or who == s else 0)
            * steps-from(s, prize.last-seen if prize.at is none else prize.at))
          for s in every side)
        quiet: true

  survive:
    rules:
      pursued:
        text: The computer keeps that side's units alive and far off, or else hunts them down.
        as: anyone
        rule: >
          objective-lead += (1 if side == who else -1) * (40 * self.rounds-survived / rounds
          + sum(8 + min(16, (ruler-distance(unit, foe) for foe in foes(unit))) for unit in living-units(who)))
        quiet: true

  defeat-leader:
    rules:
      pursued:
        text: The computer closes on an enemy leader, and keeps its own from harm.
        as: anyone
        rule: >
          objective-lead += (1 if side == leader.side else -1)
          * (40 + 2 * unit-worth(leader) + sum(min(16, ruler-distance(foe, leader)) / 2 for foe in foes(leader)))
          when leader is not dead and leader.at is not none
        quiet: true
