"""Pointing by grid zoom, on a page or on the desktop."""
