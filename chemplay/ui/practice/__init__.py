"""Practice: generated tasks for each skill, and how far a student has come."""
