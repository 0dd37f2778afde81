"""Best play: solves a contest as a two-player game of chance, in which every choice is free."""
