"""Prices: what each recipe is worth, from a model fitted to whole battles between mixed armies."""
