# Tic-tac-toe, and with its other scenario Connect Four. Nothing here has a prefer.
settings:
  columns: 3
  rows: 3
  length: 3
  falling: {default: false, text: A counter drops to the lowest empty row.}
kinds:
  counter: {section: counters}
counters: {disc: {}}
stats:
  open-points:
    base: >-
      (point(x, rows - count(things-in(ray(point(x, 0), point(x, 1), rows))))
      for x in range(columns) where no(things-at(point(x, 1))))
      if falling else
      (p in around(point(1, 1), 2) where no(things-at(p)))
actions:
  place:
    given: {side: side, spot: {type: point, from: open-points}}
    offered: moves
    label: "{spot}"
    do: |
      let disc = create disc in side
      disc.at = spot
      for way in [point(1, 0), point(0, 1), point(1, 1), point(1, -1)]:
        let run = 1
        for sign in [1, -1]:
          for n in range(length - 1):
            let there = first(things-at(point(spot.x + way.x * n * sign, spot.y + way.y * n * sign)))
            if there is none or there.side != side: stop
            run += 1
        if run >= length: game.won = side
game:
  state: {won: {type: side}}
  turn: side chooses from moves(side)
  over: game.won is not none or count(every counter) == columns * rows
  winner: game.won
  scenario: tic-tac-toe
scenarios:
  tic-tac-toe: {sides: {first: [], second: []}}
  connect-four:
    sides: {first: [], second: []}
    settings: {columns: 7, rows: 6, length: 4, falling: true}
