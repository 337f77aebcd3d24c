"""Labelled examples: the formats of benchmarks, and the project's own."""
