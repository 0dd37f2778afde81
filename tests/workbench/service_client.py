"""Sends requests to a service in this process, as the app sends them."""

import json

from brickrules._service.document_hosts import MemoryHost
from brickrules._service.rpc import Service


class Refused(Exception):
    pass


class ServiceClient:
    def __init__(self, home):
        self.sent = []
        self.service = Service(MemoryHost(home), self.sent.append)

    def ask(self, method, /, **params):
        """Gives the result as the app would read it. An internal error fails the test."""
        self.service.handle({"id": 1, "method": f"brickrules/{method}", "params": params})
        if error := self.sent[-1].get("error"):
            assert "traceback" not in error["data"], error["data"]["traceback"]
            raise Refused(error["message"])
        return json.loads(json.dumps(self.sent[-1]["result"]))
