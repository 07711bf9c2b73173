"""Paper and imposition. Geometry only."""
