"""Draws answers in a terminal."""
