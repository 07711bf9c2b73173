"""The readers of single file formats."""
