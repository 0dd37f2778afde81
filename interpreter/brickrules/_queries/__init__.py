"""Questions put to a ruleset, answered as data that any page or terminal can draw."""
