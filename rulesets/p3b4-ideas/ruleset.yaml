name: p3b4-ideas
title: P3B4 with house rules
extends: p3b4
text: >
  P3B4 ends with a list of ideas that were never turned into rules. These are our own house rules
  for them, each behind a setting. Switched off, a new part is an ordinary part of its type.
credit: The ideas are those of P3B4's author. The rules and all the numbers are ours.

change:
  game:
    scenario: arms-race

# These show the rules that the house rules replace.
remove: [examples.a-missile-is-an-ordinary-weapon, examples.one-target-a-turn]

factories:
  laboratory:
    text: Fifty parts with every new idea, and a lot of chassis to pay for them.
    source: House rule
    like: factory
    with:
      - plate + recycler + (wheel + (laser(color=red) + (plate + (brick + (cloak + (wheel + missile))))))
      - brick + crane + (leg + (laser(color=blue) + (hinge + (plate + (leg + really-big-gun)))))
      - plate + (laser(color=white) + (wheel + (brick + (bracket + (tap + (turret + disruptor))))))
      - brick + (cone + (plate + (sensor + (laser(color=blue) + (force-field + (wheel + missile))))))
      - plate + (claw + (teleporter + (brick + (hinge + (plate + (leg + shield))))))
      - brick + (laser(color=red) + (dish + (plate + (brick + (laser(color=white) + (bracket + (brick + plate)))))))

scenarios:
  arms-race:
    text: Two players with every new part.
    sides:
      red: [Red Laboratory = laboratory]
      blue: [Blue Laboratory = laboratory]
    rounds: 60

  old-against-new:
    text: An uneven game, with 87 points of ordinary parts against 99 with every new part.
    sides:
      red: [Red Foundry = foundry]
      blue: [Blue Laboratory = laboratory]
    rounds: 60
