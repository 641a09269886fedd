"""SQL conditions that a row makes sense. SQLite lets any column hold a value of any type."""

IS_TIME = "typeof({0}) = 'integer' AND {0} BETWEEN 0 AND 32500000000"
"""For a column's name. The dates end in the year 3000, as far as Windows can convert them."""

SANE_BOOK = """
    typeof(game) = 'text' AND typeof(variant) = 'text'
    AND CASE WHEN json_valid(variant) THEN json_type(variant) = 'object' ELSE 0 END
"""
SANE_RESULT = f"""
    {SANE_BOOK} AND typeof(score) IN ('integer', 'null') AND typeof(code) IN ('text', 'null')
    AND {IS_TIME.format("finished_at")}
    AND typeof(time_ms) IN ('integer', 'real') AND time_ms BETWEEN 0 AND 1e12
    AND coalesce(outcome, 'win') IN ('win', 'loss', 'draw')
"""
SANE_ANSWER = (
    f"level BETWEEN 1 AND 10 AND rating BETWEEN 0 AND 11 AND {IS_TIME.format('answered_at')}"
)
