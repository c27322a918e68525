"""Turns the articles and the package into the static site."""
