# A whole game, a duel, and where loose figures stand when there is no scenario.

game:
  state:
    starter: {type: side, quiet: true, text: The side that won the roll to go first.}
    staged: {type: boolean, default: false, quiet: true, text: Nobody has said how far apart they are.}
    day: {type: integer, default: 1, quiet: true, text: "The day of the week, from 1 for Monday."}
  stage: set-out(f in things where f is creature)
  setup: roll-off()
  order: ([] if game.starter is none else [game.starter]) + (s in every side where s != game.starter)
  turn: |
    if in-the-game(side): take-turn(side)
    judge-objectives(side)
  round-end: end-round()
  over: decided
  winner: first(s in every side where in-the-game(s))
  reason: '{"nobody" if winner is none else "no enemy"} is left standing'
  invariants:
    no two standing figures share a stud: >-
      all(count(t in things-at(f) where t is solid or (t is standing and t.rider is none)) == 1
      for f in every creature where f is standing)
    nobody acts twice: >-
      not any(can activate(f.side, f) for f in every creature where f is activated)
    nobody spends activations they did not roll: all(s.activations >= 0 for s in every side)
    a figure with an open joint is broken: >-
      all(f.broken == (f.open-joints > 0) for f in every creature)
    the broken and the knocked out are down: >-
      not any(f is broken or f is knocked-out for f in every creature where f is standing)
    a rider sits on the horse: >-
      all(f.mount.rider == f and f.mount.at == f.at for f in every creature where f.mount is not none)
  periods:
    turn: after end-turn
    round: after end-round
    fight: after fight, shoot
  evaluation: >-
    sum((1 if f.side == side else -1) * figure-worth(f) for f in every creature where f is standing)
    + objective-lead(side)
  abilities:
    text: An ability takes the place of an attack, so the figure must be standing and not have acted.
    given: {figure: creature}
    offered: [activation, duel-options]
    when: figure is standing and figure is not acted
    pay: |
      figure.acted = true
      figure.disturbed = true
    tags: [ability]
    forbidden-with: [fight, shoot]
    counted-by: abilities-left
    distance: grid-distance(figure, target)
    ranges: {adjacent: 1}
    targets:
      enemy:
        from: enemies(figure)
        forecast:
          they fall: target is not standing
          their hits left: endurance(target) if target is standing else 0
      friend:
        from: f in troops(figure.side) where f != figure
        forecast:
          their hits left: endurance(target) if target is standing else 0
      figure: &figure f in every creature where f is standing and (f is not hidden or f.side == figure.side)
      # Without this word, the kind of that name would take in the fallen and the hidden.
      creature: *figure
      body: f in every creature where f is not standing
      fallen-friend: f in figure.side.items where f is not standing
      broken-friend: f in figure.side.items where f is broken
      fallen-enemy: f in every creature where f is not standing and f.side != figure.side
      broken-enemy: f in every creature where f is broken and f.side != figure.side
      broken-figure: f in every creature where f is broken
      point: {type: point, from: "around(figure, max(16, within))"}
      free-point: {type: point, from: "p in around(figure, max(16, within)) where vacant(p)"}
    forecast:
      enemies left: count(enemies(figure))
    # New effects that reach an enemy are taken to do harm, and others to protect whoever is in danger.
    later-gain: |
      let bearers = e.bearer for e in made where e is effect and e.bearer is standing
      let foes = count(b in bearers where b.side != figure.side)
      let exposed = count(b in bearers where some(e in enemies(b) where gap(b, e) <= pace(e)))
      (2 * foes - count(bearers)) / 2 if foes > 0 else 1.25 * exposed
    prefer: 42 + 10 * gain if gain > 0 else -1
  scenario: skirmish
  contest: duel
  roster:
    - townsfolk + sword + helmet + breastplate
    - fighter + sword + shield
    - fighter + big-axe
    - fighter + sword + two-part-helmet
    - orc + big-club + helmet
    - goblin + dagger + shield
    - hobbit + sword + shield
    - dwarf + axe + beard
    - ogre + club
    - skeleton + sword + shield
    - wolf
    - yeti
    - walktopus + 2 sword + 2 shield
    - pirate + sword + hat
    - viking + axe + horned-helmet
    - samurai + 2 katana
    - ninja + sword
    - poncy-officer + sword

