"""Turn a seed into a print-ready kit."""

__version__ = "1.0.0"
