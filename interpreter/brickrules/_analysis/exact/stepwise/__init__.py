"""Solves rules one statement at a time, for phases with too many paths to run one by one.

After each statement, paths with equal state and equal live variables are merged, and each
statement's results are remembered. `step_plan` splits the code into steps, and `step_solver` runs
them. `code_facts`, `list_uses` and `symmetry` find out beforehand what the code cannot observe.
"""
