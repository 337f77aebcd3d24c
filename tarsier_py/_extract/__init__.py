"""Lists, records and labelled values, from the structure of a page."""
