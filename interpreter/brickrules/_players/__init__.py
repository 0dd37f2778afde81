"""Whole games, and those who play them."""
