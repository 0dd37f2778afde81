# Dice mechanics from other games, each spelt as a designer first would.
kinds:
  squad:
    section: squads
    holds: trooper
    fields: {size: 10, save: 5, shots: 20}
    state: {fallen: 0, wounds: 0}
  trooper: {section: troopers, state: {wounds: 0}}
troopers: {veteran: {}}
squads:
  counted: {}
  modelled: {with: 10 veteran}
  marksmen:
    rules:
      steady: {rule: after aim when result == 1, do: result = roll d6}
actions:
  pool:
    given: {size: integer}
    result: number
    do: return count(face for face in roll each dice(size, 10) where face >= 8)
  arrows:
    result: number
    do: return count(arrow for arrow in range(20) where roll d6 >= 5)
  ace:
    result: boolean
    do: |
      let die = roll d6
      let sum-so-far = die
      while die == 6:
        die = roll d6
        sum-so-far += die
      return sum-so-far >= 4
  dogfight:
    text: Attack dice of 1 or 2 are rerolled once, and then hit on 3 or more. A 4 or more dodges.
    given: {attack: integer, defense: integer}
    result: number
    do: |
      let first-try = roll each dice(attack, 8)
      let good = die for die in first-try where die > 2
      let both = good + roll each dice(attack - count(good), 8)
      let dodges = count(die for die in roll each dice(defense, 8) where die >= 4)
      return max(0, count(die for die in both where die > 2) - dodges)
  handfuls:
    text: Hit on 3 or more, rerolling 1s; wound on 4 or more; save; then d3 wounds. Two fell a trooper.
    given: {shots: integer, target: squad}
    do: |
      let aimed = roll each dice(shots, 6)
      let retried = roll each dice(count(die for die in aimed where die == 1), 6)
      let hits = count(die for die in aimed + retried where die >= 3)
      let wounding = count(die for die in roll each dice(hits, 6) where die >= 4)
      let through = count(die for die in roll each dice(wounding, 6) where die < target.save)
      for shot in range(through):
        if target.fallen == target.size: stop
        target.wounds += roll d3
        if target.wounds >= 2:
          target.fallen += 1
          target.wounds = 0
  aim: {given: {squad: squad}, result: number, do: return roll d6}
  one-by-one:
    text: The same, with each trooper a thing and the reroll a special rule.
    given: {squad: squad, target: squad}
    do: |
      for shot in range(squad.shots):
        if aim(squad) >= 3 and roll d6 >= 4 and roll d6 < target.save:
          target chooses victim in target.items prefer victim.wounds
          if victim is not none:
            victim.wounds += roll d3
            if victim.wounds >= 2: destroy victim
