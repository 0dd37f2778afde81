# The names that this ruleset had when it was first released. Never add to this file: a name that
# is not here makes way for any fork that declares the same one.
$released:
  examples:
    gore
