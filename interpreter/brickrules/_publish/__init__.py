"""Writes the workbench as a folder of static files, with the engine running under Pyodide."""
