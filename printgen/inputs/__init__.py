"""What users bring: word files, texts, photos."""
