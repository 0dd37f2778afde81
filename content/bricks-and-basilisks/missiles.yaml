# Bows and guns.

weapons:
  bow:
    text: Far-reaching, and quick with a quiver.
    source: Weapons
    tags: [missile]
    min-range: 4
    max-range: 18
    state:
      aimed: {type: boolean, default: false, quiet: true}
      second-target: {type: creature, quiet: true}
    rules:
      aim-or-hurry:
        text: With a quiver, the archer picks between a careful shot and a second shot at someone else.
        source: Weapons
        as: weapon
        rule: before shoot when has-quiver(figure) and self.second-target is none
        do: |
          figure chooses other or none in second-targets(figure, foe) where can shoot(figure, other, self)
            prefer second-shot-appeal(figure, other) asking "Shoot at someone else too, in place of +1?"
          self.second-target = other
          self.aimed = other is none
      careful-shot:
        text: A careful shot adds {amount} more. Shooting back is never careful.
        source: Weapons
        rule: combat-rating += 1 when self is aimed
      second-shot:
        text: The second shot follows the first.
        source: Weapons
        quiet: true
        as: weapon
        rule: after shoot when foe != self.second-target
        do: |
          self.aimed = false
          if self.second-target is not none: shoot(figure, self.second-target, self)
          self.second-target = none

  crossbow:
    text: Accurate, but needs a quiver.
    source: Weapons
    tags: [missile]
    rating: 2
    min-range: 3
    max-range: 12
    rules:
      out-of-bolts:
        text: With no quiver it is thrown away after one shot.
        source: Weapons
        as: weapon
        rule: after spend when not has-quiver(figure)
        do: |
          say "{figure} has no more bolts, and drops the {self}"
          destroy self

  pistol:
    text: Short-ranged and hard-hitting.
    source: Weapons
    tags: [gun]
    rating: 0
    hits: 2
    max-range: 6
    rules:
      quick-to-load:
        text: It needs {amount} less than a musket to reload.
        source: Weapons
        rule: reload-target -= 2 when gun == self

  musket:
    text: Long-ranged and deadly.
    source: Weapons
    tags: [gun]
    hits: 3
    min-range: 6
    max-range: 18

gear:
  quiver: {slot: neck, text: Endless arrows or bolts., source: Weapons}

tags:
  gun:
    text: A gunpowder weapon, which must be reloaded after each shot.
    source: Weapons
    tags: [missile]
    state: {empty: false}
    rules:
      one-shot:
        text: Firing empties it, even when shooting back. It then weighs nothing, but keeps its hand.
        source: Weapons
        as: weapon
        rule: after spend
        do: self.empty = true
      unloaded:
        text: An empty gun cannot be fired.
        source: Weapons
        quiet: true
        as: weapon
        rule: forbid shoot when self is empty
      off-the-figure:
        text: An empty gun is taken off the model and weighs nothing, though it keeps its hand.
        source: Weapons
        quiet: true
        always: true
        rule: weight = 0 when self is empty
      idle-hands:
        title: reloading
        text: A figure left alone for a turn, and doing nothing, rolls to reload one gun. A 1 ruins it.
        source: Weapons
        rule: before end-turn when self is empty and idle(figure)
        do: |
          figure chooses gun in missiles(figure) where gun is empty
            prefer -reload-target(figure, gun) asking "Reload which gun?"
          reload(figure, gun)
      wait-to-reload:
        text: The computer has a figure with an empty gun hold, unless there is a fight to be had.
        source: Weapons
        quiet: true
        stacks: false
        rule: hold-appeal += 20 when self is empty
      use-others-first:
        text: The computer spends its activations on others first.
        source: Weapons
        quiet: true
        stacks: false
        rule: activation-appeal -= 10 when self is empty
      shown-empty:
        text: The board shows that it is empty.
        source: Weapons
        quiet: true
        rule: figure-status += ["{self} empty"] when self is empty

stats:
  has-quiver:
    text: Whether a figure has arrows to hand.
    source: Weapons
    given: {figure: creature}
    quiet: true
    base: any(i is quiver for i in figure.items)

  second-targets:
    text: Whom an archer with a quiver could take a second shot at.
    source: Weapons
    given: {figure: creature, foe: creature}
    quiet: true
    base: e in targets(figure) where e != foe

  loaded-shots:
    title: shot
    text: The one shot in a loaded gun.
    source: Weapons
    given: {weapon: weapon}
    quiet: true
    boxes: true
    base: 1 if weapon is gun and weapon is not empty else 0

  reload-target:
    text: The least roll that reloads a gun. A pistol needs less.
    source: Weapons
    given: {figure: creature, gun: weapon}
    base: 5

actions:
  reload:
    text: One roll to reload. A 1 ruins the gun, whatever the bonus.
    source: Weapons
    given: {figure: creature, gun: weapon}
    says: "{figure} reloads the {gun}"
    do: |
      figure.acted = true
      let die = roll luck-die(figure)
      if die == 1:
        say "It is ruined"
        destroy gun
      else if die >= reload-target(figure, gun):
        say "It is ready"
        gun.empty = false
      else:
        say "It is not ready yet"
