import sys
from pathlib import Path

# The generator and the fuzz targets are plain modules beside these tests.
sys.path.append(str(Path(__file__).parent))
