"""Files in, a checked ruleset out. Private: programs use `brickrules`."""
