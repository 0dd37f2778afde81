# The names that this ruleset had when it was first released. Never add to this file: a name that
# is not here makes way for any fork that declares the same one.
$released:
  attributes:
    active-area, beaten, bots-built, damage, drawn, factory, initiative, mount, phase, sorties,
    sorties-made, studs, trash, turn-order, yard
  examples:
    a-bot-needs-a-motive-device, a-bot-without-wheels-stays-in-the-yard,
    a-brick-holds-more-than-one-part, a-cone-is-a-gun-or-a-jet, a-covered-wheel-is-safe,
    a-crippled-bot-fires-and-limps-home, a-crippled-defender-is-mended-next-turn,
    a-crippled-raider-misses-the-building-phase, a-dish-is-a-defense-or-a-hover-pad,
    a-factory-is-not-rammed, a-factory-that-is-short-of-parts, a-fight-that-nobody-can-win-ends,
    a-lost-weapon-still-fires-that-round, a-missile-never-runs-out,
    a-regenerated-part-can-be-destroyed-first, a-repair-takes-a-turn, a-role-changes-when-rebuilt,
    a-second-bot-gets-no-second-sortie, a-six-that-would-hurt-is-no-deadlock,
    a-slow-bot-drags-its-squad-down, a-slow-raider-drags-its-squad-down,
    a-third-player-does-not-intercept, a-tie-means-a-fight, a-tied-roll-off-is-rolled-again,
    active-bots-are-not-rebuilt, an-emptied-factory-falls-to-any-damage, an-unopposed-raid,
    armor-stops-shots-but-not-rams, both-sides-crippled, bots-in-the-yard-stay-there,
    building-part-by-part, chassis-does-nothing, damage-from-several-bots-is-pooled,
    damage-is-die-plus-weapons-less-defenses, every-weapon-counts-one, factory-parts-are-inert,
    fifty-parts-each, fighting-through-with-what-is-left, five-parts-a-turn, five-parts-go-back,
    motive-devices-and-defenses, no-drawing-from-the-enemy, no-part-is-taken-from-the-middle,
    no-parts-no-bot, nobody-raids-their-own-factory, nothing-is-built-on-a-tile, one-bot-a-side,
    one-damage-a-turn-never-wins, one-factory-each, one-sortie-a-turn, one-target-a-turn,
    only-raiders-that-can-move-go-on, only-the-bots-sent-count, only-your-own-trash-regenerates,
    parts-come-off-the-top, parts-just-taken-can-go-back, removal-alternates-owner-first,
    roles-are-announced-when-building, slipping-past, surplus-damage-is-lost,
    the-computer-covers-its-wheels, the-computer-fires-on-a-bot-that-it-can-hurt,
    the-computer-gives-up-a-futile-duel, the-first-sortie-is-on-the-second-turn,
    the-owner-starts-each-round, the-raider-may-break-off-first, the-yard-is-safe-but-saves-nobody,
    withdrawing-blocks-the-way, withdrawing-can-open-the-way
  ids:
    active-area, add-to-factory, allocation-phase, armor, arsenal, attach, axe, battle, boat-stud,
    bombard, bot, bot-fight, bot-parts, bracket, break-up, brick, build-bot, build-worth, building,
    building-phase, can-drive, chainsaw, chassis, claw, cone, customize, damage-bonus, damage-die,
    damage-roll, damage-sum, deadlock, deal, defeat, defense, deploy, deploy-all, deploy-worth,
    deployment-phase, design-bot, dish, dismantle, dismantle-worth, draw-handful, draw-limit,
    draw-part, draw-worth, draws-left, eagerness, end-round, end-turn, enlist, evasion, evasion-die,
    factories-owned, factory, factory-damage, fight, fight-round, fights-on, finish, finished-bots,
    fire, firepower, foundry, free-studs, garage, gun, harmless, hinge, hit-factory, hover-pad,
    initiative-die, inspect, intercept, interception, jet, laser, leg, lever, lightsaber, limp-home,
    line-up, loose-parts, lose-part, loudhailer, maneuver, melee, might, mightiest, missile, motive,
    muster, need, nerve, new-bot, new-side, no-loose-parts, one-on-one, other-parts, outer-parts,
    part, part-worth, parts-owned, pick-champion, place, plate, put-back, raid, raid-worth, ram,
    ram-damage, ranged, ready-raiders, recall, refit, refit-worth, regenerate, regeneration,
    regeneration-phase, reserve, return-limit, return-worth, robot, roll-off, round-1x1,
    round-plate, salvage-worth, scrap, seat-worth, seats, send-all, send-some, set-out, shed,
    shield, shoot, show-off, side, size, slips-past, sortie, sortie-limit, sortie-phase, space-gun,
    spare-motives, speed, squad-evasion, squad-interception, start-turn, starting-parts,
    stealthiness, structure, sturdy-bots, suffer, survivors, sword, take-damage, take-turn, tap,
    target-worth, tile, trash, use-in-bot, vigilance, wants-drive, weapon, wheel,
    withdrawal-opens-the-way, working, wreck, yard, yard-bots, yard-work-only, zone
  invariants:
    no part is gained or lost, no part is overloaded, nobody raids twice
  menus:
    allocation, deployment, orders, workshop
  rules:
    attach.no-free-stud, cone.announce, cone.as-gun, cone.as-jet, deploy-all.nothing-finished,
    dish.announce, dish.as-defense, dish.as-hover-pad, draw-part.hands-full, draw-part.own-factory,
    fight-round.champions, inspect.needs-motive, lose-part.extremities-only, muster.one-factory,
    muster.part-count, nerve.futile-duel, put-back.nothing-loose, raid.enemy-factory,
    raid.no-sortie-left, send-all.no-raiders, set-out.active-only, set-out.one-sortie-each,
    take-turn.out-of-the-game
  scenarios:
    guns-or-wheels, lunch-break, rivals, three-way
  sections:
    bots, factories, parts, zones
