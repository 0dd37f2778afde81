# Distances and lines of attack. A figure stands on one stud.

stats:
  gap:
    title: range
    text: The empty studs between two figures, counting diagonals. Neighbors are at range 0.
    source: Weapons
    given: {figure: creature, foe: thing}
    quiet: true
    base: grid-distance(figure, foe) - 1

  reach:
    text: >-
      The most empty studs that a figure can strike across. Range counts diagonals, and neighbors are at
      range 0.
    source: Weapons
    given:
      figure: creature
      weapon: {type: weapon or creature, default: first(arms(figure))}
    base: 0 if weapon is none else weapon.reach

  min-reach:
    text: The shortest range at which a figure strikes with a weapon.
    source: Weapons
    given: {figure: creature, weapon: weapon or creature}
    quiet: true
    base: weapon.min-reach if weapon is weapon else 0

  longest-reach:
    text: The reach of a figure's longest weapon.
    given: {figure: creature}
    quiet: true
    base: max(0, (reach(figure, w) for w in arms(figure)))

  reaches:
    text: Whether this weapon can strike the foe from where its wielder stands.
    source: Weapons
    given: {figure: creature, foe: creature, weapon: weapon or creature}
    quiet: true
    base: >-
      min-reach(figure, weapon) == 0 and not walled-off(figure, foe) if grid-distance(figure, foe) <= 1
      else (gap(figure, foe) <= reach(figure, weapon)
      and gap(figure, foe) >= min-reach(figure, weapon)
      and clear-line(figure, figure.at, foe, weapon))

  in-reach:
    text: Whether any of a figure's weapons can strike the foe.
    source: Weapons
    given: {figure: creature, foe: creature}
    quiet: true
    base: any(reaches(figure, foe, w) for w in arms(figure))

  near:
    text: Whether the foe is no farther off than the figure's longest weapon reaches.
    given: {figure: creature, foe: creature}
    quiet: true
    base: grid-distance(figure, foe) <= longest-reach(figure) + 1

  in-a-fight:
    text: Whether the figure and a standing enemy are within reach, either of the other.
    source: Healing
    given: {figure: creature}
    quiet: true
    base: any(in-reach(figure, e) or in-reach(e, figure) for e in enemies(figure))

  obstructs:
    text: Walls and standing figures are in the way. The fallen and the hidden are not.
    source: Movement
    given: {obstacle: creature or terrain}
    quiet: true
    base: obstacle is solid or (obstacle is standing and obstacle is not hidden)

  stops-attacks:
    text: Whatever is in the way stops attacks too, unless it is low. So does a screen.
    source: House rule
    given: {obstacle: creature or terrain}
    quiet: true
    base: obstacle is screen or (obstacle is not low and obstructs(obstacle))

  clear-line:
    text: Whether nothing is in the way of an attack made from a spot.
    source: Weapons
    given: {figure: creature, spot: point, foe: creature, weapon: optional weapon or creature}
    quiet: true
    base: >-
      no(t in things-between(spot, foe) where t != figure and t != figure.mount and stops-attacks(t))
      and not walled-off(spot, foe)

  walled-off:
    text: Whether a line passes between two walls that touch at a corner. No attack does.
    source: Fighting
    given: {here: point, there: point}
    quiet: true
    base: any(all(t is solid and t is not low for t in pair) for pair in corner-pairs(here, there))

  enemies:
    text: The standing figures of other sides that a figure can see.
    given: {figure: creature}
    quiet: true
    base: e in every creature where e is standing and e.side != figure.side and e is not hidden

  targets:
    text: The figures that a menu may offer to attack.
    given: {figure: creature}
    quiet: true
    base: >-
      e in every creature where e.side != figure.side
      and not (e is broken or e is knocked-out or e is hidden or e is chained)
