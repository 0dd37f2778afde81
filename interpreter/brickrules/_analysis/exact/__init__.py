"""Exact chances: every path through the dice, with equal states merged and cycles solved."""
