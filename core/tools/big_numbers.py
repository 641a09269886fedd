"""The three types of python-flint that the tools use, and its precision."""

from flint import arb, ctx, fmpq, fmpz

__all__ = ["arb", "ctx", "fmpq", "fmpz"]
