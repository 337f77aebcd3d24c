"""From a live page to a tree of phrases and the controls in it."""
