# A cone or a dish takes its role from where it is mounted, which is announced when a bot is built.

parts:
  cone:
    text: A 1x1 cone. It is a gun or a jet.
    source: Parts types
    studs: 1
    state:
      mount: {enum: [front, top, back, underneath], default: front}
    rules:
      as-gun:
        text: A cone at the front or on top is a gun.
        source: Parts types
        rule: counts as ranged when self.mount in ["front", "top"]
      as-jet:
        text: A cone at the back or underneath is a jet.
        source: Parts types
        rule: counts as motive when self.mount in ["back", "underneath"]
      announce:
        text: Whoever builds a cone into a bot says whether it is a gun or a jet.
        source: Parts types
        always: true
        rule: after use-in-bot
        do: |
          let driving = self chooses whether "Is the cone a jet? If not, it is a gun."
            prefer wants-drive(self)
          self.mount = "back" if driving else "front"

  jet:
    text: A cone that is already mounted at the back.
    source: Parts types
    like: cone
    state: {mount: back}

  dish:
    text: A small radar dish. It is a defense or a hover pad.
    source: Parts types
    studs: 1
    state:
      mount: {enum: [front, top, back, underneath], default: top}
    rules:
      as-defense:
        text: A dish anywhere but underneath is a defense.
        source: Parts types
        rule: counts as defense when self.mount != "underneath"
      as-hover-pad:
        text: A dish underneath is a hover pad.
        source: Parts types
        rule: counts as motive when self.mount == "underneath"
      announce:
        text: Whoever builds a dish into a bot says whether it is a defense or a hover pad.
        source: Parts types
        always: true
        rule: after use-in-bot
        do: |
          let driving = self chooses whether "Is the dish a hover pad? If not, it is a defense."
            prefer wants-drive(self)
          self.mount = "underneath" if driving else "top"

  hover-pad:
    text: A dish that is already mounted underneath.
    source: Parts types
    like: dish
    state: {mount: underneath}
