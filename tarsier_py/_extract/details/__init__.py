"""Fills a model from a page about one thing. Each value is text that the page shows or declares."""
