# Beasts, horses and pets. One with `hits` fights with its own teeth or claws.

tags:
  beast:
    text: An animal or monster with no use for a minifigure's things.
    source: Fiendish Foes
    tags: [odd-bodied]
    rules:
      no-gear:
        text: It cannot use weapons, armor or other gear.
        source: Fiendish Foes
        as: figure
        rule: forbid equip when item is item

  odd-bodied:
    text: Not built like a minifigure.
    source: Swiping stuff
    rules:
      no-knack:
        text: It cannot ride, loot or wear a stolen torso.
        source: Swiping stuff
        as: figure
        rule: forbid mount-up, loot, steal-torso, swap-torsos

creatures:
  wolf:
    text: Quick, and better than it looks.
    source: Wolf
    symbol: w
    tags: [beast]
    hits: 1
    reach: 1
    rules:
      teeth:
        text: It adds {amount} hand to hand.
        source: Wolf
        rule: combat-rating += 2 when not shooting

  yeti:
    text: Long-armed, and worse up close.
    source: Yeti
    symbol: Y
    tags: [beast]
    hits: 1
    reach: 4
    rules:
      claws:
        text: It adds {amount} hand to hand.
        source: Yeti
        rule: combat-rating += 3 when not shooting
      hug:
        text: Against a neighbor it adds {amount} more.
        source: Yeti
        rule: combat-rating += 1 when gap(figure, foe) == 0 and not shooting
      crush:
        text: Against a neighbor it deals {amount} more hit.
        source: Yeti
        rule: hits += 1 when gap(figure, foe) == 0
      closes-in:
        text: The computer brings it right up to its foe.
        source: Yeti
        quiet: true
        rule: stand-off = 0

  ape: {like: yeti, symbol: A, text: A meat-eating ape fights like a yeti., source: Yeti}
  dog: {tags: [beast], hits: 1, symbol: d, text: It can bite a neighbor., source: How many minifigs can move}
  monkey: {like: dog, symbol: m, text: It can bite a neighbor., source: How many minifigs can move}

  horse:
    text: It carries one rider. It is unarmed, and counts as a head.
    source: Movement
    symbol: h
    tags: [odd-bodied]
    move: 12
    hands: 0

  kitten:
    text: Too harmless to count for anything.
    source: How many minifigs can move
    symbol: k
    tags: [beast]
    rules:
      harmless:
        text: It is not counted as a head.
        source: How many minifigs can move
        rule: heads = 0
      no-last-stand:
        text: It does not keep its side in the game.
        source: How many minifigs can move
        rule: holds-out = false
  frog: {like: kitten, symbol: f, text: Too harmless to count., source: How many minifigs can move}
  fish: {like: kitten, symbol: f, text: Too harmless to count., source: How many minifigs can move}
