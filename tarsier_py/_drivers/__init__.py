"""The seam between the core and a browser."""
