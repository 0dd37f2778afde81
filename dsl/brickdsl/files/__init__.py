"""From folders and bytes to trees of YAML that remember where each piece was written."""

from brickdsl.files.bundle import Bundle
from brickdsl.files.gathering import bundle_of, gather
from brickdsl.files.shelf import Builtin, Shelf

__all__ = ["Builtin", "Bundle", "Shelf", "bundle_of", "gather"]
