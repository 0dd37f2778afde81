# The names that this ruleset had when it was first released. Never add to this file: a name that
# is not here makes way for any fork that declares the same one.
$released:
  armies:
    blue-patrol, garrison, knights, red-patrol
  attributes:
    activations, attacked, beaten, cost, dead, deadly, done, double-hit, doubling, grip, hands,
    hatted, hit, initiative, move, moved, range, tall, turn-order, verb, victims
  examples:
    a-beaten-sides-sword-keeps-nothing-alive, a-blast-in-place-of-the-hit,
    a-blocked-hit-spares-the-hat, a-blocked-push-spares-the-hat,
    a-body-with-a-sword-keeps-the-game-alive, a-bomb-can-wipe-out-both-sides,
    a-bomb-cannot-kill-a-hatted-hero, a-charge-moves-and-attacks, a-double-attack-needs-a-target,
    a-double-attack-uses-the-big-weapon, a-dying-thrower-still-kills-a-friend, a-gentler-push,
    a-guess-can-fall-short, a-guessed-blast-can-fall-short, a-gun-advances-into-range,
    a-gun-is-not-for-charging, a-hero-has-three-hands, a-high-roll-misses,
    a-hit-in-place-of-the-blast, a-hit-revives, a-low-roll-kills, a-miss-destroys-an-enemy-body,
    a-miss-still-blasts, a-move-is-five-inches, a-move-is-not-split,
    a-one-in-the-blast-keeps-the-bomb, a-one-uses-up-one-bomb, a-push-moves-three-inches,
    a-push-stops-at-a-wall, a-revived-unit-does-not-act-again, a-shield-blocks-a-double-big-sword,
    a-shield-blocks-a-push, a-shield-blocks-the-exact-score, a-shield-never-blocks-a-one,
    a-shield-still-blocks-after-pushing, a-side-loses-as-its-last-unit-falls,
    a-side-of-bodies-has-lost, a-small-weapon-attacks-once, a-sword-is-used-before-a-bomb,
    a-tied-roll-off-is-rolled-again, a-unit-with-a-gun-can-still-charge,
    an-enemy-is-revived-for-the-enemy, armies-with-no-map-line-up, attack-then-move,
    double-attack-on-a-hero, double-attack-on-two-targets, falling-back,
    fifteen-inches-is-too-close, gear-is-no-recruit, going-round-a-wall, heroes-count-double,
    medics-revive-medics-once-each, melee-reaches-a-corner, moving-in-a-direction,
    no-blast-by-itself, no-fists, nobody-acts-twice, nobody-is-pushed-off-the-table,
    nobody-pushes-themselves, nobody-stands-on-a-body, one-attack-for-two-weapons,
    other-pairs-stay-apart, pushing-a-friendly-hero, range-is-inclusive,
    shields-and-med-guns-cannot-win, shields-block-a-bomb-and-its-blast, stepping-over-a-body,
    the-best-weapon-is-the-default, the-computer-bombs-the-crowd,
    the-computer-pushes-as-a-last-resort, the-dead-do-not-attack, the-living-block-the-way,
    the-living-cannot-be-revived, too-far-to-charge, two-guns-are-a-big-gun, two-hands,
    two-shields-are-no-better, two-swords-are-a-big-sword, units-and-ponds-do-not-block-sight,
    walls-block-sight, weapon-profiles
  ids:
    activate, advance, advance-worth, already-dead, army-size, attack, attack-worth, battle-over,
    best-weapon, big-gun, big-sword, blast, blast-radius, blast-replaces-hit, blast-score,
    blast-worth, bomb, caught, charge, chargeable, compass, condition, contenders, cost,
    count-losses, dead-attacker, double-attack, double-attack-worth, double-targets, duel,
    duel-turn, eastward, empty-handed, end-turn, fall-back, fall-back-worth, falls-short, finish,
    foes, foes-by-distance, follow-through, form-ranks, gap, goals, guess-ranges, gun, hands,
    hands-filled, hats, head-for, hero, hit-die, hit-roll, hit-score, in-range, in-sight, inches,
    inches-to-enemy, initiative-die, inspect, kill, land-hit, line-up, lob, lose-hat, main-weapon,
    med-gun, medic-alive, melee-weapon, miss, move, muster, nearby-ground, new-side,
    no-first-attack, no-looking-up, no-rulers, non-units, not-oneself, obstacles, one-attack,
    one-step, out-of-range, out-of-sight, pick-square, pond, possible-targets, push, push-distance,
    push-takes-hat, push-worth, reach, revive, roam, roll-off, sensible-weapons, shield, side,
    side-effect-worth, soldier, southward, stalemate, stand-off-distance, start-turn, starting-gap,
    straight-run, strike, suitability, survivors, sword, take-turn, take-up, target-worth, terrain,
    too-small-to-double, troops, unit, unit-cap, urgency, walk, wall, way-is-clear, weapon, wound
  invariants:
    nobody acts twice, nobody carries too much, nobody leaves the table, nobody shares a square
  menus:
    activation
  rules:
    activate.one-activation, activate.side-beaten, bomb.last-one, bomb.second-choice, bomb.splash,
    bomb.tactics, charge.nothing-to-swing, charge.out-of-charge, gun.pair, hero.hat,
    hero.pushed-hat, hit-score.split-effort, inspect.too-few-hands, land-hit.tally,
    lob.lob-is-an-attack, lob.lob-needs-setting, med-gun.bodies, med-gun.bodies-only, med-gun.cure,
    med-gun.malpractice, med-gun.picked-for-bodies, med-gun.tactics, muster.over-the-cap,
    muster.too-close, muster.units-only, shield.block, shield.shove, shield.tactics, sword.pair,
    walk.dead-still, walk.no-room, walk.one-move, walk.too-far, walk.way-blocked
  scenarios:
    skirmish, storm-the-fort, three-heroes
  sections:
    scenery, units, weapons