stats:
  holds-out:
    text: Whether a figure keeps its side in the game.
    source: Casualties
    given: {figure: creature}
    quiet: true
    base: figure is standing

  in-the-game:
    text: Whether a side has anyone left.
    source: Casualties
    given: {side: side}
    quiet: true
    base: any(holds-out(f) for f in side.items)

  decided:
    text: The game ends as soon as no more than one side has anyone left.
    source: Casualties
    quiet: true
    base: count(s in every side where in-the-game(s)) <= 1

  figure-status:
    text: A few words about a figure, for the board. A rule may add its own.
    given: {figure: creature}
    quiet: true
    base: >-
      ["rating {combat-rating(figure)}, {plural(endurance(figure), "hit")} left"] if figure is standing
      else ["broken twice"] if figure.open-joints > 1
      else ["broken"] if figure is broken
      else ["in chains"] if figure is chained
      else ["knocked out"] if figure is knocked-out
      else ["toppled"]
    rules:
      shown-hidden:
        text: The board shows who is hidden.
        source: Ninja
        quiet: true
        rule: figure-status += ["hidden"] when figure is hidden
      shown-mounted:
        text: The board shows who is mounted.
        source: Movement
        quiet: true
        rule: figure-status += ["mounted"] when figure.mount is not none

  roll-off-die:
    text: The die that each side rolls to see who starts.
    quiet: true
    base: d6

contests:
  duel:
    text: Two neighbors attack each other in turn, the first one first, until one of them is down.
    given: {figure: creature, foe: creature}
    setup: |
      foe.hidden = false
      let figure-at-first = endurance(figure)
      let foe-at-first = endurance(foe)
    round:
      - duel-turn(figure, foe)
      - |
        duel-turn(foe, figure)
        end-round()
    outcomes:
      first: foe is not standing
      second: figure is not standing
    forecast:
      hits taken by the first: figure-at-first - (endurance(figure) if figure is standing else 0)
      hits taken by the second: foe-at-first - (endurance(foe) if foe is standing else 0)

actions:
  duel-turn:
    text: A turn in which one figure does nothing but fight, or use an ability.
    given: {figure: creature, foe: creature}
    do: |
      open-turn(figure.side)
      start-activation(figure)
      if abilities-left(figure) == 0 or not duel-ability(figure): fight(figure, foe)
      end-activation(figure)
      figure.struck = false
      foe.struck = false
      if figure is standing and foe is standing: close-turn(figure.side)

  duel-ability:
    text: In a duel, a figure may use an ability in place of fighting. The result is whether it did.
    given: {figure: creature}
    result: boolean
    do: |
      figure chooses from duel-options(figure)
      let used = figure is acted
      figure.acted = false
      return used

  fight-on:
    text: In a duel, the figure uses no ability.
    given: {figure: creature}
    offered: duel-options
    label: fight
    prefer: 50

  roll-off:
    text: Each side rolls, and the highest starts. Those who tie for highest roll again.
    says: The sides roll to see who starts
    do: |
      let rivals = every side
      while count(rivals) > 1:
        let best = 0
        let leaders = take(rivals, 0)
        for side in rivals:
          let die = roll roll-off-die
          say "{side} rolls {die}"
          if die > best: leaders = [side]
          else if die == best: leaders += [side]
          best = max(best, die)
        rivals = leaders
      game.starter = first(rivals)

  enlist:
    text: A figure joins a side, and brings its horse.
    given: {side: side, figure: creature}
    do: |
      put figure in side
      if figure.mount is not none:
        put figure.mount in side
        figure.mount.at = figure.at

  muster:
    text: Looks over a whole army. Its prohibitions are the limits on one.
    given: {side: side}

  set-out:
    text: Puts loose figures on two sides by turns, in two files that stand face to face.
    given: {figures: list of creature}
    do: |
      let n = 0
      for figure in figures:
        let on-the-left = remainder(n, 2) == 0
        if figure.at is none:
          figure.at = point(1 if on-the-left else 2, 1 + floor(n / 2))
          game.staged = true
        if figure.side is none:
          while count(every side) < 2:
            let side = create side
            side.name = "red" if count(every side) == 1 else "blue"
          enlist(first(every side) if on-the-left else last(every side), figure)
        else:
          enlist(figure.side, figure)
        n += 1

  at-range:
    text: Moves the second file of loose figures, so that this many studs lie between the two.
    given: {studs: integer}
    do: |
      game.staged = false
      let left = first(every creature)
      for figure in every creature where figure.side != left.side:
        figure.at = point(left.at.x + studs + 1, figure.at.y)

rules:
  room-to-shoot:
    text: Loose figures are never too close for a shot, until somebody says how far apart they are.
    source: Weapons
    quiet: true
    rule: ignore shoot.too-close for shoot when game.staged and gap(figure, foe) == 0
  room-to-draw:
    text: So a loose figure shoots if it can, and throws only if it must.
    source: Weapons
    quiet: true
    rule: missile-appeal += 10 when game.staged and weapon is missile and weapon is not empty
  step-back-to-shoot:
    text: Loose figures stand at the weapon's shortest range for a shot.
    source: Weapons
    quiet: true
    rule: before shoot when game.staged and gap(figure, foe) < weapon.min-range
    do: |
      say "They stand {weapon.min-range} studs apart"
      at-range(weapon.min-range)
