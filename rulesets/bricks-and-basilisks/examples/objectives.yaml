examples:
  a-bridge-is-held-in-three-turns:
    text: Alda stands alone on the bridge as three of red's turns end.
    scenario: old-bridge
    given: alda.at = point(11, 2)
    do: |
      for turn in range(3): judge-objectives(red)
    then: first(every objective).victor == red
    applies: hold-zone.tally

  an-enemy-on-the-bridge-restarts-the-count:
    scenario: old-bridge
    given: alda.at = point(11, 2)
    do: |
      let goal = first(every objective)
      for turn in range(2): judge-objectives(red)
      let told = objective-status(goal)
      let lead = objective-lead(red)
      ida.at = point(12, 3)
      judge-objectives(blue)
    then:
      - told == "red has 2 of 3"
      - objective-status(goal) == "nobody holds it"
      - objective-lead(red) < lead

  water-stops-walking-but-not-attacks:
    cast: {ann: fighter + sword, bob: orc}
    map: a~b
    key: {a: ann, b: bob, "~": water}
    then:
      - destinations(ann) == [ann.at]
      - clear-line(ann, ann.at, bob)

  a-thicket-stops-attacks-but-not-walking:
    cast: {ann: fighter + sword, bob: orc}
    map: a%b
    key: {a: ann, b: bob, "%": thicket}
    then:
      - point(2, 1) in destinations(ann)
      - not clear-line(ann, ann.at, bob)

  a-treasure-is-carried-off:
    text: Ann picks it up as one turn ends, and has it at the west edge as the next does.
    cast: {ann: fighter, bob: orc}
    sides: {red: ann, blue: bob}
    map: ..a$...b
    key: {a: ann, b: bob, $: treasure}
    objectives: carry-off(treasure, west, red)
    do: |
      let goal = first(every objective)
      judge-objectives(red)
      let lead = objective-lead(red)
      ann.at = point(1, 1)
      end-activation(ann)
      judge-objectives(red)
    then:
      - objective-status(goal) == "for red; ann has it"
      - first(every treasure).at == ann.at
      - objective-lead(red) > lead
      - goal.victor == red

  a-fallen-carrier-drops-the-treasure:
    cast: {ann: fighter, bob: orc}
    sides: {red: ann, blue: bob}
    map: ..a$...b
    key: {a: ann, b: bob, $: treasure}
    objectives: carry-off(treasure, west)
    do: |
      judge-objectives(red)
      knock-out(ann)
      judge-objectives(blue)
    then: objective-status(first(every objective)) == "it lies at c1"

  a-wall-is-no-prize:
    cast: {ann: fighter}
    map: a#
    key: {a: ann, "#": wall}
    objectives: carry-off(wall, west)
    refused: carry-off.portable

  a-side-survives-two-rounds:
    cast: {ann: fighter, bob: orc}
    sides: {red: ann, blue: bob}
    objectives: survive(2, blue)
    do: |
      let goal = first(every objective)
      end-round()
      let early = goal.victor
      end-round()
    then:
      - early is none and goal.victor == blue
      - objective-status(goal) == "blue has lasted 2 of 2"
      - objective-lead(blue) > 0

  a-leader-is-felled:
    cast: {ann: fighter, bob: orc, cy: orc}
    sides: {red: ann, blue: [bob, cy]}
    objectives: defeat-leader(bob)
    do: |
      let goal = first(every objective)
      let lead = objective-lead(red)
      knock-out(bob)
      judge-objectives(red)
    then:
      - goal.victor == red and objective-status(goal) == "fallen"
      - objective-lead(red) > lead
