"""One reading of a page as plain data, and all that follows from it without a browser."""
