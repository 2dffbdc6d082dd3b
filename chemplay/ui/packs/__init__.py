"""The teacher's page for packs, and choosing one for a game."""
