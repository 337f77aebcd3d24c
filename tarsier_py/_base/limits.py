"""Bounds that the library enforces, and that the command checks before it starts a browser."""

# Below this there is no room for a tag, its label and the note of what was left out.
SMALLEST_BUDGET = 32
