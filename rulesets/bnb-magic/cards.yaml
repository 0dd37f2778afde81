# Each spell has its own roll, so a card gives it beside the spell.

change:
  creature:
    card:
      difficulty: {hides: difficulty}

  spell:
    card:
      casting:
        when: self.bearer is not none
        says: range {self.range}, cast on {difficulty(self.bearer, spell = self)} or more
        hides: [range, difficulty]
