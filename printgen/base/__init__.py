"""What every stage uses: errors, notices, limits, lengths, colours, spelling and the shipped files."""
