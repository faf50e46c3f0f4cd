"""The page of box facts, which needs no open game."""
