examples:
  an-unopposed-raid:
    text: Three weapons take three parts, the owner picking first.
    cast: {a: bot + 3 laser + wheel, f: factory + 4 brick + 2 wheel}
    do: raid(a, f)
    then: [size(f) == 3, count(part for part in f.contents where part is wheel) == 1]

  a-factory-is-not-rammed:
    cast: {a: bot + wheel, f: factory}
    do: raid(a, f)
    then: [f.side is not beaten]

  factory-parts-are-inert:
    cast: {a: bot + 2 laser + wheel, f: factory + 5 tile + 2 laser}
    do: raid(a, f)
    then: [size(f) == 5, size(a) == 3]

  slipping-past:
    text: 3 + 2 beats 3 + 1.
    cast: {a: bot + 2 laser + 2 wheel, b: bot + laser + wheel, f: factory + 5 brick}
    dice: [3, 3]
    do: raid(a, f)
    then: [size(f) == 3, size(a) == 4, size(b) == 2]

  a-tie-means-a-fight:
    text: 2 + 2 only ties with 3 + 1. One round later the interceptor still has its wheel, and breaks off.
    cast: {a: bot + 2 wheel + 3 brick, b: bot + wheel + 2 brick, f: factory + 5 brick}
    choose: ["yes"]
    dice: [2, 3]
    do: raid(a, f)
    then: [size(a) == 4, size(b) == 2, size(f) == 5]

  a-slow-bot-drags-its-squad-down:
    text: The interceptors add 1, not 4, so 3 + 2 beats their 3.
    cast: {a: bot + laser + 2 wheel, b: bot + 4 wheel, c: bot + wheel, f: factory + 5 brick}
    dice: [3, 3]
    do: raid(a, f)
    then: [size(f) == 4]

  only-the-bots-sent-count:
    text: With the slow bot kept at home, 3 + 4 catches the raider.
    cast: {a: bot + laser + 2 wheel + brick, b: bot + 4 wheel, c: bot + wheel, f: factory + 5 brick}
    choose: ["yes", "no"]
    dice: [3, 3, 1]
    do: raid(a, f)
    then: [size(f) == 5, size(b) == 2]

  fighting-through-with-what-is-left:
    text: The raider cripples the interceptor but loses one of its three lasers, so the factory takes 2.
    cast: {a: bot + 3 laser + wheel, b: bot + wheel, f: factory + 5 brick}
    choose: ["yes", "no"]
    dice: [1]
    do: raid(a, f)
    then: [size(f) == 3]

  both-sides-crippled:
    text: Nobody reaches the factory.
    cast: {a: bot + 3 laser + wheel, b: bot + 3 laser + wheel, f: factory + 5 brick}
    choose: ["yes", "no"]
    dice: [1, 1]
    do: raid(a, f)
    then: [size(f) == 5, count(every robot) == 0]

  withdrawing-blocks-the-way:
    cast: {a: bot + laser + wheel + 2 brick, b: bot + 3 wheel + brick, f: factory + 5 brick}
    choose: ["yes", "no"]
    dice: [1]
    do: raid(a, f)
    then: [size(b) == 2, size(f) == 5]

  withdrawing-can-open-the-way:
    settings: {withdrawal-opens-the-way: true}
    text: After the three parts are picked, red fights on and blue breaks off.
    cast: {a: bot + laser + wheel + 2 brick, b: bot + 3 wheel + brick}
    choose: [brick, brick, wheel, "yes", "no"]
    dice: [1]
    do: let through = battle([a], [b])
    then: [through, working(b)]

  bots-in-the-yard-stay-there:
    cast: {a: bot + laser + wheel, f: factory + brick}
    given: recall(a.side, a)
    do: raid(a, f)
    refused: [set-out.active-only]

  one-sortie-a-turn:
    cast: {a: bot + laser + wheel, f: factory + 5 brick}
    do: |
      raid(a, f)
      raid(a, f)
      send-all(a.side, f.side)
    refused: [set-out.one-sortie-each, send-all.no-raiders]
    then: [size(f) == 4, can intercept(a)]

  one-target-a-turn:
    text: Red sends only one of its bots against blue. The other cannot go on to raid green.
    cast: {a: bot + laser + wheel, b: bot + laser + wheel, f: factory + 3 brick, g: factory + 3 brick}
    sides: {red: [a, b], blue: [f], green: [g]}
    choose: [raid blue with only some bots, "yes", "no"]
    do: sortie-phase(red)
    then: [size(f) == 2, size(g) == 3]

  the-yard-is-safe-but-saves-nobody:
    text: The factory's last part falls. The loser is out, bots and spare parts or no.
    cast: {a: bot + laser + wheel, f: factory + brick, spare: brick, b: bot + wheel}
    given: recall(b.side, b)
    do: |
      raid(a, f)
      take-turn(f.side)
    refused: [take-turn.out-of-the-game]
    then: ["survivors == [a.side]", spare.holder is yard, "every robot == [a]"]

  an-emptied-factory-falls-to-any-damage:
    cast: {a: bot + laser + wheel, f: factory + brick}
    given: |
      draw-part(f.side, first(f.items))
      let standing = f.side is not beaten
    do: raid(a, f)
    then: [standing, f.side is beaten]

  a-second-bot-gets-no-second-sortie:
    cast: {a: bot + laser + wheel, b: bot + laser + wheel, f: factory + 5 brick}
    sides: {red: [a, b], blue: [f]}
    given: a.side.sorties-made = sortie-limit(red) - 1
    do: |
      raid(a, f)
      raid(b, f)
    refused: [raid.no-sortie-left]
    then: [size(f) == 4]

  nobody-raids-their-own-factory:
    cast: {a: bot + laser + wheel, f: factory + 5 brick}
    sides: {red: [a, f]}
    do: raid(a, f)
    refused: [raid.enemy-factory]

  a-third-player-does-not-intercept:
    text: Green's bot stays out of it, so no die is rolled. Blue falls, and red's turn goes on.
    cast:
      a: bot + 2 laser + wheel
      spare: tile
      f: factory + brick
      watcher: bot + laser + 4 wheel
      g: factory + 9 brick
    sides: {red: [a, spare], blue: [f], green: [watcher, g]}
    given: scrap(spare)
    do: take-turn(red)
    then: ["survivors == [red, green]", size(g) == 9, spare.bearer == red.factory]

  only-raiders-that-can-move-go-on:
    text: >
      Red's 1 + 1 is caught by 6 + 1. Blue's 1 + 1 cripples the big raider as blue is wrecked, so
      only the small raider's one laser reaches the factory.
    cast:
      big: bot + 4 laser + wheel
      small: bot + laser + wheel
      guard: bot + laser + wheel
      f: factory + 9 brick
    sides: {red: [big, small], blue: [guard, f]}
    dice: [1, 6, 1, 1, 1]
    do: send-all(red, blue)
    then: [big.holder is yard, small.holder is active-area, size(f) == 8]

  a-slow-raider-drags-its-squad-down:
    cast: {a: bot + 4 wheel, b: bot + wheel, c: bot + 2 wheel}
    sides: {red: [a, b], blue: [c]}
    dice: [4, 3]
    do: let past = slips-past([a, b], [c])
    then: [not past]
