name: bnb-gore
title: Bricks and Basilisks with gore
text: Our own house-rule fork, which switches on the rulebook's optional gore rule.
extends: bricks-and-basilisks

change:
  fighter.natural-six:
    text: A fighter who wins hand to hand with a six on the die deals double hits.
    rule: hits *= 2 when die == 6

examples:
  gore:
    text: A big axe's two hits become four, which is just enough to break a bearded dwarf.
    cast: {ann: fighter + big-axe, bob: dwarf + axe + beard}
    do: fight(ann, bob)
    dice: [6, 1]
    then: [bob.open-joints == 1]
