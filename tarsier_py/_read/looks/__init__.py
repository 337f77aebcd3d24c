"""Puts into words what the page only draws: icons, colours, ratings and arrows."""
