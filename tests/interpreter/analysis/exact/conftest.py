import sys
from pathlib import Path

# The reference is a plain module beside these tests, and the generator is in tests/hardening.
sys.path += [str(Path(__file__).parent), str(Path(__file__).parents[3] / "hardening")]
