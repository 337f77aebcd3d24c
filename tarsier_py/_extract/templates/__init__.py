"""Templates: taught on one page of a site, they read its other pages."""
