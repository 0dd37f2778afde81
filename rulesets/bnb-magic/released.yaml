# The names that this ruleset had when it was first released. Never add to this file: a name that
# is not here makes way for any fork that declares the same one.
$released:
  attributes:
    caster, difficulty, fights-left, friendly, got-away, range, slot, took-hold, wary
  examples:
    a-spell-fizzles, a-spell-is-forgotten, armor-and-nerves, beguile, caught-in-the-act,
    confused-and-finished, confusion, healing-potion, no-spells-for-fighters,
    no-spells-through-walls, no-stalking-without-a-spell, no-stealing, no-such-target,
    nothing-to-drink, picking-a-pocket, potions-leave-the-hands-free, robbing-a-sleeper,
    skeletons-do-not-sleep, sleep, spell-range, strength-potion, the-charm-fades,
    the-computer-brings-a-potion, the-computer-casts, the-computer-leads-with-magic,
    the-computer-picks-a-spell, the-computer-steals, the-heal-spell-mends, the-heal-spell-soothes,
    too-many-spells, warding-potion, woken-in-time
  ids:
    beguile, belt, best-spell, bungle, cast, chance, charm, confusion, daze, difficulty, drink,
    enchant, fair-game, heal-spell, healing-potion, known-spells, long-arm, marks, might,
    mind-spell, potion, potion-appeal, potion-errand, potion-first, rogues-only, sleep, sneak-up,
    spell, spell-appeal, spell-limit, spell-range, spell-targets, spell-worth, spellbound,
    spells-per-wizard, spots-beside, stalk, stalking-appeal, steal, strength-potion, swag,
    swag-appeal, theft-appeal, theft-target, ward, warding-potion, wizards-only
  menus:
    activation
  rules:
    beguile.charms, cast.both-standing, cast.no-clear-line, cast.one-action, cast.too-far,
    cast.unknown-spell, cast.wrong-side, charm.changes-sides, confusion.muddles, daze.only-dazed,
    daze.wears-off, difficulty.cold-iron, difficulty.rattled, drink.within-reach, heal-spell.heals,
    heal-spell.soothes, heal-spell.unhurt, healing-potion.heals, healing-potion.never-fails,
    healing-potion.not-for-drinking, might.rating, might.shown, might.wears-off,
    mind-spell.needs-a-mind, mind-spell.turns-the-head, sneak-up.out-of-reach, spell-worth.brief,
    spell-worth.lasting, spell-worth.small-mercy, spellbound.breaks, spellbound.gets-up,
    stalk.needs-a-spell, steal.out-of-reach, strength-potion.strengthens, theft-target.fast-asleep,
    theft-target.held-tight, theft-target.on-guard, ward.resists, ward.shown, warding-potion.wards
  scenarios:
    magic-against-steel, wizards-feud
  sections:
    potions, spells
