# Exact chances of each game's own contest, as `python tests/games/known_odds.py` prints them.
# That program shares no code with Brickrules. The first contestant goes first.

bnb:
  - between: [townsfolk + sword + helmet + breastplate, townsfolk + sword]
    outcomes: {first: 481/496, second: 15/496, draw: 0}
  - between: [fighter + sword + shield, fighter + big-axe]
    outcomes: {first: 3745/8649, second: 4904/8649, draw: 0}
  - between: [dwarf + axe + beard, orc + sword + shield]
    outcomes: {first: 2391102326941/2814360059904, second: 423257732963/2814360059904, draw: 0}
  - between: [ogre + club, dwarf + big-axe + two-part-helmet + beard]
    outcomes: {first: 227661294917/968381956096, second: 740720661179/968381956096, draw: 0}
  - between: [skeleton + sword + shield, yeti]
    outcomes: {first: 193/496, second: 303/496, draw: 0}
  - between: [wolf, goblin + spear]
    outcomes: {first: 21/31, second: 10/31, draw: 0}
  - between: [ninja + sword, fighter + sword + shield]
    outcomes: {first: 505/15872, second: 15367/15872, draw: 0}
  - between: [walktopus + 2 sword + 2 shield, orc + big-club]
    outcomes: {first: 3071987259/4368020281, second: 1296033022/4368020281, draw: 0}
  - between: [hobbit + dagger, townsfolk + big-sword]
    outcomes: {first: 861/961, second: 100/961, draw: 0}
  - between: [pirate + sword + hat, poncy-officer + sword]
    outcomes: {first: 857/961, second: 104/961, draw: 0}

b3:
  - between: [soldier + sword + shield, soldier + big-sword]
    outcomes: {first: 3/4, second: 1/4, draw: 0}
  - between: [hero + big-gun + shield, soldier + gun + shield]
    outcomes: {first: 15/16, second: 1/16, draw: 0}

p3b4:
  - between: [bot + 3 laser + 4 wheel + 2 tile + 6 brick, bot + 2 laser + 5 wheel + 4 tile + 4 brick]
    outcomes: {first: 25965012386125/304679870005248, second: 2837571946019417/3656158440062976, draw: 507006345410059/3656158440062976}
  - between: [bot + 6 wheel + 5 tile, bot + laser + 3 wheel + 3 brick]
    outcomes: {first: 47/54, second: 31/324, draw: 11/324}
