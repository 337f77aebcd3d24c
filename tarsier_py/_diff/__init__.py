"""What differs between two readings of one page."""
