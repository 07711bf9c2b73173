"""What goes on the cards: the user's inputs, dealt by the seed."""
