"""Screenshots, and the words in them."""
