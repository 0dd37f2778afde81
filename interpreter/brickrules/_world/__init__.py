"""Joins the parts of the runtime into a `World`, and builds things in it from recipes."""
