# What the rulebook opens with. Nothing here changes the game.

game:
  how-to-play:
    the-aim: >-
      Each player has a factory made of loose building parts. You pull yours apart to build bots, and send
      them to knock the last parts off everyone else's. You need the parts and one six-sided die (d6). There
      is no board, and nothing is measured.

    setting-up: >-
      Each player builds a factory from {starting-parts} parts, or as the scenario lists it. Leave room for
      your Construction Yard behind it, your Active area in front, and your Trash to one side. Each player
      rolls, and the highest goes first. Play then passes round the table.

    a-turn: >-
      Go through five phases in order. You need not do anything in any of them.

      1. Allocation. Take up to {draw-limit} outer parts off your factory, one at a time, and put them in your
      yard. You may then put up to {return-limit} loose parts back.

      2. Building. Build loose parts into bots in your yard, or change the bots that are there. A finished bot
      needs a motive device.

      3. Sortie. Send any of your Active bots to raid one enemy factory.

      4. Deployment. Move finished bots to your Active area, or bring bots back to the yard.

      5. Regeneration. Move {regeneration} of the parts in your Trash to your factory.

    a-sortie: >-
      The player who is raided may meet the raiders with any Active bots, the interceptors. The raiders may
      then try to slip past: each side rolls a d6 and adds the speed of its slowest bot there, and the raiders
      need the higher total. If they fail or do not try, there is a fight.

      Raiders that meet nobody, slip past, or cripple every interceptor reach the factory. There each does 1
      damage for each of its weapons, with no roll.

    a-fight:
      text: >-
        In each round, every bot picks one enemy and fires. It rolls a d6, adds its own weapons, and takes away
        the target's defenses. That is the damage, which is never below 0. A bot with no weapons does not
        roll, and rams for {ram-damage} damage whatever the defenses.

        No part comes off until every bot has fired. Then each point of damage takes one outer part off its
        target, and puts it in the owner's Trash. The owner picks the first part, the enemy the second, and so
        on by turns. Factories take damage in the same way.

        A bot with no motive device left is crippled, and goes back to its yard. After each round the raiders,
        and then the interceptors, may break off, which ends the sortie. Otherwise fight another round.
      example: a-first-round

    the-end: >-
      A factory that takes damage and is left with no parts has fallen, and its player is out. The last player
      with a factory wins. If the scenario's rounds run out first, it is a draw.

  terms:
    active-bot: {title: Active bot, text: "A bot in its player's Active area, ready to raid or intercept."}
    crippled: With no motive device left. A crippled bot leaves the fight, and goes back to its yard.
    d6: An ordinary six-sided die.
    defenses: How many defensive devices a bot has, such as tiles and shields.
    evasion: What a raider adds to its roll to slip past. It is normally its speed.
    finished: With at least one motive device, and so fit to be deployed.
    interception: What an interceptor adds to its roll to catch raiders. It is normally its speed.
    interceptor: An Active bot that is sent to meet raiders.
    loose-part: A part in the yard that is on no bot.
    motive-device: A part that moves a bot, such as a wheel or a leg.
    outer-part: A part with nothing built on it. Only these can be drawn or knocked off.
    raider: A bot on a sortie.
    round: In a fight, one shot from every bot. In a scenario's length, one turn for every player.
    size: How many parts a bot or a factory has.
    sortie: A raid on one enemy factory, by any number of Active bots.
    speed: How many motive devices a bot has.
    squad: All the raiders, or all the interceptors, in one sortie.
    studs: How many parts can be built on a part. In a list of parts, "brick › laser" is a laser built on a brick.
    weapons: How many weapons a bot has. The number on its card counts a stronger one as several.
    yard: The Construction Yard, behind the factory. Nothing there can be attacked.

# Shortcuts that pick parts for the player, and steps that matter only to the engine.
change:
  build-bot: {quiet: true}
  draw-handful: {quiet: true}
  refit: {quiet: true}
  deploy-all: {quiet: true}
  send-all: {quiet: true}
  open-fire: {quiet: true}
  damage-roll: {quiet: true}
  spend: {quiet: true}
  start-turn: {quiet: true}
  end-turn: {quiet: true}
  end-round: {quiet: true}

examples:
  a-first-round:
    text: Rex has two lasers and no defenses. Tank has one laser and two tiles. Rex rolls 3, and Tank rolls 1.
    cast: {rex: Rex = bot + 2 laser + 2 wheel + brick, tank: Tank = bot + laser + 2 wheel + 2 tile}
    do: fight-round([rex], [tank])
    dice: [3, 1]
    then: [size(tank) == 2, size(rex) == 3]
