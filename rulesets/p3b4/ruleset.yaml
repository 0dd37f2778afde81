name: p3b4
title: P3B4
quote-numbers: true
text: >
  The Portable Patented Plastic Building Brick Bot Building game. Pull your factory apart to build
  bots, and send them to wreck everybody else's.
credit: >
  P3B4 is its author's work, and grew out of ideas that Jon Palmer and Shaun Sullivan shared on
  Lugnet. This is an unofficial rendering of its first draft, in our own words and with our own
  rulings.

settings:
  starting-parts:
    type: integer
    minimum: 1
    default: 50
    text: How many parts every factory must have. Change it, and you need factories of that size.
  one-on-one:
    type: boolean
    default: false
    text: In each round of a fight, only one bot a side takes part.
  withdrawal-opens-the-way:
    type: boolean
    default: false
    text: Interceptors that break off a fight let the raiders through to the factory.

kinds:
  side:
    text: A player, with a factory and three zones.
    holds: [building, zone]
    equip: enlist
    check: muster
    state:
      factory: {type: building, quiet: true}
      yard: {type: zone, quiet: true}
      active-area: {type: zone, quiet: true}
      trash: {type: zone, quiet: true}
      beaten: false
      phase: {enum: [waiting, allocation, building, sortie, deployment], default: waiting, quiet: true}
      drawn: {type: integer, default: 0, quiet: true}
      sorties-made: {type: integer, default: 0, quiet: true}
      rebuilt: {type: boolean, default: false, quiet: true, text: It has built its own factory.}
      bots-built: {type: integer, default: 0, quiet: true}
      initiative: {type: integer, default: 0, quiet: true}

  zone:
    section: zones
    text: A patch of table where a player keeps bots or loose parts.
    holds: [robot, part]

  structure:
    text: A tree of parts. Each sits on the structure itself, or on another part.
    equip: attach
    state:
      damage: {type: integer, default: 0, quiet: true}

  robot:
    like: structure
    section: bots
    check: inspect
    state:
      sorties: {type: integer, default: 0, quiet: true}
    status: "weapons {firepower(self)}, defenses {armor(self)}, speed {speed(self)}"

  building:
    like: structure
    section: factories
    status: '{plural(size(self), "part")}'

  part:
    section: parts
    text: One piece. It works only as part of a bot.
    bearer: structure
    holds: [part]
    equip: attach
    live: self.bearer is robot
    fields:
      studs: {type: integer, minimum: 0, default: 0, text: How many parts can be built on it.}

zones:
  yard:
    title: Construction Yard
    text: Behind the factory. Bots are built and mended here, and nothing here can be attacked.
    source: Setup
  active-area:
    title: Active area
    text: In front of the factory. Bots here can raid and intercept.
    source: Setup
  trash:
    title: Trash
    text: Where a player's destroyed parts go.
    source: Setup

tags:
  weapon:
    text: Each adds 1 to its bot's damage, and does 1 damage to a factory.
    source: Parts types
  melee:
    text: A close combat weapon. It works like any other.
    source: Parts types
    tags: [weapon]
  ranged:
    text: A ranged weapon. It works like any other.
    source: Parts types
    tags: [weapon]
  motive:
    text: A bot needs one to move, and each adds 1 to its speed.
    source: Parts types
  defense:
    text: Each takes 1 off the damage rolled against its bot.
    source: Parts types
  chassis:
    text: It holds other parts, and can be given up in their place.
    source: Parts types

rules:
  other-parts:
    text: The list of parts is only a guide. Treat any other piece as whatever it looks most like.
    source: Parts types
  sturdy-bots:
    text: Build bots to hold together. A part that drops off a deployed bot goes in the Trash.
    source: Building
