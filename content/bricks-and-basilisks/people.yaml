# Fighters and ordinary people, and the skills that they may have.

tags:
  printed-armor:
    text: Armor printed on the torso, or as good as.
    source: Fighters
    rules:
      rating:
        title: printed armor
        text: Printed armor stops one hit, and adds {amount} even afterward.
        source: Fighters
        rule: combat-rating += 1
      pip:
        text: The hit that it stops is marked with a pip.
        source: Fighters
        quiet: true
        rule: max-pips += 1

creatures:
  fighter:
    text: Anyone with armor printed on the torso. Big weapons and two-part helmets do more for a fighter.
    source: Fighters
    symbol: F
    tags: [printed-armor]
    rules:
      natural-six:
        text: A fighter who wins hand to hand with a {2nd} on the die deals {amount} more hit.
        source: Fighters
        rule: hits += 1 when die == 6

  townsfolk:
    text: A plain worker, at home on a horse or a cart, who changes sides easily.
    source: People
    symbol: t
    state:
      captor: {type: creature, quiet: true}
    rules:
      spared:
        text: Whoever deals the breaking hit may turn it into a knockout.
        source: Knockouts
        as: figure
        rule: before break when self is standing and attacker is not none
        do: |
          if attacker chooses whether "Only knock {self} out?" prefer capture-appeal(attacker, self):
            knock-out(self)
            self.captor = attacker
            cancel
      defects:
        text: If the attacker is within one stud when its next turn starts, the captive gets up on its side.
        source: Knockouts
        as: anyone
        rule: before open-turn when self.captor is not none and self.captor.side == side
        do: |
          let captor = self.captor
          self.captor = none
          if self is knocked-out and self is not chained and captor is standing and gap(captor, self) <= 1:
            say "{self} changes sides"
            put self in side
            stand-up(self)

  wizard:
    text: One of the people, with no spells in this game.
    source: People
    symbol: z
    rules:
      looks-the-part:
        text: A wizard of any gender needs a beard, worn or printed, or a suitable hat.
        source: People

  rogue:
    text: One of the people, with no thieving skills in this game.
    source: People
    symbol: r
    rules:
      looks-the-part:
        text: A hood, a cape, a rakish hat or a shifty look marks a rogue. So does saying so before the game.
        source: People

traits:
  healer:
    text: Can mend broken figures.
    source: Healing
    word: healing
    rules:
      one-to-a-side:
        text: Each side names one healer at most.
        source: Healing
        as: anyone
        stacks: false
        rule: forbid muster when count(t in side.contents where t is healer) > healer-limit
  heroic-strength: {word: strength, text: Stronger than anyone else., source: Somewhat more about minifigs}
  driver: {word: driving, text: Works anything that can be driven., source: Somewhat more about minifigs}
  pilot: {word: flying, text: Works anything that can be flown., source: Somewhat more about minifigs}
  smith: {word: smithing, text: Makes things of metal., source: How to do stuff}

tasks:
  lantern: {word: smithing, text: A day's work at the forge., source: How to do stuff}
  lockpick: {word: smithing, shady: true, text: A thief's tool., source: How to do stuff}
  clockwork: {word: smithing, hard: true, days: 2, text: Fiddly work., source: How to do stuff}

stats:
  healer-limit: {text: The healers that a side may name., source: Healing, quiet: true, base: 1}
