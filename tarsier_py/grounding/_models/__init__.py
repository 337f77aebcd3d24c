"""Grounding with a vision-language model."""
