"""Drawing that several parts share."""
