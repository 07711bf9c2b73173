"""Read documents as paragraphs and tables, for word lists and for running text alike. One file a format."""
