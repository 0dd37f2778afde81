# Other things to carry, and things that stand on the board.

gear:
  backpack:
    text: It opens, and takes two items inside and two outside. What is in it cannot be used.
    source: Somewhat more about minifigs
    slot: neck
    capacity: 4
    rules:
      must-close:
        text: What goes inside must let the lid shut.
        source: Somewhat more about minifigs
  sealed-backpack:
    text: It does not open, yet always holds the one everyday thing that a job calls for.
    source: Somewhat more about minifigs
    slot: neck
    tags: [supplies]
  tools: {tags: [supplies], text: Small tools and the materials for a job., source: How to do stuff}
  chains: {text: Keeps one fallen enemy down for good., source: Knockouts}
  manacles: {like: chains, text: As good as chains., source: Knockouts}
  torch: {text: Something to carry. The game has no rules for darkness., source: Movement}
  cape: {slot: neck, text: Marks out a rogue., source: People}
  flippers: {slot: feet, text: Both feet together make one item., source: Somewhat more about minifigs}

terrain:
  wall: {symbol: "#", text: Blocks walking and attacks., source: Movement}
  treasure: {symbol: $, solid: false, text: Blocks nothing. Pirates cannot resist it., source: Pirate}
