scenarios:
  rivals:
    text: Two players with the same factory.
    sides:
      red: [foundry]
      blue: [foundry]
    rounds: 60

  guns-or-wheels:
    text: A factory full of weapons against one full of wheels and armor.
    sides:
      red: [arsenal]
      blue: [garage]
    rounds: 60

  three-way:
    text: Three players, three different factories, and one survivor.
    sides:
      red: [foundry]
      blue: [arsenal]
      green: [garage]
    rounds: 80

  lunch-break:
    text: A first game, with twenty parts each.
    sides:
      red: [shed]
      blue: [shed]
    settings: {starting-parts: 20}
    rounds: 40
