# What the rulebook and the house-rules sheet say first. Nothing here changes the game.

game:
  terms:
    casting: >-
      In place of an attack, a wizard picks a spell that it knows and a standing target within the spell's
      range, along a clear line. It rolls a d6, and the spell works on its difficulty or more. The target
      does not roll. On a 1 the spell fails and is forgotten.
    difficulty: >-
      The roll that casts a spell. The number on a wizard's card includes the armor that it wears.

# Shortcuts that pick a stud for the player, and a step that matters only to the engine.
change:
  stalk: {quiet: true}
  sneak-up: {quiet: true}
  enchant: {quiet: true}
  bungle: {quiet: true}
