"""A whole game, one decision at a time, with its saved file and its views."""
