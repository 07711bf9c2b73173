"""Say what a reader may have got wrong: odd entries, and columns that were not used."""
