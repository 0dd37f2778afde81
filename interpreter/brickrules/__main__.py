import sys

from brickrules._cli import start

if __name__ == "__main__":
    sys.exit(start())
