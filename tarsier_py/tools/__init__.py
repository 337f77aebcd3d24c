"""One set of browser tools. Each framework's module only adapts it."""
