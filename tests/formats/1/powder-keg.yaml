name: powder-keg
kinds:
  unit:
    section: units
  gear: {section: gear, bearer: unit}
units: {raider: {}, keeper: {}}
gear:
  keg:
    rules:
      blast: {rule: after fall, do: "for raider in every raider: destroy raider"}
actions:
  fall: {given: {unit: unit}, do: destroy unit}
game:
  turn: |
    for raider in side.items where raider is raider:
      if roll d6 >= 4: fall(first(every keeper))
  over: count(every keeper) == 0
  winner: first(raider.side for raider in every raider)
scenarios:
  raid:
    sides: {raiders: [raider], keepers: [keeper + keg]}
