scenarios:
  rivals:
    text: Two players with the same factory.
    sides:
      red: [Red Foundry = foundry]
      blue: [Blue Foundry = foundry]
    rounds: 60

  guns-or-wheels:
    text: A factory full of weapons against one full of wheels and armor.
    sides:
      red: [Red Arsenal = arsenal]
      blue: [Blue Garage = garage]
    rounds: 60

  three-way:
    text: Three players, three different factories, and one survivor.
    sides:
      red: [Red Foundry = foundry]
      blue: [Blue Arsenal = arsenal]
      green: [Green Garage = garage]
    rounds: 80

  lunch-break:
    text: A first game, with twenty parts each.
    sides:
      red: [Red Shed = shed]
      blue: [Blue Shed = shed]
    settings: {starting-parts: 20}
    rounds: 40
