"""Parses the rules language: the lexer, the grammar and the syntax tree."""
