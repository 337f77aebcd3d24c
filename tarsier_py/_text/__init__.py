"""Pure functions on finished text: budgets of tokens, and differences."""
