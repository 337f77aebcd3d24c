"""From boxes to a picture with tags. Pure functions."""
