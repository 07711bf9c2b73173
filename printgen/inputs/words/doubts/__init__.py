"""Say what a reader may have got wrong: by the entries, or by what was left of a table."""
