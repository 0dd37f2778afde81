# The keywords and effects that the monsters and items share.

traits:
  thick-hide:
    text: The hits that it shrugs off go up by {n}.
    given: {n: integer}
    rules:
      pips: {text: Each is marked with a pip., quiet: true, rule: max-pips += n}

  frenzy:
    text: It adds {n} while it is wounded.
    given: {n: integer}
    rules:
      rage: {text: A wound enrages it., quiet: true, rule: combat-rating += n when figure.pips > 0}

effects:
  petrified:
    text: It has turned to stone.
    lasts: d3 turns
    rules:
      rigid: {text: It cannot move or attack., as: figure, rule: "forbid walk, fight, shoot"}
      unarmed: {text: It cannot hit back., rule: "arms = []"}

  webbed:
    text: It is caught in a web.
    lasts: 2 turns
    rules:
      stuck: {text: It cannot move., rule: forbid walk}
      tangled: {text: It is at -1., rule: combat-rating -= 1}

  unnerved:
    text: It has lost its nerve.
    lasts: 2 turns
    rules:
      trembling: {text: It is at -2., rule: combat-rating -= 2}

  envenomed:
    text: There is venom in its blood.
    lasts: 3 turns
    rules:
      burning:
        text: As each of its turns ends, it takes a hit on a 1 or 2.
        rule: after end-turn when figure is standing
        do: "if roll d6 <= 2: take-hit(figure)"

  warded:
    text: A shimmer hangs around it.
    lasts: 3 turns
    rules:
      deflection:
        text: The ward stops one hit, and is gone.
        as: figure
        rule: before take-hit
        do: |
          say "The ward stops it"
          destroy self
          cancel
