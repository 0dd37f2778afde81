"""Exact odds, balance, and many games at once."""
