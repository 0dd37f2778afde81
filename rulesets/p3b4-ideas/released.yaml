# The names that this ruleset had when it was first released. Never add to this file: a name that
# is not here makes way for any fork that declares the same one.
$released:
  attributes:
    charged, color, premium
  examples:
    a-cloak-slips-past, a-missile-hits-a-bot-once, a-missile-hits-a-factory-once,
    a-mixed-bot-has-no-element, a-recycler-works-every-second-turn, a-sensor-cancels-a-cloak,
    a-sensor-works-for-its-own-side, a-turret-defends-without-wheels, a-turret-stays-home,
    colors-switched-off, costly-parts, costly-parts-without-points, factories-are-resized,
    ice-beats-water, machinery-is-left-off-bots, machinery-speeds-up-its-own-factory,
    machinery-switched-off, missiles-switched-off, no-bot-starts-with-machinery, no-regeneration,
    old-and-new-cost-the-same, one-cloak-covers-its-squad, over-the-budget,
    the-computer-builds-a-turret-and-a-raider, the-computer-draws-cloaks-and-keeps-sensors,
    the-computer-fights-over-machinery, the-computer-salvages-the-big-gun,
    the-computer-shoots-ice-at-water, the-enemy-aims-for-the-turret, turrets-switched-off,
    two-waves, water-beats-fire-and-fire-beats-ice
  ids:
    any-size, armory, build-turret, cloak, cloak-bonus, costly-parts-first, crane, disruptor,
    dominant-weapons, element-bonus, elemental-dominance, elements, factory-parts, fast-bots-first,
    force-field, laboratory, machinery, missile-power, on-watch, one-shot-missiles, over-budget,
    parts-colored, pick-on-the-weak, pilot-plant, point-budget, points, points-spent, price,
    really-big-gun, recycler, regeneration-rate, resize, resize-factories, resizing, sensor,
    sensor-bonus, set-regeneration, several-sorties, sorties-a-turn, teleporter, turret,
    turret-bonus, turrets, use-up, weak-to
  menus:
    workshop
  rules:
    cloak.unseen, cloak.wanted, crane.lifting, disruptor.beam, force-field.strong,
    machinery.left-in-place, machinery.not-for-bots, machinery.not-on-bots, machinery.prized,
    machinery.salvaged, missile.fired, missile.fired-at-factory, missile.warhead,
    really-big-gun.heavy, recycler.charging, recycler.recycling, sensor.left-in-place,
    sensor.prized, sensor.watchful, teleporter.blink, turret.covering-fire, turret.dug-in,
    turret.prized, turret.rooted, turret.tough, turret.wanted
  scenarios:
    arms-race, old-against-new
