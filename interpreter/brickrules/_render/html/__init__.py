"""Renders results and rulesets as HTML, Markdown and SVG, from the templates in this package."""
