"""From boxes to text. Pure functions."""
