"""Connects the service to the outside: a browser on this computer, or an editor."""
