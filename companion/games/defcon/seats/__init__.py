"""What a power can do from its own phone."""
