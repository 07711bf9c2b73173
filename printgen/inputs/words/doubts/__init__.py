"""Say what a reader may have got wrong, and which options would settle it."""
