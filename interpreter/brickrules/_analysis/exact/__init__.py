"""Exact odds: finds the paths through the dice, merges equal states, and solves cycles.

`solver` drives it. An `explorer` finds the states between phases, `state_keys` decides which are
equal, and `markov_chain` solves the result. A phase with few paths is run once for each of them
(`paths`, `branching`), and any other is solved by `stepwise`. `shortcuts` has the switches.
"""
