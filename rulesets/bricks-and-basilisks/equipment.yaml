# What a figure can carry, and where.

stats:
  weight:
    text: What an item takes off its bearer's move.
    source: Movement
    given: {item: item}
    quiet: true
    base: item.weight

  hands-needed:
    text: The hands that an item fills when this figure holds it.
    source: Somewhat more about minifigs
    given: {figure: creature, item: item}
    quiet: true
    base: 1 if item.slot == "hand" else 0

  free-hands:
    text: The hands that hold nothing.
    source: Somewhat more about minifigs
    given: {figure: creature}
    quiet: true
    base: figure.hands - sum(hands-needed(figure, i) for i in figure.items where i is item)

  belongings:
    text: The items on a figure that can be taken off it, with those in its backpack.
    given: {figure: creature}
    quiet: true
    base: i in figure.contents where i is item and i is not built-in

  packs-for:
    text: A figure's backpacks that have room for an item.
    given: {figure: creature, item: item}
    quiet: true
    base: pack in figure.items where pack is gear and can stow(pack, item)

  room-for:
    text: Whether a figure could hold, wear or pack an item.
    given: {figure: creature, item: item}
    quiet: true
    base: can equip(figure, item) or some(packs-for(figure, item))

tags:
  built-in:
    text: Part of the figure. It cannot be dropped, stowed or looted.
    source: Somewhat more about minifigs

actions:
  equip:
    text: A figure has whatever is attached to it, and nothing else.
    source: Somewhat more about minifigs
    given: {figure: creature, item: item or trait or effect or creature}
    do: |
      put item in figure
      if item is creature:
        figure.mount = item
        item.rider = figure
    rules:
      hands-full:
        text: A figure has only so many hands. Anything more must go in a backpack.
        source: Somewhat more about minifigs
        rule: forbid equip when item is item and hands-needed(figure, item) > free-hands(figure)
      slot-taken:
        text: The head, chin, body, neck and feet each take one piece.
        source: Somewhat more about minifigs
        rule: >-
          forbid equip when item is item and item.slot != "hand" and item.slot != "nowhere"
          and any(i.slot == item.slot for i in figure.items where i is item)
      one-horse:
        text: The only creature that can be part of a figure's load is the one horse that it rides.
        source: Movement
        rule: >-
          forbid equip
          when item is creature and (item is not horse or figure is odd-bodied or figure.mount is not none)
      must-balance:
        text: A figure must stand on its own feet with all that it carries, or shed something.
        source: The minimum about minifigs
      clips:
        text: Items may be clipped to one another, and a one-stud clip is no item itself.
        source: The minimum about minifigs

  stow:
    text: Puts an item in a backpack, where it does nothing but weigh.
    source: Somewhat more about minifigs
    given: {pack: gear, item: item}
    do: put item in pack
    rules:
      pack-full:
        text: Only a backpack that opens holds anything, and it takes two items inside and two outside.
        source: Somewhat more about minifigs
        rule: forbid stow when count(pack.items) >= pack.capacity or item == pack

  change-gear:
    text: Spends the figure's action moving items between its hands and its backpack.
    source: Somewhat more about minifigs
    given:
      figure: creature
      pack: {type: gear, from: "i in figure.items where i is gear and i.capacity > 0"}
    says: "{figure} opens the {pack}"
    tags: [main-action]
    offered: activation
    label: change gear
    do: |
      let packed = pack.items
      for item in belongings(figure) where item.holder == figure and item.slot == "hand":
        if can stow(pack, item):
          if figure chooses whether "Put away the {item}?" prefer stowing-appeal(figure, item):
            say "{figure} puts away the {item}"
            stow(pack, item)
      for item in packed where can equip(figure, item):
        if figure chooses whether "Take out the {item}?" prefer item-appeal(figure, item):
          say "{figure} takes out the {item}"
          equip(figure, item)
