# How the computer pursues the objectives. Nothing here binds a person.

stats:
  objective-lead:
    text: How well a side is doing at the objectives, for the computer. A figure is worth about 15.
    given: {side: side}
    quiet: true
    base: 0

  steps-from:
    text: The shortest way from any of a side's figures to a stud, counted up to 40.
    given: {side: side, spot: point}
    quiet: true
    base: |
      let blockers = walls
      min(40, (route-length(f, spot, blockers) for f in troops(side)))

change:
  hold-zone:
    rules:
      pursued:
        text: The computer values each turn held, a figure in the zone, and a figure near it.
        quiet: true
        as: anyone
        rule: >-
          objective-lead += sum((1 if s == side else -1) * (
            (90 * self.turns-held / turns if s == self.keeper else 0)
            + min(20, sum(15 for f in troops(s) where f.at in ground))
            - 5 * steps-from(s, nth(ground, ceil(count(ground) / 2))))
          for s in every side)

  carry-off:
    rules:
      pursued:
        text: The computer heads for the prize or its carrier, and takes it toward the exit.
        quiet: true
        as: anyone
        rule: >-
          objective-lead += sum((1 if s == side else -1) * (
            120 - 5 * min(20, (route-length(prize.carrier, p, walls) for p in exit))
            + (200 if prize.carrier.at in exit else 0)
            if prize.carrier is standing and prize.carrier.side == s and (who is none or who == s)
            else -5 * steps-from(s, prize.at) if who is none or who == s else -steps-from(s, prize.at))
          for s in every side)

  survive:
    rules:
      pursued:
        text: The computer keeps that side's figures alive and far off, or else hunts them down.
        quiet: true
        as: anyone
        rule: >-
          objective-lead += (1 if side == who else -1) * (60 * self.rounds-survived / rounds
          + sum(10 + min(16, (grid-distance(f, e) for e in enemies(f))) for f in troops(who)))

  defeat-leader:
    rules:
      pursued:
        text: The computer closes on an enemy leader and wounds it, and keeps its own from harm.
        quiet: true
        as: anyone
        rule: >-
          objective-lead += (1 if side == leader.side else -1)
          * (60 + 10 * endurance(leader) + sum(min(16, grid-distance(e, leader)) / 2 for e in enemies(leader)))
          when leader is standing and leader.at is not none
