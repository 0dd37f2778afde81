name: basic-block-battles
title: Basic Block Battles
quote-numbers: true
aliases: [b3]
text: >
  A tiny skirmish game for toy figures. Everybody has two hands to fill with weapons, a low roll
  hits, and one hit kills.
credit: >
  Basic Block Battles is its author's work. This is an unofficial rendering of its rules, in our
  own words and with our own rulings.

settings:
  unit-cap:
    type: integer
    minimum: 1
    default: 6
    text: The most units that an army may have. A hero counts as two.
  starting-gap:
    type: integer
    minimum: 0
    default: 15
    text: Enemies start more than this many inches apart. The default is a move and a gunshot.
  blast-replaces-hit:
    type: boolean
    default: false
    text: A bomb either hits its target or blasts the area, as the thrower likes, and never both.
  push-takes-hat:
    type: boolean
    default: true
    text: A hero who is pushed loses the hat, as with any other hit.
  guess-ranges:
    type: boolean
    default: false
    text: Attacks are declared without measuring, and one that falls short is wasted.

kinds:
  side:
    text: A player and their army.
    holds: [unit]
    check: muster
    state:
      initiative: {type: integer, default: 0, quiet: true}
      beaten: false

  unit:
    section: units
    text: One figure.
    fields:
      hands: {type: integer, minimum: 0, default: 2, text: How much it can carry.}
      move: {type: integer, minimum: 0, default: 5, text: Inches a turn.}
      cost: {type: number, minimum: 0, default: 1, text: How many units it counts as.}
    state:
      dead: {type: boolean, default: false, quiet: true}
      moved: {type: boolean, default: false, resets: turn, quiet: true}
      attacked: {type: boolean, default: false, resets: turn, quiet: true}
      doubling: {type: boolean, default: false, quiet: true}
      done: {type: boolean, default: false, resets: turn, quiet: true}
      activations: {type: integer, default: 0, resets: turn, quiet: true}
      victims: {type: list of unit, resets: turn, quiet: true, text: Whom it has hit this turn.}
      wounded: {type: list of unit, resets: turn, quiet: true, text: Whom it has wounded this turn.}
    live: self is not dead
    equip: take-up
    check: inspect
    status: "{condition(self)}"
    down: self is dead

  weapon:
    section: weapons
    text: Anything that a unit carries, even if it heals or protects.
    bearer: unit
    live: self.bearer is not dead
    fields:
      grip: {type: integer, minimum: 1, default: 1, text: The hands that it takes.}
      range: {type: integer, minimum: 1, text: In inches.}
      hit: {type: integer, minimum: 0, text: The highest roll that hits.}
      double-hit: {type: integer, minimum: 0, default: 0, text: The same when attacking twice.}
      deadly: {type: boolean, default: true, text: Whether its hits kill.}
      verb: {type: text, default: attack, quiet: true, text: What menus call its attack.}

  terrain:
    section: scenery
    text: A square inch that nobody can enter, unless it is passable.
    fields:
      tall: {type: boolean, default: true, text: Whether it blocks sight.}
      passable: {type: boolean, default: false, text: Whether units can move through it and stop in it.}

rules:
  no-rulers:
    text: Judge distances by eye, and round up if you are unsure.
    source: The Two Commandments
  no-looking-up:
    text: Never stop to look a rule up. Make your best guess and play on.
    source: The Two Commandments
