"""Typesetting: fonts, shaping, direction, breaks, hyphenation and fitting."""
