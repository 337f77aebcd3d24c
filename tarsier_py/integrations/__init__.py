"""Browser tools for agent frameworks, and the pytest plugin. Import the one that you need."""
