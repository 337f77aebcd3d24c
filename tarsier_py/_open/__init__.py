"""From what a person types on a command line to an open page. Programs that bring their own page need none of this."""
