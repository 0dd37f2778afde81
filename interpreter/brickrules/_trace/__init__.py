"""Records what the rules do, and turns that record into lines that a player can read."""
