"""Pure functions from boxes to text."""
