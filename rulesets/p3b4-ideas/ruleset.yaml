name: p3b4-ideas
title: P3B4 with house rules
quote-numbers: true
extends: p3b4
text: >
  P3B4 ends with a list of ideas that were never turned into rules. These are our own house rules
  for them, each behind a setting. Switched off, a new part is an ordinary part of its type.
credit: The ideas are those of P3B4's author. The rules and all the numbers are ours.

change:
  game:
    scenario: arms-race

# These show the rules that the house rules replace.
remove: [examples.a-missile-never-runs-out, examples.one-target-a-turn]

factories:
  laboratory:
    text: Fifty parts with every new idea, which takes a budget of 155.
    source: House rule
    like: factory
    with:
      - plate + recycler + (wheel + (laser(color=red) + (plate + (brick + (cloak + (wheel + missile))))))
      - brick + crane + (leg + (laser(color=blue) + (hinge + (plate + (leg + really-big-gun)))))
      - plate + (laser(color=white) + (wheel + (brick + (bracket + (tap + (turret + disruptor))))))
      - brick + sensor + (cone + (plate + (laser(color=blue) + (force-field + (wheel + missile)))))
      - plate + (claw + (teleporter + (brick + (hinge + (plate + (leg + shield))))))
      - brick + (laser(color=red) + (dish + (plate + (brick + (laser(color=white) + (bracket + (brick + plate)))))))

  pilot-plant:
    text: The laboratory without its recycler, sensor, teleporter, big gun and two lasers, at 99 points.
    source: House rule
    like: factory
    with:
      - plate + brick + (wheel + (laser(color=red) + (plate + (brick + (cloak + (wheel + missile))))))
      - brick + crane + (leg + (laser(color=blue) + (hinge + (plate + (leg + sword)))))
      - plate + (laser(color=white) + (wheel + (brick + (bracket + (tap + (turret + disruptor))))))
      - brick + tile + (cone + (plate + (laser(color=blue) + (force-field + (wheel + missile)))))
      - plate + (claw + (brick + (brick + (hinge + (plate + (leg + shield))))))
      - brick + (brick + (dish + (plate + (brick + (brick + (bracket + (brick + plate)))))))

  armory:
    text: Fifty ordinary parts with hardly any chassis, at 99 points.
    source: House rule
    like: factory
    with:
      - round-plate + (wheel + (laser + (tap + (wheel + (laser + (claw + tile))))))
      - boat-stud + (leg + (round-1x1 + (wheel + (cone + (leg + (laser + sword))))))
      - leg + (laser + (wheel + (laser + (dish + (tap + (wheel + space-gun))))))
      - wheel + (cone + (leg + (claw + (laser + (round-plate + (wheel + missile))))))
      - boat-stud + (claw + (wheel + (boat-stud + (round-plate + (cone + chainsaw) + (leg + shield)))))
      - brick + (laser + (dish + (round-plate + (wheel + lever) + (round-1x1 + (laser + tile)))))

scenarios:
  arms-race:
    text: Two players with every new part.
    sides:
      red: [Red Laboratory = laboratory]
      blue: [Blue Laboratory = laboratory]
    settings: {point-budget: 155}
    rounds: 60

  old-against-new:
    text: The same budget, spent on ordinary parts or on the new ones.
    sides:
      red: [Red Armory = armory]
      blue: [Blue Pilot Plant = pilot-plant]
    rounds: 60

examples:
  old-and-new-cost-the-same:
    scenario: old-against-new
    then: [points-spent(red) == 99, points-spent(blue) == 99]
