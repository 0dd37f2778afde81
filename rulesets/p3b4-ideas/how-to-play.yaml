# What the rulebook and the house-rules sheet say first. Nothing here changes the game.

game:
  terms:
    element: >-
      White parts are ice, red parts are fire, and blue parts are water. Any other part is gray, and has no
      element. A bot's element is whichever of the three it has the most parts of, and on a tie it has none.
      Each white weapon does {element-bonus} more damage to a water bot, each blue weapon to a fire bot, and
      each red weapon to an ice bot.

# A shortcut that picks parts for the player, and a step that matters only to the engine.
change:
  build-turret: {quiet: true}
  use-up: {quiet: true}
