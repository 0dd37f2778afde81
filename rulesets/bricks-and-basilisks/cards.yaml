# What cards say beyond the plain stats, and what they leave out.

change:
  creature:
    card:
      combat-rating: {value: combat-rating(self), hides: combat-rating}
      rating-if-shot-at: combat-rating(self, shooting = true)
      hits: {value: "hits(self, shooting = false)", hides: hits}
      reach: {value: reach(self), hides: reach}
      move: {value: pace(self), hides: move}
      rides:
        when: self.mount is not none
        says: Rides ({self.mount}), so goes at the horse's move. On foot, move {move(self)}
      carries: {when: self.rider is not none, says: "Carries {self.rider}"}
      # The boxes show this.
      hits-to-break: {hides: endurance}

  item:
    card:
      weight: {when: self.bearer is not none, hides: weight}
      stops:
        when: self.holder == self.bearer and self.bearer is not none and blocks(self) > 0
        says: stops {plural(blocks(self), "hit")}
        hides: blocks

  trait:
    card:
      word: {when: self.bearer is not none, hides: word}

  weapon:
    card:
      in-a-fight:
        when: self.holder == self.bearer and self.bearer is not none and self is not missile
        says: >-
          hits {hits(self.bearer, weapon = self)}, reach
          {"{min-reach(self.bearer, self)} to " if min-reach(self.bearer, self) > 0 else ""}{reach(self.bearer, self)}
        hides: [rating, hits, reach, min-reach]
      shot:
        when: self.holder == self.bearer and self.bearer is not none and self.max-range > 0
        says: >-
          {"shoots" if self is missile else "thrown"} at rating
          {combat-rating(self.bearer, weapon = self, shooting = true)} in all, hits
          {hits(self.bearer, weapon = self, shooting = true)}, range {self.min-range} to {self.max-range}
        hides: [rating, hits, reach, min-reach, min-range, max-range]
      reloads:
        when: self is gun and self.bearer is not none
        says: reloads on {reload-target(self.bearer, self)} or more

  armor:
    card:
      rating: {when: self.holder == self.bearer and self.bearer is not none, hides: rating}

  odd-bodied: {quiet: true}
  plain-chested: {quiet: true}
  fallen: {quiet: true}
  hand-weapon: {quiet: true}
