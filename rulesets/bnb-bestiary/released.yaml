# The names that this ruleset had when it was first released. Never add to this file: a name that
# is not here makes way for any fork that declares the same one.
$released:
  attributes:
    souls
  examples:
    a-blade-feeds, a-cat-cannot-be-shot, a-cat-pounces-over-a-wall,
    a-gaze-petrifies-for-the-turns-rolled, a-hammer-knocks-back, a-jelly-splits,
    a-mirror-turns-the-gaze, a-phoenix-rises-once, a-salve-heals-no-more-than-was-lost,
    a-skull-breaks-even-a-golem, a-spider-webs-and-bites, a-troll-heals-on-a-four,
    a-twice-wounded-hydra-keeps-the-best-of-three, a-wail-unnerves, a-ward-stops-one-hit,
    a-wounded-boar-adds-two, each-strange-brew, sparks-count-fives-and-sixes,
    the-breath-reaches-its-farthest-target-and-friends-too, the-computer-raises-a-fallen-enemy,
    the-computer-stomps-which-hits-and-pushes
  ids:
    banshee, basilisk, blink-cat, bone-die, bone-scythe, envenomed, fire-drake, frenzy,
    giant-spider, healing-salve, hydra, jelly-blob, marsh-troll, mirror-shield, necromancer,
    ochre-jelly, odd-flask, petrified, phoenix, soul-blade, stone-golem, strange-brew, thick-hide,
    thunder-hammer, unnerved, wand-of-sparks, war-boar, warded, warding-charm, webbed, wild-thing
  menus:
    activation
  rules:
    banshee.ghostly, banshee.wail, basilisk.gaze, blink-cat.flicker, blink-cat.pounce,
    bone-scythe.reap, envenomed.burning, fire-drake.breath, frenzy.rage, giant-spider.fangs,
    giant-spider.web, healing-salve.anoint, hydra.many-heads, marsh-troll.regrowth,
    mirror-shield.reflection, necromancer.raise, ochre-jelly.splits, odd-flask.sip, petrified.rigid,
    petrified.unarmed, phoenix.rebirth, soul-blade.feeding, soul-blade.sated, stone-golem.stomp,
    thick-hide.pips, thunder-hammer.knock-back, unnerved.trembling, wand-of-sparks.spark,
    warded.deflection, warding-charm.ward, webbed.stuck, webbed.tangled
  scenarios:
    basilisks-lair
