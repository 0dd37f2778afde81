# Each form that is lowered, in Bricks and Basilisks.
extends: bnb

tags:
  fiery:
    given: {n: integer}
    rules: {heat: combat-rating += n}
  scaly:
    given: {n: {type: integer, default: 1}}
    rules: {scales: max-pips += n}
  kindly:
    abilities:
      soothe: {target: adjacent friend where target.pips > 0, uses: once per turn, do: target.pips -= 1}
  noisy: {}

traits:
  tough: {given: {n: integer}, rules: {hide: max-pips += n}}
  spitter:
    given: {n: integer, far: integer}
    abilities:
      spit: {target: enemy within far, uses: n per game, do: take-hit(target)}

effects:
  sore: {lasts: 1 round, second-dose: stacks, rules: {ache: combat-rating -= 1}}
  numb: {lasts: 2 turns, second-dose: ignored}
  dazed: {given: {n: integer}, lasts: n turns}
  gagged: {rules: {mute: forbid noisy}}
  sealed: {lasts: 1 turn, rules: {no-tricks: forbid ability}}
  woozy: {lasts: d3 turns}
  asleep: {rules: {out: {as: figure, rule: "forbid fight, shoot"}}}
  frozen: {rules: {out: {as: figure, rule: "forbid fight, shoot, ability"}}}
  disarmed: {rules: {a: {as: figure, rule: forbid fight}, b: {as: figure, rule: forbid shoot}}}
  charmed: {rules: {smitten: {as: figure, rule: "forbid fight, shoot when foe is wolf"}}}
  guarded: {rules: {safe: {as: foe, rule: "forbid fight, shoot"}}}
  poisoned: {lasts: 2 turns, rules: {burn: {rule: after end-turn, do: take-hit(figure)}}}
  warded: {lasts: 2 turns, rules: {turn-aside: {as: figure, rule: forbid take-hit}}}

gear:
  rod: {abilities: {zap: {target: an enemy figure within 8, uses: 2, do: take-hit(target)}}}
  charm: {combat-rating: 2}

creatures:
  imp: {like: wolf, tags: [fiery(2), scaly(3)]}
  lizard: {like: wolf, tags: [scaly]}
  nurse: {like: yeti, tags: [kindly], with: [tough(2)]}
  brute: {like: yeti, combat-rating: 5}
  runner: {like: wolf, move: 5, state: {breath: {default: self.move, resets: turn}}}
  sprinter: {like: runner, move: 9}
  howler:
    like: wolf
    abilities:
      howl: {tags: [noisy], target: all enemies within 2, uses: 1 per fight, do: create sore in target}
      blink: {target: free point within 3, do: self.at = target}
  leaper: {abilities: {leap: {target: point within 20, do: self.at = target}}}
  mute-howler: {like: howler, without: [howl]}
  loud-howler: {like: howler, abilities: {howl: {target: enemy, do: take-hit(target)}}}
  viper: {abilities: {envenom: {target: enemy, uses: once every 3 turns, do: create poisoned in target}}}
  monk:
    rules: {vow: {as: figure, rule: "forbid fight, shoot"}}
    abilities: {pray: create warded in self}
  lunger:
    like: wolf
    abilities:
      lunge: {target: adjacent enemy, do: "fight(self, target)"}
      vanish: destroy self
  thorny:
    like: yeti
    with: [tough(9)]
    rules:
      thorns: {rule: after take-hit when attacker is standing, as: figure, uses: 1 per round, do: take-hit(attacker)}

tables:
  odds-table:
    given: {ratio: number}
    rows: {1 or less: 0, 2-3: 1, 4+: 3}
  mood:
    given: {who: creature}
    rows: {wolf: hungry, "yeti, orc": cross, else: calm}
  loot-table:
    given: {bonus: integer}
    roll: d6 + bonus
    rows: {1-3: 0, "4, 6": 5, 5: {value: bonus * 10}}

actions:
  shout: {given: {figure: creature}, tags: [noisy], offered: activation, prefer: 1}
  pack-call: {given: {figure: wolf}, offered: activation, prefer: 1}

