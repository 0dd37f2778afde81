# House rules that use every newer part of the format.
extends: game.yaml
title: Club night
dice:
  fate: [-1, 0, 1, skull, 1 + skull]
kinds:
  goal: {section: goals, victory: {met: "false"}}
  curse: {section: curses, bearer: creature}
goals:
  hold: {given: {ground: list of point, turns: integer}}
curses:
  hex: {lasts: d3 turns, rules: {weak: might -= 1}}
change:
  game:
    turn: |
      for one in side.items:
        one chooses from deeds(one)
        rest(one)
game:
  roster: [wolf, dwarf]
  periods: {turn: after rest}
  abilities:
    given: {figure: creature}
    offered: deeds
    targets: {enemy: "c for c in every creature where c.side != figure.side"}
    distance: grid-distance(figure, target)
actions:
  rest: {given: {figure: creature}, do: figure.down = false}
  charge:
    given: {figure: creature, foe: {type: creature, from: every creature}}
    offered: deeds
    says: "{figure} charges {foe}"
    do: fight(figure, foe)
tables:
  mishap:
    given: {figure: creature}
    roll: 2d3
    rows:
      2-3: {text: Ouch., do: figure.pips += 1}
      4 or more: {do: create hex in figure}
creatures:
  witch:
    pace: 3
    abilities:
      glare: {target: enemy within 4, uses: once every 3 turns, do: mishap(target)}
scenarios:
  ford:
    sides: {red: [Ann = witch + axe], blue: [wolf]}
    map: |
      r.=b
      ..=#
    key: {r: red, b: blue, "#": sack}
    zones: {bridge: "="}
    objectives: hold(bridge, 3)
