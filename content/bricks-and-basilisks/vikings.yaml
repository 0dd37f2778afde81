# The Viking, who goes berserk and then sleeps it off.

creatures:
  viking:
    like: fighter
    text: A fighter who can trade the horns of a helmet for a rage.
    source: Viking
    symbol: V
    tags: [plain-chested]
    state:
      berserk: {type: boolean, default: false, quiet: true}
      horns-spent: {type: integer, default: 0, quiet: true}
      frenzy: {type: integer, default: 0, quiet: true, text: The hit that the second horn adds to this blow.}
    rules:
      light-armor:
        text: A Viking wears no armor but a shield and a helmet.
        source: Viking
        as: figure
        rule: forbid equip when item is armor and item is not shield and item is not helmet
      first-horn:
        text: Before any fight, it may give up a horn and any shield to go berserk.
        source: Viking
        as: figure
        rule: after declare when self.horns-spent == 0 and has-horns(self)
        do: |
          if self chooses whether "Go berserk?" prefer rage-appeal(self, foe):
            say "{self} pulls off a horn and goes berserk"
            self.berserk = true
            self.horns-spent = 1
            for piece in self.items where piece is shield: destroy piece
      berserk:
        text: While berserk it adds {amount} hand to hand.
        source: Viking
        rule: combat-rating += 2 when self is berserk and not shooting
      shown-berserk:
        text: The board shows who is berserk.
        source: Viking
        quiet: true
        rule: figure-status += ["berserk"] when self is berserk
      second-horn:
        text: After a berserk win, it may give up the other horn.
        source: Viking
        as: figure
        rule: before strike when self.horns-spent == 1 and has-horns(self) and not shooting
        do: |
          if self chooses whether "Spend the second horn?" prefer frenzy-appeal(self, foe):
            say "{self} pulls off the second horn"
            self.horns-spent = 2
            self.frenzy = 1
      frenzy:
        text: That blow deals one more hit.
        source: Viking
        rule: hits += self.frenzy
      frenzy-passes:
        text: It counts for that one blow.
        source: Viking
        quiet: true
        as: figure
        rule: after strike when self.frenzy > 0
        do: self.frenzy = 0
      collapses:
        text: If a turn ends with it berserk and not in a fight, it is knocked out.
        source: Viking
        as: anyone
        rule: after close-turn when self is berserk and not in-a-fight(self)
        do: knock-out(self)
      rage-ends:
        text: Going down ends the rage, and a Viking who is broken has nothing to sleep off.
        source: Viking
        quiet: true
        rule: after fall when self.horns-spent > 0
        do: |
          self.berserk = false
          if self is broken: self.horns-spent = 0
      sleeps-it-off:
        text: Nobody can wake it then. It regains a horn a turn, and gets up with both.
        source: Viking
        rule: after end-turn when self is knocked-out and self.horns-spent > 0
        do: |
          say "{self} puts a horn back on"
          self.horns-spent -= 1
          if self.horns-spent == 0: stand-up(self)
      sound-asleep:
        text: Nobody can wake a Viking early.
        source: Viking
        quiet: true
        as: body
        rule: forbid wake when self.horns-spent > 0
      only-asleep:
        text: A sleeping Viking keeps its side in the game, unless chained.
        source: Viking
        quiet: true
        rule: holds-out = true when self is knocked-out and self.horns-spent > 0 and self is not chained

stats:
  has-horns:
    text: Whether a figure is wearing a horned helmet.
    source: Viking
    given: {figure: creature}
    quiet: true
    base: any(i is horned-helmet for i in figure.items)

  horns-to-spend:
    title: horns
    text: The horns that a Viking has left to go berserk with.
    source: Viking
    given: {figure: creature}
    quiet: true
    boxes: true
    base: 2 - figure.horns-spent if figure is viking and has-horns(figure) else 0

  rage-appeal:
    text: The computer goes berserk once there is no shield to lose.
    given: {figure: creature, foe: creature}
    quiet: true
    base: not figure has shield

  frenzy-appeal:
    text: The computer spends the second horn when one more hit would break the foe.
    given: {figure: creature, foe: creature}
    quiet: true
    base: endurance(foe) == average(hits(figure, foe)) + 1
