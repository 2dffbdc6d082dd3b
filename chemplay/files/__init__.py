"""What `chemplay.sheets` is made of: kinds of file, encodings, workbooks and their limits."""
