"""import-linter compares siblings, so it misses a circle between a package and its own module."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def test_no_module_imports_itself_by_way_of_others():
    graph = grimp.build_graph("remiza", cache_dir=None)
    imports = {each: graph.find_modules_directly_imported_by(each) for each in graph.modules}
    assert "remiza.api" in imports["remiza"]
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as fault:
        pytest.fail(" imports ".join(reversed(fault.args[1])))