examples:
  two-tags-keep-their-own-numbers:
    cast: {a: imp, b: lizard}
    then: [combat-rating(a) == 4, max-pips(a) == 3, max-pips(b) == 1]
  a-plain-number-replaces-an-inherited-one-and-keeps-the-conditional:
    cast: {a: brute, b: wolf + tough(1), c: townsfolk + charm}
    then:
      - combat-rating(a) == 5
      - combat-rating(a, b) == 6
      - combat-rating(a, b, shooting = true) == 0
      - combat-rating(c) == 2
  state-starts-from-a-field-and-resets:
    cast: {a: runner, b: sprinter}
    do: |
      let both = [a.breath, b.breath]
      a.breath = 0
      b.breath = 0
      end-turn(b)
    then: ["both == [5, 9]", a.breath == 0, b.breath == 9]
  a-tags-ability-comes-back-each-turn:
    cast: {a: nurse, b: nurse(pips=2), c: wolf}
    sides: {red: [a, b], blue: [c]}
    map: AB.......C
    key: {A: a, B: b, C: c}
    do: |
      a chooses from activation(a)
      clear-marks(a)
      let again = can soothe(a, b)
      end-turn(a)
    then: [b.pips == 1, not again, "can soothe(a, b)", "not can soothe(b, a)", "not can soothe(a, c)"]
  a-keywords-values-reach-its-ability:
    cast: {a: "wolf + spitter(2, 3)", b: wolf + tough(9), c: wolf}
    sides: {red: [a], blue: [b, c]}
    map: A..BC
    key: {A: a, B: b, C: c}
    do: |
      let too-far = not can spit(a, c)
      while can spit(a, b):
        spit(a, b)
        clear-marks(a)
    then: [too-far, b.pips == 2]
  second-doses:
    cast: {a: wolf}
    do: |
      create sore in a
      create sore in a
      create numb in a
      end-turn(a)
      create numb in a
      let rating = combat-rating(a)
      end-turn(a)
      let numb-left = a has numb
      end-round()
    then: [rating == 0, not numb-left, count(a.items) == 0]
  a-duration-may-be-given:
    cast: {a: wolf + dazed(1), b: wolf + dazed(2)}
    do: |
      end-turn(a)
      end-turn(b)
    then: [not a has dazed, b has dazed]
  a-tag-forbids-actions-and-abilities:
    cast: {a: howler + gagged, b: howler + sealed, c: howler}
    then: [not can shout(a), not can howl(a), can shout(b), not can howl(b), can howl(c)]
  an-ability-on-all-targets-comes-back-after-a-fight:
    cast: {a: howler, b: wolf, c: wolf, d: wolf}
    sides: {red: [a], blue: [b, c, d]}
    map: ABCD
    key: {A: a, B: b, C: c, D: d}
    do: |
      howl(a)
      clear-marks(a)
      let again = can howl(a)
      fight(a, b)
    dice: [1, 2]
    then: [b has sore, c has sore, not d has sore, not again, can howl(a)]
  a-point-as-a-target:
    cast: {a: howler, b: wolf}
    do: |
      let refused = not can blink(a, b.at) and not can blink(a, point(5, 1))
      blink(a, point(4, 2))
    then: [refused, "a.at == point(4, 2)"]
  a-far-point-as-a-target:
    cast: {a: leaper}
    then: ["can leap(a, point(21, 1))", "not can leap(a, point(22, 1))"]
  abilities-are-dropped-and-replaced-like-rules:
    cast: {a: mute-howler, b: loud-howler}
    then: [abilities-left(a) == 1, not can howl(a), not can howl(b), "can loud-howler-howl(b, a)"]
  the-down-the-spent-and-the-packed-away-cannot:
    cast: {a: orc + rod, b: orc + rod, c: orc + (backpack + rod), d: orc + rod, e: orc}
    sides: {red: [a, b, c, d], blue: [e]}
    given: |
      knock-out(a)
      b.acted = true
    then: ["not any(can zap(x, e) for x in [a, b, c])", "can zap(d, e)", "not can zap(d, d)"]
  a-trigger-is-used-only-when-it-fires:
    cast: {a: thorny, b: wolf + tough(9)}
    do: |
      take-hit(a)
      take-hit(a, b)
      take-hit(a, b)
      let once = b.pips
      end-round()
      take-hit(a, b)
    then: [once == 1, b.pips == 2]
  tables-are-looked-up:
    cast: {a: imp, b: brute, c: horse}
    then:
      - "(odds-table(n) for n in [-5, 1, 1.5, 2, 3.9, 4, 99]) == [0, 0, 0, 1, 1, 3, 3]"
      - '(mood(x) for x in [a, b, c]) == ["hungry", "cross", "calm"]'
  a-roll-past-the-end-gets-the-last-row:
    do: let got = [loot-table(0), loot-table(2), loot-table(0), loot-table(9), loot-table(-9)]
    dice: [3, 3, 4, 1, 1]
    then: ["got == [0, 20, 5, 5, 0]"]
  an-entry-as-a-roles-type:
    cast: {a: imp, b: yeti}
    then: [can pack-call(a), not can pack-call(b)]
  a-duration-may-be-rolled:
    cast: {a: wolf + woozy, b: wolf + woozy}
    do: |
      end-turn(a)
      end-turn(b)
      end-turn(b)
      let lingers = b has woozy
      end-turn(b)
    dice: [1, 3]
    then: [not a has woozy, lingers, not b has woozy]
  a-cooldown-counts-from-the-use:
    cast: {a: viper, b: wolf}
    do: |
      end-turn(a)
      envenom(a, b)
      clear-marks(a)
      let waits = 0
      while not can envenom(a, b):
        end-turn(a)
        waits += 1
    then: [waits == 3]
  what-stops-every-attack-stops-abilities:
    cast: {a: howler + asleep, b: howler + charmed, c: howler + guarded, d: monk + rod, e: monk + asleep}
    then: [not can howl(a), can howl(b), can howl(c), "can zap(d, a)", can pray(d), not can pray(e)]
  abilities-are-forbidden-by-name-or-left-alone:
    cast: {a: howler + frozen, b: howler + disarmed}
    then: [not can howl(a), can howl(b), "not can fight(b, a)"]
  the-computer-poisons-and-wards-but-only-once:
    cast: {a: viper, b: monk, c: monk + warded, foe: wolf}
    sides: {red: [a, b, c], blue: [foe]}
    do: "for one in [a, b, c]: one chooses from activation(one)"
    then: [foe has poisoned, b has warded, c is not acted]
  an-ability-may-attack-or-destroy-its-user:
    cast: {a: lunger, b: wolf, c: lunger}
    do: |
      vanish(c)
      lunge(a, b)
    dice: [5, 1]
    then: [b is broken, a is acted, count(every lunger) == 1]
