"""What the seed decides: keys, the deal, scenes. No PDF library."""
