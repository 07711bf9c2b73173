"""What faces look like: themes, wording, patterns, symbols and scenes."""
