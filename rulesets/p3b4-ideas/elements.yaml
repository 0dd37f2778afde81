# White is ice, red is fire and blue is water. Color a part in a recipe: `laser(color=white)`.

settings:
  elements:
    type: boolean
    default: true
    text: Ice beats water, water beats fire, and fire beats ice.
  element-bonus:
    type: integer
    minimum: 0
    default: 1
    text: The extra damage from each weapon whose color beats the target's.

change:
  part:
    state:
      color: {enum: [gray, white, red, blue], default: gray}

stats:
  parts-colored:
    given: {bot: robot, color: text}
    base: count(part in bot.contents where part.color == color)
    quiet: true

  weak-to:
    text: A bot's element is whichever of the three colors it has most of. On a tie it has none.
    source: House rule
    given:
      bot: robot
      ice: {type: number, default: 'parts-colored(bot, "white")'}
      fire: {type: number, default: 'parts-colored(bot, "red")'}
      water: {type: number, default: 'parts-colored(bot, "blue")'}
    base: >
      "white" if water > max(ice, fire) else "blue" if fire > max(ice, water)
      else "red" if ice > max(fire, water) else "nothing"
    quiet: true

  dominant-weapons:
    text: A bot's weapons whose color beats the target's element.
    source: House rule
    given:
      bot: robot
      target: robot
      color: {type: text, default: weak-to(target)}
    base: count(part in bot.contents where part.color == color and part is weapon)
    quiet: true

rules:
  elemental-dominance:
    text: Each weapon whose color beats the target's element does extra damage.
    source: House rule
    rule: damage-bonus += element-bonus * dominant-weapons(bot, target) when elements
  pick-on-the-weak:
    text: The computer aims at bots that its colors beat.
    source: Computer play
    quiet: true
    rule: target-worth += 2 * dominant-weapons(bot, target) when elements

examples:
  ice-beats-water:
    text: Two white lasers do 2 + 2 to a blue bot. Its blue laser gains nothing in return.
    cast: {a: bot + wheel + 2 laser(color=white), b: bot + wheel + laser(color=blue)}
    then: ["damage-bonus(a, b) == 4", "damage-bonus(b, a) == 1"]

  water-beats-fire-and-fire-beats-ice:
    cast:
      ice: bot + wheel + laser(color=white)
      fire: bot + wheel + laser(color=red)
      water: bot + wheel + laser(color=blue)
    then: ["damage-bonus(water, fire) == 2", "damage-bonus(fire, ice) == 2"]

  a-mixed-bot-has-no-element:
    cast: {a: bot + wheel + laser(color=white), b: bot + wheel(color=blue) + brick(color=red)}
    then: ["damage-bonus(a, b) == 1"]

  colors-switched-off:
    settings: {elements: false}
    cast: {a: bot + wheel + laser(color=white), b: bot + wheel(color=blue)}
    then: ["damage-bonus(a, b) == 1"]

  the-computer-shoots-ice-at-water:
    cast: {a: bot + wheel + laser(color=white), b: bot + 5 wheel + laser, c: bot + 5 wheel(color=blue)}
    dice: [1]
    do: fire(a, [b, c])
    applies: [elemental-dominance, pick-on-the-weak]
    then: [b.damage == 0, c.damage == 3]
