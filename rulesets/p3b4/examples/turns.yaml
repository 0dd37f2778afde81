examples:
  parts-come-off-the-top:
    cast: {f: factory + (brick + laser)}
    given: let base = first(f.items)
    do: |
      draw-part(f.side, base)
      draw-part(f.side, first(base.items))
      draw-part(f.side, base)
    refused: [lose-part.extremities-only]
    then: [size(f) == 0, count(loose-parts(f.side)) == 2]

  no-drawing-from-the-enemy:
    cast: {f: factory, g: factory + laser}
    do: draw-part(f.side, first(g.items))
    refused: [draw-part.own-factory]

  five-parts-a-turn:
    cast: {f: factory + 6 brick}
    do: |
      for part in f.items: draw-part(f.side, part)
    refused: [draw-part.hands-full]
    then: [size(f) == 1]

  parts-just-taken-can-go-back:
    text: The brick is taken, and put back over the laser.
    cast: {f: factory + brick + laser}
    choose: [take the brick off the f, put-back, brick, laser]
    do: allocation-phase(f.side)
    then: [count(f.items) == 1, first(outer-parts(f)) is brick]

  five-parts-go-back:
    cast: {f: factory, a: bot + 7 wheel}
    sides: {red: [f, a]}
    given: |
      recall(f.side, a)
      dismantle(f.side, a)
    choose: [put-back, wheel, wheel, factory, wheel, factory, wheel, factory, wheel, factory]
    do: allocation-phase(f.side)
    then: [size(f) == 5, count(loose-parts(f.side)) == 2]

  the-computer-covers-its-wheels:
    cast: {w: wheel, l: laser, t: tile}
    sides: {red: [w, l, t]}
    do: build-bot(w.side)
    then: [t.holder == w, l.holder is bot, w.bearer.holder is yard]

  building-part-by-part:
    cast: {w: wheel, l: laser, t: tile}
    sides: {red: [w, l, t]}
    choose: [wheel, laser, wheel, none]
    do: design-bot(w.side)
    then: [l.holder == w, t.holder is yard]

  no-parts-no-bot:
    cast: {f: factory + wheel}
    do: |
      build-bot(f.side)
      put-back(f.side)
    refused: [no-loose-parts, put-back.nothing-loose]

  active-bots-are-not-rebuilt:
    cast: {a: bot + wheel, l: laser}
    sides: {red: [a, l]}
    do: refit(a.side, a)
    refused: [yard-work-only]

  a-bot-without-wheels-stays-in-the-yard:
    cast: {l: laser}
    do: |
      build-bot(l.side)
      deploy(l.side, l.bearer)
      deploy-all(l.side)
    refused: [inspect.needs-motive, deploy-all.nothing-finished]

  the-first-sortie-is-on-the-second-turn:
    cast: {f: factory + wheel + 2 laser, g: factory + 9 brick}
    do: |
      take-turn(f.side)
      let at-first = size(g)
      take-turn(f.side)
    then: [at-first == 9, size(g) == 7]

  a-crippled-defender-is-mended-next-turn:
    cast: {a: bot + laser + 2 wheel + 3 brick, b: bot + laser + wheel + brick, f: factory + wheel + 5 brick}
    given: let blue = f.side
    dice: [1, 1]
    do: |
      fight(a, b)
      let crippled = b.holder is yard
      take-turn(blue)
    then: [crippled, blue.active-area has laser, blue.active-area has wheel]

  a-crippled-raider-misses-the-building-phase:
    text: Red has a spare wheel, but the raider comes home after building is over.
    cast:
      a: bot + 2 laser + wheel
      spare: wheel
      f: factory
      b: bot + laser + 6 wheel + 6 tile
      g: factory + brick
    sides: {red: [a, spare, f], blue: [b, g]}
    dice: [1, 6, 1, 1]
    do: take-turn(f.side)
    then: [count(f.side.active-area.items) == 0, spare.holder is yard, size(g) == 1]

  a-regenerated-part-can-be-destroyed-first:
    cast: {a: bot + 2 laser + wheel, f: factory + 2 brick, l: laser}
    given: scrap(l)
    do: |
      regeneration-phase(f.side)
      let came-back = l.bearer == f
      raid(a, f)
    then: [came-back, l.holder is trash]

  one-damage-a-turn-never-wins:
    text: The factory regenerates as fast as it is hurt, which is why scenarios have a round cap.
    cast: {a: bot + laser + wheel, f: factory + 2 brick}
    do: |
      for n in range(10):
        raid(a, f)
        end-turn(a.side)
        regeneration-phase(f.side)
    then: [size(f) == 2, f.side is not beaten]

  a-tied-roll-off-is-rolled-again:
    text: Red and green tie, and green wins. Play passes on from green in the order of the scenario.
    scenario: three-way
    dice: [5, 2, 5, 1, 3]
    do: roll-off()
    then: ["game.turn-order == [green, red, blue]"]

  a-brick-holds-more-than-one-part:
    text: The sword goes beside the laser, on the same brick.
    cast: {b: brick, w: wheel, l: laser, s: sword}
    sides: {red: [b, w, l, s]}
    choose: [brick, laser, brick, sword, brick, none]
    do: design-bot(red)
    then: [l.holder == b, s.holder == b]

  a-repair-takes-a-turn:
    text: A bot recalled in one turn is rebuilt in the next, and deployed too late for its sortie.
    cast: {a: bot + wheel, f: factory + laser + 9 brick, g: factory + 3 brick}
    sides: {red: [a, f], blue: [g]}
    given: recall(red, a)
    choose: [draw-handful, "add all the loose parts to a, and end the phase"]
    do: take-turn(red)
    then: [a has laser, a.holder is active-area, size(g) == 3]

  only-your-own-trash-regenerates:
    cast: {f: factory, g: factory, l: laser}
    given: scrap(l)
    do: regeneration-phase(f.side)
    then: [size(f) == 0, l.holder == g.side.trash]

  building-a-factory:
    text: Red buries the wheel under the tile, and the laser goes on the plate. There is no second go.
    cast: {f: factory + (brick + (laser + wheel)) + tile}
    choose: [wheel, tile, wheel, brick, none]
    do: |
      build-factory(f.side)
      build-factory(f.side)
    then:
      - size(f) == 4
      - some(part in f.items where part is wheel and part has tile)
      - some(part in outer-parts(f) where part is laser)
    refused: [build-factory.too-late]
