"""Strings that describe an element, and find it again on another visit."""
