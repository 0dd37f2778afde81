# Hand weapons. Unless it says otherwise, each adds 1, deals 1 hit and reaches across 2 studs.

tags:
  simple-weapon: {text: "A basic weapon, spear, dagger or fist, which short legs can manage.", source: Goblin}
  blunt: {text: "A club, axe, mace or flail, which a rubbery hide can turn.", source: Walktopus}

  big-weapon:
    text: A fighter needs both hands for it, so can hold nothing else. For anyone else it is a basic weapon.
    source: Weapons
    rules:
      two-hands:
        title: no hand to spare
        text: A fighter needs both hands for it, so can hold no shield or second weapon.
        source: Fighters
        quiet: true
        as: item
        always: true
        rule: hands-needed = 2 when figure is fighter
      heft:
        title: two-handed
        text: It adds {amount} more for a fighter.
        source: Weapons
        rule: combat-rating += 1 when figure is fighter
      sweep:
        title: long sweep
        text: It reaches {amount} stud farther for a fighter.
        source: Weapons
        rule: reach += 1 when figure is fighter

weapons:
  sword: {tags: [simple-weapon], text: A basic weapon., source: Weapons}
  axe: {tags: [simple-weapon, blunt], text: A basic weapon., source: Weapons}
  club: {tags: [simple-weapon, blunt], text: A basic weapon., source: Weapons}
  mace: {tags: [simple-weapon, blunt], text: As good as a club., source: Walktopus}
  katana: {like: sword, text: "A sword, which a samurai can use in pairs.", source: Samurai}
  hammer: {like: mace, tags: [supplies], text: A heavy tool that serves as a club., source: Movement}
  wrench: {like: mace, tags: [supplies], text: A heavy tool that serves as a club., source: Movement}

  big-sword: {like: sword, hits: 2, tags: [big-weapon], without: [simple-weapon], text: A two-handed sword.}
  big-axe: {like: axe, hits: 2, tags: [big-weapon], without: [simple-weapon], text: A two-handed axe.}
  big-club: {like: club, hits: 2, tags: [big-weapon], without: [simple-weapon], text: A two-handed club.}

  dagger:
    text: Stabs a neighbor, or can be thrown and so lost.
    source: Weapons
    tags: [simple-weapon]
    reach: 0
    max-range: 6

  spear:
    text: Long, but adds nothing to combat rating.
    source: Weapons
    tags: [simple-weapon]
    rating: 0
    reach: 4
    rules:
      between-friends:
        text: A spear strikes past friends, though not past walls or enemies.
        source: Weapons
        as: weapon
        rule: >-
          clear-line = true
          when not any(stops-attacks(t) and t.side != figure.side for t in things-between(spot, foe))
          and not walled-off(spot, foe)

  flail:
    text: A basic weapon, which a fighter may whirl for two hits at some risk.
    source: Weapons
    tags: [simple-weapon, blunt]
    state:
      whirling: {type: boolean, default: false, quiet: true}
    rules:
      whirl:
        text: Before the dice, in attack or defense, a fighter may choose to whirl it.
        source: Weapons
        as: figure
        rule: after declare when figure is fighter and self in arms(figure)
        do: |
          self.whirling = figure chooses whether "Whirl the flail?" prefer whirl-appeal(figure, foe)
          if self is whirling: say "{figure} whirls the {self}"
      wild:
        title: wild swing
        text: Whirled, it adds {amount} less.
        source: Weapons
        rule: combat-rating -= 1 when self is whirling
      heavy:
        title: heavy swing
        text: Whirled, it deals {amount} more hit.
        source: Weapons
        rule: hits += 1 when self is whirling
      backlash:
        text: Whoever loses while whirling it takes one more hit, even from an unarmed winner.
        source: Weapons
        as: foe
        rule: after win when self is whirling
        do: |
          say "{foe} is caught by the {self}"
          take-hit(foe)
      settles:
        text: The choice is made anew for each exchange.
        source: Weapons
        quiet: true
        as: [figure, foe]
        rule: after exchange when self is whirling
        do: self.whirling = false

  polearm:
    text: Held long, it strikes from 4 to 8 studs. With both hands free it is deadlier, out to 4.
    source: Weapons
    reach: 8
    min-reach: 4
    rules:
      on-foot-only:
        text: Of the polearms, only a lance can be held on horseback.
        source: Weapons
        as: item
        always: true
        rule: forbid equip when figure.mount is not none
      no-horse:
        text: A figure that holds one cannot be given a horse.
        source: Weapons
        quiet: true
        as: figure
        rule: forbid equip when item is horse
      no-mounting:
        text: It must be packed or dropped before its bearer mounts.
        source: Weapons
        quiet: true
        as: figure
        rule: forbid mount-up
      close-grip:
        text: With no shield or second weapon, it can be used at any range up to 4.
        source: Weapons
        quiet: true
        rule: min-reach = 0 when free-hands(figure) > 0
      closes-to-grip:
        text: The computer comes within 4 studs if it has both hands for it.
        source: Weapons
        quiet: true
        rule: stand-off at most 4 when two-hand-grip(self)
      two-hand-rating:
        title: two-handed grip
        text: On foot, with no shield or second weapon, it adds {amount} more, but only up to range {2nd}.
        source: Weapons
        rule: combat-rating += 1 when two-hand-grip(self) and (foe is none or gap(figure, foe) <= 4)
      two-hand-hits:
        title: two-handed blow
        text: In that grip a fighter deals {amount} more hit, but only up to range {2nd}.
        source: Weapons
        rule: >-
          hits += 1
          when figure is fighter and two-hand-grip(self) and (foe is none or gap(figure, foe) <= 4)

  halberd: {like: polearm, text: A polearm., source: Weapons}

  lance:
    like: polearm
    text: A polearm on foot, and the only one made for horseback.
    source: Weapons
    without: [on-foot-only, no-horse, no-mounting]
    rules:
      couched:
        text: From horseback it reaches from 0 to {amount} studs, and has no two-handed grip.
        source: Weapons
        rule: reach = 6 when figure.mount is not none
      no-minimum:
        text: From horseback it has no shortest range.
        source: Weapons
        quiet: true
        rule: min-reach = 0 when figure.mount is not none
      one-handed:
        text: From horseback it is never used with the two-handed grip.
        source: Weapons
        quiet: true
        rule: two-hand-grip = false when bearer.mount is not none
      mounted:
        text: From horseback a fighter deals {amount} more hit.
        source: Weapons
        rule: >-
          hits += 1 when figure.mount is not none and figure is fighter
          and (run-up(figure) >= full-tilt or not lance-needs-run-up)
      momentum:
        text: It deals one more hit for every full {1st} studs charged.
        source: Weapons
        rule: hits += floor(run-up(figure) / 4) when run-up(figure) >= 4
      full-tilt-rating:
        title: full tilt
        text: After a charge of {full-tilt} studs it adds {amount} more, but a shield or other weapon is no use.
        source: Fighters
        rule: combat-rating += 1 when run-up(figure) >= full-tilt
      no-shield-rating:
        title: full tilt
        text: At full tilt, what is in the other hand adds nothing.
        source: Fighters
        quiet: true
        rule: ignore shield, simple-weapon for combat-rating when run-up(figure) >= full-tilt
      lance-only:
        text: At full tilt the blow is struck with the lance.
        source: Fighters
        quiet: true
        rule: arms = (w in figure.items where w is lance) when run-up(figure) >= full-tilt
      no-shield-block:
        text: At full tilt a shield stops nothing.
        source: Fighters
        quiet: true
        as: figure
        rule: forbid use-armor when piece is shield and run-up(figure) >= full-tilt
      splinters:
        text: After a hit from horseback, it snaps if a die plus the hits that told makes 5 or more.
        source: Weapons
        as: weapon
        rule: after strike when figure.mount is not none and result > 0
        do: |
          if roll luck-die(figure) >= splinter-target - result:
            say "The {self} snaps"
            destroy self
          else:
            say "The {self} holds"

  boxer:
    text: A trait. Trained fists count as a weapon.
    source: Fighting
    tags: [built-in, simple-weapon]
    slot: nowhere
    weight: 0
    rating: 0
    reach: 0
  martial-artist: {like: boxer, text: A trait. Trained hands and feet count as a weapon., source: Fighting}

stats:
  two-hand-grip:
    text: Whether a polearm's wielder has a second hand to put on it.
    source: Weapons
    given: {weapon: weapon}
    quiet: true
    base: free-hands(weapon.bearer) > 0

  full-tilt: {text: The studs that make a full charge with a lance., source: Fighters, quiet: true, base: 6}
  splinter-target: {text: The total that snaps a lance., source: Weapons, quiet: true, base: 5}
