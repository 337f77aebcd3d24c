"""From a live page to a Snapshot. read.py shows the way."""
