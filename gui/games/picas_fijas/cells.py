"""Names of release 1 for what is now painted by `gui.widgets.clue_cells`."""

from gui.widgets.clue_cells import (
    Paint,
    paint_count,
    paint_digit,
    paint_index,
    paint_slot,
    stamp,
    strike,
)

__all__ = ["Paint", "paint_count", "paint_digit", "paint_index", "paint_slot", "stamp", "strike"]
