"""The pytest plugin of tarsier-py.

Pytest loads it in every suite. It lies outside tarsier_py, and imports that only on use, to keep Playwright out of
suites that have no need of it.
"""
