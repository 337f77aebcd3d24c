"""Adapters of `tarsier_py.tools` for agent frameworks, and replays. Import the one that you need."""
