"""Requests for playing a whole game. The app keeps the saved game, and is sent each new line."""
