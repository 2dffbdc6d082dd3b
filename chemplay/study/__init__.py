"""Study mode, in which a move works only if its chemistry is right. See docs/study-mode.md."""
