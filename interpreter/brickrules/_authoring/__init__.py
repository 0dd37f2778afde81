"""The tools for writing rulesets: `check`, `new`, `fork`, `diff` and `--save-example`."""
