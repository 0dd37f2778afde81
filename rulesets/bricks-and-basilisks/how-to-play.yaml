# What the rulebook opens with. Nothing here changes the game.

game:
  how-to-play:
    the-aim: >-
      Each player leads a side of minifigures on a baseplate, and tries to put all the enemy's figures
      down. You need a card for each figure, some six-sided dice (d6), and a few 1x1 plates to use as pips.

    setting-up: >-
      Pick a scenario, or agree on two armies. Build each figure with the gear on its card, and stand it on
      its stud as the map shows. Each side rolls a d6, and the highest takes the first turn. Roll again on a
      tie. After that the sides take turns.

    a-turn: >-
      Count your side's heads: one for each standing figure, unless its card says otherwise. Roll a d6 for
      every full {heads-per-die} heads, or a d3 if you have fewer. The total is your activations: how many
      figures you may use this turn, one after another, each only once.

      A figure that you use may move up to its move in studs, never diagonally, around walls and standing
      figures. It may then attack, or do one other thing, such as waking a friend or mounting a horse. A
      rider goes at the horse's move, and attacking after that move costs a second activation.

    a-fight:
      text: >-
        A figure may fight an enemy that is within its reach, along a clear line. Both roll a d6 and add
        their combat rating. The higher total wins, whoever started it, and a tie does nothing. Friends who
        also reach the foe may join in: each adds 1, up to {gang-limit}.

        The winner deals the hits of one of its weapons, if that weapon reaches the loser. How much it won by
        makes no difference. A winner with no weapon, and no hits of its own, deals none.

        The large numbers on a card include all that the figure carries. Anything under "Not in these
        numbers" is yours to add when it applies.
      example: a-first-fight

    taking-hits: >-
      Take hits one at a time, and tick a box on the card for each. The owner picks what stops each one: a
      pip, if the figure has printed armor or can otherwise take one, or a piece of armor. A piece that has
      stopped all it can is taken off, so it no longer adds to the combat rating or slows the figure. Printed
      armor keeps its bonus. A hit that nothing stops breaks the figure, which is the last box.

    a-shot:
      text: >-
        A figure may shoot at an enemy that is within the weapon's range, along a clear line. Both roll a d6,
        as in a fight, but hand weapons and bonuses for fighting hand to hand do not count. The shooter adds
        the rating that its card gives beside that weapon, which already includes its armor. The target adds
        its "rating if shot at".

        If the shooter wins, it deals that weapon's hits. If the target wins, nothing happens, unless it
        shot back. A target that has the shooter in range of a weapon of its own may choose to shoot back
        before the dice. It then adds that weapon's rating from its card instead, and deals its hits if it
        wins. A thrown weapon is lost, and a gun that has fired is empty until it is reloaded.
      example: a-first-shot

    the-end: >-
      A side with nobody left standing is out, and the last side left wins. A scenario may give other ways
      to win, and says so beside its map. If its rounds run out with no winner, it is a draw.

  terms:
    action: What a figure does after moving or in place of it, such as an attack. It gets one a turn.
    activation: The use of one figure for a turn. A side rolls for how many it gets.
    armed: Holding a weapon, or having hits of its own, as a wolf does.
    basic-weapon: A one-handed sword, axe, club or the like. It adds 1, deals 1 hit and reaches 2 studs.
    blocks: How many hits a piece of armor stops before it is lost.
    broken: Pulled apart at a joint by a hit that nothing stopped. It lies there until it is healed.
    chained: Put in chains while down. It never gets up again.
    charge: A move that ends in a fight. Only pirates and riders gain anything by it.
    clear-line: A straight line between two figures that crosses no wall and no standing figure.
    combat-rating: >-
      What a figure adds to its die. The number on a card is for a fight. "Rating if shot at" leaves out
      weapons and whatever counts only hand to hand.
    dice: A d6 is an ordinary die. For a d3, roll a d6 and halve it, rounding up.
    down: Broken or knocked out. Such figures are the fallen. They cannot act or be attacked, and block nothing.
    exchange: One pair of opposed rolls, in a fight or a shot.
    gang: A figure and the friends who join its fight.
    hand-to-hand: In a fight, and not in a shot.
    head: What a figure counts as in its side's headcount, which gives the activation dice.
    hidden: Not yet seen by the enemy, and so not a target. Ninja start hidden.
    hits: The damage that a winner deals. Each hit takes one box on the loser's card.
    hits-that-told: The hits that armor or a pip stopped, or that put a figure down.
    idle: Has not moved, acted or been attacked since its last turn.
    in-a-fight: Within reach of a standing enemy, or with one within its own reach.
    joint: Where a broken figure comes apart. It has two, and each that is open needs healing.
    knocked-out: Lying flat but whole. A friend can wake it.
    margin: How much higher the winner's total was.
    move: The studs that a figure can walk in a turn, with its load already taken off.
    neighbor: A figure on one of the eight studs around another, and so at range 0.
    pip: A small plate put on a figure's head, to mark a hit that its own body or printed armor stopped.
    range: The number of empty studs between two figures, counting a diagonal as one.
    reach: The longest range at which a weapon strikes hand to hand.
    round: One turn for every side.
    run-up: The studs that a rider has charged before the fight.
    save: A roll that cancels a hit. Only some figures get one, and their cards say so.
    standing: Neither broken nor knocked out.
    stud: One bump of the baseplate, and the unit of distance. A figure stands on one.
    weight: What an item takes off its bearer's move. The move is then rounded up.

# Shortcuts that pick a stud for the player, and steps that matter only to the engine.
change:
  close-on: {quiet: true}
  drill-march: {quiet: true}
  end-hunt: {quiet: true}
  fall-back: {quiet: true}
  fight-on: {quiet: true}
  go-elsewhere: {quiet: true}
  go-to: {quiet: true}
  line-up: {quiet: true}
  dismount-at: {quiet: true}
  pirate-charge-to: {quiet: true}

examples:
  a-first-fight:
    text: >-
      Ada, a fighter with a sword and a shield, fights Grok, an orc with an axe. She rolls 4 and he rolls 3.
      Grok marks the hit with a pip. The next one will break him.
    source: Fighting
    cast: {ada: Ada = fighter + sword + shield, grok: Grok = orc + axe}
    do: fight(ada, grok)
    dice: [4, 3]
    then: [grok.pips == 1, grok is standing]

  a-first-shot:
    text: >-
      Wat shoots a crossbow at Grok, who has an axe and a helmet. Wat rolls 5 and Grok rolls 2. The axe is
      no help against a shot.
    source: Weapons
    cast: {wat: Wat = townsfolk + crossbow + quiver, grok: Grok = orc + axe + helmet}
    given: at-range(6)
    do: shoot(wat, grok)
    dice: [5, 2]
    then: [endurance(grok) == 2]
