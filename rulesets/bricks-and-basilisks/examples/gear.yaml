examples:
  weight:
    text: Weapons and armor take 1 each, and every full pair of other items takes 1.
    cast:
      ann: fighter + sword + shield + helmet + cape
      bob: wizard + torch + cape + flippers
      cat: townsfolk + hammer + tools
    then: [move(ann) == 5, move(bob) == 7, move(cat) == 7]

  always-a-step:
    text: A skeleton under a weight of 5 still moves 1.
    cast: {ann: skeleton + sword + shield + breastplate + two-part-helmet}
    then: [move(ann) == 1]

  three-hands:
    text: A figure has two hands.
    cast: {ann: fighter + sword + shield + bow}
    refused: [equip.hands-full]

  two-helmets:
    text: A head takes one thing.
    cast: {ann: fighter + helmet + hat}
    refused: [equip.slot-taken]

  stowed-gear-only-weighs:
    text: An axe and a shield in the backpack add nothing but weight.
    cast: {ann: wizard + sword + (backpack + axe + shield)}
    then: [combat-rating(ann) == 1, endurance(ann) == 1, move(ann) == 5]

  full-backpack:
    text: A backpack takes four items.
    cast: {ann: wizard + (backpack + 5 torch)}
    refused: [stow.pack-full]

  changing-gear:
    text: The shield is put away, the sword is kept, and the bow comes out.
    cast: {ann: wizard + sword + shield + (backpack + bow)}
    do: change-gear(ann, first(i for i in ann.items where i is backpack))
    choose: ["no", "yes", "yes"]
    then: [count(missiles(ann)) == 1, combat-rating(ann) == 1]

  riding-a-wolf:
    text: Only a horse can be ridden.
    cast: {ann: fighter + wolf}
    refused: [equip.one-horse]

  barding-on-a-fighter:
    text: Horse armor fits only horses.
    cast: {ann: fighter + barding}
    refused: [armor-must-fit]

  own-trade:
    text: A smith with tools makes a lantern with no roll.
    cast: {ann: townsfolk + smith + tools, job: lantern}
    do: work(ann, job)
    then: [job is done]

  sealed-backpack:
    text: A sealed backpack always has what the job needs.
    cast: {ann: townsfolk + smith + sealed-backpack, job: lantern}
    then: ["task-target(ann, job) == 1"]

  task-targets:
    text: Lacking the skill or the tools it takes a 4. A lockpick takes at least a 2, and clockwork a 6.
    cast: {ann: townsfolk + smith + tools, bob: townsfolk + smith, pick: lockpick, clock: clockwork}
    then: ["task-target(bob, pick) == 4", "task-target(ann, pick) == 2", "task-target(ann, clock) == 6"]

  one-try-a-day:
    text: A failed try must wait for the next day.
    cast: {ann: townsfolk, job: lantern}
    do: |
      work(ann, job)
      work(ann, job)
      next-day()
      work(ann, job)
    dice: [3, 4]
    then: [job is done]
    refused: [work.one-try-a-day]

  half-day:
    text: A day's job is only half done on a Wednesday.
    cast: {ann: townsfolk + smith + tools, job: lantern}
    given: game.day = 3
    do: work(ann, job)
    then: [job is not done, job.progress == 0.5]

  weekend:
    text: A smith takes no orders on Saturday.
    cast: {ann: townsfolk + smith + tools, job: lantern}
    given: game.day = 6
    do: work(ann, job, hired = true)
    refused: [work.weekend]

  trait-wins-outright:
    text: Heroic strength beats its absence with no roll.
    cast: {ann: fighter, bob: townsfolk + heroic-strength}
    do: let winner = test-trait(ann, bob, "strength")
    then: [winner == bob]

  equal-traits-roll-off:
    text: Two strong figures roll until one is higher.
    cast: {ann: fighter + heroic-strength, bob: townsfolk + heroic-strength}
    do: let winner = test-trait(ann, bob, "strength")
    dice: [2, 2, 5, 1]
    then: [winner == ann]
