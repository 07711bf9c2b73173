"""Themes are read in `settings.themes`. Released programs import them from here."""

from printgen.settings.themes import Theme, load_theme

__all__ = ["Theme", "load_theme"]
