# What the rulebook opens with. Nothing here changes the game.

game:
  how-to-play:
    the-aim: >-
      Each player has a small army of toy figures, called units, and tries to kill all the others. You need
      a table, a card for each unit, and one six-sided die (d6).

    setting-up: >-
      Pick a scenario, or build armies of up to {unit-cap} units each, where a hero counts as {hero.cost}. Give
      each unit as much gear as it has hands for. Set the armies out as the map shows, where a square is an
      inch, or else more than {starting-gap} inches apart. Each player rolls, and the highest goes first. Play
      then passes round the table.

    a-turn: >-
      Use each of your living units once, in any order. A unit may move up to its move in inches, and may
      make one attack, before or after moving. It cannot move through terrain or living units.

    an-attack:
      text: >-
        Pick one of the unit's weapons, and a target that is in sight and within that weapon's range. Roll a
        d6. Low is good: the weapon's hit score or less is a hit, and the target does not roll. One hit kills,
        so lay the figure down.

        Two things can save the target. A shield blocks a roll of exactly the hit score. A hero's hat takes
        the first hit that is not blocked, and is lost.

        A big sword or big gun may instead attack twice, each time at the lower score on its card. That lower
        score is then the one that a shield blocks.
      example: a-first-attack

    the-end: >-
      A player with no living unit has lost, and the last player left wins. It is a draw if nobody is left,
      if nobody can kill, or if the scenario's rounds run out. A scenario may give other ways to win, and says
      so beside its map.

  terms:
    big-weapon: A big sword or a big gun. It takes two hands.
    blast: The attack that a bomb makes on each bystander, with a roll of its own.
    body: A dead unit, lying where it fell. Others can step over it, and a med-gun can revive it.
    cost: How many units a figure counts as when you build an army.
    d6: An ordinary six-sided die.
    deadly: Its hits kill. A shield's and a med-gun's do something else.
    double-hit: A big weapon's hit score when it attacks twice.
    grip: How many hands a piece of gear takes.
    hit-score: The highest roll that hits. The table of weapons calls it "hit".
    in-sight: With no tall terrain on the straight line between the two. Units never block sight.
    melee-weapon: A sword of either size, which reaches only a unit that it touches.
    range: >-
      How far a weapon carries, in inches, also called its reach. Measure in a straight line and round up.
      Units on squares that touch are an inch apart.
    round: One turn for every player.
    unit: One figure.
    wound: A deadly hit that was not blocked.

# Shortcuts that pick a square for the player, and steps that matter only to the engine.
change:
  advance: {quiet: true}
  charge: {quiet: true}
  fall-back: {quiet: true}
  roam: {quiet: true}
  fight-on: {quiet: true}
  follow-through: {quiet: true}
  hit-roll: {quiet: true}
  miss: {quiet: true}
  spend: {quiet: true}
  start-turn: {quiet: true}
  end-turn: {quiet: true}

examples:
  a-first-attack:
    text: >-
      Ada shoots a big gun at Bo, who has a shield. She rolls 3, which is a hit. A 4 would have hit too, but
      the shield would have blocked it.
    cast: {ada: Ada = soldier + big-gun, bo: Bo = soldier + sword + shield}
    do: attack(ada, bo)
    dice: [3]
    then: [bo is dead]
