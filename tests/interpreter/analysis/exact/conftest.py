import sys
from pathlib import Path

# The reference is a plain module beside these tests. The generator of rulesets is in
# tests/hardening, and other games' rules with their peers are in tests/benchmarks.
TESTS = Path(__file__).parents[3]
sys.path += [str(Path(__file__).parent), str(TESTS / "hardening"), str(TESTS / "benchmarks")]
