"""The first screen: the games that can be played, and those that were."""
