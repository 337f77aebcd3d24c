"""A screen parser as a service, in OmniParser's protocol."""
