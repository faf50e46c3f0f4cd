"""The guide, the setup checklist, the player aid, the lessons and the practice."""
