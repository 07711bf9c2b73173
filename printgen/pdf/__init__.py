"""Canvases, glyphs, paths and rasterising. Only this room knows reportlab's internals."""
