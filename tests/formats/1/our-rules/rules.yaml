format: 1
name: our-rules
extends: bricks-and-basilisks
settings:
  ogre-horns: 3
change:
  dwarf:
    move: 7
    tags: {add: [stubborn]}
  fighter.natural-six:
    text: A fighter's natural six does two extra hits.
    rule: hits += 2 when die == 6
remove: [walktopus, skeleton.shatter]
tags:
  stubborn:
    rules:
      digs-in:
        text: It adds 1 against a beast.
        rule: combat-rating += 1 when foe is wolf
rules:
  second-chance:
    text: A 1 in a fight is rolled again, once.
    rule: after fight-roll when result == 1
    do: result = roll fight-die(figure)
