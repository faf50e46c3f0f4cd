"""The guide, the setup checklist, the player aid and the reference."""
