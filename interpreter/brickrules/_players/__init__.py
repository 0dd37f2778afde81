"""The computer players, and the replaying of their games."""
