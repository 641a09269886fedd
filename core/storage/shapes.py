"""Checks that a JSON value has the form that its reader expects."""

from typing import Any


def fits(value: Any, shape: Any) -> bool:
    """Return whether `value` has a shape, which is one of these:

    a type; a tuple of shapes, for any one of them; ``[shape]``, for a list of that shape; a dict
    of the keys that must be there, each with its shape; or a function that judges the value.
    """
    if isinstance(shape, type):
        return type(value) is shape
    if isinstance(shape, tuple):
        return any(fits(value, one) for one in shape)
    if isinstance(shape, list):
        if isinstance(shape[0], type):  # apart, since a list of words may be very long
            return type(value) is list and set(map(type, value)) <= {shape[0]}
        return type(value) is list and all(fits(item, shape[0]) for item in value)
    if isinstance(shape, dict):
        return type(value) is dict and all(
            key in value and fits(value[key], part) for key, part in shape.items()
        )
    return bool(shape(value))
