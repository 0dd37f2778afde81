"""Embeds pictures in a page, each once however often it is shown."""

from __future__ import annotations

import base64

from markupsafe import Markup

from brickdsl.declarations import Entry
from brickdsl.source.pictures import Picture
from brickrules._ruleset.load import Ruleset, bundle_at


class PictureStyles:
    """Ask for each entry's `class_of`, and then put `css` in the page."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._bundle = bundle_at(ruleset)
        self._classes: dict[Picture, str] = {}

    def class_of(self, entry: Entry | None) -> str:
        """The CSS class that has its picture as a background, or nothing."""
        picture = self._bundle.picture(*entry.picture) if entry and entry.picture else None
        return self._classes.setdefault(picture, f"picture-{len(self._classes)}") if picture else ""

    @property
    def css(self) -> Markup:
        return Markup(
            "".join(
                f".{name} {{ background-image: url(data:{picture.media_type};base64,"
                f"{base64.b64encode(picture.data).decode()}); }}\n"
                for picture, name in self._classes.items()
            )
        )
