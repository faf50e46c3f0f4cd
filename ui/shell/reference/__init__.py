"""A game's rules and its player aid."""
