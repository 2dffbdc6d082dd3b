"""How far a calculated answer may be from its key, once a student has rounded it."""


def rounding_margin(key: float) -> float:
    """Give the distance to this number at three significant figures. It is 0 if it has no more."""
    return abs(float(f"{key:.3g}") - key)
