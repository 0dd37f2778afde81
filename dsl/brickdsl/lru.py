"""In-memory caches of a bounded size, which make loading a ruleset again quick."""

from __future__ import annotations

import threading
from collections import OrderedDict
from collections.abc import Hashable
from typing import Any, Generic, TypeVar

V = TypeVar("V")
_CACHES: list[LruCache[Any]] = []


class LruCache(Generic[V]):
    """Drops the least recently used values once their sizes add up to more than `capacity`."""

    def __init__(self, capacity: int) -> None:
        self._capacity, self._used = capacity, 0
        self._items: OrderedDict[Hashable, tuple[V, int]] = OrderedDict()
        self._lock = threading.Lock()
        _CACHES.append(self)

    def get(self, key: Hashable) -> V | None:
        # No lock: if another thread drops the key between these two steps, that is a miss.
        try:
            self._items.move_to_end(key)
            return self._items[key][0]
        except KeyError:
            return None

    def put(self, key: Hashable, value: V, size: int = 1) -> None:
        if size > self._capacity:
            return
        with self._lock:
            self._used += size - self._items.pop(key, (None, 0))[1]
            self._items[key] = value, size
            while self._used > self._capacity:
                self._used -= self._items.popitem(last=False)[1][1]

    def clear(self) -> None:
        with self._lock:
            self._items.clear()
            self._used = 0


def clear_memory_caches() -> None:
    """Makes the next load do all its work again, for tests and benchmarks."""
    for cache in _CACHES:
        cache.clear()
