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


class BrowserWorker:
    def __init__(self) -> None:
        gc.set_threshold(200_000, 20, 20)
        self._preparations = _preparations()
        self._is_prepared = False
        self._checked: set[str] = set()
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
        sound = self._service.language.workspace("").last_sound
        if sound and sound.bundle:
            self._checked |= {part.name for part in sound.bundle.parts[:-1]} or {""}

    def prepare(self) -> bool:
        """Does a little of the work that a later request would wait for. False if none is left."""
        step = next(self._preparations, None)
        if step:
            step()
        self._is_prepared = step is None
        return not self._is_prepared

    def cached(self) -> str:
        """Changes when this memory becomes worth saving again. Empty while it is not worth it."""
        return f"{sorted(self._checked)} {self._is_prepared}" if self._checked else ""


def _send(message: object) -> None:
    print(json.dumps(message), flush=True)


def _preparations() -> Iterator[Callable[[], object]]:
    for module in pkgutil.iter_modules(_service.__path__, f"{_service.__name__}."):
        yield partial(importlib.import_module, module.name)
