# Each line under `with` is one tower. In `a + (b + c)`, c is on b and b is on a.

factories:
  foundry:
    text: Fifty parts, with a little of everything in each tower.
    source: Setup
    like: factory
    with:
      - brick + (wheel + (laser + (plate + (wheel + (laser + (claw + tile))))))
      - brick + (leg + (round-1x1 + (hinge + (cone + (leg + (laser + sword))))))
      - plate + (laser + (wheel + (brick + (dish + (tap + (wheel + space-gun))))))
      - brick + (cone + (leg + (bracket + (laser + (round-plate + (wheel + missile))))))
      - plate + (claw + (wheel + (boat-stud + (brick + (cone + chainsaw) + (leg + shield)))))
      - brick + (laser + (dish + (plate + (wheel + lever) + (round-1x1 + (brick + tile)))))

  arsenal:
    text: Fifty parts, heavy on weapons and short of wheels.
    source: Setup
    like: factory
    with:
      - brick + (wheel + (laser + (laser + (dish + (wheel + (laser + (claw + axe)))))))
      - brick + (leg + (round-1x1 + (tap + (hinge + (cone + (leg + (laser + sword)))))))
      - plate + (laser + (wheel + (leg + (cone + (tap + (wheel + (laser + loudhailer)))))))
      - brick + (cone + (leg + (bracket + (laser + (round-1x1 + (brick + 2 missile + tile))))))
      - plate + (claw + (wheel + (brick + (cone + chainsaw) + (plate + lightsaber + tile))))
      - brick + (plate + space-gun + tile)

  garage:
    text: Fifty parts, for bots that are quick and hard to hurt.
    source: Setup
    like: factory
    with:
      - brick + (wheel + (laser + (plate + (wheel + (brick + (wheel + tile))))))
      - brick + (leg + (round-1x1 + (dish + (cone + (leg + (laser + sword))))))
      - plate + (laser + (wheel + (boat-stud + (dish + (tap + (wheel + space-gun))))))
      - brick + (cone + (leg + (plate + (laser + (round-plate + (wheel + missile))))))
      - plate + (claw + (wheel + (boat-stud + (hinge + (cone + axe) + (leg + shield)))))
      - brick + (laser + (dish + (plate + (wheel + lever) + (laser + (wheel + tile)))))

  shed:
    text: Twenty parts, for a quick game.
    source: Ideas
    like: factory
    with:
      - brick + (wheel + (laser + (plate + (wheel + (laser + tile)))))
      - brick + (laser + (dish + (hinge + (cone + (leg + sword)))))
      - plate + (leg + (claw + (brick + (wheel + space-gun))))
