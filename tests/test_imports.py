from graphlib import TopologicalSorter

import pytest

grimp = pytest.importorskip("grimp", reason="it comes with import-linter")


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions and for type checking count too. `CycleError` names the circle."""
    graph = grimp.build_graph("core", "gui", "resources", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("gui.questions.editor") < order.index("gui.questions.picker")
