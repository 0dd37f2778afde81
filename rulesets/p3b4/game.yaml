# Setting up, the five phases, and victory.

game:
  state:
    turn-order: {type: list of side, quiet: true}
  stage: line-up((x in things where x.side is none))
  setup: roll-off()
  order: game.turn-order if some(game.turn-order) else every side
  turn: take-turn(side)
  over: count(survivors) <= 1
  winner: first(survivors)
  reason: '{"every player" if winner is none else "every rival"} is beaten'
  invariants:
    no part is gained or lost: all(parts-owned(side) == starting-parts for side in every side)
    no part is overloaded: all(count(part.items) <= part.studs for part in every part)
    nobody raids twice: all(bot.sorties <= 1 for bot in every robot)
  periods:
    turn: after end-turn
    round: after end-round
    fight: after battle
  evaluation: >
    sum((1 if x.side == side else -1) * structure-worth(x) for x in every structure)
    + sum((1 if s == side else -1) * yard-worth(s) for s in every side)
  abilities:
    text: In a round of fighting, a bot that can move may use an ability in place of firing.
    given:
      bot: robot
      enemies:
        type: list of robot
        default: x in every robot where x.side != bot.side and x.holder is active-area
    offered: attacks
    when: working(bot)
    tags: [ability]
    counted-by: abilities-left
    targets:
      enemy:
        from: enemies
        forecast: {damage: target.damage}
      friend: x in bot.side.active-area.items where x is robot and x != bot
    forecast:
      damage: sum(x.damage for x in enemies)
    prefer: gain if gain > 0 else -1
  scenario: rivals
  contest: bot-fight
  roster:
    - bot + 2 laser + 2 wheel + brick
    - bot + 4 laser + wheel
    - bot + laser + 4 wheel
    - bot + laser + 2 wheel + 2 tile
    - bot + 3 wheel + 2 tile
    - bot + 2 laser + (wheel + (brick + tile))

tags:
  ability:
    text: What a bot can do with a special part, in place of firing.
    source: House rule

stats:
  abilities-left:
    text: How many abilities a bot has that are not used up.
    given: {bot: robot}
    base: 0
    quiet: true

  initiative-die:
    text: The die rolled to see who starts.
    source: House rule
    given: {side: side}
    base: d6
    quiet: true

  survivors:
    text: The last player whose factory still stands is the winner.
    source: Overview
    base: side in every side where side is not beaten
    quiet: true

  factories-owned:
    given: {side: side}
    base: count(x in side.items where x is building)
    quiet: true

  parts-owned:
    text: All of a player's parts, wherever they are.
    source: Setup
    given: {side: side}
    base: count(x in side.contents where x is part)
    quiet: true

actions:
  enlist:
    text: A player sets out their zones and factory. A scenario may add Active bots or loose parts.
    source: Setup
    given: {side: side, item: structure or part}
    do: |
      if side.yard is none:
        side.active-area = create active-area in side
        side.yard = create yard in side
        side.trash = create trash in side
      if item is building:
        put item in side
        side.factory = item
      else:
        put item in (side.active-area if item is robot else side.yard)

  muster:
    text: A player's starting parts are checked.
    source: Setup
    given: {side: side}
    rules:
      one-factory:
        text: Each player has exactly one factory.
        source: Setup
        rule: forbid muster when factories-owned(side) != 1
      part-count:
        text: Each player starts with exactly the agreed number of parts, which is usually 50.
        source: Setup
        rule: forbid muster when parts-owned(side) != starting-parts

  line-up:
    text: Of some loose things, the first is red and the rest are blue. Each side gets a factory.
    given: {strays: list of thing}
    do: |
      if some(strays):
        let red = new-side("red")
        let blue = new-side("blue")
        for x in strays: enlist(red if x == first(strays) else blue, x)
      for side in every side where side.factory is none:
        let plate = create factory
        enlist(side, plate)

  new-side:
    given: {color: text}
    result: side
    do: |
      let made = create side
      made.name = color
      return made

  roll-off:
    text: The highest roll goes first, and ties roll again. Play then passes round the table.
    source: House rule
    says: The players roll to see who starts
    do: |
      let rivals = every side
      while count(rivals) > 1:
        for side in rivals:
          side.initiative = roll initiative-die(side)
          say "{side} rolls {side.initiative}"
        let best = max(side.initiative for side in rivals)
        rivals = side in rivals where side.initiative == best
      let starter = first(rivals)
      say "{starter} goes first"
      game.turn-order = every side
      while first(game.turn-order) != starter:
        let passed = take(game.turn-order, 1)
        game.turn-order = game.turn-order - passed + passed

  take-turn:
    text: A player goes through all five phases, and then play passes on.
    source: Turn Sequence
    given: {side: side}
    do: |
      start-turn(side)
      allocation-phase(side)
      building-phase(side)
      sortie-phase(side)
      if count(survivors) > 1:
        deployment-phase(side)
        regeneration-phase(side)
      end-turn(side)
    rules:
      out-of-the-game:
        text: A player whose factory has fallen takes no more turns, and regenerates nothing.
        source: Overview
        rule: forbid take-turn when side is beaten

  start-turn:
    text: A player's turn begins.
    source: Turn Sequence
    given: {side: side}

  end-turn:
    text: A player's turn ends.
    source: Turn Sequence
    given: {side: side}
    do: |
      side.sorties-made = 0
      for bot in side.contents where bot is robot: bot.sorties = 0
