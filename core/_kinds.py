"""Every kind of puzzle, as data. It stands apart so that a page can list them and load none."""

KINDS: dict[str, str] = {
    "picas-fijas": "core.games.picas_fijas._puzzles:PicasPuzzles",
    "two-numbers": "core.games.two_numbers._kind:TwoNumbersKind",
    "series": "core.games.series._kind:SeriesKind",
    "scramble": "core.games.scramble._kind:ScrambleKind",
    "millionaire": "core.games.millionaire._kind:QuizKind",
}
"""Each kind's id, and its class as ``module:Class``, in the order in which they are offered."""
