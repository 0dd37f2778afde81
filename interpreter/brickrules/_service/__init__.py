"""Answers JSON-RPC messages: the Language Server Protocol, and the workbench's own requests.

It opens no socket, writes no file and starts no thread or process, so it also runs in a browser.
"""
