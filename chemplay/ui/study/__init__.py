"""What study mode adds to every table, and to the forms that set a game up."""
