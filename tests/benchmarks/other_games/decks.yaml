# Each player fills a hand of three from eight cards, and plays the strongest at the other.
kinds:
  player: {section: players, holds: card, state: {health: 8}}
  card:
    section: cards
    fields: {damage: integer}
    state: {place: {enum: [deck, hand, played], default: deck}}
cards: {light: {damage: 1}, medium: {damage: 2}, heavy: {damage: 4}}
players: {fencer: {with: [4 light, 3 medium, heavy]}}
stats:
  cards-in:
    given: {player: player, place: text}
    base: card for card in player.items where card is card and card.place == place
actions:
  draw-one:
    given: {player: player}
    do: |
      if count(cards-in(player, "deck")) == 0:
        for card in cards-in(player, "played"): card.place = "deck"
      let deck = cards-in(player, "deck")
      let drawn = last(take(deck, roll dice(1, count(deck))))
      drawn.place = "hand"
  take-turn:
    given: {player: player, rival: player}
    do: |
      while count(cards-in(player, "hand")) < 3: draw-one(player)
      player chooses card in cards-in(player, "hand") prefer card.damage
      rival.health -= card.damage
      card.place = "played"
contests:
  bout:
    given: {one: player, other: player}
    round: ["take-turn(one, other)", "take-turn(other, one)"]
    outcomes: {first: other.health <= 0, second: one.health <= 0}
