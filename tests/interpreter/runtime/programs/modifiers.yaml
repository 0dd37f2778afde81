kinds:
  hero: {section: heroes, fields: {power: 10}, state: {angry: false}}
  charm:
    section: charms
    bearer: hero
    holds: [charm]
    live: not self.spent
    fields: {bonus: 0}
    state: {spent: false}
heroes:
  plain: {}
  moody:
    rules:
      rage: might += 5 when self is angry
      grudge: might += 1 when foe is not angry
      lonely: might -= 2 when foe is none and self is angry
  calm: {like: moody, without: grudge, rules: {rage: might += 1 when self is angry}}
  scary:
    rules:
      glare: {rule: might -= 3, as: foe}
      dread: {rule: luck -= 1 when figure != self, as: anyone, stacks: false}
  pure:
    rules:
      unaided: ignore charm for might
      brave: ignore scary.dread for luck
charms:
  ring: {rules: {ring: might += 1}}
  halver: {rules: {halve: might *= 1 / 2}}
  tripler: {rules: {triple: might *= 3}}
  floor-stone: {rules: {least: might at least 20}}
  cap-stone: {rules: {most: might at most 15}}
  reset: {rules: {reset: might = 3}}
  curse: {rules: {clings: {rule: might -= 1, always: true}}}
  crown: {bonus: 2, rules: {rule-of-one: {rule: might += self.bonus, stacks: false}}}
  big-crown: {like: crown, bonus: 4}
  shy-ring: {rules: {ring: might += 2, shy: ignore self for might when foe is scary}}
  loaded: {rules: {more: damage += d4, least: damage at least 5}}
stats:
  might: {given: {figure: hero, foe: optional hero}, base: figure.power, round: down}
  luck: {given: {figure: hero}, base: 0}
  damage: {given: {figure: hero}, base: d6}
examples:
  set-add-multiply-clamp:
    cast:
      a: plain + tripler + ring + reset
      b: plain + cap-stone + floor-stone
      c: plain + cap-stone + tripler
    then: [might(a) == 12, might(b) == 15, might(c) == 15]
  rounded-once:
    # 11 / 2 * 3 is 16.5. Rounding the half first would give 15.
    cast: {a: plain + ring + halver + tripler}
    then: might(a) == 16
  each-source-counts:
    cast: {a: plain + 2 ring + (ring + ring)}
    then: might(a) == 14
  the-strongest-of-those-that-do-not-stack:
    cast: {a: plain + crown + big-crown + crown}
    then: might(a) == 14
  live-and-always:
    cast: {a: plain + ring(spent=true) + curse(spent=true)}
    then: might(a) == 9
  unfilled-roles:
    cast: {a: moody, b: moody(angry=true)}
    then: ["might(a) == 10", "might(a, a) == 11", "might(b) == 13", "might(b, foe = a) == 16"]
  a-child-replaces-and-drops-rules:
    cast: {a: calm(angry=true), b: plain}
    then: might(a, b) == 11
  other-roles-and-auras:
    cast: {a: plain, b: scary, c: scary}
    do: |
      let both = luck(a)
      destroy c
    then: ["might(a, b) == 7", "might(b, a) == 10", both == -1, luck(a) == -1, luck(b) == 0]
  a-thing-ignores-only-its-own-rules:
    cast: {a: plain + shy-ring + ring, b: scary}
    then: ["might(a) == 13", "might(a, b) == 8"]
  exceptions:
    cast: {a: pure + ring + tripler, b: scary}
    then: [might(a) == 10, luck(a) == 0]
    applies: [pure.unaided, pure.brave]
  on-dice-they-apply-to-the-total:
    cast: {a: plain + loaded}
    do: |
      let low = roll damage(a)
      let high = roll damage(a)
    dice: [1, 2, 6, 3]
    then: [low == 5, high == 9]
  an-answer-follows-the-state:
    cast: {a: moody}
    given: |
      let seen = [might(a, a)]
      a.angry = true
      seen += [might(a, a)]
      let r = create ring in a
      seen += [might(a, a)]
      r.spent = true
      seen += [might(a, a)]
    then: seen == [11, 15, 16, 15]
