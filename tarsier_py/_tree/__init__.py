"""What a page holds, as plain data, and the one answer to each question about its structure."""
