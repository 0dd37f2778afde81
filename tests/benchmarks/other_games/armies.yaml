# Every unit rolls at or under its number. Both sides then lose that many, the cheapest first.
kinds:
  host: {section: hosts, holds: unit}
  unit: {section: units, fields: {attacking: integer, defending: integer, price: integer}}
hosts: {host-of: {}}
units:
  foot: {attacking: 1, defending: 2, price: 3}
  armor: {attacking: 3, defending: 3, price: 6}
actions:
  suffer:
    given: {host: host, losses: integer}
    do: |
      for unit in take(u for u in host.items where u is unit prefer 0 - u.price, losses): destroy unit
contests:
  battle:
    given: {attacker: host, defender: host}
    round: |
      let dealt = 0
      let taken = 0
      for unit in attacker.items where unit is unit:
        if roll d6 <= unit.attacking: dealt += 1
      for unit in defender.items where unit is unit:
        if roll d6 <= unit.defending: taken += 1
      suffer(defender, dealt)
      suffer(attacker, taken)
    outcomes: {first: count(defender.items) == 0, second: count(attacker.items) == 0}
