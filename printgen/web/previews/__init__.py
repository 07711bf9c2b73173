"""Draw what the page shows of a kit."""
