# A built bot's card says what each part is for, and leaves out its studs.

change:
  part:
    card:
      studs: {when: self.bearer is not none, hides: studs}
      weapon: {when: self.bearer is robot and self is weapon, says: weapon}
      motive: {when: self.bearer is robot and self is motive, says: motive device}
      defense: {when: self.bearer is robot and self is defense, says: defense}
