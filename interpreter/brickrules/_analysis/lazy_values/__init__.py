"""Numbers that stand for several rolls at once, until the rules depend on which it is."""
