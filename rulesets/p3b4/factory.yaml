# Phases 1 and 5: parts leave the factory for the yard, and come back from the yard or the Trash.

stats:
  draw-limit:
    text: How many parts a player may take from the factory in a turn.
    source: Parts Allocation
    given: {side: side}
    base: 5

  return-limit:
    text: How many loose parts a player may then put back.
    source: Parts Allocation
    given: {side: side}
    base: 5

  regeneration:
    text: How many parts a player may bring back from the Trash in a turn.
    source: Regenerate
    given: {side: side}
    base: 1

  draws-left:
    given: {side: side}
    base: draw-limit(side) - side.drawn
    quiet: true

  loose-parts:
    text: The parts in the yard that are on no bot.
    given: {side: side}
    base: x in side.yard.items where x is part
    quiet: true

actions:
  allocation-phase:
    text: Parts are taken from the factory one at a time. Then loose parts may be put back.
    source: Parts Allocation
    given: {side: side}
    says: "{side} allocates parts"
    do: |
      side.phase = "allocation"
      while side.phase == "allocation": side chooses from allocation(side)
      side.drawn = 0

  build-factory:
    text: >
      Before drawing any part, a player may take the factory apart and build it their own way. What is
      built last is on the outside, to be drawn or shot off first.
    source: Setup
    given: {side: side}
    says: "{side} builds a factory"
    offered: allocation
    label: build your own factory first
    do: |
      side.rebuilt = true
      let parts = side.factory.contents
      break-up(side.factory, side.yard)
      let top = take(parts, 0)
      while true:
        side chooses part or none in parts prefer stacking-worth(part)
          asking "Which part goes on next, of {count(parts)}? None puts the rest on the base plate."
        if part is none: stop
        parts -= [part]
        side chooses seat in seats(side.factory, part) prefer 2 if seat in top else 0 if seat is part else 1
          asking "What is the {part} built on?"
        if seat is not none: attach(seat, part)
        top = [part]
      for part in parts where some(seats(side.factory, part)):
        attach(first(seats(side.factory, part)), part)
    rules:
      too-late:
        text: A factory is built once, before its owner draws the first part of the game.
        source: Setup
        rule: forbid build-factory when game.round > 1 or side.drawn > 0 or side is rebuilt

  draw-part:
    text: A part with nothing built on it goes from the factory to the yard.
    source: Parts Allocation
    given:
      side: side
      part: {type: part, from: outer-parts(side.factory)}
    offered: allocation
    label: take the {part} off the {part.holder}
    do: |
      say "{side} takes the {part}"
      put part in side.yard
      side.drawn += 1
    rules:
      own-factory:
        text: Parts are drawn only from the player's own factory.
        source: Parts Allocation
        rule: forbid draw-part when part.bearer != side.factory
      hands-full:
        text: A player takes at most five parts a turn.
        source: Parts Allocation
        rule: forbid draw-part, draw-handful when draws-left(side) <= 0

  draw-handful:
    text: The parts are picked as the computer would pick them.
    given: {side: side}
    offered: allocation
    label: let the foreman pick, and end the phase
    do: |
      for n in range(draws-left(side)):
        let best = first(part in outer-parts(side.factory) prefer draw-worth(side, part))
        if best is none or draw-worth(side, best) <= 0 or size(side.factory) <= reserve(side): stop
        draw-part(side, best)
      finish(side)

  put-back:
    text: Loose parts go back on the factory, even ones just drawn. No more can be drawn afterwards.
    source: Parts Allocation
    given: {side: side}
    offered: allocation
    label: put loose parts back, and end the phase
    do: |
      for n in range(return-limit(side)):
        side chooses part or none in loose-parts(side) prefer return-worth(side, part)
          asking "Which part goes back on the factory?"
        if part is none: stop
        add-to-factory(side, part)
      finish(side)
    rules:
      nothing-loose:
        text: Only loose parts in the Construction Yard can go back.
        source: Parts Allocation
        rule: forbid put-back when no(loose-parts(side))

  add-to-factory:
    text: A part is built on to the factory, wherever its owner likes.
    source: Parts Allocation
    given: {side: side, part: part}
    do: place(side, part, side.factory)

  regeneration-phase:
    text: A player may move a part of their choice from their own Trash to their factory.
    source: Regenerate
    given: {side: side}
    do: |
      for n in range(regeneration(side)):
        side chooses part or none in side.trash.items prefer salvage-worth(side, part)
          asking "Which part comes back from the Trash?"
        if part is none: stop
        regenerate(side, part)

  regenerate:
    text: A part comes back from the Trash.
    source: Regenerate
    given: {side: side, part: part}
    says: "{side} regenerates a part"
    do: add-to-factory(side, part)
