extends: bricks-and-basilisks        # a name, a path, or a list of them
settings:
  ogre-horns: 3
change:
  dwarf:
    move: 7
  fighter.natural-six:
    text: A fighter's natural six does two extra hits.
    rule: hits += 2 when die == 6
remove: [walktopus, skeleton.shatter]
