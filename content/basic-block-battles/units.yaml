units:
  soldier:
    text: An ordinary figure, with two hands to fill.
    source: Army building
    symbol: s

  hero:
    text: A figure with three hands and a fine hat, who counts as two units.
    source: Heroes
    symbol: H
    hands: 3
    cost: 2
    state:
      hatted: {type: boolean, default: true, quiet: true}
    rules:
      hat:
        text: The first hit on a hero only destroys the hat. Nothing brings it back.
        source: Heroes
        as: target
        rule: before wound when self is hatted
        do: |
          lose-hat(self)
          cancel
      pushed-hat:
        text: A push is a hit too, so it costs the hat and still moves the hero.
        source: Heroes
        as: target
        rule: before push when self is hatted and push-takes-hat
        do: lose-hat(self)

stats:
  hats:
    text: A hat saves its wearer from one hit.
    source: Heroes
    given: {unit: unit}
    base: 1 if unit is hatted else 0
    boxes: true
    quiet: true

actions:
  lose-hat:
    text: A hero's hat is destroyed.
    source: Heroes
    given: {unit: unit}
    do: |
      say "{unit} loses the hat, and is unharmed"
      unit.hatted = false
