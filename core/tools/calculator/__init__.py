"""The arbitrary-precision calculator. `core.tools.calculator.model` is the way in.

Text becomes `tokens`, of which `_parser` makes a `_tree`. `parsing` has `_ambiguity` check it, and
puts it in the order of evaluation; `evaluation` applies the `arithmetic` to fractions and `reals`,
and `digits` writes the `answer`. The modules from `evaluation` on import python-flint, so they are
loaded by the first calculation.

The `explanation` starts from the same tree: `_working` rewrites it a step at a time, by the
`_rules` of school, and `_writing` turns each line into text and MathML.
"""
