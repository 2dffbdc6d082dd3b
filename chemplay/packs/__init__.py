"""A teacher's own questions, molecules and edited cards, and the one file that holds them."""
