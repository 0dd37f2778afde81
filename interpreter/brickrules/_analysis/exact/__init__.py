"""Exact odds: enumerates the paths through the dice, merges equal states, and solves cycles.

`solver` drives it. `paths` runs the rules once for each path, with `branching` answering the rolls.
`state_keys` decides which states are equal, and `markov_chain` solves the result. `lazy_roll` and
`action_cache` only make it faster.
"""
