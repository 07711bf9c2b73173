"""`printgen serve`: the page over HTTP, on this computer only."""
