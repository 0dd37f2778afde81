"""The requests of the workbench's army builder and map editor."""
