kinds:
  pawn: {section: pawns, state: {score: 0}}
  coin: {section: coins, bearer: pawn, holds: [coin], fields: {worth: 1}}
game: {}
pawns:
  pawn-a: {}
  rich: {with: [2 penny, purse + crown]}
coins:
  penny: {}
  crown: {worth: 5}
  purse: {worth: 0}
actions:
  turn:
    given: {pawn: pawn}
    result: boolean
    do: return pawn chooses from moves(pawn)
  spend:
    given: {pawn: pawn, coin: {type: coin, from: pawn.contents}}
    offered: moves
    prefer: coin.worth
    do: |
      pawn.score += coin.worth
      destroy coin
    rules:
      worthless: forbid spend when coin.worth == 0
examples:
  branches-and-loops:
    do: |
      let seen = []
      for n in range(9) where n != 2:
        if n == 5: stop
        else if n > 3:
          seen += [n * 10]
        else:
          # A comment, and a line that continues.
          seen +=
            [n]
      let left = 20
      while left > 3: left *= 1 / 2
    then: ["seen == [1, 3, 40]", left == 2.5]
  rolls:
    do: |
      let total = roll 2d6 + 1
      let faces = roll each 3d6
      let fixed = roll 4
      let saves = (roll d6 + 1 >= 4 for n in range(2))
    dice: [3, 4, 2, 6, 5, 3, 2]
    then: [total == 8, "faces == [6, 5, 2]", fixed == 4, "saves == [true, false]"]
  things-move-with-all-they-hold:
    cast: {a: rich, b: pawn-a}
    sides: {red: [a], blue: [b]}
    do: |
      let gold = first(every crown)
      put gold.holder in b
    then:
      - gold.bearer == b and gold.side == blue and gold.holder is purse
      - count(a.contents) == 2 and count(b.contents) == 2
  with-no-stage-each-loose-thing-has-its-own-side:
    cast: {a: rich, b: pawn-a}
    then: a.side is not none and a.side != b.side
  destroy-takes-the-contents-too:
    cast: {a: rich}
    do: destroy first(every purse)
    then: [count(every coin) == 2, not a has crown]
  prefer-decides:
    cast: {a: rich}
    do: |
      a chooses best in a.contents prefer best.worth
      a chooses no-option in a.contents where no-option.worth > 9
      a chooses declined or none in a.contents prefer -declined.worth
      let keen = a chooses whether "Go?" prefer 2
      let shy = a chooses whether "Go?" prefer 0
    then: [best is crown, no-option is none, declined is none, keen, not shy]
  ties-break-on-what-the-options-are:
    cast: {a: pawn-a + penny + crown, b: pawn-a + crown + penny}
    do: |
      a chooses one in a.items
      b chooses other in b.items
    then: one is crown and other is crown
  scripted-answers-come-first:
    cast: {a: rich}
    do: |
      a chooses only in a.contents where only is crown
      a chooses c in a.contents prefer c.worth
      let go = a chooses whether "Go?" prefer true
    choose: [penny, "no"]
    then: [only is crown, c is penny, not go]
  a-menu-offers-what-is-permitted:
    cast: {a: rich}
    do: |
      turn(a)
      let after-one = a.score
      let turns = 1
      while turn(a): turns += 1
    then: [after-one == 5, turns == 3, a.score == 7, a has purse]
