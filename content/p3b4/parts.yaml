# `studs` is how many parts can be built on one. The rulebook gives no figures, so they are ours.

parts:
  # Close combat weapons
  chainsaw: {tags: [melee], source: Parts types, text: A toy chainsaw.}
  claw: {tags: [melee], studs: 1, source: Parts types, text: A 1x1 plate with a clip.}
  lightsaber: {tags: [melee], source: Parts types, text: A hilt with a clear blade.}
  sword: {tags: [melee], source: Parts types, text: A figure's sword.}
  axe: {tags: [melee], source: Parts types, text: A figure's axe.}

  # Ranged weapons
  gun: {tags: [ranged], source: Parts types, text: Any piece that looks as if it shoots.}
  lever: {like: gun, source: Parts types, text: "A control stick, used as a gun."}
  space-gun: {like: gun, source: Parts types, text: A figure's ray gun.}
  tap: {like: gun, studs: 1, source: Parts types, text: "A tap, used as a gun."}
  loudhailer: {like: gun, source: Parts types, text: "A megaphone, used as a gun."}
  round-1x1: {like: gun, studs: 1, source: Parts types, text: A solid-colored 1x1 round piece.}
  laser: {tags: [ranged], studs: 1, source: Parts types, text: A clear 1x1 round plate or brick.}
  missile: {tags: [ranged], source: Parts types, text: A cone with fins. It never runs out.}

  # Motive devices
  wheel: {tags: [motive], studs: 1, source: Parts types, text: A wheel and its holder.}
  leg: {tags: [motive], studs: 1, source: Parts types, text: Anything that a bot can walk on.}

  # Defensive devices
  tile: {tags: [defense], source: Parts types, text: A smooth tile.}
  shield: {tags: [defense], source: Parts types, text: A figure's shield.}
  boat-stud: {tags: [defense], studs: 1, source: Parts types, text: A 2x2 plate with a rounded base.}
  round-plate: {tags: [defense], studs: 2, source: Parts types, text: A 2x2 round plate.}

  # Chassis
  brick: {tags: [chassis], studs: 8, source: Parts types, text: An ordinary brick.}
  plate: {tags: [chassis], studs: 8, source: Parts types, text: An ordinary plate.}
  bracket: {tags: [chassis], studs: 4, source: Parts types, text: A plate that turns a corner.}
  hinge: {tags: [chassis], studs: 2, source: Parts types, text: A plate or brick that bends.}
