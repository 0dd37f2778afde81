"""Shows results: in a terminal, or as pages to keep and print."""
