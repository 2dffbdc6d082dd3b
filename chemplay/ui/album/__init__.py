"""The album of the molecules that a student has made."""
