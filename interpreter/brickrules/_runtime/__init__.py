"""Runs compiled rules: the state of things, the board, rolls and choices, and the step budget."""
