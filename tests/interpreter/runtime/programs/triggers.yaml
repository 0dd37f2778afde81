kinds:
  unit: {section: units, state: {wounds: 0, log: ""}}
  ward: {section: wards, bearer: unit}
units:
  grunt: {}
  ghost:
    rules:
      untouchable: {rule: forbid hurt, as: victim}
  exorcist:
    rules:
      blessed: ignore ghost.untouchable for hurt
  mirror:
    rules:
      reflect:
        rule: instead of hurt
        as: victim
        do: |
          attacker.wounds += amount
          return -1
wards:
  pad: {rules: {soften: {rule: before hurt, as: victim, do: amount -= 1}}}
  egg:
    rules:
      crack:
        rule: before hurt
        as: victim
        do: |
          destroy self
          cancel
  horn:
    rules:
      boast: {rule: after hurt when result > 1, as: attacker, stacks: false, do: result *= 10}
  bell:
    rules:
      ring: {rule: after hurt, as: [attacker, victim], do: 'bearer.log = "{bearer.log}!"'}
actions:
  hurt:
    given: {attacker: unit, victim: unit, amount: {type: integer, default: 2}}
    result: integer
    do: |
      victim.wounds += amount
      return amount
  wave:
    given: {unit: unit}
rules:
  a-last: {rule: after wave, follows: c-second, do: 'unit.log = "{unit.log}a"'}
  b-first: {rule: after wave, do: 'unit.log = "{unit.log}b"'}
  c-second: {rule: after wave, do: 'unit.log = "{unit.log}c"'}
examples:
  before-may-set-a-role:
    cast: {a: grunt, b: grunt + 2 pad}
    do: hurt(a, b, 5)
    then: b.wounds == 3
  cancel-stops-the-action-and-later-triggers:
    cast: {a: grunt, b: grunt + 2 egg}
    do: let dealt = hurt(a, b)
    then: [dealt == 0, b.wounds == 0, count(b.items) == 1]
  after-may-set-the-result:
    cast: {a: grunt + 2 horn, b: grunt}
    do: let dealt = [hurt(a, b), hurt(a, b, 1), hurt(b, a)]
    then: dealt == [20, 1, 2]
  instead-of:
    cast: {a: grunt, b: mirror}
    do: let dealt = hurt(a, b)
    then: [dealt == -1, a.wounds == 2, b.wounds == 0]
  a-forbidden-action-does-nothing:
    cast: {a: grunt, b: ghost}
    do: let dealt = hurt(a, b)
    refused: ghost.untouchable
    then: [dealt == 0, b.wounds == 0, "not can hurt(a, b)", "can hurt(b, a)"]
  an-exception-to-a-prohibition:
    cast: {a: exorcist, b: ghost}
    do: hurt(a, b)
    then: b.wounds == 2
  one-thing-in-two-roles-counts-once:
    cast: {a: grunt + bell}
    do: hurt(a, a)
    then: a.log == "!"
  by-id-unless-one-follows-another:
    cast: {a: grunt}
    do: wave(a)
    then: a.log == "bca"
