# Each weapon has its own score and range, so a card gives them beside the weapon.

change:
  unit:
    card:
      by-weapon: {hides: [hit-score, reach, hands-filled]}

  weapon:
    card:
      attack:
        when: self.bearer is not none
        says: range {reach(self.bearer, self)}, hits on {hit-score(self.bearer, self)} or less
        hides: [range, hit, grip]
      double-attack:
        when: self.bearer is not none and self.double-hit > 0
        says: or attacks twice, each on {self.double-hit} or less
        hides: double-hit
