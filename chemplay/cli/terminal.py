"""Printing what came from a user's file."""


def say(*lines: str) -> None:
    """A nickname, a question or a file's name must not steer the terminal."""
    for line in lines:
        print("".join(letter if letter.isprintable() else "?" for letter in line).rstrip())
