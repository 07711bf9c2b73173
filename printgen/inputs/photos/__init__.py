"""Find the user's pictures and prepare them for print."""
