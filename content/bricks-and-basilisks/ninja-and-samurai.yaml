# The ninja, who strikes from hiding, and the samurai, who hunts ninja.

creatures:
  ninja:
    text: No fighter, but unseen until its first attack.
    source: Ninja
    symbol: N
    state: {hidden: true}
    rules:
      annoying:
        text: Each ninja takes one off its side's headcount.
        source: Ninja
        rule: heads = -1 when ninja-penalty == "headcount"
      annoying-roll:
        title: distracting
        text: If the table prefers, each takes one off the activation roll instead.
        source: Ninja
        as: anyone
        rule: activation-dice -= 1 when ninja-penalty == "roll" and self.side == side
      unseen:
        text: A hidden ninja cannot be attacked.
        source: Ninja
        as: foe
        rule: forbid fight, shoot, charge, pirate-charge, horse-charge when self is hidden
      slips-past:
        text: A hidden ninja walks through other figures, though it cannot stop on one.
        source: Ninja
        rule: obstacles = walls when self is hidden
      ambush:
        text: >-
          The target of an attack from hiding counts as unarmed, and its shields do nothing. Win or lose,
          the ninja is seen from then on.
        source: Ninja
        as: figure
        rule: after target when self is hidden
        do: |
          say "{self} springs from hiding and takes {foe} by surprise"
          self.hidden = false
          create surprise in foe
      caught-in-the-act:
        text: Finishing off a figure is an attack too, and gives a ninja away.
        source: Ninja
        quiet: true
        as: figure
        rule: before finish-off when self is hidden
        do: self.hidden = false
      one-shot-only:
        text: A ninja throws away any weapon once it has shot with it.
        source: Ninja
        as: figure
        rule: before spend when weapon is missile
        do: |
          say "{self} throws away the {weapon}"
          destroy weapon
          cancel
      no-second-shot:
        text: So a quiver gives a ninja no second shot.
        source: Ninja
        quiet: true
        rule: second-targets = []

  armored-ninja:
    like: ninja
    text: A ninja with armor printed on the torso.
    source: Fighters
    rules:
      printed-torso:
        text: The print makes it a fighter.
        source: Fighters
        rule: counts as fighter

  samurai:
    like: fighter
    text: A fighter who comes with a two-part helmet, and a score to settle with ninja.
    source: Samurai
    symbol: U
    tags: [plain-chested]
    with: [two-part-helmet]
    state:
      looked-for: {type: list of creature, default: [], quiet: true}
    rules:
      twin-katana:
        text: A pair of katana adds {amount} more than the two would.
        source: Samurai
        rule: combat-rating += 1 when count(w in arms(self) where w is katana) == 2 and not shooting
      twin-cuts:
        text: A pair of katana deals {amount} more hit.
        source: Samurai
        rule: hits += 1 when weapon is katana and count(w in arms(self) where w is katana) == 2
      ninja-hunter:
        text: A samurai adds {amount} against a ninja.
        source: Samurai
        rule: combat-rating += 1 when foe is ninja
      ninja-slayer:
        text: A samurai deals one more hit to a ninja.
        source: Samurai
        rule: hits += 1 when foe is ninja
      aloof:
        text: A samurai is not counted as a head, but needs no activation to go after a ninja.
        source: Samurai
        rule: heads = 0
      watchful:
        text: Each turn, before or after moving, a 4 or more reveals each hidden ninja in its sight.
        source: Samurai
        rule: after start-turn when self is standing
        do: |
          self.looked-for = []
          look-for-ninja(self)
      looks-again:
        text: After moving, it looks for any that have only now come into sight.
        source: Samurai
        quiet: true
        rule: after walk
        do: look-for-ninja(self)

effects:
  surprise:
    text: The target of an ambush counts as unarmed, for that one exchange.
    source: Ninja
    rules:
      no-guard:
        title: the ambush
        text: Its weapons and shields add nothing.
        source: Ninja
        rule: ignore weapon, shield for combat-rating
      unarmed:
        text: It cannot hit back, unless with a pirate's hook or peg leg.
        source: Ninja
        rule: arms = (w in figure.items where w is pirate-limb)
      no-clubbing:
        text: Nor can it swing a bow or a gun.
        source: Ninja
        quiet: true
        rule: makeshift-arms = []
      no-return-fire:
        text: It cannot shoot back.
        source: Ninja
        as: figure
        rule: forbid shoot
      no-block:
        text: Its shields stop nothing, and are not lost.
        source: Ninja
        as: figure
        rule: forbid use-armor when piece is shield
      no-armor:
        text: If the table agrees, nothing else stops a hit either.
        source: Ninja
        as: figure
        rule: forbid use-armor, take-pip when ambush-pierces-armor
      passes:
        text: The surprise is over once the dice are settled.
        source: Ninja
        quiet: true
        as: foe
        rule: after exchange
        do: |
          say "The surprise is over"
          destroy self

stats:
  spot-target: {text: The roll that spots a ninja., source: Samurai, quiet: true, base: 4}

  quarry:
    text: The enemy ninja that a samurai can see.
    given: {figure: creature}
    quiet: true
    base: e in enemies(figure) where e is ninja

actions:
  look-for-ninja:
    text: One roll a turn for each hidden enemy in sight, at any distance. A 4 or more shows it to all.
    source: Samurai
    given: {figure: creature}
    do: |
      for foe in every ninja where foe is hidden and foe.side != figure.side:
        if foe not in figure.looked-for and clear-line(figure, figure.at, foe):
          figure.looked-for += [foe]
          if roll luck-die(figure) >= spot-target:
            say "{figure} spots {foe}"
            foe.hidden = false
          else:
            say "{figure} looks for {foe} in vain"

  hunt-ninja:
    text: For no activation, a samurai may move toward a ninja that has been seen, attack it, or both.
    source: Samurai
    given:
      side: side
      figure: {type: creature, from: "f in every samurai where f.side == side"}
    offered: orders
    label: send {figure} after a ninja (free)
    do: |
      figure chooses foe in quarry(figure) prefer -walk-distance(figure, foe) asking "Which ninja?"
      figure.activated = true
      start-activation(figure)
      figure chooses from ninja-hunt(figure, foe)
      if figure is moved and figure is not acted and figure is standing:
        figure chooses from ninja-hunt(figure, foe)
      figure.acted = true
      end-activation(figure)
    rules:
      one-hunt:
        text: The hunt is the whole turn of a samurai who has not been used yet.
        source: Samurai
        rule: forbid hunt-ninja when figure is activated or figure is not standing
      no-quarry:
        text: There must be an enemy ninja who has been seen.
        source: Samurai
        rule: forbid hunt-ninja when no(quarry(figure))

  stalk-ninja:
    title: move
    text: A samurai's free move goes to any stud that is nearer to the ninja.
    source: Samurai
    given:
      figure: creature
      foe: creature
      spot: {type: point, from: "[] if figure is moved else destinations(figure) - [figure.at]"}
    tags: [movement]
    offered: ninja-hunt
    label: move to {spot}
    do: walk(figure, spot)
    rules:
      toward-only:
        text: The free move must end nearer to the ninja.
        source: Samurai
        rule: forbid stalk-ninja when steps-to-foe(spot, foe) >= steps-to-foe(figure.at, foe)

  end-hunt:
    text: The samurai does nothing more this turn.
    source: Samurai
    given: {figure: creature, foe: creature}
    offered: ninja-hunt
    label: hold
    do: figure.acted = true
