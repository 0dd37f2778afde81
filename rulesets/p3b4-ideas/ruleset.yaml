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

factories:
  laboratory:
    text: Fifty parts, with one of every new idea.
    source: House rule
    like: factory
    with:
      - recycler + (wheel + (laser(color=red) + (plate + (wheel + (cloak + (claw + missile))))))
      - crane + (leg + (round-1x1(color=blue) + (hinge + (cone + (leg + (laser + really-big-gun))))))
      - plate + (laser(color=white) + (wheel + (brick + (dish + (tap + (turret + disruptor))))))
      - brick + (cone + (leg + (sensor + (laser(color=blue) + (force-field + (wheel + missile))))))
      - plate + (claw + (teleporter + (boat-stud + (brick + (cone + chainsaw) + (leg + shield)))))
      - brick + (laser(color=red) + (dish + (plate + (wheel + lever) + (laser(color=white) + (brick + tile)))))

scenarios:
  arms-race:
    text: Two players with every new part.
    sides:
      red: [Red Laboratory = laboratory]
      blue: [Blue Laboratory = laboratory]
    rounds: 60

  old-against-new:
    text: A factory of ordinary parts against one with every new part.
    sides:
      red: [Red Foundry = foundry]
      blue: [Blue Laboratory = laboratory]
    rounds: 60
