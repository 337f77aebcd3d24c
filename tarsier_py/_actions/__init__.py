"""Acting on a tag with real input, and never on anything but its element."""
