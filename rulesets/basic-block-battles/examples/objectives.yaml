examples:
  the-flag-is-carried-home:
    text: Ada picks it up as one turn ends, and has it at the west edge as the next does.
    scenario: capture-the-flag
    given: ada.at = point(10, 3)
    do: |
      judge-objectives(red)
      let lead = objective-lead(red)
      ada.at = point(1, 1)
      judge-objectives(red)
    then:
      - (goal.victor for goal in every objective) == [red, none]
      - objective-status(first(every objective)) == "for red; Ada has it"
      - objective-lead(red) > lead

  a-dead-carrier-drops-the-flag:
    scenario: capture-the-flag
    given: ada.at = point(10, 3)
    do: |
      judge-objectives(red)
      ada.at = point(5, 2)
      ada.dead = true
      judge-objectives(blue)
    then: walk-distance(first(every pennant), ada) == 1

  smoke-stops-sight-but-not-walking:
    settings: {starting-gap: 0}
    cast: {ann: soldier + gun, bob: soldier}
    map: a%.b
    key: {a: ann, b: bob, "%": smoke}
    then:
      - can walk(ann, point(2, 1)) and can walk(ann, point(3, 1))
      - not can attack(ann, bob)

  a-zone-is-held-until-an-enemy-enters:
    cast: {ann: soldier, bob: soldier}
    sides: {red: ann, blue: bob}
    map: a..b
    key: {a: ann, b: bob}
    zones: {hill: a1-b1}
    objectives: hold-zone(hill, 2)
    do: |
      let goal = first(every objective)
      judge-objectives(red)
      let told = objective-status(goal)
      let lead = objective-lead(red)
      bob.at = point(2, 1)
      judge-objectives(blue)
      bob.dead = true
      judge-objectives(red)
      let early = goal.victor
      judge-objectives(red)
    then:
      - told == "red has 1 of 2" and lead > 0
      - early is none and goal.victor == red

  a-side-survives-two-rounds:
    cast: {ann: soldier, bob: soldier}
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
    cast: {ann: soldier, bob: soldier, cy: soldier}
    sides: {red: ann, blue: [bob, cy]}
    objectives: defeat-leader(bob)
    do: |
      let goal = first(every objective)
      let lead = objective-lead(red)
      bob.dead = true
      judge-objectives(red)
    then:
      - goal.victor == red and objective-status(goal) == "dead"
      - objective-lead(red) > lead
