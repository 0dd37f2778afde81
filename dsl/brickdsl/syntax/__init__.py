"""The grammar: text in, a tree out."""
