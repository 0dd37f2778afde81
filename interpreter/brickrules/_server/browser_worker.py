"""Runs the service under Pyodide, for `workbench/src/published/worker.ts`.

The worker saves this interpreter's memory, to start from next time. Saved memory cannot refer to a
JavaScript object, so only text comes in, and messages go out as lines on standard output.
"""

from __future__ import annotations

import base64
import gc
import importlib
import json
import pkgutil
import random
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from brickrules import _service
from brickrules._service.document_hosts import MemoryHost
from brickrules._service.rpc import Service
from brickrules._service.workspace import Analysis

_SMALL_RULESET = "stats: {two: 1 + 1}"


class BrowserWorker:
    def __init__(self, game: str) -> None:
        """It checks `game`, or else one small rule, so that opening the rules is then quick."""
        gc.set_threshold(200_000, 20, 20)
        self._preparations = _preparations()
        self._is_prepared = False
        self._checked: set[str] = set()
        self.open("")
        workspace = self._service.language.workspace("")
        workspace.set_text("ruleset.yaml", f"extends: {game}" if game else _SMALL_RULESET)
        self._note_checked(workspace.analysis)
        self.open("")

    def open(self, ruleset: str) -> None:
        """Starts a new service. Only the caches, which go by content, are left of the last one."""
        random.seed()
        self._pictures: dict[str, bytes] = {}
        home = Path("/house-rules", ruleset or "rules")
        self._service = Service(MemoryHost(home, self._pictures), _send)

    def set_pictures(self, text: str) -> None:
        """`text` is JSON, with each picture in base 64 by its path."""
        self._pictures.clear()
        self._pictures |= {path: base64.b64decode(data) for path, data in json.loads(text).items()}
        self._service.language.workspace("").invalidate()

    def handle(self, text: str) -> None:
        self._service.handle(json.loads(text))
        self._note_checked(self._service.language.workspace("").last_sound)

    def _note_checked(self, analysis: Analysis | None) -> None:
        if analysis and analysis.bundle:
            self._checked |= {part.name for part in analysis.bundle.parts[:-1]}

    def prepare(self) -> bool:
        """Does a little of the work that a later request would wait for. False if none is left."""
        step = next(self._preparations, None)
        if step:
            step()
            return True
        gc.collect()
        if not self._is_prepared:
            # What is left is mostly code and caches, which would only slow each collection.
            gc.freeze()
        self._is_prepared = True
        return False

    def cached(self) -> str:
        """Changes when this memory becomes worth saving again."""
        return f"{sorted(self._checked)} {self._is_prepared}"


def _send(message: object) -> None:
    print(json.dumps(message), flush=True)


def _preparations() -> Iterator[Callable[[], object]]:
    for module in pkgutil.walk_packages(_service.__path__, f"{_service.__name__}."):
        yield partial(importlib.import_module, module.name)
    from brickrules._render.html.templating import compile_template

    yield partial(compile_template, "page.html")
    yield partial(compile_template, "cards.html")
