examples:
  damage-is-die-plus-weapons-less-defenses:
    text: Red does 2 + 2 - 1 = 3, and blue does 1 + 1 - 0 = 2.
    cast: {a: bot + 2 laser + 3 wheel + 2 brick, b: bot + sword + 3 wheel + tile + 3 brick}
    dice: [2, 1]
    do: fight-round([a], [b])
    then: [size(a) == 5, size(b) == 5, count(a.side.trash.items) == 2]

  removal-alternates-owner-first:
    text: Of 3 damage, the owner picks a brick, the enemy a wheel, and the owner the other brick.
    cast: {a: bot + wheel, b: bot + laser + 2 wheel + 2 brick}
    do: suffer(b, a.side, 3)
    then: [not b has brick, speed(b) == 1, firepower(b) == 1]

  the-owner-starts-each-round:
    cast: {a: bot + 3 wheel + 2 brick, b: bot + 3 wheel + 2 brick}
    do: |
      fight-round([a], [b])
      fight-round([a], [b])
    then: [speed(a) == 3, speed(b) == 3, size(a) == 3, size(b) == 3]

  a-covered-wheel-is-safe:
    text: The enemy would take the wheel, but has to settle for the laser.
    cast: {a: bot + wheel, b: bot + (wheel + tile) + laser + brick}
    do: suffer(b, a.side, 2)
    then: [b has wheel, b has tile, size(b) == 2]

  no-part-is-taken-from-the-middle:
    cast: {a: bot + wheel, b: bot + (wheel + tile)}
    do: lose-part(b, first(b.items), a.side)
    refused: [lose-part.extremities-only]

  surplus-damage-is-lost:
    cast: {a: bot + 3 laser + 2 wheel, b: bot + wheel, c: bot + 2 wheel}
    dice: [6]
    do: fight(a, b)
    then: [count(every robot) == 2, size(c) == 2, count(c.side.trash.items) == 1]

  armor-stops-shots-but-not-rams:
    text: Red's 2 + 1 - 5 does nothing. Blue has no weapons, and rams for 1 through three tiles.
    cast: {a: bot + laser + wheel + 3 tile, b: bot + wheel + 5 tile}
    dice: [2]
    do: fight-round([a], [b])
    then: [size(a) == 4, size(b) == 6]

  a-lost-weapon-still-fires-that-round:
    text: Blue loses its laser in the round that it shoots for 2. In the next it only rams for 1.
    cast: {a: bot + 2 wheel + 6 brick, b: bot + laser + 3 wheel}
    dice: [1]
    do: |
      fight-round([a], [b])
      fight-round([a], [b])
    then: [size(a) == 5, firepower(b) == 0]

  a-fight-that-nobody-can-win-ends:
    cast: {a: bot + laser + wheel + 7 tile, b: bot + laser + wheel + 7 tile}
    dice: [6, 6]
    do: let through = battle([a], [b])
    then: [not through, "deadlock([a], [b])", size(a) == 9]

  a-six-that-would-hurt-is-no-deadlock:
    cast: {a: bot + laser + wheel + 7 tile, b: bot + laser + wheel + 6 tile}
    then: ["not deadlock([a], [b])"]

  the-raider-may-break-off-first:
    cast: {a: bot + 2 wheel + 2 brick, b: bot + 2 wheel}
    choose: [brick, wheel, "no"]
    do: let through = battle([a], [b])
    then: [not through, size(a) == 3, size(b) == 1]

  a-crippled-bot-fires-and-limps-home:
    cast: {a: bot + laser + 3 wheel + 3 brick, b: bot + 3 laser + wheel + brick}
    dice: [1, 1]
    do: let through = battle([a], [b])
    then: [through, size(a) == 3, b.holder is yard, "not can deploy(b.side, b)"]

  damage-from-several-bots-is-pooled:
    text: Two shots of 2 are one loss of 4, so the enemy picks twice.
    cast: {a: bot + 3 wheel + 4 brick, b: bot + laser + wheel, c: bot + laser + wheel}
    dice: [1, 1]
    do: fight-round([a], [b, c])
    then: [size(a) == 3, speed(a) == 1, size(b) + size(c) == 3]

  one-bot-a-side:
    settings: {one-on-one: true}
    cast: {a: bot + 3 wheel + 4 brick, b: bot + laser + wheel + brick, c: bot + laser + wheel}
    dice: [1]
    do: fight-round([a], [b, c])
    applies: [fight-round.champions]
    then: [size(a) == 5, size(b) == 2, size(c) == 2]

  the-computer-fires-on-a-bot-that-it-can-hurt:
    cast: {a: bot + laser + wheel, tank: bot + 2 laser + wheel + 7 tile, scout: bot + laser + 3 wheel}
    dice: [1]
    do: fire(a, [tank, scout])
    then: [scout.damage == 2]

  the-computer-gives-up-a-futile-duel:
    text: The two big bots cannot hurt each other, and neither side would ever pick its small one.
    settings: {one-on-one: true, withdrawal-opens-the-way: true}
    cast:
      a: bot + laser + wheel + 7 tile
      b: bot + wheel
      c: bot + laser + wheel + 7 tile
      d: bot + wheel
    sides: {red: [a, b], blue: [c, d]}
    dice: [6, 6]
    do: let through = battle([a, b], [c, d])
    applies: [nerve.futile-duel]
    then: [not through]
